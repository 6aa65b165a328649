//! Which of the many high-score tables a score is in.

use super::Couch;
use crate::level;
use crate::modes::{Day, Mode};
use crate::storage::Score;
use crate::toolbox::words::count;

/// Which table is shown.
#[derive(Clone, Debug, Default)]
pub struct TableChoice {
    pub(crate) level: String,
    pub(crate) mode: Mode,
    /// Each day's harvest has a table of its own.
    pub(crate) day: Option<Day>,
    pub(crate) players: u8,
    pub(crate) assisted: bool,
}

impl TableChoice {
    pub fn of(score: &Score) -> TableChoice {
        let mode = Mode::ALL.into_iter().find(|mode| score.is_from(*mode)).unwrap_or_default();
        let day = Day::from_seed(score.seed).filter(|_| mode == Mode::Daily);
        TableChoice { level: score.level.clone(), mode, day, players: score.players, assisted: score.assisted }
    }

    /// The one that was last added to.
    pub fn latest(couch: &Couch) -> TableChoice {
        let players = couch.people().len().max(1) as u8;
        couch
            .store
            .scores()
            .last()
            .map_or(TableChoice { level: couch.level.score_name(), players, ..TableChoice::default() }, TableChoice::of)
    }

    pub fn scores<'a>(&self, couch: &'a Couch) -> Vec<&'a Score> {
        let mut scores = couch.store.table(&self.level, self.mode, self.players, self.assisted);
        scores.retain(|score| self.day.is_none_or(|day| day.seed() == score.seed));
        scores
    }

    pub(crate) fn show_day(&mut self, day: Option<Day>) {
        self.day = day;
        if let Some(day) = day {
            self.level = day.harvest().0.to_owned();
        }
    }

    pub fn caption(&self) -> String {
        let assisted = if self.assisted { ", with assists" } else { "" };
        let level = level::title(&self.level);
        let what = match (self.mode, self.day) {
            (_, Some(day)) => format!("Daily {day}"),
            (Mode::Endless, _) => format!("Endless {level}"),
            _ => level,
        };
        format!("{what}, {}{assisted}", count(self.players.into(), "player"))
    }
}
