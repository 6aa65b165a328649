//! What the Play button runs. Fyrox saves the level first, and adds `--override-scene PATH` to the command.

use fyroxed_base::settings::Settings;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub phase: u32,
    pub bots: u32,
}

impl Default for Choice {
    fn default() -> Choice {
        Choice { phase: 1, bots: 0 }
    }
}

/// Leaves one build profile in the settings, which plays from the chosen phase with the chosen bots.
pub fn prepare(settings: &mut Settings, choice: Choice) {
    let editor = std::env::current_exe().unwrap_or_default();
    let game = editor.with_file_name(format!("vineguard{}", std::env::consts::EXE_SUFFIX));
    // The first of Fyrox's own profiles is `cargo build --package executor`, then `cargo run`.
    let mut profile = Settings::default().build.profiles[0].clone();
    profile.name = "Vineguard".to_owned();
    let run = &mut profile.run_command;
    run.args.push("--".to_owned());
    run.skip_passthrough_marker = true;
    // The game reads the level from disk, so a game that is up to date needs no build. Cargo would link it again
    // after every save, because the data is also built into it.
    if let Some(game) = up_to_date(game, &editor) {
        (run.command, run.args) = (game.to_string_lossy().into_owned(), Vec::new());
        // Fyrox will not play without a build step, so it gets one that does nothing.
        profile.build_commands = vec![run.clone()];
        profile.build_commands[0].args = vec!["--help".to_owned()];
    }
    run.args.extend(["--phase".to_owned(), choice.phase.to_string(), "--bots".to_owned(), choice.bots.to_string()]);
    (settings.build.profiles, settings.build.selected_profile) = (vec![profile], 0);
}

/// The game, if it was built no earlier than this editor and so has the same scripts.
fn up_to_date(game: PathBuf, editor: &Path) -> Option<PathBuf> {
    let built = |program: &Path| program.metadata().and_then(|about| about.modified()).ok();
    (built(&game)? >= built(editor)?).then_some(game)
}
