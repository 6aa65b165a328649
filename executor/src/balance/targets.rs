//! The design's balance targets: which runs each needs, and whether it is met.
//! The first level answers to all of them. Any other level answers to two.

use super::study::{Batch, Outcome, Study, minutes, seconds};
use crate::median::median;
use vineguard_game::input::bots::Skill::{self, Average, Expert, Idle, Novice};
use vineguard_game::level::FIRST_LEVEL;

/// The last row of the phase table.
const WILD_PHASE: u32 = 6;

#[derive(Debug, serde::Serialize)]
pub struct Target {
    pub name: String,
    /// Nothing if there was nothing to measure, such as a won round's length when none was won.
    pub value: Option<f64>,
    pub target: String,
    pub met: bool,
}

impl Target {
    pub fn shown_value(&self) -> String {
        self.value.map_or("none".to_owned(), |value| value.to_string())
    }
}

#[derive(Clone, Copy)]
enum Goal {
    AtLeast(f64),
    Above(f64),
    AtMost(f64),
    Between(f64, f64),
}

impl Goal {
    fn judge(self, name: impl Into<String>, value: Option<f64>) -> Target {
        let (target, met) = match self {
            Goal::AtLeast(low) => (format!("at least {low}"), value >= Some(low)),
            Goal::Above(low) => (format!("above {low}"), value > Some(low)),
            Goal::AtMost(high) => (format!("at most {high}"), value.is_some_and(|value| value <= high)),
            Goal::Between(low, high) => (format!("{low} to {high}"), value >= Some(low) && value <= Some(high)),
        };
        Target { name: name.into(), value: value.map(|value| (value * 100.0).round() / 100.0), target, met }
    }
}

fn with_novice(average: usize) -> Vec<Skill> {
    [vec![Average; average], vec![Novice]].concat()
}

pub fn batches(level: &str) -> Vec<Batch> {
    let wild = |skill| Batch::one_round(&[skill; 4], WILD_PHASE);
    if level != FIRST_LEVEL {
        return vec![Batch::one_round(&[Average; 2], 1), wild(Expert)];
    }
    let teams = (1..=4).map(|size| vec![Average; size]).chain((1..=3).map(with_novice)).chain([vec![Expert; 4]]);
    let first_rounds = [&[Idle][..], &[Expert], &[Novice; 2]].map(|team| Batch::one_round(team, 1));
    teams.map(|team| Batch::whole_runs(&team)).chain(first_rounds).chain([wild(Expert), wild(Average)]).collect()
}

pub fn judge(level: &str, study: &Study) -> Vec<Target> {
    let round = |team: &[Skill], phase| study.of(&Batch::one_round(team, phase));
    let wins = |team: &[Skill], phase| round(team, phase).map(|outcome| outcome.won_percent(phase));
    if level != FIRST_LEVEL {
        return vec![
            Goal::AtLeast(80.0).judge(format!("{level}: two average bots win phase 1 (%)"), wins(&[Average; 2], 1)),
            Goal::Above(0.0).judge(format!("{level}: four experts beat phase 6 (%)"), wins(&[Expert; 4], WILD_PHASE)),
        ];
    }
    let runs = |team: &[Skill]| study.of(&Batch::whole_runs(team));
    let survive = |team: &[Skill], phase| runs(team).map(|outcome| outcome.won_percent(phase));
    let rate = |outcome: Option<&Outcome>| median(outcome?.press_rates.iter().copied());
    let speed_up = rate(runs(&[Average; 2])).zip(rate(round(&[Expert], 1))).map(|(two, one)| two / one);
    let idle_seconds = round(&[Idle], 1).and_then(|idle| idle.rounds().map(|round| round.ticks).min()).map(seconds);
    let mut targets = vec![
        Goal::AtLeast(2.0).judge("Juice a second at the press, two average bots against one expert (times)", speed_up),
        Goal::AtMost(0.0).judge("Nobody touching the controls wins phase 1 (%)", wins(&[Idle], 1)),
        Goal::AtLeast(60.0).judge("Nobody touching the controls: the quickest loss (s)", idle_seconds),
        Goal::AtLeast(80.0).judge("One average bot wins phase 1 (%)", survive(&[Average], 1)),
        Goal::AtLeast(80.0).judge("Two novices win phase 1 (%)", wins(&[Novice; 2], 1)),
    ];
    for size in 2..=4 {
        targets.extend(lengths(size, runs(&vec![Average; size])));
    }
    let gain = |from: &[Skill], to: &[Skill]| Some(runs(to)?.median_juice_ml()? - runs(from)?.median_juice_ml()?);
    for size in 1..=3 {
        let name = format!("Median juice gained from {size} to {} average bots (ml)", size + 1);
        targets.push(Goal::Above(0.0).judge(name, gain(&vec![Average; size], &vec![Average; size + 1])));
    }
    for size in 1..=3 {
        let name = format!("Median juice gained by adding a novice to {size} average (ml)");
        targets.push(Goal::AtLeast(0.0).judge(name, gain(&vec![Average; size], &with_novice(size))));
    }
    targets.extend([
        Goal::Between(10.0, 50.0)
            .judge("Four experts beat phase 6, starting there (%)", wins(&[Expert; 4], WILD_PHASE)),
        Goal::Between(10.0, 50.0)
            .judge("Four experts beat phase 6, from phase 1 (%)", survive(&[Expert; 4], WILD_PHASE)),
        Goal::AtMost(5.0).judge("Four average bots beat phase 6, starting there (%)", wins(&[Average; 4], WILD_PHASE)),
    ]);
    targets
}

fn lengths(size: usize, runs: Option<&Outcome>) -> [Target; 3] {
    let won = |phases: fn(u32) -> bool| runs?.median_won_minutes(phases);
    let run = runs.and_then(|runs| median(runs.reports.iter().map(|report| minutes(report.ticks))));
    [
        Goal::Between(2.0, 5.0)
            .judge(format!("Median won phase 1, {size} average bots (min)"), won(|phase| phase == 1)),
        Goal::Between(3.0, 5.0)
            .judge(format!("Median won later round, {size} average bots (min)"), won(|phase| phase > 1)),
        Goal::Between(8.0, 16.0).judge(format!("Median run, {size} average bots (min)"), run),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_judged_before_it_is_rounded_and_no_value_meets_nothing() {
        let met = |goal: Goal, value| goal.judge("", value).met;
        assert!(met(Goal::Between(3.0, 5.0), Some(3.0)) && met(Goal::AtMost(5.0), Some(5.0)));
        assert!(!met(Goal::Between(3.0, 5.0), Some(2.999)) && !met(Goal::Above(0.0), Some(0.0)));
        for goal in [Goal::AtLeast(0.0), Goal::Above(0.0), Goal::AtMost(5.0), Goal::Between(0.0, 5.0)] {
            assert!(!met(goal, None));
        }
    }
}
