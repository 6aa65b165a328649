//! `vineguard simulate`: bots play the real level with no window.

use crate::output::{self, Failure};
use crate::workers::on_every_core;
use clap::{Args, value_parser};
use serde::Serialize;
use std::path::PathBuf;
use vineguard_game::assets::Assets;
use vineguard_game::flags::ModeFlags;
use vineguard_game::host::Snapshot;
use vineguard_game::input::bots::{Knacks, Skill};
use vineguard_game::input::replay::Recorder;
use vineguard_game::level::FIRST_LEVEL;
use vineguard_game::run::{MAX_START_PHASE, Report, Setup};
use vineguard_game::simulate::{Trial, play};
use vineguard_game::storage::write_file;
use vineguard_game::toolbox::controls::SEATS;
use vineguard_game::toolbox::day::Day;

const USUAL_PLAYERS: usize = 2;
const TICKS_A_LINE: u32 = 6;
const MAX_RUNS: i64 = 100_000;

#[derive(Args)]
pub struct Flags {
    /// A shipped level's name, or the path of a level file
    #[arg(long, default_value = FIRST_LEVEL)]
    level: String,

    #[command(flatten)]
    mode: ModeFlags,

    /// Plays that edition's rules and levels. A daily harvest has its own [default: the newest]
    #[arg(long, value_name = "N")]
    edition: Option<u32>,

    /// How many bots play [default: one for each skill listed, and at least 2]
    #[arg(long, value_parser = value_parser!(u8).range(1..=SEATS as i64))]
    players: Option<u8>,

    /// Each bot's skill, with commas between. The last one serves for the rest of the team
    #[arg(long, value_delimiter = ',', default_value = "average")]
    skill: Vec<Skill>,

    /// What the bots never go after
    #[arg(long)]
    ignore: Option<Ignored>,

    /// The first run's seed. The others count up from it
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// How many runs to play. Daily harvests count up from their date
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=MAX_RUNS))]
    runs: u32,

    /// The phase to start from
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=i64::from(MAX_START_PHASE)))]
    phase: u32,

    /// Stops each run after this many rounds
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    rounds: Option<u32>,

    /// Saves a replay of the run to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    /// Saves how the run stands in every sixth tick to this file, as one line of JSON each
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,

    /// Prints one JSON document
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Ignored {
    /// They still scare those that they happen to pass
    Thieves,
}

#[derive(Serialize)]
struct Results {
    runs: Vec<Report>,
}

impl Flags {
    fn team(&self) -> Result<Vec<Skill>, Failure> {
        let listed = self.skill.len();
        let players = self.players.map_or(listed.clamp(USUAL_PLAYERS, SEATS), usize::from);
        if listed > players {
            return Err(Failure::Usage(format!("--skill lists {listed} skills for a team of {players}")));
        }
        Ok((0..players).map(|seat| self.skill[seat.min(listed - 1)]).collect())
    }

    /// Each run's setup, with its level if a date decides that.
    fn plans(&self) -> Result<Vec<(Option<&'static str>, Setup)>, Failure> {
        self.mode.check_difficulty(self.edition).map_err(Failure::Usage)?;
        let (first_day, mode) = (self.mode.day().map_err(Failure::Usage)?, self.mode.mode.unwrap_or_default());
        let plan = |run: u32| match first_day.map(|day| day.plus(run as i32).map(Day::harvest)) {
            Some(Some((level, setup))) => Ok((Some(level), setup)),
            Some(None) => Err(Failure::Usage("--runs goes past the year 9999".to_owned())),
            None => Ok((
                None,
                Setup {
                    seed: self.seed.wrapping_add(run.into()),
                    phase: self.phase,
                    mode,
                    difficulty: self.mode.difficulty,
                    ..Setup::default()
                },
            )),
        };
        (0..self.runs).map(plan).collect()
    }
}

pub fn run(flags: Flags, assets: Assets) -> Result<(), Failure> {
    let skills = flags.team()?;
    for (flag, file) in [("--record", &flags.record), ("--trace", &flags.trace)] {
        if file.is_some() && flags.runs > 1 {
            return Err(Failure::Usage(format!("{flag} saves one run, but --runs asks for {}", flags.runs)));
        }
    }
    let plans = flags.plans()?;
    let runs = on_every_core(&assets, &plans, |game, levels, (days_level, setup)| {
        flags.edition.map(|edition| game.loader.in_edition(edition)).transpose()?;
        let (name, edition) = days_level.map_or((&*flags.level, flags.edition), |name| (name, Some(setup.edition)));
        let (level, setup) = (levels.open(name, edition)?, setup.clone());
        let mut recorder = flags.record.is_some().then(|| Recorder::new(level, &setup));
        let knacks = flags.ignore.map_or(Knacks::default(), |Ignored::Thieves| Knacks::ignoring_thieves());
        let trial = Trial { setup, skills: skills.clone(), rounds: flags.rounds, knacks };
        let mut trace = String::new();
        let report = play(game, level, &trial, |run| {
            recorder.iter_mut().for_each(|recorder| recorder.note(run));
            if flags.trace.is_some() && run.report.ticks.is_multiple_of(TICKS_A_LINE) {
                trace += &(serde_json::to_string(&Snapshot::of_run(run, level)).unwrap_or_default() + "\n");
            }
        });
        flags.trace.as_ref().map(|file| write_file(file, trace)).transpose()?;
        // A run that ends in an error is the one most worth watching, so it is saved too.
        if let (Some(file), Some(recorder)) = (&flags.record, recorder) {
            write_file(file, recorder.replay(game.run()).encode())?;
        }
        report
    })?;
    if flags.json {
        return output::print_json(&Results { runs });
    }
    output::print(&runs.iter().map(output::summary).collect::<Vec<_>>().join("\n"))
}
