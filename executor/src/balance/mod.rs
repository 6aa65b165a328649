//! `vineguard balance`: bots play many runs, and the results are held against the design's targets.

mod heat_maps;
mod page;
mod plots;
mod study;
mod targets;

use crate::output::{self, Failure};
use std::path::PathBuf;
use study::Study;
use targets::Target;
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::level::FIRST_LEVEL;

#[derive(Debug, clap::Args)]
pub struct Flags {
    /// Judges only this level: a shipped name or a path. Without it, every shipped level is judged
    #[arg(long)]
    level: Option<String>,

    /// How many seeds each team plays
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=1000))]
    runs: u32,

    /// The first seed. The others count up from it
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// A folder for the report: index.html, and each of its plots as an SVG file
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Prints one JSON document
    #[arg(long)]
    json: bool,
}

/// A target that is missed is a finding, not an error.
pub fn run(flags: Flags, assets: Assets) -> Result<(), Failure> {
    let loader = Headless::new(assets.clone())?.loader;
    let main_level = flags.level.as_deref().unwrap_or(FIRST_LEVEL);
    // Both can fail, and should before minutes of play rather than after.
    let level = loader.level(main_level)?;
    if let Some(folder) = &flags.out {
        page::prepare(folder)?;
    }
    let play = |level: &str, name: &str| Study::play(level, targets::batches(name), flags.seed, flags.runs, &assets);
    let study = play(main_level, &level.name)?;
    let mut targets = targets::judge(&level.name, &study);
    for other in loader.shipped().iter().filter(|name| flags.level.is_none() && *name != FIRST_LEVEL) {
        targets.extend(targets::judge(other, &play(other, other)?));
    }
    if let Some(folder) = &flags.out {
        page::write(folder, &level, &study, &targets)?;
    }
    if flags.json {
        output::print_json(&serde_json::json!({ "targets": targets }))
    } else {
        output::print(&table(&targets))
    }
}

fn table(targets: &[Target]) -> String {
    let width = targets.iter().map(|target| target.name.chars().count()).max().unwrap_or(0);
    let line = |row: &Target| {
        let verdict = if row.met { "met" } else { "MISSED" };
        format!("{verdict:6}  {:width$}  {:>8}  {}", output::one_line(&row.name), row.shown_value(), row.target)
    };
    targets.iter().map(line).collect::<Vec<_>>().join("\n")
}
