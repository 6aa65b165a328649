//! Short messages for the player, shown one after another without stopping play.

use crate::show::{Font, Ink, Painter, Style};
use crate::toolbox::geometry::{Area, SCREEN_HEIGHT, SCREEN_WIDTH};
use std::collections::VecDeque;

const WIDTH: f32 = 600.0;
const REMEMBERED: usize = 3;
const MOST_LINES: usize = 3;

#[derive(Debug, Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    shown_ticks: usize,
    /// The last few, newest first.
    told: VecDeque<String>,
}

impl Notices {
    pub fn tell(&mut self, notice: impl Into<String>) {
        let notice = notice.into();
        if !self.waiting.contains(&notice) {
            self.told.push_front(notice.clone());
            self.told.truncate(REMEMBERED);
            self.waiting.push_back(notice);
        }
    }

    pub fn recent(&self) -> String {
        if self.told.is_empty() { "There have been none.".to_owned() } else { Vec::from(self.told.clone()).join("\n") }
    }

    pub fn showing(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }

    pub fn tick(&mut self) {
        // Three seconds, and longer for more to read.
        let Some(needed) = self.showing().map(|notice| 180 + 4 * notice.len().min(150)) else { return };
        self.shown_ticks += 1;
        if self.shown_ticks >= needed {
            self.shown_ticks = 0;
            self.waiting.pop_front();
        }
    }

    pub fn paint(&self, painter: &mut Painter) {
        let Some(notice) = self.showing() else { return };
        let mut lines = Font::Small.wrap(notice, WIDTH);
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
