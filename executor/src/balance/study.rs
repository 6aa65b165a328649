//! Plays batches of runs on every core, and keeps what the targets and the plots need.

use crate::median::median;
use crate::workers::on_every_core;
use vineguard_game::assets::Assets;
use vineguard_game::input::bots::Skill;
use vineguard_game::run::{Report, RoundReport, Run, Setup, What};
use vineguard_game::simulate::{self, HeatMap, Trial};
use vineguard_game::toolbox::TICKS_PER_SECOND;

/// One team, to be played with every seed.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub team: Vec<Skill>,
    pub phase: u32,
    pub rounds: Option<u32>,
}

impl Batch {
    pub fn whole_runs(team: &[Skill]) -> Batch {
        Batch { team: team.to_vec(), phase: 1, rounds: None }
    }

    pub fn one_round(team: &[Skill], phase: u32) -> Batch {
        Batch { phase, rounds: Some(1), ..Batch::whole_runs(team) }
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
    /// Millilitres a second, for each cluster of a first round, from its first stroke to its last.
    pub press_rates: Vec<f64>,
}

impl Outcome {
    pub fn rounds(&self) -> impl Iterator<Item = &RoundReport> {
        self.reports.iter().flat_map(|report| &report.rounds)
    }

    /// The percentage of all runs that won this phase.
    pub fn won_percent(&self, phase: u32) -> f64 {
        let wins = self.rounds().filter(|round| round.won && round.phase == phase).count();
        100.0 * wins as f64 / self.reports.len() as f64
    }

    pub fn median_won_minutes(&self, phases: impl Fn(u32) -> bool) -> Option<f64> {
        median(self.rounds().filter(|round| round.won && phases(round.phase)).map(|round| minutes(round.ticks)))
    }

    pub fn median_juice_ml(&self) -> Option<f64> {
        median(self.reports.iter().map(|report| f64::from(report.juice_ml)))
    }
}

/// Everything that was played on one level.
#[derive(Debug)]
pub struct Study {
    pub first_seed: u64,
    pub runs: u32,
    pub batches: Vec<(Batch, Outcome)>,
}

impl Study {
    pub fn play(
        level: &str,
        batches: Vec<Batch>,
        first_seed: u64,
        runs: u32,
        assets: &Assets,
    ) -> Result<Study, String> {
        let seeds = (0..runs).map(|run| first_seed.wrapping_add(run.into()));
        let jobs: Vec<(usize, u64)> = seeds.flat_map(|seed| (0..batches.len()).map(move |at| (at, seed))).collect();
        let played = on_every_core(assets, &jobs, |headless, levels, &(at, seed)| {
            let level = levels.open(level, None)?;
            let Batch { team, phase, rounds } = batches[at].clone();
            let trial = Trial { setup: Setup { seed, phase, ..Setup::default() }, skills: team, rounds };
            let (mut heat, mut timer) = (HeatMap::default(), PressTimer::default());
            let report = simulate::play(headless, level, &trial, |run| {
                heat.watch(run);
                timer.watch(run);
            })?;
            Ok((at, report, heat, timer.rates))
        })?;
        let mut outcomes = vec![Outcome::default(); batches.len()];
        for (at, report, heat, rates) in played {
            outcomes[at].reports.push(report);
            outcomes[at].heat.add(&heat);
            outcomes[at].press_rates.extend(rates);
        }
        Ok(Study { first_seed, runs, batches: batches.into_iter().zip(outcomes).collect() })
    }

    pub fn of(&self, wanted: &Batch) -> Option<&Outcome> {
        self.batches.iter().find(|(batch, _)| batch == wanted).map(|(_, outcome)| outcome)
    }
}

/// Times the clusters of a run's first round through the press.
#[derive(Default)]
struct PressTimer {
    /// The tick of this cluster's first stroke, and the juice that was left in it then.
    started: Option<(u32, u32)>,
    rates: Vec<f64>,
}

impl PressTimer {
    fn watch(&mut self, run: &Run) {
        let now = run.report.ticks;
        for event in run.board.events.iter().filter(|_| run.report.rounds.len() == 1) {
            match (event.what, self.started) {
                (What::Stroke { juice_ml: 1.., .. }, None) => self.started = Some((now, run.board.view.press.vat_ml)),
                (What::ClusterPressed, Some((since, ml))) => {
                    self.rates.extend((now > since).then(|| f64::from(ml) / seconds(now - since)));
                    self.started = None;
                }
                _ => {}
            }
        }
    }
}

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

pub fn minutes(ticks: u32) -> f64 {
    seconds(ticks) / 60.0
}
