//! The contents of `records.json`: what the cellar book adds up. It outlives erased scores.
//!
//! It holds no totals, only runs by their id and days by their date. So merging twice counts nothing twice.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::format::{Document, Fields, from_fields};
use crate::toolbox::day::Day;
use crate::toolbox::words::Words;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    pub(crate) runs: BTreeMap<String, RunRecord>,
    /// The days on which that day's harvest was played.
    pub days: BTreeSet<Day>,
    #[serde(flatten)]
    extra: Fields,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RunRecord {
    pub juice_ml: u32,
    /// How often people won each award, by its name.
    pub awards: BTreeMap<String, u32>,
}

impl Records {
    pub(crate) fn of_one_run(id: &str, run: RunRecord, day: Option<Day>) -> Records {
        Records { runs: [(id.to_owned(), run)].into(), days: day.into_iter().collect(), extra: Fields::new() }
    }

    pub fn times_won(&self, award: &str) -> u64 {
        self.runs.values().filter_map(|run| run.awards.get(award)).map(|times| u64::from(*times)).sum()
    }
}

impl Document for Records {
    const NAME: &str = "records";
    type Change = Records;

    fn from_fields(fields: Fields) -> Result<Self, Words> {
        from_fields(fields)
    }

    /// A run only ever grows, so of two accounts of it the larger is the later.
    fn apply(&mut self, other: &Records) {
        self.days.extend(&other.days);
        for (id, theirs) in &other.runs {
            let ours = self.runs.entry(id.clone()).or_default();
            ours.juice_ml = ours.juice_ml.max(theirs.juice_ml);
            for (award, times) in &theirs.awards {
                let our_times = ours.awards.entry(award.clone()).or_default();
                *our_times = *times.max(our_times);
            }
        }
    }
}
