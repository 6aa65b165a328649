//! One line of a menu: what it does, and how it is drawn.

use super::key_strip::{key_width, paint_key};
use super::{Next, Page, frame, wording};
use crate::couch::Couch;
use crate::language::{self, say};
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, point};
use crate::toolbox::words::{Words, words};
use std::ops::RangeInclusive;

const SLIDER_WIDTH: f32 = 84.0;

/// What is drawn for a row's value.
enum Look {
    Words,
    Switch(bool),
    /// How many steps along it is, of how many.
    Slider(u8, u8),
    Keys(Vec<String>),
    /// This many of an icon.
    Tally(&'static str, usize),
}

/// What a row does when it is picked (1), or raised or lowered by some steps.
type Action = Box<dyn Fn(&mut Couch, i32) -> Next>;

pub struct Row {
    label: String,
    /// Its label in English, as the web page's `state()` tells it.
    pub name: String,
    value: String,
    /// Whether left and right turn its value.
    pub(crate) turns: bool,
    /// Whether holding them goes on turning it. Nothing else repeats.
    pub(crate) repeats: bool,
    pub(crate) hint: String,
    pub(crate) act: Action,
    icon: String,
    look: Look,
}

impl Row {
    pub(crate) fn button(label: Words, act: impl Fn(&mut Couch) -> Next + 'static) -> Row {
        Row {
            label: label.said(),
            name: label.to_string(),
            value: String::new(),
            turns: false,
            repeats: false,
            hint: String::new(),
            icon: String::new(),
            look: Look::Words,
            act: Box::new(move |couch, _| act(couch)),
        }
    }

    pub(crate) fn link(label: Words, page: Page) -> Row {
        Row::button(label, move |_| Next::Page(page.clone()))
    }

    pub(crate) fn back() -> Row {
        Row::button(words!("back"), |_| Next::Close).icon("back")
    }

    pub(crate) fn dial(label: Words, value: impl ToString, turn: impl Fn(&mut Couch, i32) + 'static) -> Row {
        let act = move |couch: &mut Couch, step| {
            turn(couch, step);
            Next::Stay
        };
        Row { value: value.to_string(), turns: true, act: Box::new(act), ..Row::button(label, |_| Next::Stay) }
    }

    /// A dial of the page's own: `turn` gives the page as it is afterwards.
    pub(crate) fn page_dial(
        label: Words,
        value: impl ToString,
        turn: impl Fn(&mut Couch, i32) -> Page + 'static,
    ) -> Row {
        Row { act: Box::new(move |couch, step| Next::Turn(turn(couch, step))), ..Row::dial(label, value, |_, _| {}) }
    }

    /// Turns the pages of something long. They are counted from 0.
    pub(crate) fn leaves(page: usize, pages: usize, at: fn(usize) -> Next) -> Row {
        let turn = move |_: &mut Couch, step: i32| at((page as i32 + step).rem_euclid(pages as i32) as usize);
        let dial = Row::dial(words!("cellar-page"), say!("count-of", count = page + 1, all = pages), |_, _| {});
        Row { act: Box::new(turn), ..dial.icon("book") }
    }

    pub(crate) fn labelled(self, label: String) -> Row {
        Row { label, ..self }
    }

    /// For a label that is not one phrase.
    pub(crate) fn known_as(self, name: String) -> Row {
        Row { name, ..self }
    }

    /// For a dial with a long way to go.
    pub(crate) fn repeating(self) -> Row {
        Row { repeats: true, ..self }
    }

    pub(crate) fn showing(self, value: impl ToString) -> Row {
        Row { value: value.to_string(), ..self }
    }

    pub(crate) fn hint(self, hint: String) -> Row {
        Row { hint, ..self }
    }

    /// The sprite `icon_NAME`.
    pub(crate) fn icon(self, name: &str) -> Row {
        Row { icon: format!("icon_{name}"), ..self }
    }

    pub(crate) fn switch(label: Words, on: bool, flip: impl Fn(&mut Couch) + 'static) -> Row {
        Row { look: Look::Switch(on), ..Row::dial(label, wording::on_or_off(on), move |couch, _| flip(couch)) }
    }

    pub(crate) fn slider(self, number: u8, range: RangeInclusive<u8>) -> Row {
        Row {
            look: Look::Slider(number.saturating_sub(*range.start()), range.end() - range.start()),
            ..self.repeating()
        }
    }

    pub(crate) fn keys(self, labels: impl IntoIterator<Item = String>) -> Row {
        Row { look: Look::Keys(labels.into_iter().collect()), ..self }
    }

    pub(crate) fn tally(self, sprite: &'static str, count: usize) -> Row {
        Row { look: Look::Tally(sprite, count), ..self }
    }

    /// A click left of the value lowers it. A slider's label does nothing, and its number is lowered by its «.
    pub(crate) fn step_for_click(&self, at: Point, area: Area, font: Font) -> i32 {
        let divide = match self.look {
            Look::Slider(..) if at.x < slider_left(area, font) => return 0,
            _ => area.right - 18.0 - font.width(&self.value),
        };
        if self.turns && at.x < divide { -1 } else { 1 }
    }

    /// Whether a click here takes hold of a slider's knob.
    pub(crate) fn grips(&self, at: Point, area: Area, font: Font) -> bool {
        matches!(self.look, Look::Slider(..)) && (-8.0..SLIDER_WIDTH + 6.0).contains(&(at.x - slider_left(area, font)))
    }

    /// How far a slider's knob is from the pointer.
    pub(crate) fn steps_to(&self, at: Point, area: Area, font: Font) -> i32 {
        let Look::Slider(now, steps) = self.look else { return 0 };
        let share = ((at.x - slider_left(area, font)) / SLIDER_WIDTH).clamp(0.0, 1.0);
        (share * f32::from(steps)).round() as i32 - i32::from(now)
    }

    /// How wide it would like to be.
    pub(crate) fn width(&self, font: Font) -> f32 {
        let words = if self.turns { font.width(&format!("« {} »", self.value)) } else { font.width(&self.value) };
        let value = match &self.look {
            Look::Words => words,
            // As wide on as off, so that the menu keeps still.
            Look::Switch(_) => 29.0 + font.width(&say!("on")).max(font.width(&say!("off"))),
            Look::Slider(..) => -slider_left(Area::default(), font),
            Look::Keys(labels) => labels.iter().map(|label| key_width(label) + 1.0).sum(),
            Look::Tally(_, count) => words + 13.0 * *count as f32,
        };
        font.width(&self.label) + value + 45.0
    }

    pub(crate) fn paint(&self, painter: &mut Painter, area: Area, font: Font, selected: bool) {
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
            let beside =
                |font: Font| room - font.width(&self.label) - if self.turns { font.width("«  »") } else { 0.0 } - 1.0;
            let font = font.fitting(&self.value, beside(Font::Small) - 12.0);
            let value = font.shorten(&self.value, beside(Font::Small).max(room / 3.0));
            let value = if self.turns { format!("« {value} »") } else { value };
            if !value.is_empty() {
                painter.text(&value, point(right, baseline), Style { font, ..style });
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
            Look::Slider(now, steps) => {
                words(painter);
                let left = slider_left(area, font);
                let end =
                    frame::paint_tube(painter, point(left, middle), SLIDER_WIDTH, f32::from(*now) / f32::from(*steps));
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
    area.right - 14.0 - font.width(&format!("« {} »", language::percent(100))) - SLIDER_WIDTH
}
