//! The contents of `rounds.json`: the run that can be continued, as it stood after its last won round.

use serde::{Deserialize, Serialize};

use super::format::{Document, Fields, from_fields};
use crate::run::{MAX_START_PHASE, Setup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    /// Its score's id. However often a run is continued, it has one score.
    pub id: String,
    /// A shipped level's name, or the path of a level file.
    pub level: String,
    /// Starts the next round, and holds the earlier ones.
    pub setup: Setup,
    pub players: u8,
    pub helpers: u8,
    pub assisted: bool,
    pub to_beat_ml: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rounds {
    pub run: Option<SavedRun>,
    #[serde(flatten)]
    extra: Fields,
}

#[derive(Debug)]
pub enum RoundsChange {
    Save(SavedRun),
    /// By id, so that ending one run never costs another its place.
    Forget(String),
}

impl Document for Rounds {
    const NAME: &str = "rounds";
    type Change = RoundsChange;

    fn from_fields(fields: Fields) -> Result<Self, String> {
        let rounds: Rounds = from_fields(fields)?;
        match rounds.run.as_ref().map(|run| run.setup.phase) {
            None | Some(1..=MAX_START_PHASE) => Ok(rounds),
            Some(phase) => Err(format!("a run cannot go on from phase {phase}")),
        }
    }

    fn apply(&mut self, change: &RoundsChange) {
        match change {
            RoundsChange::Save(run) => self.run = Some(run.clone()),
            RoundsChange::Forget(id) => drop(self.run.take_if(|run| run.id == *id)),
        }
    }
}
