//! The levels that a player has added. Each is known by what it holds; its name is only what people call it.

use super::{File, Host};
use crate::input::replay::Replay;
use crate::level::{
    Identity, Level, Loader, MAX_LEVEL_BYTES, SHARED_ENDING, is_covered_by, is_shared_file, name_of_file,
};
use crate::storage::SavedRun;
use crate::toolbox::packing::unpack;
use crate::toolbox::words::{Words, words};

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
    pub(crate) fn open_level(&self, loader: &Loader) -> Result<Level, Words> {
        loader.level_from(&self.name, self.contents.as_ref().map_err(Words::clone)?)
    }
}

/// Keeps a level with the others, and never in place of one.
pub(crate) fn add_level(host: &mut dyn Host, file_name: &str, contents: &[u8]) -> Result<Added, Words> {
    let levels = host.levels();
    let readable = || levels.iter().filter_map(|file| Some((&file.name, file.contents.as_ref().ok()?)));
    let is_covered = is_covered_by(contents);
    if let Some((name, _)) = readable().find(|(_, kept)| is_covered(kept)) {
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
pub fn level_of_replay(replay: &Replay, loader: &Loader, host: &dyn Host) -> Result<Level, Words> {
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

/// Opens a level by its name or its path. One that the player has added comes before a file of the same name in
/// whichever folder the game was started from, and stands in for a file that has gone.
pub(crate) fn find_level(wanted: &str, loader: &Loader, host: &dyn Host) -> Result<Level, Words> {
    if loader.shipped().iter().any(|name| name == wanted) {
        return loader.level(wanted);
    }
    let added = host.levels();
    if let Some(file) = added.iter().find(|file| file.name == wanted) {
        return file.open_level(loader);
    }
    let namesake = added.iter().find(|file| name_of_file(&file.name) == name_of_file(wanted));
    loader.level(wanted).or_else(|fault| namesake.ok_or(fault)?.open_level(loader))
}

/// The very level that a saved run was played on, if it carries that, or else the one that it names.
pub(crate) fn level_of_saved_run(saved: &SavedRun, loader: &Loader, host: &dyn Host) -> Result<Level, Words> {
    let loader = loader.in_edition(saved.setup.edition)?;
    let Some(packed) = &saved.level_file else {
        let is_it = |file: &File| {
            file.contents.as_deref().ok().and_then(Identity::of).is_some_and(|it| it.sum == saved.level_sum)
        };
        return match host.levels().into_iter().find(is_it) {
            Some(file) => file.open_level(&loader),
            None => Some(find_level(&saved.level, &loader, host)?)
                .filter(|level| saved.level_sum.is_empty() || level.sum == saved.level_sum)
                .ok_or(words!("fault-replay-level", level = &saved.level)),
        };
    };
    loader.level_from(&saved.level, &unpack(packed, MAX_LEVEL_BYTES as usize).ok_or(words!("fault-level-copy"))?)
}

/// The name that this level has among the added ones, if it is one of them.
pub(crate) fn kept_name(level: &Level, host: &dyn Host) -> Option<String> {
    let (is_covered, mut copies) = (is_covered_by(level.source.as_ref()?.as_bytes()), host.levels());
    copies.retain(|file| file.contents.as_ref().is_ok_and(|kept| is_covered(kept)));
    copies.into_iter().map(|file| file.name).min_by_key(|name| Some(name) != level.path.as_ref())
}
