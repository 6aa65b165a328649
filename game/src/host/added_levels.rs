//! The levels that a player has added. Each is known by what it holds; its name is only what people call it.

use super::{File, Host};
use crate::input::replay::Replay;
use crate::level::{Level, Loader, SHARED_ENDING, is_shared_file, name_of_file, same_text};

/// Where a level ended up.
#[derive(Debug, PartialEq)]
pub(crate) enum Added {
    UnderItsOwnName(String),
    /// A different level had its name.
    UnderAnotherName(String),
    AlreadyThere(String),
}

impl File {
    /// An error names the file.
    pub(crate) fn open_level(&self, loader: &Loader) -> Result<Level, String> {
        loader.level_from(&self.name, self.contents.as_ref()?)
    }
}

/// Keeps a level with the others, and never in place of one.
pub(crate) fn add_level(host: &mut dyn Host, file_name: &str, contents: &[u8]) -> Result<Added, String> {
    let levels = host.levels();
    let readable = || levels.iter().filter_map(|file| Some((&file.name, file.contents.as_ref().ok()?)));
    if let Some((name, _)) = readable().find(|(_, kept)| same_text(kept, contents)) {
        return Ok(Added::AlreadyThere(name.clone()));
    }
    // Some systems do not tell capitals from small letters.
    let is_taken = |name: &str| readable().any(|(kept, _)| name_of_file(kept).to_lowercase() == name.to_lowercase());
    let own = name_of_file(file_name);
    let (mut name, mut number) = (own.clone(), 1);
    while is_taken(&name) {
        number += 1;
        name = format!("{own}-{number}");
    }
    let kept = format!("{name}.{}", if is_shared_file(contents) { SHARED_ENDING } else { "rgs" });
    host.keep_level(&kept, contents)?;
    Ok(if name == own { Added::UnderItsOwnName(kept) } else { Added::UnderAnotherName(kept) })
}

/// The level that a replay was recorded on. The first release's recordings of an added level name it without carrying
/// it, so it is looked for among the added ones, whatever it is called now.
pub fn level_of_replay(replay: &Replay, loader: &Loader, host: &dyn Host) -> Result<Level, String> {
    let named = replay.open_level(loader);
    let is_shipped = |level: &Level| level.path.is_none();
    if named.as_ref().is_ok_and(|level| is_shipped(level) || replay.why_not_playable(level).is_none()) {
        return named;
    }
    let (loader, mut files) = (loader.in_edition(replay.setup.edition)?, host.levels());
    let is_namesake = |file: &File| name_of_file(&file.name) == name_of_file(&replay.level);
    files.sort_by_key(|file| !is_namesake(file));
    let mut levels = files.iter().filter_map(|file| file.open_level(&loader).ok());
    match levels.find(|level| replay.why_not_playable(level).is_none()) {
        Some(level) => Ok(level),
        // It may have changed only in ways that the run never met.
        None => named.or_else(|fault| files.first().filter(|file| is_namesake(file)).ok_or(fault)?.open_level(&loader)),
    }
}
