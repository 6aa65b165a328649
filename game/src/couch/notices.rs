//! Short messages for the player, which do not stop play. The newest shows at once, in place of any before it.
//! One that tells of a loss is never replaced: it stays above the others until there has been time to read it.

use crate::language::say;
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::toolbox::words::{Words, words};
use std::collections::VecDeque;

const WIDTH: f32 = 600.0;
const REMEMBERED: usize = 5;
/// Besides those of losses.
const MOST_LINES: usize = 3;
const LOSSES_AT_ONCE: usize = 2;

#[derive(Debug, Default)]
pub struct Notices {
    /// Those told in the same tick are about the same action, so they show together.
    showing: Vec<Words>,
    shown_ticks: usize,
    /// The first of them is showing, and has been for so long.
    losses: VecDeque<Words>,
    loss_ticks: usize,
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
        self.remember(notice);
    }

    pub fn tell_of_loss(&mut self, notice: Words) {
        if !self.losses.contains(&notice) {
            self.losses.push_back(notice.clone());
        }
        self.remember(notice);
    }

    /// What was complained of has been put right.
    pub(crate) fn withdraw(&mut self) {
        self.showing.clear();
    }

    /// Losses first.
    fn in_sight(&self) -> impl DoubleEndedIterator<Item = &Words> {
        self.losses.iter().take(LOSSES_AT_ONCE).chain(&self.showing)
    }

    fn remember(&mut self, notice: Words) {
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
        self.in_sight().map(Words::to_string).reduce(|earlier, later| format!("{earlier}\n{later}"))
    }

    pub(crate) fn tick(&mut self) {
        self.shown_ticks += usize::from(!self.showing.is_empty());
        if self.shown_ticks >= ticks_to_read(&self.showing) {
            self.shown_ticks = 0;
            self.showing.clear();
        }
        self.loss_ticks += usize::from(!self.losses.is_empty());
        if self.loss_ticks >= ticks_to_read(self.losses.front()) {
            self.loss_ticks = 0;
            self.losses.pop_front();
        }
    }

    pub(crate) fn paint(&self, painter: &mut Painter) {
        if self.in_sight().next().is_none() {
            return;
        }
        let mut lines = Vec::new();
        for earlier in self.showing.iter().rev().map(|notice| Font::Small.wrap(&notice.said(), WIDTH)) {
            if lines.is_empty() || lines.len() + earlier.len() <= MOST_LINES {
                lines.splice(0..0, earlier);
            }
        }
        lines.truncate(MOST_LINES);
        lines.splice(
            0..0,
            self.losses.iter().take(LOSSES_AT_ONCE).flat_map(|loss| Font::Small.wrap(&loss.said(), WIDTH)),
        );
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

/// Three seconds, and longer for more to read.
fn ticks_to_read<'a>(notices: impl IntoIterator<Item = &'a Words>) -> usize {
    180 + 4 * notices.into_iter().map(|notice| notice.to_string().len()).sum::<usize>().min(150)
}
