//! The contents of `progress.json`: the household's stars. A star is only ever added.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::{Document, Fields, from_fields};
use super::store::Store;
use crate::run::Stars;
use crate::toolbox::words::Words;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// By the name that the level's scores have.
    stars: BTreeMap<String, Stars>,
    #[serde(flatten)]
    extra: Fields,
}

impl Document for Progress {
    const NAME: &str = "progress";
    const CONTENTS: &str = "stars";
    type Change = Progress;

    fn from_fields(fields: Fields) -> Result<Self, Words> {
        from_fields(fields)
    }

    fn apply(&mut self, other: &Progress) {
        for (level, theirs) in &other.stars {
            let ours = self.stars.entry(level.clone()).or_default();
            *ours = Stars { jar: ours.jar | theirs.jar, crop: ours.crop | theirs.crop, deed: ours.deed | theirs.deed };
        }
    }
}

impl Store {
    /// Every star that any run has earned on a level.
    pub fn stars(&self, level: &str) -> Stars {
        self.progress.current().stars.get(level).copied().unwrap_or_default()
    }

    /// Adds a run's stars to those that the level has.
    pub fn add_stars(&mut self, level: &str, stars: Stars) {
        if stars.count() > 0 {
            let earned = Progress { stars: [(level.to_owned(), stars)].into(), extra: Fields::new() };
            self.progress.change(earned, &*self.shelf, &mut self.notices);
        }
    }

    pub fn total_stars(&self) -> u32 {
        self.progress.current().stars.values().map(|stars| stars.count()).sum()
    }
}
