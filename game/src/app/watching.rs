//! A game that the editor started begins again whenever its level is saved.

use crate::level::{Level, Loader};
use crate::toolbox::words::Words;
use std::time::SystemTime;

const TICKS_BETWEEN_LOOKS: u32 = 15;

pub(super) struct Watch {
    path: Option<String>,
    seen: Option<(SystemTime, u64)>,
}

/// When a file was last written, and its length. The editor empties it some time before it writes it.
fn stamp(path: &str) -> Option<(SystemTime, u64)> {
    let about = std::fs::metadata(path).ok().filter(|about| about.len() > 0)?;
    Some((about.modified().ok()?, about.len()))
}

impl Watch {
    pub(crate) fn of(path: Option<String>) -> Watch {
        Watch { seen: path.as_deref().and_then(stamp), path }
    }

    /// The level, if it has just been saved.
    pub(crate) fn look(&mut self, loader: &Loader, ticks: u32) -> Option<Result<Level, Words>> {
        let path = self.path.as_ref().filter(|_| ticks.is_multiple_of(TICKS_BETWEEN_LOOKS))?;
        self.seen = Some(stamp(path).filter(|now| Some(*now) != self.seen)?);
        Some(loader.level(path))
    }
}
