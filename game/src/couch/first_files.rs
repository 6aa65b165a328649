//! Which files a browser must wait for before the game opens. It always has the lobby and the first level.

use super::languages::first_languages;
use crate::assets::{Assets, is_a_sound};
use crate::flags::PlayFlags;
use crate::host::Host;
use crate::level::{FIRST_LEVEL, edition::EDITIONS_FOLDER};
use crate::run::Mode;
use crate::storage::Settings;
use std::ffi::OsStr;
use std::path::PathBuf;

/// Those that [`Couch::new`](super::Couch::new) may read and that have not arrived.
pub(crate) fn first_files(flags: &PlayFlags, settings: &Settings, host: &dyn Host, assets: &Assets) -> Vec<PathBuf> {
    let remembered = Some(&settings.level).filter(|level| !level.is_empty());
    let level = flags.level.as_ref().or(flags.override_scene.as_ref()).or(remembered).map_or(FIRST_LEVEL, |name| name);
    let brings_a_level = flags.challenge.is_some()
        || flags.edition.is_some()
        || flags.mode.date.is_some()
        || matches!(flags.mode.mode, Some(Mode::Daily | Mode::Year));
    // A level that was dropped on the page may play any of the game's sounds. One in a link carries its own.
    let was_added =
        !crate::level::is_link(level) && !assets.names("data/levels", "rgs").iter().any(|name| name == level);
    let languages = first_languages(flags, settings, host, assets);
    let needed = |path: &PathBuf| match path.extension().and_then(OsStr::to_str) {
        Some("ftl") => languages.contains(path),
        // Backdrops and the story are not read until they are shown.
        Some("png" | "json") => false,
        _ if is_a_sound(path) => was_added,
        _ if path.starts_with(EDITIONS_FOLDER) => brings_a_level,
        _ => brings_a_level || level != FIRST_LEVEL,
    };
    assets.awaited().into_iter().filter(needed).collect()
}
