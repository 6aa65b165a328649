//! One finished run, as the high-score table remembers it.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU32, Ordering};

use chrono::{Local, SecondsFormat};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::format::Fields;
use crate::modes::Mode;

/// The longest team name, counted as people count: a flag or an accented letter is one.
pub const MAX_TEAM_NAME: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    /// Tells runs apart, so that importing one twice adds it once.
    pub id: String,
    pub team: String,
    pub level: String,
    pub mode: String,
    /// How many people played.
    pub players: u8,
    /// How many bots played with them.
    pub helpers: u8,
    /// Assisted runs have their own table.
    pub assisted: bool,
    pub juice_ml: u32,
    pub phase: u32,
    /// How long the run took, in sixtieths of a second.
    pub ticks: u32,
    pub seed: u64,
    /// When the run ended, like `2026-09-20T18:30:00+02:00`.
    pub date: String,
    /// Fields that a person or a later version added. We keep them without understanding them.
    #[serde(flatten)]
    pub extra: Fields,
}

impl Score {
    /// A score that names no mode is from a harvest.
    pub fn is_from(&self, mode: Mode) -> bool {
        self.mode == mode.as_ref() || self.mode.is_empty() && mode == Mode::Harvest
    }

    /// Fills in the date and a new id.
    pub fn stamped(mut self) -> Score {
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

    /// A number that is the same for the same score on every computer (the FNV-1a hash).
    pub(super) fn fingerprint(&self) -> u64 {
        // Listed one by one, so that adding a field to `Score` does not change old fingerprints.
        let facts = serde_json::json!([
            [self.id, self.team, self.level, self.mode, self.date],
            [self.players, self.helpers, self.assisted],
            [self.juice_ml, self.phase, self.ticks, self.seed],
        ]);
        facts
            .to_string()
            .bytes()
            .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
    }
}

/// Makes a name fit on one line of the table. Spaces stay, as the next word may be on its way.
pub fn tidy_team_name(typed: &str) -> String {
    let visible: String = typed.chars().filter(|&c| !upsets_a_line(c)).collect();
    visible.graphemes(true).take(MAX_TEAM_NAME).collect()
}

fn upsets_a_line(c: char) -> bool {
    // Unicode's own line breaks, and its marks that turn the following text backwards.
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
