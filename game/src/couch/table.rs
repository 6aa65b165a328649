//! Which of the many high-score tables a score is in.

use super::Couch;
use crate::language::{self, say};
use crate::level::SHIPPED;
use crate::run::{Mode, Setup};
use crate::scripts::Difficulty;
use crate::storage::{Score, Store};
use crate::toolbox::day::Day;
use crate::toolbox::words::sum_in;

/// Which table is shown.
#[derive(Clone, Debug, Default)]
pub struct TableChoice {
    pub(crate) edition: u32,
    pub(crate) level: String,
    pub(crate) mode: Mode,
    /// Each day's harvest has a table of its own.
    pub(crate) day: Option<Day>,
    pub(crate) difficulty: Difficulty,
    pub(crate) players: u8,
    pub(crate) assisted: bool,
    /// The score that is pointed at, if one has been. The table scrolls to it.
    pub(crate) pointed: Option<String>,
}

impl TableChoice {
    pub(crate) fn of(score: &Score) -> TableChoice {
        let mode = Mode::ALL.into_iter().find(|mode| score.is_from(*mode)).unwrap_or_default();
        let day = Day::from_seed(score.seed).filter(|_| mode == Mode::Daily);
        TableChoice {
            edition: score.edition,
            level: score.score_name(),
            mode,
            day,
            difficulty: score.difficulty.unwrap_or_default(),
            players: score.players,
            assisted: score.assisted,
            pointed: None,
        }
    }

    /// That of the run on screen, or else the one that was last added to.
    pub(crate) fn latest(couch: &Couch) -> TableChoice {
        if let Some(ours) = couch.session.stored_score(&couch.store) {
            return TableChoice { pointed: Some(ours.id.clone()), ..TableChoice::of(ours) };
        }
        let players = couch.players.people().len().max(1) as u8;
        let (edition, level) = (couch.plans.level.edition, couch.plans.level.score_name());
        couch
            .store
            .scores()
            .last()
            .map_or(TableChoice { edition, level, players, ..TableChoice::default() }, TableChoice::of)
    }

    /// Nothing, where its mode and edition have none.
    pub(crate) fn difficulty(&self) -> Option<Difficulty> {
        Setup { mode: self.mode, difficulty: Some(self.difficulty), ..Setup::default() }
            .in_edition(self.edition)
            .difficulty
    }

    pub(crate) fn scores<'a>(&self, store: &'a Store) -> Vec<&'a Score> {
        let mut scores = store.table(self.edition, &self.level, self.mode, self.players, self.assisted);
        scores.retain(|score| score.difficulty == self.difficulty());
        scores.retain(|score| self.day.is_none_or(|day| day.seed() == score.seed));
        scores
    }

    /// The place that is pointed at, from 0.
    pub(crate) fn place(&self, store: &Store) -> usize {
        self.scores(store).iter().position(|score| Some(&score.id) == self.pointed.as_ref()).unwrap_or(0)
    }

    pub(crate) fn point_further(&mut self, store: &Store, steps: i32) {
        let scores = self.scores(store);
        let further = scores.get(self.place(store).saturating_add_signed(steps as isize)).or(scores.last());
        self.pointed = further.map(|score| score.id.clone());
    }

    pub(crate) fn show_day(&mut self, day: Option<Day>) {
        self.day = day;
        if let Some(day) = day {
            let (level, setup) = day.harvest();
            (self.level, self.edition) = (level.to_owned(), setup.edition);
        }
    }

    pub(crate) fn caption(&self, store: &Store) -> String {
        let level = scored_level(store, &self.level);
        let what = match (self.mode, self.day) {
            (_, Some(day)) => say!("daily-of", date = language::date(day)),
            (Mode::Endless, _) => say!("table-endless", level = level),
            _ => language::on_difficulty(level, self.difficulty()),
        };
        let what = say!("with-players", what = what, count = self.players);
        if self.assisted { say!("with-assists", what = what) } else { what }
    }
}

/// The name of the level that a score is on. An added one is marked only if it could be taken for another.
pub(crate) fn scored_level(store: &Store, score_name: &str) -> String {
    match (store.title_of(score_name), sum_in(score_name)) {
        (Some((title, true)), Some(sum)) => say!("added-level-marked", level = title, mark = &sum[..4]),
        (Some((title, _)), _) => unlike_ours(title),
        (None, _) => language::level_title(score_name),
    }
}

/// An added level's title, marked as added if one of the game's own has it too.
pub(crate) fn unlike_ours(title: &str) -> String {
    let is_ours = SHIPPED.iter().any(|name| language::level_title(name) == title);
    if is_ours { say!("added-level", level = title) } else { title.to_owned() }
}
