//! What a run is given before its first tick, and the choices that it is given on the way.

use super::{Mode, Report, Twist};
use crate::scripts::{Difficulty, Sign};
use crate::toolbox::day::Day;
use serde::{Deserialize, Serialize};

/// Whatever was stored without naming an edition is of this one.
pub(crate) const FIRST_EDITION: u32 = 1;

pub(crate) const FIRST_EDITION_WITH_DIFFICULTY: u32 = 3;
/// The highest phase that a run can start from.
pub const MAX_START_PHASE: u32 = 99;

/// Everything that decides a run, apart from its level and the controls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// The rules that it is played under. A run takes this from its level.
    pub edition: u32,
    pub seed: u64,
    /// The first round's phase, counted from 1.
    pub phase: u32,
    pub gentle_foxes: bool,
    pub cannot_lose: bool,
    #[serde(skip_serializing_if = "Mode::is_harvest")]
    pub mode: Mode,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub twist: Option<Twist>,
    /// Only the Year has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// The rounds that were won before the run was saved, if it is being continued.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Report>,
    /// The signs that were taken at those rounds' festivals.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub signs: Vec<Sign>,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            edition: FIRST_EDITION,
            seed: 1,
            phase: 1,
            gentle_foxes: false,
            cannot_lose: false,
            mode: Mode::Harvest,
            twist: None,
            difficulty: None,
            earlier: None,
            signs: Vec::new(),
        }
    }
}

impl Setup {
    /// As that edition plays it. Where there is a difficulty, Gentle takes the place of the gentler foxes assist.
    pub(crate) fn in_edition(self, edition: u32) -> Setup {
        let has_one = self.mode == Mode::Year && edition >= FIRST_EDITION_WITH_DIFFICULTY;
        let difficulty = has_one.then(|| self.difficulty.unwrap_or_default());
        Setup { edition, difficulty, gentle_foxes: self.gentle_foxes && !has_one, ..self }
    }

    /// As it was before any round was played.
    pub(crate) fn at_its_start(self) -> Setup {
        let first = self.earlier.as_ref().and_then(|earlier| earlier.rounds.first());
        Setup {
            phase: first.map_or(self.phase, |round| round.phase.clamp(1, MAX_START_PHASE)),
            earlier: None,
            signs: Vec::new(),
            ..self
        }
    }

    /// Which day's harvest this is, if it is one.
    pub(crate) fn day(&self) -> Option<Day> {
        Day::from_seed(self.seed).filter(|_| self.mode == Mode::Daily)
    }
}

/// Something that the team decides in mid-run, outside the level. A replay records it with its tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    LeftSign,
    RightSign,
}
