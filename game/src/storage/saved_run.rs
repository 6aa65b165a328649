//! The contents of `rounds.json`: the runs that can be continued, each as it stood after its last won round.

use serde::{Deserialize, Serialize};

use super::format::{Document, Fields, from_fields};
use crate::run::{MAX_START_PHASE, Setup};
use crate::toolbox::words::Words;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    /// Its score's id. However often a run is continued, it has one score.
    pub(crate) id: String,
    /// A shipped level's name, or the path of a level file.
    pub(crate) level: String,
    /// An added level's text, packed. Its file may move or change before the run goes on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) level_file: Option<String>,
    /// Finds an added level again, if there was no room for its text.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) level_sum: String,
    /// Starts the next round, and holds the earlier ones.
    pub setup: Setup,
    pub(crate) players: u8,
    pub(crate) helpers: u8,
    pub(crate) assisted: bool,
    pub(crate) to_beat_ml: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "RoundsFile", into = "RoundsFile")]
pub(crate) struct Rounds {
    /// Newest first.
    pub runs: Vec<SavedRun>,
    extra: Fields,
}

/// The newest run has a field of its own, which is the only one that the first release knows.
#[derive(Serialize, Deserialize)]
struct RoundsFile {
    run: Option<SavedRun>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<SavedRun>,
    #[serde(flatten)]
    extra: Fields,
}

impl From<RoundsFile> for Rounds {
    fn from(RoundsFile { run, others, extra }: RoundsFile) -> Rounds {
        Rounds { runs: run.into_iter().chain(others).collect(), extra }
    }
}

impl From<Rounds> for RoundsFile {
    fn from(Rounds { runs, extra }: Rounds) -> RoundsFile {
        let mut runs = runs.into_iter();
        RoundsFile { run: runs.next(), others: runs.collect(), extra }
    }
}

#[derive(Debug)]
pub(crate) enum RoundsChange {
    Save(SavedRun),
    /// By id, so that ending one run never costs another its place.
    Forget(String),
}

impl Document for Rounds {
    const NAME: &str = "rounds";
    type Change = RoundsChange;

    fn from_fields(fields: Fields) -> Result<Self, Words> {
        let rounds: Rounds = from_fields(fields)?;
        match rounds.runs.iter().map(|run| run.setup.phase).find(|phase| !(1..=MAX_START_PHASE).contains(phase)) {
            None => Ok(rounds),
            Some(phase) => Err(format!("a run cannot go on from phase {phase}").into()),
        }
    }

    fn apply(&mut self, change: &RoundsChange) {
        match change {
            // Another open copy of the game may have taken the same run further.
            RoundsChange::Save(run)
                if self.runs.iter().any(|other| other.id == run.id && other.setup.phase > run.setup.phase) => {}
            RoundsChange::Save(run) => {
                self.runs.retain(|other| other.id != run.id);
                self.runs.insert(0, run.clone());
            }
            RoundsChange::Forget(id) => self.runs.retain(|run| run.id != *id),
        }
    }
}
