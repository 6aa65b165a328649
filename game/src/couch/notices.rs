//! Short messages for the player, which do not stop play. The newest shows at once, in place of any before it.

use crate::language::say;
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::toolbox::words::{Words, words};
use std::collections::VecDeque;

const WIDTH: f32 = 600.0;
const REMEMBERED: usize = 5;
const MOST_LINES: usize = 3;

#[derive(Debug, Default)]
pub struct Notices {
    /// Those told in the same tick are about the same action, so they show together.
    showing: Vec<Words>,
    shown_ticks: usize,
    /// The last few, newest first.
    told: VecDeque<Words>,
}

impl Notices {
    pub fn tell(&mut self, notice: Words) {
        if std::mem::take(&mut self.shown_ticks) > 0 {
            self.showing.clear();
        }
        if !self.showing.contains(&notice) {
            self.showing.push(notice.clone());
        }
        self.told.retain(|told| *told != notice);
        self.told.push_front(notice);
        self.told.truncate(REMEMBERED);
    }

    pub(crate) fn tell_of_copying(&mut self, copied: bool) {
        self.tell(if copied { words!("notice-copied") } else { words!("notice-not-copied") });
    }

    pub(crate) fn recent(&self) -> String {
        let said: Vec<String> = self.told.iter().map(Words::said).collect();
        if said.is_empty() { say!("messages-none") } else { said.join("\n") }
    }

    /// In English, one to a line.
    pub(crate) fn showing(&self) -> Option<String> {
        self.showing.iter().map(Words::to_string).reduce(|earlier, later| format!("{earlier}\n{later}"))
    }

    pub(crate) fn tick(&mut self) {
        // Three seconds, and longer for more to read.
        let Some(needed) = self.showing().map(|notice| 180 + 4 * notice.len().min(150)) else { return };
        self.shown_ticks += 1;
        if self.shown_ticks >= needed {
            self.shown_ticks = 0;
            self.showing.clear();
        }
    }

    pub(crate) fn paint(&self, painter: &mut Painter) {
        if self.showing.is_empty() {
            return;
        }
        let mut lines = Vec::new();
        for earlier in self.showing.iter().rev().map(|notice| Font::Small.wrap(&notice.said(), WIDTH)) {
            if lines.is_empty() || lines.len() + earlier.len() <= MOST_LINES {
                lines.splice(0..0, earlier);
            }
        }
        lines.truncate(MOST_LINES);
        // Along the foot of the screen it hides no player and no row of a menu, only a line of key hints.
        let height = (8.0 + 12.0 * lines.len() as f32).max(26.0);
        let bar = Area::new(0.0, SCREEN_HEIGHT - height, SCREEN_WIDTH, height);
        painter.fill("highlight", bar);
        painter.lines.retain(|(_, covered)| covered.top < bar.top);
        let reach = lines.iter().map(|line| Font::Small.width(line)).fold(0.0, f32::max) / 2.0 + 11.0;
        [-reach, reach].into_iter().for_each(|right| painter.sprite("icon_letter", bar.centre().moved(right, 0.0)));
        for (row, line) in lines.iter().enumerate() {
            let down = 9.0 + 12.0 * (row as f32 - lines.len() as f32 / 2.0);
            painter.text(line, bar.centre().moved(0.0, down), Style::new(Font::Small, Ink::DARK).centred());
        }
    }
}
