//! `vineguard` with no subcommand: opens the window.

use crate::output::Failure;
use std::path::Path;
use vineguard_game::assets::Assets;
use vineguard_game::flags::PlayFlags;
use vineguard_game::input::replay::Replay;
use vineguard_game::launch::play_on_desktop;

pub fn run(flags: PlayFlags, embedded: Assets) -> Result<(), Failure> {
    flags.mode.day().and(flags.mode.check_difficulty(flags.edition)).map_err(Failure::Usage)?;
    // The editor's Play button must show the prefabs as they are on disk now.
    let from_editor = flags.override_scene.is_some() && Path::new("data").is_dir();
    let assets = if from_editor { Assets::Folder("data".into()) } else { embedded };
    Ok(play_on_desktop(flags, assets, None)?)
}

pub fn watch(replay: Replay, assets: Assets) -> Result<(), Failure> {
    Ok(play_on_desktop(PlayFlags::default(), assets, Some(replay))?)
}
