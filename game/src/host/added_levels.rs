//! The levels that a player has added. Each is known by what it holds; its name is only what people call it.

use super::{File, Host};
use crate::input::replay::Replay;
use crate::level::{
    Identity, Level, Loader, MAX_LEVEL_BYTES, SHARED_ENDING, is_covered_by, is_shared_file, name_of_file,
};
use crate::storage::SavedRun;
use crate::toolbox::packing::unpack;
use crate::toolbox::words::{Words, words};
use unicode_normalization::UnicodeNormalization;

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

/// Every added level. They may be large, so each is read only when it is come to.
pub fn each_level(host: &dyn Host) -> impl Iterator<Item = File> {
    host.level_names().into_iter().map(|name| host.level(&name))
}

/// Keeps a level with the others, and never in place of one.
pub(crate) fn add_level(host: &mut dyn Host, file_name: &str, contents: &[u8]) -> Result<Added, Words> {
    let is_covered = is_covered_by(contents);
    let mut taken = Vec::new();
    // Some systems tell neither capitals from small letters, nor one way of writing an accent from another.
    let plainly = |name: &str| name.to_lowercase().nfc().collect::<String>();
    for File { name, contents } in each_level(host) {
        match contents {
            Ok(kept) if is_covered(&kept) => return Ok(Added::AlreadyThere(name)),
            Ok(_) => taken.push(plainly(&name_of_file(&name))),
            Err(_) => {}
        }
    }
    let is_taken = |name: &str| taken.contains(&plainly(name));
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
    let (loader, mut files) = (loader.in_edition(replay.setup.edition)?, host.level_names());
    let is_namesake = |file: &String| name_of_file(file) == name_of_file(&replay.level);
    files.sort_by_key(|file| !is_namesake(file));
    let mut levels = files.iter().filter_map(|file| host.level(file).open_level(&loader).ok());
    match levels.find(|level| replay.why_not_playable(level).is_none()) {
        Some(level) => Ok(level),
        // It may have changed only in ways that the run never met.
        None => named.or_else(|fault| {
            host.level(files.first().filter(|file| is_namesake(file)).ok_or(fault)?).open_level(&loader)
        }),
    }
}

/// Opens a level by its name or its path. One that the player has added comes before a file of the same name in
/// whichever folder the game was started from, and stands in for a file that has gone.
pub(crate) fn find_level(wanted: &str, loader: &Loader, host: &dyn Host) -> Result<Level, Words> {
    if loader.shipped().iter().any(|name| name == wanted) {
        return loader.level(wanted);
    }
    let added = host.level_names();
    if added.iter().any(|file| file == wanted) {
        return host.level(wanted).open_level(loader);
    }
    let namesake = added.iter().find(|file| name_of_file(file) == name_of_file(wanted));
    loader.level(wanted).or_else(|fault| host.level(namesake.ok_or(fault)?).open_level(loader))
}

/// The very level that a saved run was played on, if it carries that, or else the one that it names.
pub(crate) fn level_of_saved_run(saved: &SavedRun, loader: &Loader, host: &dyn Host) -> Result<Level, Words> {
    let loader = loader.in_edition(saved.setup.edition)?;
    let Some(packed) = &saved.level_file else {
        let is_it = |file: &File| {
            file.contents.as_deref().ok().and_then(Identity::of).is_some_and(|it| it.sum == saved.level_sum)
        };
        return match each_level(host).find(is_it) {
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
    let (is_covered, mut names) = (is_covered_by(level.whole_file()?.as_bytes()), host.level_names());
    names.sort_by_key(|name| Some(name) != level.path.as_ref());
    names.into_iter().find(|name| host.level(name).contents.is_ok_and(|kept| is_covered(&kept)))
}
