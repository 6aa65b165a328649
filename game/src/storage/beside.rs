//! Finds room for a file beside one that must not be written over.

use std::path::{Path, PathBuf};

use super::write_file;
use crate::toolbox::words::Words;

const MOST_ALIKE: u32 = 1000;

/// `run.json` if that is free, or else `run-2.json`, `run-3.json` and so on.
pub fn free_path(path: &Path) -> Result<PathBuf, Words> {
    let numbered = (2..=MOST_ALIKE).map(|number| with_mark(path, &format!("-{number}")));
    first_free(path, std::iter::once(path.to_owned()).chain(numbered))
}

/// Keeps what `family.json` holds as `family.earlier-1.json`, or under the next number that is free.
pub fn keep_earlier(path: &Path, contents: &[u8]) -> Result<PathBuf, Words> {
    let free = first_free(path, (1..=MOST_ALIKE).map(|number| with_mark(path, &format!(".earlier-{number}"))))?;
    write_file(&free, contents).map(|()| free)
}

fn with_mark(path: &Path, mark: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(mark);
    if let Some(extension) = path.extension() {
        name.extend([".".as_ref(), extension]);
    }
    path.with_file_name(name)
}

fn first_free(path: &Path, mut choices: impl Iterator<Item = PathBuf>) -> Result<PathBuf, Words> {
    let free = choices.find(|choice| choice.symlink_metadata().is_err());
    free.ok_or_else(|| format!("{}: there are too many files with names like it", path.display()).into())
}
