//! One finished run, as the high-score table remembers it.

use std::cmp::Reverse;
use std::hash::{BuildHasher, Hasher, RandomState};
use std::sync::atomic::{AtomicU32, Ordering};

use crate::toolbox::words::upsets_a_line;
use chrono::{Local, SecondsFormat};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::format::Fields;
use crate::run::Mode;
use crate::scripts::Difficulty;
use fnv::FnvHasher;

use crate::toolbox::words::sum_in;

/// The longest team name, counted as people count: a flag or an accented letter is one.
pub const MAX_TEAM_NAME: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    /// Tells runs apart, so that importing one twice adds it once.
    pub id: String,
    pub team: String,
    /// How often the name has been changed. Of two copies of a score, the one with more changes has the later name.
    #[serde(skip_serializing_if = "is::<0>")]
    pub renames: u32,
    /// The rules that it was played under. A score that names none is from edition 1.
    #[serde(skip_serializing_if = "is::<1>")]
    pub edition: u32,
    pub level: String,
    /// Sums up an added level's text, which tells it from another of its name.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub level_sum: String,
    /// What an added level was called, for when it is no longer there to ask.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub level_title: String,
    pub mode: String,
    /// In the Year, from edition 3 on. Each has its own table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// How many people played.
    pub players: u8,
    /// How many bots played with them.
    pub helpers: u8,
    /// Assisted runs have their own table.
    pub assisted: bool,
    pub juice_ml: u32,
    pub phase: u32,
    /// How long its rounds took, in sixtieths of a second.
    pub ticks: u32,
    pub seed: u64,
    /// When the run ended, like `2026-09-20T18:30:00+02:00`.
    pub date: String,
    /// Fields that a person or a later version added. We keep them without understanding them.
    #[serde(flatten)]
    pub extra: Fields,
}

/// Ends the id of a run's second score.
const ASSISTED_LATER: &str = "+assisted";

fn is<const USUAL: u32>(number: &u32) -> bool {
    *number == USUAL
}

impl Default for Score {
    fn default() -> Score {
        Score {
            id: String::new(),
            team: String::new(),
            renames: 0,
            edition: 1,
            level: String::new(),
            level_sum: String::new(),
            level_title: String::new(),
            mode: String::new(),
            difficulty: None,
            players: 0,
            helpers: 0,
            assisted: false,
            juice_ml: 0,
            phase: 0,
            ticks: 0,
            seed: 0,
            date: String::new(),
            extra: Fields::new(),
        }
    }
}

impl Score {
    /// Sorting by this puts the newest edition first, and within a difficulty the most juice, then the shorter time.
    pub fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.edition), self.difficulty, Reverse(self.juice_ml), self.ticks)
    }

    /// Takes in another copy of the same run: its result if it got further, and its name if that is the later one.
    pub(super) fn merged_with(&self, other: &Score) -> Score {
        let how_late = |score: &Score| (score.renames, !score.team.is_empty());
        let named = if how_late(other) > how_late(self) { other } else { self };
        let furthest = if other.got_further_than(self) { other } else { self };
        Score { team: named.team.clone(), renames: named.renames, ..furthest.clone() }
    }

    pub(super) fn got_further_than(&self, other: &Score) -> bool {
        (self.juice_ml, self.phase) > (other.juice_ml, other.phase)
    }

    /// A run that takes up an assist keeps the score that it had, and gets a second with this id.
    pub(crate) fn assisted_id(run_id: &str) -> String {
        format!("{run_id}{ASSISTED_LATER}")
    }

    pub(crate) fn run_id(&self) -> &str {
        self.id.strip_suffix(ASSISTED_LATER).unwrap_or(&self.id)
    }

    /// Its level, as `Level::score_name` has it.
    pub(crate) fn score_name(&self) -> String {
        if self.level_sum.is_empty() { self.level.clone() } else { format!("{}#{}", self.level, self.level_sum) }
    }

    /// An added level keeps its scores when its file is renamed.
    pub(crate) fn is_on(&self, score_name: &str) -> bool {
        sum_in(score_name).map_or(self.level == score_name && self.level_sum.is_empty(), |sum| self.level_sum == sum)
    }

    /// A score that names no mode is from a harvest.
    pub fn is_from(&self, mode: Mode) -> bool {
        self.mode == mode.as_ref() || self.mode.is_empty() && mode == Mode::Harvest
    }

    /// Fills in the date and a new id.
    pub(crate) fn stamped(mut self) -> Score {
        static STAMPS: AtomicU32 = AtomicU32::new(0);
        let now = Local::now();
        // The count separates stamps made in the same instant. The hash separates computers: it
        // is random on the desktop, and in the browser it differs because the runs do.
        let count = STAMPS.fetch_add(1, Ordering::Relaxed);
        let hash = RandomState::new().hash_one((self.seed, self.ticks, self.juice_ml));
        self.id = format!("{:x}-{count:x}-{hash:016x}", now.timestamp_micros());
        self.date = now.to_rfc3339_opts(SecondsFormat::Secs, false);
        self
    }

    /// A number that is the same for the same score on every computer.
    pub(super) fn fingerprint(&self) -> u64 {
        // Listed one by one, so that adding a field to `Score` does not change old fingerprints.
        let facts = serde_json::json!([
            [self.id, self.team, self.level, self.mode, self.date],
            [self.players, self.helpers, self.assisted],
            [self.juice_ml, self.phase, self.ticks, self.seed],
        ]);
        let edition = if self.edition == 1 { String::new() } else { self.edition.to_string() };
        let mut hash = FnvHasher::default();
        let difficulty = self.difficulty.as_ref().map_or("", AsRef::as_ref);
        hash.write(format!("{facts}{edition}{difficulty}").as_bytes());
        hash.finish()
    }
}

/// Makes a name fit on one line of the table. Spaces stay, as the next word may be on its way.
pub fn tidy_team_name(typed: &str) -> String {
    let visible: String = typed.chars().filter(|&c| !upsets_a_line(c)).nfc().collect();
    visible.graphemes(true).take(MAX_TEAM_NAME).collect()
}
