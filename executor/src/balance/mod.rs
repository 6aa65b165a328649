//! `vineguard balance`: bots play many runs, and the results are held against the design's targets.

mod harvest;
mod heat_maps;
mod page;
mod plots;
mod study;
mod targets;
mod timeline;
mod watch;
mod year;

use crate::output::{self, Failure};
use std::path::PathBuf;
use study::Study;
use targets::Target;
use vineguard_game::assets::Assets;
use vineguard_game::headless::Headless;
use vineguard_game::level::FIRST_LEVEL;
use vineguard_game::modes::TABLES;
use vineguard_game::run::scripted;
use vineguard_game::scripts::Director;

#[derive(Debug, clap::Args)]
pub struct Flags {
    /// Judges only this level: a shipped name or a path. Without it, every shipped level is judged
    #[arg(long)]
    level: Option<String>,

    /// Judges only these groups of targets, with commas between
    #[arg(long, value_delimiter = ',')]
    only: Vec<Group>,

    /// Plays that edition's rules and levels [default: the newest]
    #[arg(long, value_name = "N")]
    edition: Option<u32>,

    /// How many seeds each team plays
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..=1000))]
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

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Group {
    /// Standing still, ripe fruit and first wins, on each of the harvest's maps
    Maps,
    /// What skill, tossing and bouncing are worth
    Skill,
    /// How far whole runs get, and how long they take
    Runs,
    /// What each of the festival's signs does to a run
    Signs,
    /// Each level of the Vineyard Year
    Year,
}

/// A target that is missed is a finding, not an error.
pub fn run(flags: Flags, assets: Assets) -> Result<(), Failure> {
    let loader = Headless::new(assets.clone())?.loader;
    let loader = loader.in_edition(flags.edition.unwrap_or(loader.newest_edition()))?;
    let main_level = flags.level.as_deref().unwrap_or(FIRST_LEVEL);
    // Both can fail, and should before minutes of play rather than after.
    let level = loader.level(main_level)?;
    if let Some(folder) = &flags.out {
        page::prepare(folder)?;
    }
    let study_of = |level: &str| {
        let (level, assets) = (level.to_owned(), assets.clone());
        Study { level, edition: flags.edition, first_seed: flags.seed, runs: flags.runs, assets, batches: Vec::new() }
    };
    // Another level is held to the first level's targets only if they are asked for.
    let wants = |group, usually| flags.only.contains(&group) || flags.only.is_empty() && usually;
    let (mut study, mut targets, is_first) = (study_of(main_level), Vec::new(), main_level == FIRST_LEVEL);
    if wants(Group::Skill, is_first) {
        targets.extend(harvest::skill(&mut study)?);
    }
    if wants(Group::Runs, is_first) {
        targets.extend(harvest::whole_runs(&mut study)?);
    }
    if wants(Group::Signs, is_first) {
        let directors = scripted::<Director>(&level.scene.graph);
        let signs: Vec<_> = directors.flat_map(|(_, director)| director.signs.to_vec()).collect();
        targets.extend(harvest::signs(&mut study, &signs)?);
    }
    if wants(Group::Maps, true) {
        targets.extend(harvest::any_map(&mut study, &level.name)?);
        let maps = TABLES.last().into_iter().flat_map(|table| table.levels).map(|(name, _)| *name);
        for other in maps.filter(|name| flags.level.is_none() && *name != FIRST_LEVEL) {
            targets.extend(harvest::any_map(&mut study_of(other), other)?);
        }
    }
    if flags.level.is_some() && wants(Group::Year, level.year().place > 0 && level.path.is_none()) {
        targets.extend(year::judge(&mut study, &level.year())?);
    }
    if flags.level.is_none() && wants(Group::Year, true) {
        for listing in loader.listings().iter().filter(|listing| listing.year.is_some()) {
            targets.extend(year::judge(&mut study_of(&listing.name), &loader.level(&listing.name)?.year())?);
        }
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
