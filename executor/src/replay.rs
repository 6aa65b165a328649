//! `vineguard replay`: shows a recording in the window, or plays it again with none to check it.

use crate::output::{self, Failure};
use clap::Args;
use std::path::PathBuf;
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::input::replay::{MAX_REPLAY_BYTES, Playback, Replay};
use vineguard_game::level::Level;
use vineguard_game::run::Report;
use vineguard_game::storage::read_file;

#[derive(Args)]
pub struct Flags {
    /// A file that --record saved
    file: PathBuf,

    /// Plays it again with no window, and fails if the run differs
    #[arg(long)]
    verify: bool,

    /// Where its level is now, if the level's file has moved
    #[arg(long)]
    level: Option<String>,

    /// Prints the run as one JSON document, and opens no window
    #[arg(long)]
    json: bool,
}

pub fn run(flags: Flags, assets: Assets) -> Result<(), Failure> {
    let named = |cause: String| format!("{}: {cause}", flags.file.display());
    let show = |report: &Report| {
        if flags.json { output::print_json(report) } else { output::print(&output::summary(report)) }
    };
    let mut replay = Replay::decode(&read_file(&flags.file, MAX_REPLAY_BYTES)?).map_err(named)?;
    replay.level = flags.level.unwrap_or(replay.level);
    let mut game = Headless::new(assets.clone())?;
    match level_for(&replay, &game) {
        Ok(level) if flags.verify => {
            let outcome = play_again(replay, &level, &mut game);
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
            let message = named(format!("this is its recorded result; it cannot be re-played, because {cause}"));
            if flags.verify {
                return Err(message.into());
            }
            output::warn(&message);
            Ok(())
        }
    }
}

fn level_for(replay: &Replay, game: &Headless) -> Result<Level, String> {
    let level = game.loader.level(&replay.level).map_err(|cause| format!("its level does not open ({cause:.300})"))?;
    replay.why_not_playable(&level).map_or(Ok(level), Err)
}

fn play_again(replay: Replay, level: &Level, game: &mut Headless) -> Result<(), String> {
    game.start(level, replay.setup.clone());
    let mut playback = Playback::new(replay);
    playback.check(game.run())?;
    while let Some(input) = playback.next_input() {
        game.step(input)?;
        playback.check(game.run())?;
    }
    Ok(())
}
