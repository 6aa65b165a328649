//! The contents of `scores.json`: every score, in the order they were added.

use crate::toolbox::words::{Words, words};
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::Value;

use super::format::{Document, Fields, briefly};
use super::score::Score;

/// Without these an entry is not a score, and filling them in would be inventing one.
const NEEDED: [&str; 3] = ["team", "juice_ml", "players"];
const NUMBERS: [&str; 8] = ["edition", "renames", "players", "helpers", "juice_ml", "phase", "ticks", "seed"];

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct ScoreBook {
    pub scores: Vec<Score>,
    #[serde(flatten)]
    pub extra: Fields,
}

#[derive(Debug)]
pub(crate) enum ScoreChange {
    Add(Vec<Score>),
    Rename {
        id: String,
        team: String,
    },
    Unite {
        sum: String,
        older: Vec<String>,
        title: String,
    },
    /// By id, so that an erase which is saved late spares the scores made since.
    Erase(BTreeSet<String>),
}

impl ScoreBook {
    /// How many of `offered` are not in this book yet, or were continued and got further.
    pub(crate) fn count_new(&self, offered: &[Score]) -> usize {
        let known: BTreeMap<&String, &Score> = self.scores.iter().map(|score| (&score.id, score)).collect();
        offered.iter().filter(|score| known.get(&score.id).is_none_or(|known| score.got_further_than(known))).count()
    }

    fn add(&mut self, offered: &[Score]) {
        let mut places: BTreeMap<String, usize> = self.scores.iter().map(|score| score.id.clone()).zip(0..).collect();
        let mut scores: Vec<Option<Score>> = self.scores.drain(..).map(Some).collect();
        for score in offered {
            let place = places.entry(score.id.clone()).or_insert(scores.len());
            match scores.get_mut(*place) {
                Some(Some(known)) if !score.got_further_than(known) => *known = known.merged_with(score),
                // A run that got further moves to the end, where the latest score is.
                known => {
                    let known = known.and_then(Option::take);
                    *place = scores.len();
                    scores.push(Some(known.map_or_else(|| score.clone(), |known| known.merged_with(score))));
                }
            }
        }
        self.scores = scores.into_iter().flatten().collect();
    }
}

impl Document for ScoreBook {
    const NAME: &str = "scores";
    type Change = ScoreChange;

    fn from_fields(mut extra: Fields) -> Result<Self, Words> {
        let Some(Value::Array(entries)) = extra.remove("scores") else {
            return Err(words!("fault-no-scores"));
        };
        let mut scores = Vec::new();
        for (number, entry) in (1..).zip(entries) {
            scores.push(read_score(entry).map_err(|cause| words!("fault-score", number = number, fault = cause))?);
        }
        let scores = with_own_ids(scores);
        Ok(Self { scores, extra })
    }

    fn apply(&mut self, change: &ScoreChange) {
        match change {
            ScoreChange::Add(offered) => self.add(offered),
            ScoreChange::Rename { id, team } => {
                if let Some(score) = self.scores.iter_mut().find(|score| score.id == *id && score.team != *team) {
                    score.team.clone_from(team);
                    score.renames = score.renames.saturating_add(1);
                }
            }
            ScoreChange::Unite { sum, older, title } => {
                for score in
                    self.scores.iter_mut().filter(|score| score.level_sum == *sum || older.contains(&score.level_sum))
                {
                    score.level_sum.clone_from(sum);
                    if score.level_title.is_empty() {
                        score.level_title.clone_from(title);
                    }
                }
            }
            ScoreChange::Erase(ids) => self.scores.retain(|score| !ids.contains(&score.id)),
        }
    }

    fn erased_by(&self, change: &ScoreChange) -> Option<ScoreBook> {
        let ScoreChange::Erase(ids) = change else { return None };
        let scores: Vec<Score> = self.scores.iter().filter(|score| ids.contains(&score.id)).cloned().collect();
        (!scores.is_empty()).then(|| ScoreBook { scores, extra: Fields::new() })
    }
}

fn read_score(mut entry: Value) -> Result<Score, Words> {
    // Spreadsheets and scripts like to write 5 as 5.0.
    for field in NUMBERS {
        if let Some(value) = entry.get_mut(field)
            && let Some(number) = value.as_f64()
            && number == f64::from(number as u32)
        {
            *value = Value::from(number as u32);
        }
    }
    match NEEDED.iter().find(|field| entry.get(field).is_none()) {
        Some(field) => Err(words!("fault-field-missing", field = *field)),
        None => serde_json::from_value(entry).map_err(briefly),
    }
}

/// A score typed in by hand has no id, or one copied from its neighbour. It gets an id made from
/// its contents, so that reading the same file again gives the same id.
fn with_own_ids(scores: Vec<Score>) -> Vec<Score> {
    let mut kept: Vec<Score> = Vec::new();
    let mut place_of_id: BTreeMap<String, usize> = BTreeMap::new();
    let mut lookalikes: BTreeMap<u64, u32> = BTreeMap::new();
    for mut score in scores {
        let same_id = place_of_id.get(&score.id).map(|&place| &kept[place]);
        if same_id == Some(&score) {
            continue; // The very same run, pasted twice.
        }
        while score.id.is_empty() || place_of_id.contains_key(&score.id) {
            let fingerprint = score.fingerprint();
            let count = lookalikes.entry(fingerprint).or_default();
            *count += 1;
            score.id = format!("{fingerprint:016x}-{count}");
        }
        place_of_id.insert(score.id.clone(), kept.len());
        kept.push(score);
    }
    kept
}
