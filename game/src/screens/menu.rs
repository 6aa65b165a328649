//! A list of choices that works with four controls alone, and with the mouse.
//! Up and down move, right picks or raises, and left lowers. What the choices are is up to the [`Page`].

use super::{Input, Next, Page};
use crate::app::Couch;
use crate::input::devices::MenuKey;
use crate::show::{Font, Ink, Painter, Style, sound::Sound};
use crate::toolbox::geometry::{Area, SCREEN, point};
use std::ops::Range;

const PADDING: f32 = 14.0;
const HINT_HEIGHT: f32 = 30.0;

/// What a row does when it is picked or raised (1) or lowered (-1).
type Action = Box<dyn Fn(&mut Couch, i32) -> Next>;

pub struct Row {
    pub label: String,
    value: String,
    /// Whether left and right turn its value.
    turns: bool,
    hint: &'static str,
    act: Action,
}

impl Row {
    pub fn button(label: impl Into<String>, act: impl Fn(&mut Couch) -> Next + 'static) -> Row {
        Row {
            label: label.into(),
            value: String::new(),
            turns: false,
            hint: "",
            act: Box::new(move |couch, _| act(couch)),
        }
    }

    pub fn link(label: impl Into<String>, page: Page) -> Row {
        Row::button(label, move |_| Next::page(page.clone()))
    }

    pub fn back() -> Row {
        Row::button("Back", |_| Next::Close)
    }

    pub fn dial(label: impl Into<String>, value: impl ToString, turn: impl Fn(&mut Couch, i32) + 'static) -> Row {
        let act = move |couch: &mut Couch, step| {
            turn(couch, step);
            Next::Stay
        };
        Row { label: label.into(), value: value.to_string(), turns: true, hint: "", act: Box::new(act) }
    }

    pub fn showing(self, value: impl ToString) -> Row {
        Row { value: value.to_string(), ..self }
    }

    pub fn hint(self, hint: &'static str) -> Row {
        Row { hint, ..self }
    }
}

#[derive(Debug)]
pub struct Menu {
    pub page: Page,
    cursor: usize,
    /// The first row in sight, when there are too many.
    scrolled: usize,
    ticks: u32,
}

/// Where a menu's parts are.
struct Plan {
    font: Font,
    panel: Area,
    text: Vec<String>,
    rows_top: f32,
    row_height: f32,
    shown: Range<usize>,
}

impl Plan {
    fn row(&self, index: usize) -> Area {
        let top = self.rows_top + (index - self.shown.start) as f32 * self.row_height;
        Area::new(self.panel.left + 10.0, top, self.panel.width() - 20.0, self.row_height)
    }
}

impl Menu {
    pub fn new(page: Page) -> Menu {
        Menu { page, cursor: 0, scrolled: 0, ticks: 0 }
    }

    /// The row that would be picked.
    pub fn selected(&self, couch: &Couch) -> Option<String> {
        self.page.rows(couch).into_iter().nth(self.cursor).map(|row| row.label)
    }

    fn plan(&self, couch: &Couch, rows: &[Row]) -> Plan {
        let font = Font::body(couch.settings());
        let (room, row_height) = (self.page.room(font), font.line_height() + 5.0);
        let wrap = |paragraph| font.wrap(paragraph, room.width() - 2.0 * PADDING);
        let paragraphs = self.page.text(couch);
        let mut text: Vec<String> = paragraphs.lines().flat_map(wrap).collect();
        text.truncate(10);
        let text_height = if text.is_empty() { 0.0 } else { text.len() as f32 * font.line_height() + 6.0 };
        let hint_height = if rows.iter().any(|row| !row.hint.is_empty()) { HINT_HEIGHT } else { 0.0 };
        let around = 22.0 + text_height + hint_height + 10.0;
        let count = rows.len().min(((room.height() - around) / row_height) as usize).max(1);
        let height = around + count as f32 * row_height;
        let top = if self.page.hangs_from_the_top() { room.top } else { (room.centre().y - height / 2.0).floor() };
        let panel = Area::new(room.left, top, room.width(), height);
        let first = self.scrolled.clamp((self.cursor + 1).saturating_sub(count), self.cursor).min(rows.len() - count);
        Plan { font, panel, text, rows_top: panel.top + 22.0 + text_height, row_height, shown: first..first + count }
    }

