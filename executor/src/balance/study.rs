//! Plays batches of runs on every core, and keeps what the targets and the plots need.

use super::watch::{Liveliness, Second, Watch, minutes};
use crate::median::median;
use crate::workers::on_every_core;
use vineguard_game::assets::Assets;
use vineguard_game::input::bots::{Knack, Knacks, Skill};
use vineguard_game::run::{Mode, Report, RoundReport, Setup};
use vineguard_game::scripts::{Difficulty, Sign};
use vineguard_game::simulate::{self, HeatMap, Trial};

/// One team, to be played with every seed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    pub team: Vec<Skill>,
    pub mode: Mode,
    pub difficulty: Option<Difficulty>,
    pub phase: u32,
    pub rounds: Option<u32>,
    pub knacks: Knacks,
    /// A sign that the team has from the start.
    pub sign: Option<Sign>,
}

impl Batch {
    pub fn whole_runs(team: &[Skill]) -> Batch {
        Batch { team: team.to_vec(), phase: 1, ..Batch::default() }
    }

    pub fn one_round(team: &[Skill], phase: u32) -> Batch {
        Batch { phase, rounds: Some(1), ..Batch::whole_runs(team) }
    }

    pub fn year(team: &[Skill], difficulty: Difficulty) -> Batch {
        Batch { mode: Mode::Year, difficulty: Some(difficulty), ..Batch::whole_runs(team) }
    }

    pub fn without(self, lacking: &[Knack]) -> Batch {
        Batch { knacks: Knacks::without(lacking), ..self }
    }

    pub fn is_plain(&self) -> bool {
        self.sign.is_none() && self.knacks == Knacks::default() && self.mode == Mode::Harvest
    }

    /// Like "2 average + 1 novice".
    pub fn team_name(&self) -> String {
        let groups = self.team.chunk_by(|a, b| a == b);
        groups.map(|group| format!("{} {}", group.len(), group[0].as_ref())).collect::<Vec<_>>().join(" + ")
    }
}

/// What one batch's runs came to.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub reports: Vec<Report>,
    pub heat: HeatMap,
    pub liveliness: Liveliness,
    /// The first seed's first round.
    pub seconds: Vec<Second>,
}

impl Outcome {
    pub fn rounds(&self) -> impl Iterator<Item = &RoundReport> {
        self.reports.iter().flat_map(|report| &report.rounds)
    }

    pub fn percent(&self, holds: impl Fn(&Report) -> bool) -> f64 {
        100.0 * self.reports.iter().filter(|report| holds(report)).count() as f64 / self.reports.len() as f64
    }

    /// The percentage of all runs that won this phase.
    pub fn won_percent(&self, phase: u32) -> f64 {
        self.percent(|report| report.rounds.iter().any(|round| round.won && round.phase == phase))
    }

    pub fn minutes(&self) -> f64 {
        self.rounds().map(|round| minutes(round.ticks)).sum()
    }

    pub fn litres(&self) -> f64 {
        self.rounds().map(|round| f64::from(round.juice_ml) / 1000.0).sum()
    }

    pub fn median_won_minutes(&self, phases: impl Fn(u32) -> bool) -> Option<f64> {
        median(self.rounds().filter(|round| round.won && phases(round.phase)).map(|round| minutes(round.ticks)))
    }

    pub fn median_juice_ml(&self) -> Option<f64> {
        median(self.reports.iter().map(|report| f64::from(report.juice_ml)))
    }
}

/// Everything that has been played on one level. A batch is played when it is first asked for.
pub struct Study {
    pub level: String,
    pub edition: Option<u32>,
    pub first_seed: u64,
    pub runs: u32,
    pub assets: Assets,
    pub batches: Vec<(Batch, Outcome)>,
}

impl Study {
    pub fn of(&mut self, wanted: Batch) -> Result<Outcome, String> {
        if let Some((_, outcome)) = self.batches.iter().find(|(batch, _)| *batch == wanted) {
            return Ok(outcome.clone());
        }
        let outcome = self.play(&wanted)?;
        self.batches.push((wanted, outcome.clone()));
        Ok(outcome)
    }

    fn play(&self, batch: &Batch) -> Result<Outcome, String> {
        let seeds: Vec<u64> = (0..self.runs).map(|run| self.first_seed.wrapping_add(run.into())).collect();
        let played = on_every_core(&self.assets, &seeds, |headless, levels, &seed| {
            let Batch { team, mode, difficulty, phase, rounds, knacks, sign } = batch.clone();
            let setup = Setup { seed, mode, difficulty, phase, signs: sign.into_iter().collect(), ..Setup::default() };
            let (level, trial) =
                (levels.open(&self.level, self.edition)?, Trial { setup, skills: team, rounds, knacks });
            let (mut heat, mut watch) = (HeatMap::default(), Watch::default());
            let report = simulate::play(headless, level, &trial, |run| {
                heat.watch(run);
                watch.note(run);
            });
            Ok((report.map_err(|fault| format!("{}: {fault}", batch.team_name()))?, heat, watch))
        })?;
        let mut outcome = Outcome::default();
        for (report, heat, watch) in played {
            outcome.reports.push(report);
            outcome.heat.add(&heat);
            outcome.liveliness.add(&watch.liveliness);
            if outcome.seconds.is_empty() {
                outcome.seconds = watch.seconds.into_values().collect();
            }
        }
        Ok(outcome)
    }
}
