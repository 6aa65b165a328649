//! How to open the game. The desktop reads these from its command line, and the web page from its address.

use crate::run::{FIRST_EDITION_WITH_DIFFICULTY, MAX_START_PHASE, Mode};
use crate::scripts::Difficulty;
use crate::toolbox::day::Day;
use clap::{Args, Parser, ValueEnum, value_parser};

#[derive(Clone, Debug, Default, Parser)]
pub struct PlayFlags {
    /// A shipped level's name, or the path of a level file
    #[arg(long)]
    pub(crate) level: Option<String>,

    #[command(flatten)]
    pub mode: ModeFlags,

    /// Plays that edition's rules and levels. A daily harvest and a challenge have their own [default: the newest]
    #[arg(long, value_name = "N")]
    pub edition: Option<u32>,

    /// A friend's code, which decides the level, the mode and the seed, and gives a score to beat
    #[arg(long, value_name = "CODE", conflicts_with_all = ["level", "mode", "date", "difficulty", "seed", "phase"])]
    pub(crate) challenge: Option<String>,

    /// Decides where grapes bud and what foxes do. A new one for each run if left out
    #[arg(long)]
    pub(crate) seed: Option<u64>,

    /// The phase to start from
    #[arg(long, value_parser = value_parser!(u32).range(1..=i64::from(MAX_START_PHASE)))]
    pub(crate) phase: Option<u32>,

    /// How many helpers join in
    #[arg(long, value_parser = value_parser!(u8).range(0..=4))]
    pub(crate) bots: Option<u8>,

    /// Opens this screen directly, and stores no score
    #[arg(long)]
    pub(crate) screen: Option<FirstScreen>,

    /// Saves a replay of the run to this file
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<String>,

    /// The language for this visit: en, es, fr, de, pt or one that you have added [default: as in the options]
    #[arg(long, value_name = "CODE")]
    pub(crate) lang: Option<String>,

    /// Fills the display
    #[arg(long)]
    pub(crate) fullscreen: bool,

    /// Prints how the game stands as one line of JSON for each frame, for scripts and tests
    #[arg(long)]
    pub(crate) print_state: bool,

    /// What the editor's Play button passes: plays this level at once, with data from the folder on disk
    #[arg(long, value_name = "PATH", conflicts_with = "level")]
    pub override_scene: Option<String>,
}

// `vineguard simulate` has these too.
#[derive(Clone, Debug, Default, Args)]
pub struct ModeFlags {
    /// How to play. A daily harvest has its own level, seed and first phase [default: harvest]
    #[arg(long)]
    pub mode: Option<Mode>,

    /// Plays this day's daily harvest, and not today's
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub(crate) date: Option<Day>,

    /// How hard the Year is. It goes with `--mode year` [default: hearty, or in play the one last chosen]
    #[arg(long)]
    pub difficulty: Option<Difficulty>,
}

impl ModeFlags {
    /// Refuses a difficulty where there is none to choose. `edition` is the one asked for, if one is.
    pub fn check_difficulty(&self, edition: Option<u32>) -> Result<(), String> {
        match (self.difficulty, edition) {
            (Some(_), _) if self.mode != Some(Mode::Year) => Err("a difficulty is for the year mode only".to_owned()),
            (Some(_), Some(edition @ ..FIRST_EDITION_WITH_DIFFICULTY)) => {
                Err(format!("edition {edition} has no difficulties"))
            }
            _ => Ok(()),
        }
    }

    /// The day whose harvest is asked for, if one is.
    pub fn day(&self) -> Result<Option<Day>, String> {
        match (self.mode, self.date) {
            (Some(Mode::Daily), None) => Ok(Some(Day::today())),
            (Some(Mode::Daily) | None, date) | (_, date @ None) => Ok(date),
            (Some(mode), Some(_)) => Err(format!("a date is for the daily mode, not for {}", mode.as_ref())),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(crate) enum FirstScreen {
    Title,
    Play,
    Festival,
    Gameover,
    Scores,
    Options,
}
