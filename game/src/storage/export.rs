//! Writes a backup to a file that may be there already, and loses nothing that the file held.

use std::path::{Path, PathBuf};

use super::backup::{Backup, MAX_BACKUP_BYTES};
use super::{Store, keep_earlier, read_file, write_file};
use crate::toolbox::words::Words;

/// What became of the file.
#[derive(Debug, Default, PartialEq)]
pub struct Exported {
    /// How many scores it had that are not in the store. It has them still.
    pub kept_scores: usize,
    /// Where it was copied to, if it could not be merged.
    pub set_aside: Option<PathBuf>,
}

impl Store {
    /// Merges a backup into the one at `path`. Any other file that is there is set aside.
    pub fn export_to(&self, path: &Path) -> Result<Exported, Words> {
        let ours = self.backup().map_err(|cause: Words| cause.about(path.display()))?;
        let old = if path.exists() { read_file(path, MAX_BACKUP_BYTES)? } else { Vec::new() };
        let (text, exported) = match self.merged_with(&old) {
            Some((text, kept_scores)) => (text, Exported { kept_scores, set_aside: None }),
            None if old.is_empty() => (ours, Exported::default()),
            None => (ours, Exported { kept_scores: 0, set_aside: Some(keep_earlier(path, &old)?) }),
        };
        write_file(path, text).map(|()| exported)
    }

    fn merged_with(&self, old: &[u8]) -> Option<(String, usize)> {
        let (old, mut merged) = (Backup::decode(old).ok()?, self.contents());
        merged.take_in(&old);
        for (name, value) in old.scores.extra {
            merged.scores.extra.entry(name).or_insert(value);
        }
        Some((merged.encode_within_limits().ok()?, merged.scores.scores.len() - self.scores().len()))
    }
}
