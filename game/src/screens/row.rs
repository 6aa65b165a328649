//! One line of a menu: what it does, and how it is drawn.

use super::key_strip::{key_width, paint_key};
use super::{Next, Page, frame};
use crate::couch::Couch;
use crate::show::{Font, Ink, Painter, Style};
use crate::toolbox::geometry::{Area, Point, point};
use std::ops::RangeInclusive;

const SLIDER_WIDTH: f32 = 84.0;

/// What is drawn for a row's value.
enum Look {
    Words,
    Switch(bool),
    /// How far along it is, from 0 to 1.
    Slider(f32),
    Keys(Vec<String>),
    /// This many of an icon.
    Tally(&'static str, usize),
}

/// What a row does when it is picked or raised (1) or lowered (-1).
type Action = Box<dyn Fn(&mut Couch, i32) -> Next>;

pub struct Row {
    pub label: String,
    value: String,
    /// Whether left and right turn its value.
    pub turns: bool,
    pub hint: &'static str,
    pub act: Action,
    icon: String,
    look: Look,
}

impl Row {
    pub fn button(label: impl Into<String>, act: impl Fn(&mut Couch) -> Next + 'static) -> Row {
        Row {
            label: label.into(),
            value: String::new(),
            turns: false,
            hint: "",
            icon: String::new(),
            look: Look::Words,
            act: Box::new(move |couch, _| act(couch)),
        }
    }

    pub fn link(label: impl Into<String>, page: Page) -> Row {
        Row::button(label, move |_| Next::page(page.clone()))
    }

    pub fn back() -> Row {
        Row::button("Back", |_| Next::Close).icon("back")
    }

    pub fn dial(label: impl Into<String>, value: impl ToString, turn: impl Fn(&mut Couch, i32) + 'static) -> Row {
        let act = move |couch: &mut Couch, step| {
            turn(couch, step);
            Next::Stay
        };
        Row { value: value.to_string(), turns: true, act: Box::new(act), ..Row::button(label, |_| Next::Stay) }
    }

    pub fn showing(self, value: impl ToString) -> Row {
        Row { value: value.to_string(), ..self }
    }

    pub fn hint(self, hint: &'static str) -> Row {
        Row { hint, ..self }
    }

    /// The sprite `icon_NAME`.
    pub fn icon(self, name: &str) -> Row {
        Row { icon: format!("icon_{name}"), ..self }
    }

    pub fn switch(label: impl Into<String>, on: bool, flip: impl Fn(&mut Couch) + 'static) -> Row {
        Row { look: Look::Switch(on), ..Row::dial(label, if on { "On" } else { "Off" }, move |couch, _| flip(couch)) }
    }

    pub fn slider(self, number: u8, range: RangeInclusive<u8>) -> Row {
        let share = f32::from(number.saturating_sub(*range.start())) / f32::from(range.end() - range.start());
        Row { look: Look::Slider(share), ..self }
    }

    pub fn keys(self, labels: impl IntoIterator<Item = String>) -> Row {
        Row { look: Look::Keys(labels.into_iter().collect()), ..self }
    }

    pub fn tally(self, sprite: &'static str, count: usize) -> Row {
        Row { look: Look::Tally(sprite, count), ..self }
    }

    /// A click left of the value lowers it, unless it is on a slider and right of the knob.
    pub fn step_for_click(&self, at: Point, area: Area, font: Font) -> i32 {
        let divide = match self.look {
            Look::Slider(share) => slider_left(area, font) + SLIDER_WIDTH * share,
            _ => area.right - 18.0 - font.width(&self.value),
        };
        if self.turns && at.x < divide { -1 } else { 1 }
    }

    pub fn paint(&self, painter: &mut Painter, area: Area, font: Font, selected: bool) {
        let middle = area.centre().y.floor();
        if selected {
            painter.fill("highlight", area);
            painter.sprite("pointer", point(area.left - 5.0, middle));
        }
        if !self.icon.is_empty() {
            painter.frame(&self.icon, 0, point(area.left + 11.0, middle), false);
        }
        let at = point(area.left + 21.0, (area.centre().y + font.capital() / 2.0).floor());
        let value_left = self.paint_value(painter, area, at.y, font);
        painter.text_within(&self.label, at, value_left - at.x - 4.0, Style::new(font, Ink::DARK));
        // Dots lead the eye across a wide menu, from a label to its value.
        let gap = at.x + font.width(&self.label) + 6.0..value_left - 6.0;
        if !selected && value_left < area.right - 6.0 && gap.end - gap.start > 24.0 {
            let left = (gap.start / 4.0).ceil() * 4.0;
            painter.fill("leader", Area::new(left, at.y - 1.0, gap.end - left, 1.0));
        }
    }

    /// Returns where it begins.
    fn paint_value(&self, painter: &mut Painter, area: Area, baseline: f32, font: Font) -> f32 {
        let (right, middle, room) = (area.right - 6.0, area.centre().y.floor(), area.width() - 32.0);
        let style = Style::new(font, Ink::GRAPE).right();
        let words = |painter: &mut Painter| {
            let value = font.shorten(&self.value, (room - Font::Small.width(&self.label) - 30.0).max(room / 3.0));
            let value = if self.turns { format!("« {value} »") } else { value };
            if !value.is_empty() {
                painter.text(&value, point(right, baseline), style);
            }
            right - font.width(&value)
        };
        match &self.look {
            Look::Words => words(painter),
            Look::Switch(on) => {
                painter.frame("switch", u32::from(*on), point(right - 12.0, middle), false);
                let ink = if *on { Ink::GRAPE } else { Ink::BROWN };
                painter.text(&self.value, point(right - 29.0, baseline), Style { ink, ..style });
                right - 29.0 - font.width(&self.value)
            }
            Look::Slider(share) => {
                words(painter);
                let left = slider_left(area, font);
                let end = frame::paint_tube(painter, point(left, middle), SLIDER_WIDTH, *share);
                painter.sprite("knob", end.moved(0.0, 1.0));
                left - 4.0
            }
            Look::Keys(labels) => labels.iter().rev().fold(right, |x, label| {
                // Long names are cut only if they do not all fit beside the row's label.
                let free = room - Font::Small.width(&self.label);
                let fit = labels.iter().map(|label| key_width(label) + 1.0).sum::<f32>() <= free;
                let label = Font::Small.shorten(label, if fit { free } else { free / labels.len() as f32 - 9.0 });
                let left = x - key_width(&label);
                paint_key(painter, &label, point(left, middle - 8.0), false);
                left - 1.0
            }),
            Look::Tally(sprite, count) => (0..*count).fold(words(painter), |x, _| {
                painter.sprite(sprite, point(x - 9.0, middle));
                x - 13.0
            }),
        }
    }
}

/// Sliders line up, and stay still as their numbers change.
fn slider_left(area: Area, font: Font) -> f32 {
    area.right - 14.0 - font.width("« 100% »") - SLIDER_WIDTH
}
