//! Recordings of runs. The same level, setup and controls always give the same run, so that is all a replay holds.
//!
//! - `recorder` writes one down, and `playback` feeds it to the scripts again.
//! - `track` is what one seat pressed, and `format` is the file.
//! - `fingerprint` tells whether a level has changed since it was recorded.
//!
//! The manual is `docs/dev/formats.md`.

mod fingerprint;
mod format;
mod playback;
mod recorder;
#[cfg(test)]
mod tests;
mod track;

pub(crate) use fingerprint::fingerprint;
pub(crate) use format::FORMAT;
pub use format::MAX_REPLAY_BYTES;
pub use playback::Playback;
pub use recorder::Recorder;

use crate::level::{Level, Loader};
use crate::run::{Choice, Report, Setup};
use crate::toolbox::TICKS_PER_SECOND;
use crate::toolbox::controls::SEATS;
use crate::toolbox::words::{Words, words};
use std::sync::Arc;
use track::Track;

/// The code plays every edition, so this stays as it is. A change of rules is a new edition.
pub(crate) const RULES_VERSION: u32 = 1;

const MAX_REPLAY_HOURS: u32 = 6;
/// A recording stops here, though its run may go on.
pub(crate) const MAX_REPLAY_TICKS: u32 = MAX_REPLAY_HOURS * 60 * 60 * TICKS_PER_SECOND;

/// A replay that goes astray is caught within this many ticks.
const TICKS_PER_CHECKSUM: u32 = TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// A shipped level's name, or the path of a level file.
    pub level: String,
    pub setup: Setup,
    /// How the run went when it was recorded.
    pub report: Report,
    /// The text of an added level, whose file may move or change.
    source: Option<Arc<str>>,
    /// Each with the tick that it was made in, in order.
    choices: Vec<(u32, Choice)>,
    rules: u32,
    fingerprint: String,
    tracks: [Track; SEATS],
    checksums: Vec<u32>,
}

impl Replay {
    /// Its level, in its edition: the copy that it carries, or else the one that it names.
    pub fn open_level(&self, loader: &Loader) -> Result<Level, Words> {
        let loader = loader.in_edition(self.setup.edition)?;
        match &self.source {
            Some(text) => loader.level_from(&self.level, text.as_bytes()),
            None => loader.level(&self.level),
        }
    }

    /// The same recording, to be played on this level instead.
    pub fn moved_to(self, level: String) -> Replay {
        Replay { level, source: None, ..self }
    }

    /// Why these controls may not give the recorded run on `level`, as a phrase to follow the file's name.
    /// A change may be to something that the run never used, so only playing it can tell for sure.
    pub fn why_not_playable(&self, level: &Level) -> Option<Words> {
        if self.rules != RULES_VERSION {
            Some(words!("fault-replay-rules", theirs = self.rules, ours = RULES_VERSION))
        } else if self.fingerprint != fingerprint(level) {
            Some(words!("fault-replay-level", level = &level.name))
        } else {
            None
        }
    }
}
