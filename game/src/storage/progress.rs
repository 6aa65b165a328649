//! The contents of `progress.json`: the household's stars on each difficulty. A star is only ever added.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::{Document, Fields, from_fields};
use super::store::Store;
use crate::run::Stars;
use crate::scripts::Difficulty;
use crate::toolbox::words::{Words, sum_in};

/// By the name that the level's scores have.
type ByLevel = BTreeMap<String, Stars>;

/// How many stars count on each difficulty, from the easiest up.
pub type StarTotals = [u32; Difficulty::ALL.len()];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// Version 1 had only these, so the stars of edition 2 are Gentle ones.
    #[serde(rename = "stars")]
    gentle: ByLevel,
    #[serde(default, skip_serializing_if = "ByLevel::is_empty")]
    hearty: ByLevel,
    #[serde(default, skip_serializing_if = "ByLevel::is_empty")]
    wild: ByLevel,
    /// Edition 2 could count one level's stars twice. The hats that they earned stay.
    #[serde(default, skip_serializing_if = "is_zero")]
    once_counted: u32,
    #[serde(flatten)]
    extra: Fields,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

#[derive(Debug)]
pub(crate) enum ProgressChange {
    Add(Progress),
    Unite { sum: String, older: Vec<String> },
}

/// An added level is the same whatever its file is called.
fn is_the_same(one: &str, other: &str) -> bool {
    one == other || sum_in(one).is_some_and(|sum| sum_in(other) == Some(sum))
}

fn total(levels: &ByLevel) -> u32 {
    levels.values().map(|stars| stars.count()).sum()
}

impl Progress {
    pub(super) fn levels(&self) -> impl Iterator<Item = &String> {
        self.gentle.keys()
    }

    /// Adds another's stars, each under the name that `rename` gives its level.
    fn take_in(&mut self, other: &Progress, rename: impl Fn(&str) -> String) {
        for difficulty in Difficulty::ALL {
            other.on(difficulty).iter().for_each(|(level, stars)| self.add(&rename(level), difficulty, *stars));
        }
        let counted = self.once_counted.max(other.once_counted).max(total(&other.gentle));
        self.once_counted = if counted > total(&self.gentle) { counted } else { 0 };
    }

    fn renamed(mut self, rename: impl Fn(&str) -> String) -> Progress {
        let mut renamed = Progress { extra: std::mem::take(&mut self.extra), ..Progress::default() };
        renamed.take_in(&self, rename);
        renamed
    }

    fn on(&self, difficulty: Difficulty) -> &ByLevel {
        [&self.gentle, &self.hearty, &self.wild][difficulty as usize]
    }

    /// A star counts for the easier difficulties too.
    fn add(&mut self, level: &str, difficulty: Difficulty, theirs: Stars) {
        for levels in [&mut self.gentle, &mut self.hearty, &mut self.wild].into_iter().take(difficulty as usize + 1) {
            let known = sum_in(level).and_then(|_| levels.keys().find(|known| is_the_same(known, level)));
            let ours = levels.entry(known.map_or(level, String::as_str).to_owned()).or_default();
            *ours = Stars { jar: ours.jar | theirs.jar, crop: ours.crop | theirs.crop, deed: ours.deed | theirs.deed };
        }
    }
}

impl Document for Progress {
    const NAME: &str = "progress";
    const CONTENTS: &str = "stars";
    const VERSION: u32 = 2;

    type Change = ProgressChange;

    fn from_fields(fields: Fields) -> Result<Self, Words> {
        from_fields(fields).map(|read: Progress| read.renamed(str::to_owned))
    }

    fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::Add(other) => self.take_in(other, str::to_owned),
            ProgressChange::Unite { sum, older } => {
                *self = std::mem::take(self).renamed(|level| match sum_in(level) {
                    Some(old) if older.iter().any(|older| older == old) => {
                        format!("{}{sum}", &level[..level.len() - old.len()])
                    }
                    _ => level.to_owned(),
                })
            }
        }
    }
}

impl Store {
    /// Every star that any run has earned on a level, on any difficulty.
    pub fn stars(&self, level: &str) -> Stars {
        self.stars_on(level, Difficulty::Gentle)
    }

    /// Those that were earned on this difficulty, or a harder one.
    pub fn stars_on(&self, level: &str, difficulty: Difficulty) -> Stars {
        let mut levels = self.progress.current().on(difficulty).iter();
        levels.find(|(known, _)| is_the_same(known, level)).map(|(_, stars)| *stars).unwrap_or_default()
    }

    /// For each of a level's stars, the hardest difficulty that it was earned on.
    pub(crate) fn best_stars(&self, level: &str) -> [Option<Difficulty>; 3] {
        std::array::from_fn(|star| Difficulty::ALL.into_iter().rfind(|on| self.stars_on(level, *on).each()[star]))
    }

    /// Adds a run's stars to those that the level has.
    pub fn add_stars(&mut self, level: &str, difficulty: Difficulty, stars: Stars) {
        if stars.count() > 0 {
            let mut earned = Progress::default();
            earned.add(level, difficulty, stars);
            self.progress.change(ProgressChange::Add(earned), &*self.shelf, &mut self.notices);
        }
    }

    pub fn total_stars(&self) -> u32 {
        self.star_totals()[Difficulty::Gentle as usize]
    }

    pub fn star_totals(&self) -> StarTotals {
        let progress = self.progress.current();
        [total(&progress.gentle).max(progress.once_counted), total(&progress.hearty), total(&progress.wild)]
    }
}
