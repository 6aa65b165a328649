//! Writes a backup to a file that may be there already, and loses nothing that the file held.

use std::path::{Path, PathBuf};

use super::backup::{Backup, MAX_BACKUP_BYTES};
use super::{Store, read_file, write_file};

const MOST_SET_ASIDE: u32 = 1000;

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
    pub fn export_to(&self, path: &Path) -> Result<Exported, String> {
        let ours = self.backup().map_err(|cause| format!("{}: {cause}", path.display()))?;
        let old = if path.exists() { read_file(path, MAX_BACKUP_BYTES)? } else { Vec::new() };
        let (text, exported) = match self.merged_with(&old) {
            Some((text, kept_scores)) => (text, Exported { kept_scores, set_aside: None }),
            None if old.is_empty() => (ours, Exported::default()),
            None => (ours, Exported { kept_scores: 0, set_aside: Some(set_aside(path, &old)?) }),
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

/// Copies `family.json` to `family.earlier-1.json`, or to the next number that is free.
fn set_aside(path: &Path, bytes: &[u8]) -> Result<PathBuf, String> {
    let ending = path.extension().map(|ending| format!(".{}", ending.display())).unwrap_or_default();
    let mut names = (1..=MOST_SET_ASIDE).map(|number| path.with_extension(format!("earlier-{number}{ending}")));
    let free = names.find(|name| name.symlink_metadata().is_err());
    let free = free.ok_or_else(|| format!("{}: too many earlier copies are set aside", path.display()))?;
    write_file(&free, bytes).map(|()| free)
}
