//! The `vineguard` command. With no subcommand it plays; each subcommand has a file of its own.

#![windows_subsystem = "windows"]

mod balance;
mod bench;
mod check;
#[cfg(windows)]
mod console;
mod freeze;
mod levels;
mod median;
mod output;
mod play;
mod replay;
mod scores;
mod share;
mod simulate;
mod workers;

use clap::{Parser, Subcommand};
use include_dir::{Dir, include_dir};
use output::Failure;
use std::process::ExitCode;
use vineguard_game::assets::Assets;
use vineguard_game::flags::PlayFlags;

/// Built into the program, so that it runs from any folder.
static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/../data");

/// Guard the vineyard, carry the grapes and jump on the winepress together. With no command, it plays.
#[derive(Parser)]
#[command(name = "vineguard", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    play: PlayFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Lets bots play with no window, and prints how they did
    Simulate(simulate::Flags),
    /// Lists what is wrong with levels
    Check(check::Flags),
    /// Lists the levels, with their places in the Vineyard Year
    Levels(levels::Flags),
    /// Makes a level or a campaign into a link, or into one file with its own pictures and sounds
    Share(share::Flags),
    /// Shows a recording, or checks that it gives its recorded result
    Replay(replay::Flags),
    /// Measures what a tick and a frame cost on this computer
    Bench(bench::Flags),
    /// Lets bots play many runs, and judges the game against its balance targets
    Balance(balance::Flags),
    /// Lists, backs up or merges the high scores
    Scores(scores::Flags),
    /// For developers: keeps the levels and prefabs in ./data as an edition, and begins the next
    Freeze,
}

fn run() -> Result<(), Failure> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return Err(error.into()),
        Err(help) => return output::print(help.to_string().trim_end()),
    };
    let assets = Assets::Embedded(&DATA);
    match cli.command {
        None => play::run(cli.play, assets),
        Some(Command::Simulate(flags)) => simulate::run(flags, assets),
        Some(Command::Check(flags)) => check::run(flags, assets),
        Some(Command::Levels(flags)) => levels::run(flags, assets),
        Some(Command::Share(flags)) => share::run(flags, assets),
        Some(Command::Replay(flags)) => replay::run(flags, assets),
        Some(Command::Bench(flags)) => bench::run(flags, assets),
        Some(Command::Balance(flags)) => balance::run(flags, assets),
        Some(Command::Scores(flags)) => scores::run(flags),
        Some(Command::Freeze) => freeze::run(),
    }
}

fn main() -> ExitCode {
    #[cfg(windows)]
    console::borrow_the_terminal();
    run().map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
