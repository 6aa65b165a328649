//! Where a menu's parts go, and painting them.

use super::Menu;
use crate::language::say;
use crate::screens::frame;
use crate::screens::row::Row;
use crate::screens::sheet::{Room, Sheet, centred};
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};
use std::ops::Range;

const PADDING: f32 = 14.0;
const HINT_HEIGHT: f32 = 30.0;
const PICTURE_HEIGHT: f32 = 84.0;
const MOST_GROWTH: f32 = 140.0;

/// Where a menu's parts are.
pub(crate) struct Plan {
    pub font: Font,
    pub panel: Area,
    text: Vec<String>,
    text_top: f32,
    rows_top: f32,
    row_height: f32,
    pub shown: Range<usize>,
}

impl Plan {
    pub(crate) fn row(&self, index: usize) -> Area {
        let top = self.rows_top + (index - self.shown.start) as f32 * self.row_height;
        Area::new(self.panel.left + 10.0, top, self.panel.width() - 20.0, self.row_height)
    }
}

impl Menu {
    pub(super) fn plan(&self, font: Font, least_row_px: f32) -> Plan {
        let (sheet, rows) = (&self.sheet, &self.sheet.rows);
        let (room, row_height) = (widened(sheet.room, rows, font), (font.line_height() + 5.0).max(least_row_px));
        let wrap = |paragraph| font.wrap(paragraph, room.width() - 2.0 * PADDING);

        let mut text: Vec<String> = sheet.text.lines().flat_map(wrap).collect();
        text.truncate(10);
        let text_height = if text.is_empty() { 0.0 } else { text.len() as f32 * font.line_height() + 6.0 };
        let hint_height = if rows.iter().any(|row| !row.hint.is_empty()) { HINT_HEIGHT } else { 0.0 };
        let above = 22.0 + if sheet.illustration.is_some() { PICTURE_HEIGHT + 6.0 } else { 0.0 };
        let around = above + text_height + hint_height + 10.0;
        let count = rows.len().min(((room.height() - around) / row_height) as usize).max(1);
        let height = around + count as f32 * row_height;
        let top = if sheet.room.hangs_from_the_top { room.top } else { (room.centre().y - height / 2.0).floor() };
        let panel = Area::new(room.left, top, room.width(), height);
        let first = self.scrolled.clamp((self.cursor + 1).saturating_sub(count), self.cursor).min(rows.len() - count);
        let text_top = panel.top + above;
        Plan { font, panel, text, text_top, rows_top: text_top + text_height, row_height, shown: first..first + count }
    }

    pub(super) fn paint_sheet(&self, painter: &mut Painter, plan: &Plan) {
        let (sheet, rows, panel, font) = (&self.sheet, &self.sheet.rows, plan.panel, plan.font);
        frame::paint_panel(painter, panel, &sheet.title);
        paint_figures(painter, sheet, panel);
        if let Some(illustration) = sheet.illustration {
            let foot = point(panel.centre().x, plan.text_top - 6.0);
            illustration.paint(
                painter,
                Area::standing_at(foot, (panel.width() - 28.0).min(432.0), PICTURE_HEIGHT),
                self.cursor,
            );
        }
        for (index, line) in plan.text.iter().enumerate() {
            let baseline = plan.text_top + font.capital() + index as f32 * font.line_height();
            painter.text(line, point(panel.centre().x, baseline), Style::new(font, Ink::BROWN).centred());
        }
        if let ([line], Some(emblem)) = (plan.text.as_slice(), sheet.emblem) {
            let reach = font.width(line) / 2.0 + 12.0;
            for side in [-1.0, 1.0].into_iter().filter(|_| reach + 16.0 < panel.width() / 2.0) {
                painter.sprite(emblem, point(panel.centre().x + side * reach, plan.text_top + font.capital() / 2.0));
            }
        }
        for index in plan.shown.clone() {
            rows[index].paint(painter, plan.row(index), font, index == self.cursor);
        }
        if plan.shown.len() < rows.len() {
            let height = plan.shown.len() as f32 * plan.row_height - 8.0;
            let track = Area::new(panel.right - 10.0, plan.rows_top, 3.0, height);
            frame::paint_scroll_bar(painter, track, plan.shown.clone(), rows.len());
        }
        if rows.iter().any(|row| !row.hint.is_empty()) {
            let hollow = Area::new(panel.left + 11.0, panel.bottom - HINT_HEIGHT - 8.0, panel.width() - 22.0, 27.0);
            paint_hint(painter, &self.selected().hint, hollow);
        }
        if self.answering.has_begun() {
            return self.answering.paint(painter, panel);
        }
        let turns = self.selected().turns;
        let across: (&[&str], _) =
            if turns { (&["←", "→"], say!("does-change")) } else { (&["→"], say!("does-pick")) };
        let along: &[&str] = if self.page.asks() { &["↓"] } else { &["↑", "↓"] };
        frame::paint_legend(painter, &[(along, say!("does-choose")), across]);
    }
}

/// A menu in the middle of the screen grows to fit long words. One at the side has neighbours, so its rows shrink.
fn widened(Room { area, growth, .. }: Room, rows: &[Row], font: Font) -> Area {
    let reach = if font == Font::Big { growth / 2.0 } else { 0.0 };
    let room = Area { left: area.left - reach, right: area.right + reach, ..area };
    if room.centre().x != SCREEN_WIDTH / 2.0 {
        return room;
    }
    // A hint has two lines, which seldom break evenly.
    let needed = |row: &Row| (row.width(font) + 20.0).max(Font::Small.width(&row.hint) / 2.0 + 60.0);
    let width =
        rows.iter().map(needed).fold(room.width(), f32::max).min(room.width() + MOST_GROWTH).min(SCREEN_WIDTH - 24.0);
    centred(2.0 * (width / 2.0).ceil(), room.top, room.height())
}

fn paint_figures(painter: &mut Painter, sheet: &Sheet, panel: Area) {
    let Some([left, right]) = sheet.figures else { return };
    let ribbon = Font::Big.width(&sheet.title) / 2.0 + 28.0;
    if panel.top > 28.0 && panel.width() / 2.0 - ribbon > 44.0 {
        let middle = point(panel.centre().x, panel.top + 2.0);
        painter.sprite(left, middle.moved(-ribbon - 10.0, 0.0));
        painter.sprite(right, middle.moved(ribbon + 14.0, 0.0));
    }
}

fn paint_hint(painter: &mut Painter, hint: &str, hollow: Area) {
    if hint.is_empty() {
        return frame::paint_flourish(painter, hollow.centre());
    }
    painter.fill("inset", hollow);
    let lines = Font::Small.wrap(hint, hollow.width() - 6.0);
    for (index, line) in lines.iter().enumerate() {
        let down = 9.0 + 11.0 * (index as f32 - lines.len() as f32 / 2.0);
        let at = hollow.centre().moved(0.0, down).rounded();
        painter.text(line, at, Style::new(Font::Small, Ink::DARK).centred());
    }
}
