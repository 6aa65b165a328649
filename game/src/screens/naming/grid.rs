//! The grid of letters, and painting it under the name.

use super::Naming;
use crate::input::devices::Devices;
use crate::language::say;
use crate::screens::frame;
use crate::screens::wording;
use crate::show::{Font, Style, villagers};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, point};

const PANEL: Area = Area::new(136.0, 56.0, 368.0, 206.0);
pub(crate) const LETTERS: [&str; 3] = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789&'♥"];
const BUTTONS: [Cell; 3] = [Cell::Done, Cell::Space, Cell::Erase];
const GRID_WIDTH: f32 = 338.0;

/// One key of the grid.
#[derive(Clone, Copy)]
pub(crate) enum Cell {
    Letter(char),
    Done,
    Space,
    Erase,
}

impl Cell {
    fn label_and_icon(self) -> (String, Option<&'static str>) {
        match self {
            Cell::Letter(letter) => (letter.to_string(), None),
            Cell::Done => (say!("naming-done"), Some("icon_tick")),
            Cell::Space => (say!("naming-space"), Some("icon_space")),
            Cell::Erase => (say!("naming-erase"), Some("icon_erase")),
        }
    }
}

pub(crate) fn cells(row: usize) -> Vec<Cell> {
    LETTERS.get(row).map_or(BUTTONS.to_vec(), |letters| letters.chars().map(Cell::Letter).collect())
}

pub(crate) fn cell_area(row: usize, column: usize) -> Area {
    let width = (GRID_WIDTH / cells(row).len() as f32).floor();
    Area::new(PANEL.left + 16.0 + width * column as f32, PANEL.top + 62.0 + 26.0 * row as f32, width - 2.0, 24.0)
}

impl Naming {
    pub(crate) fn paint(&self, devices: &Devices, painter: &mut Painter) {
        for (seat, x) in [-126.0, -102.0, 102.0, 126.0].into_iter().enumerate() {
            let pose = villagers::sprite(seat, if self.untouched { "idle" } else { "cheer" });
            painter.pose(&pose, point(PANEL.centre().x + x, PANEL.top + 2.0), painter.ticks + 9 * seat as u32, x > 0.0);
        }
        frame::paint_panel(painter, PANEL, &if self.is_code { say!("naming-code") } else { say!("naming-team") });
        let (field, big) = (
            Area::new(PANEL.left + 16.0, PANEL.top + 26.0, GRID_WIDTH - 2.0, 28.0),
            Style::new(Font::Big, Ink::DARK).centred(),
        );
        painter.fill("panel_dark", field);
        // The longest name needs the whole field.
        if Font::Big.width(&self.name) < field.width() - 64.0 {
            painter.sprite(
                if self.is_code { "icon_flag" } else { "icon_quill" },
                point(field.left + 15.0, field.centre().y),
            );
        }
        let baseline = point(field.centre().x, field.top + 19.0);
        painter.text_within(
            &self.name,
            baseline,
            field.width() - 24.0,
            Style { ink: if self.untouched { Ink::STONE } else { Ink::GOLD }, ..big },
        );
        if painter.ticks % 60 < 40 {
            let x = baseline.x + (Font::Big.width(&self.name).min(field.width() - 24.0) / 2.0).floor() + 3.0;
            painter.rectangle(Area::new(x, field.top + 7.0, 2.0, 14.0), Ink::CREAM);
        }
        for row in 0..=LETTERS.len() {
            for (column, (label, icon)) in cells(row).into_iter().map(Cell::label_and_icon).enumerate() {
                let (area, selected) = (cell_area(row, column), (row, column) == (self.row, self.column));
                painter.fill(if selected { "keycap_lit" } else { "keycap" }, area);
                let sunk = if selected { 1.0 } else { 0.0 };
                let taken = if icon.is_some() { 22.0 } else { 0.0 };
                painter.text_within(
                    &label,
                    point(area.centre().x + taken / 2.0, area.top + 16.0 + sunk),
                    area.width() - taken - 6.0,
                    big,
                );
                if let Some(icon) = icon {
                    painter.sprite(icon, point(area.left + 16.0, area.top + 11.0 + sunk));
                }
            }
        }
        let hint = if self.typing { say!("naming-typing-hint") } else { say!("naming-picking-hint") };
        let hint = wording::keys_or_touch(devices, hint, say!("touch-naming"));
        let hollow = Area::new(field.left, PANEL.bottom - 38.0, field.width(), 27.0);
        painter.fill("inset", hollow);
        painter.text_in(&hint, hollow.grown(-1.0), Style::new(Font::Small, Ink::DARK).centred());
    }
}
