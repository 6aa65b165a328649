//! `vineguard replay`: shows a recording in the window, or plays it again with none to check it.

use crate::output::{self, Failure};
use clap::Args;
use std::path::PathBuf;
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::host::{Desktop, level_of_replay};
use vineguard_game::input::replay::{MAX_REPLAY_BYTES, Replay};
use vineguard_game::level::Level;
use vineguard_game::run::Report;
use vineguard_game::storage::{DiskShelf, read_file};
use vineguard_game::toolbox::words::Words;

#[derive(Args)]
pub struct Flags {
    /// A file that --record saved
    file: PathBuf,

    /// Plays it again with no window, and fails if the run differs
    #[arg(long)]
    verify: bool,

    /// Plays it on this level, in place of the one that it names or carries
    #[arg(long)]
    level: Option<String>,

    /// Prints the run as one JSON document, and opens no window
    #[arg(long)]
    json: bool,
}

pub fn run(flags: Flags, assets: Assets) -> Result<(), Failure> {
    let named = |cause: Words| cause.about(flags.file.display());
    let show = |report: &Report| {
        if flags.json { output::print_json(report) } else { output::print(&output::summary(report)) }
    };
    let mut replay = Replay::decode(&read_file(&flags.file, MAX_REPLAY_BYTES)?).map_err(named)?;
    let level_was_given = flags.level.is_some();
    if let Some(level) = flags.level {
        replay = replay.moved_to(level);
    }
    let mut game = Headless::new(assets.clone())?;
    match playable_level(&replay, &mut game, level_was_given) {
        Ok(level) if flags.verify => {
            let outcome = game.play_again(replay, &level);
            show(&game.run().report)?;
            Ok(outcome.map_err(named)?)
        }
        Ok(_) if flags.json => show(&replay.report),
        Ok(_) => {
            drop(game);
            show(&replay.report)?;
            crate::play::watch(replay, assets)
        }
        Err(cause) => {
            show(&replay.report)?;
            let message = named(format!("this is its recorded result; it cannot be re-played, because {cause}").into());
            if flags.verify {
                return Err(message.into());
            }
            output::warn(&message.to_string());
            Ok(())
        }
    }
}

fn playable_level(replay: &Replay, game: &mut Headless, level_was_given: bool) -> Result<Level, String> {
    let found = match DiskShelf::for_user() {
        Ok(home) if !level_was_given => {
            level_of_replay(replay, &game.loader, &Desktop::new(home.folder().to_owned(), false))
        }
        _ => replay.open_level(&game.loader),
    };
    let level = found.map_err(|cause| format!("its level does not open ({cause:.300})"))?;
    // A change to something that the run never used does no harm.
    match replay.why_not_playable(&level) {
        Some(doubt) if game.play_again(replay.clone(), &level).is_err() => Err(doubt.into()),
        _ => Ok(level),
    }
}