    pub fn update(&mut self, couch: &mut Couch, input: &Input) -> Next {
        self.ticks += 1;
        if let Some(next) = self.page.by_itself(couch, self.ticks) {
            return next;
        }
        let rows = self.page.rows(couch);
        self.cursor = self.cursor.min(rows.len() - 1);
        let (plan, was) = (self.plan(couch, &rows), self.cursor);
        self.scrolled = plan.shown.start;
        let mut step = None;
        if let Some(at) = input.pointer
            && let Some(index) = plan.shown.clone().find(|index| plan.row(*index).contains(at))
        {
            self.cursor = index;
            let on_left_arrow =
                rows[index].turns && at.x < plan.row(index).right - 18.0 - plan.font.width(&rows[index].value);
            step = input.clicked.then_some(if on_left_arrow { -1 } else { 1 });
        }
        for (key, seat) in input.keys() {
            couch.steering = seat;
            match key {
                MenuKey::Up => self.cursor = (self.cursor + rows.len() - 1) % rows.len(),
                MenuKey::Down => self.cursor = (self.cursor + 1) % rows.len(),
                MenuKey::Left => step = rows[self.cursor].turns.then_some(-1),
                MenuKey::Right | MenuKey::Jump | MenuKey::Pick => step = Some(1),
                MenuKey::Back => {
                    couch.mixer.play(Sound::MenuBack);
                    return Next::Close;
                }
            }
            if step.is_some() {
                break;
            }
        }
        if step.is_some() || self.cursor != was {
            couch.mixer.play(if step.is_some() { Sound::MenuPick } else { Sound::MenuMove });
        }
        step.map_or(Next::Stay, |step| (rows[self.cursor].act)(couch, step))
    }

    pub fn paint(&self, couch: &Couch, painter: &mut Painter) {
        self.page.paint_behind(couch, painter);
        let rows = self.page.rows(couch);
        let plan = self.plan(couch, &rows);
        let (panel, font) = (plan.panel, plan.font);
        paint_panel(painter, panel, &self.page.title());
        for (index, line) in plan.text.iter().enumerate() {
            let baseline = panel.top + 22.0 + font.capital() + index as f32 * font.line_height();
            painter.text(line, point(panel.centre().x, baseline), Style::new(font, Ink::BROWN).centred());
        }
        for index in plan.shown.clone() {
            paint_row(painter, &rows[index], plan.row(index), font, index == self.cursor);
        }
        if plan.shown.len() < rows.len() {
            let track = Area::new(panel.right - 9.0, plan.rows_top, 2.0, plan.shown.len() as f32 * plan.row_height);
            let along = |row: usize| (track.top + track.height() * row as f32 / rows.len() as f32).round();
            painter
                .rectangle(Area { top: along(plan.shown.start), bottom: along(plan.shown.end), ..track }, Ink::GRAPE);
        }
        let (hint, style) =
            (rows.get(self.cursor).map_or("", |row| row.hint), Style::new(Font::Small, Ink::BROWN).centred());
        painter.paragraph(
            hint,
            point(panel.centre().x, panel.bottom - HINT_HEIGHT + 4.0),
            panel.width() - 2.0 * PADDING,
            style,
        );
        painter.caption("↑ ↓ choose     → pick", point(SCREEN.centre().x, SCREEN.bottom - 10.0), Font::Small);
    }
}

/// A wooden frame, with its title on a ribbon across the top.
pub fn paint_panel(painter: &mut Painter, panel: Area, title: &str) {
    painter.fill("panel", panel);
    painter.ribbon(&Font::Big.shorten(title, panel.width() - 56.0), point(panel.centre().x.floor(), panel.top - 10.0));
}

fn paint_row(painter: &mut Painter, row: &Row, area: Area, font: Font, selected: bool) {
    if selected {
        painter.fill("highlight", area);
        painter.sprite("icon_pointer", point(area.left + 9.0, area.centre().y.floor()));
    }
    let baseline = (area.centre().y + font.capital() / 2.0).floor();
    let room = area.width() - 32.0;
    let value = font.shorten(&row.value, (room - Font::Small.width(&row.label) - 30.0).max(room / 3.0));
    let value = if row.turns { format!("« {value} »") } else { value };
    if !value.is_empty() {
        painter.text(&value, point(area.right - 6.0, baseline), Style::new(font, Ink::GRAPE).right());
    }
    painter.text_within(
        &row.label,
        point(area.left + 19.0, baseline),
        room - font.width(&value),
        Style::new(font, Ink::DARK),
    );
}
