//! What each level of the Vineyard Year answers to.

use super::study::{Batch, Outcome, Study};
use super::targets::{Goal, Target};
use super::watch::minutes;
use vineguard_game::input::bots::Knack;
use vineguard_game::input::bots::Skill::{self, Average, Expert, Novice};
use vineguard_game::run::{Mode, ThiefKind};
use vineguard_game::scripts::{Deed, Year};

/// What bots that ignore a level's idea do without. The first level's idea is the game itself.
fn idea(deed: Deed) -> Vec<Knack> {
    match deed {
        Deed::PerfectRun => vec![],
        Deed::TopRow => vec![Knack::Bounce],
        Deed::OverWater => vec![Knack::Toss],
        Deed::NoWilting => vec![Knack::Water],
        Deed::ByChute => vec![Knack::Chute],
        Deed::EveryGleaner => vec![Knack::Give],
        Deed::EveryGiant => vec![Knack::Bear],
        Deed::NothingTrampled => vec![Knack::Scare(ThiefKind::Boar)],
        Deed::AirRescue => vec![Knack::Scare(ThiefKind::Raven)],
        Deed::NothingStripped => vec![Knack::Scare(ThiefKind::Swarm)],
        Deed::PerfectCluster => vec![Knack::Duet],
        Deed::ToTheBrim => [Deed::EveryGiant, Deed::NothingTrampled, Deed::NothingStripped].map(idea).concat(),
    }
}

pub fn judge(study: &mut Study, year: &Year) -> Result<Vec<Target>, String> {
    let batch = |team: &[Skill]| Batch { mode: Mode::Year, ..Batch::whole_runs(team) };
    let name = |measure: &str| format!("{}: {measure}", year.title);
    let mut play = |team: &[Skill]| study.of(batch(team));
    let fills = |runs: Outcome| Some(runs.won_percent(1));
    let three_stars = |runs: Outcome| Some(runs.percent(|run| run.stars == Some(3)));
    let in_time =
        play(&[Average])?.percent(|run| run.rounds.iter().any(|round| round.won && minutes(round.ticks) <= 8.0));
    let mut targets = vec![
        Goal::AtLeast(80.0).judge(name("two novices fill the jar (%)"), fills(play(&[Novice; 2])?)),
        Goal::AtLeast(90.0)
            .judge(name("an average bot and an average helper fill it (%)"), fills(play(&[Average; 2])?)),
        Goal::AtLeast(50.0).judge(name("one average bot fills it inside 8 minutes (%)"), Some(in_time)),
        Goal::AtMost(20.0).judge(name("four novices earn three stars (%)"), three_stars(play(&[Novice; 4])?)),
        Goal::AtLeast(50.0).judge(name("two experts earn three stars (%)"), three_stars(play(&[Expert; 2])?)),
        Goal::AtLeast(50.0).judge(name("four experts earn three stars (%)"), three_stars(play(&[Expert; 4])?)),
    ];
    for size in 2..=4 {
        let length = play(&vec![Average; size])?.median_won_minutes(|_| true);
        targets.push(Goal::Between(1.5, 4.5).judge(name(&format!("median length, {size} average bots (min)")), length));
    }
    let (three, four) = (play(&[Average; 3])?, play(&[Average; 4])?);
    targets.push(Goal::AtMost(20.0).judge(name("four average bots stand still (%)"), four.liveliness.still.percent()));
    let lacking = idea(year.deed);
    if !lacking.is_empty() {
        let heedless = study.of(batch(&[Average; 3]).without(&lacking))?;
        let slower = 100.0 * (heedless.minutes() / heedless.litres() / (three.minutes() / three.litres()) - 1.0);
        let lost = f64::from(heedless.liveliness.lost) / f64::from(three.liveliness.lost.max(1));
        // Either will do, so the one that comes nearer is shown.
        targets.push(if slower / 15.0 >= lost - 1.0 {
            Goal::AtLeast(15.0).judge(name("three average bots that ignore its idea are slower (%)"), Some(slower))
        } else {
            Goal::AtLeast(2.0)
                .judge(name("three average bots that ignore its idea lose more fruit (times)"), Some(lost))
        });
    }
    Ok(targets)
}
