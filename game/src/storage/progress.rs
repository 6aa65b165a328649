//! The contents of `progress.json`: the household's stars on each difficulty. A star is only ever added.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::{Document, Fields, from_fields};
use super::store::Store;
use crate::run::Stars;
use crate::scripts::Difficulty;
use crate::toolbox::words::Words;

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
    #[serde(flatten)]
    extra: Fields,
}

impl Progress {
    fn on(&self, difficulty: Difficulty) -> &ByLevel {
        [&self.gentle, &self.hearty, &self.wild][difficulty as usize]
    }

    /// A star counts for the easier difficulties too.
    fn add(&mut self, level: &str, difficulty: Difficulty, theirs: Stars) {
        for levels in [&mut self.gentle, &mut self.hearty, &mut self.wild].into_iter().take(difficulty as usize + 1) {
            let ours = levels.entry(level.to_owned()).or_default();
            *ours = Stars { jar: ours.jar | theirs.jar, crop: ours.crop | theirs.crop, deed: ours.deed | theirs.deed };
        }
    }
}

impl Document for Progress {
    const NAME: &str = "progress";
    const CONTENTS: &str = "stars";
    const VERSION: u32 = 2;

    type Change = Progress;

    fn from_fields(fields: Fields) -> Result<Self, Words> {
        from_fields(fields)
    }

    fn apply(&mut self, other: &Progress) {
        for difficulty in Difficulty::ALL {
            other.on(difficulty).iter().for_each(|(level, stars)| self.add(level, difficulty, *stars));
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
        self.progress.current().on(difficulty).get(level).copied().unwrap_or_default()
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
            self.progress.change(earned, &*self.shelf, &mut self.notices);
        }
    }

    pub fn total_stars(&self) -> u32 {
        self.star_totals()[Difficulty::Gentle as usize]
    }

    pub fn star_totals(&self) -> StarTotals {
        Difficulty::ALL.map(|on| self.progress.current().on(on).values().map(|stars| stars.count()).sum())
    }
}
