//! What each level of the Vineyard Year answers to.

use super::study::{Batch, Outcome, Study};
use super::targets::{Goal, Target};
use crate::median::median;
use vineguard_game::input::bots::Skill::{Average, Expert, Novice};
use vineguard_game::input::bots::{Knack, Knacks};
use vineguard_game::run::ThiefKind;
use vineguard_game::scripts::Difficulty::{Gentle, Hearty, Wild};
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
        Deed::OffHisStilts | Deed::OutOfTheSky | Deed::JamHisPress => vec![Knack::Scare(ThiefKind::Russet)],
        Deed::PerfectCluster => vec![Knack::Duet],
        Deed::ToTheBrim => [Deed::EveryGiant, Deed::NothingTrampled, Deed::NothingStripped].map(idea).concat(),
    }
}

/// The levels before this one are lessons, which two novices need only win.
const FIRST_REAL_PLACE: u32 = 3;
/// Twenty seeds cannot tell a smaller fall than this, in points, from chance.
const CLEARLY_MORE_OFTEN: f64 = 15.0;

type Judged = Result<Vec<Target>, String>;

pub fn judge(study: &mut Study, year: &Year) -> Judged {
    let mut targets = if (1..FIRST_REAL_PLACE).contains(&year.place) {
        let novices = study.of(Batch::year(&[Novice; 2], Hearty))?;
        vec![Goal::AtLeast(85.0).judge("Hearty: two novices fill the jar (%)", fills(&novices))]
    } else {
        [odds(study, year)?, danger(study, year)?, stars_and_length(study)?, its_idea(study, year)?]
            .into_iter()
            .flatten()
            .collect()
    };
    targets.iter_mut().for_each(|target| target.name = format!("{}: {}", year.title, target.name));
    Ok(targets)
}

fn fills(runs: &Outcome) -> Option<f64> {
    Some(runs.won_percent(1))
}

/// Who fills the jar.
fn odds(study: &mut Study, year: &Year) -> Judged {
    let pair = match year.place {
        ..=5 => Goal::AtLeast(80.0),
        6..=10 => Goal::AtLeast(40.0),
        _ => Goal::Between(40.0, 80.0),
    };
    let heedless = Batch { knacks: Knacks::ignoring_thieves(), ..Batch::year(&[Average; 4], Hearty) };
    let mut targets = Vec::new();
    for (who, batch, goal) in [
        ("Gentle: two novices", Batch::year(&[Novice; 2], Gentle), Goal::AtLeast(85.0)),
        ("Gentle: one average bot", Batch::year(&[Average], Gentle), Goal::AtLeast(50.0)),
        ("Hearty: two average bots", Batch::year(&[Average; 2], Hearty), pair),
        ("Hearty: four average bots that ignore thieves", heedless, Goal::AtMost(25.0)),
        ("Wild: four average bots", Batch::year(&[Average; 4], Wild), Goal::Between(20.0, 75.0)),
        ("Wild: four experts", Batch::year(&[Expert; 4], Wild), Goal::AtLeast(60.0)),
        ("Wild: two experts", Batch::year(&[Expert; 2], Wild), Goal::AtLeast(20.0)),
    ] {
        targets.push(goal.judge(format!("{who}, jars filled (%)"), fills(&study.of(batch)?)));
    }
    let mut worst = f64::MIN;
    for size in 1..=3 {
        let mut wins = |one_more: &[_]| study.of(Batch::year(&[&vec![Average; size], one_more].concat(), Hearty));
        worst = worst.max(wins(&[])?.won_percent(1) - wins(&[Novice])?.won_percent(1));
    }
    let name = "Hearty: most that a novice costs 1, 2 or 3 average bots in jars filled (points)";
    targets.push(Goal::AtMost(CLEARLY_MORE_OFTEN).judge(name, Some(worst)));
    Ok(targets)
}

/// Whether there is anything to guard against.
fn danger(study: &mut Study, year: &Year) -> Judged {
    let mut targets = Vec::new();
    for (who, batch, least) in [
        ("Gentle: two novices", Batch::year(&[Novice; 2], Gentle), 33.3),
        ("Hearty: two average bots", Batch::year(&[Average; 2], Hearty), 50.0),
        ("Wild: four average bots", Batch::year(&[Average; 4], Wild), 50.0),
    ] {
        let runs = study.of(batch)?;
        let gone = runs
            .rounds()
            .filter_map(|round| Some(100.0 - 100.0 * f64::from(round.least_spare?) / f64::from(round.spare?.max(1))));
        targets.push(
            Goal::AtLeast(least).judge(format!("{who}, median spare gone at the worst moment (%)"), median(gone)),
        );
    }
    let four = study.of(Batch::year(&[Average; 4], Hearty))?.liveliness;
    let rush = four.last_fifth.percent().zip(four.first_fifth.percent()).map(|(last, first)| last / first);
    targets.extend([
        Goal::AtLeast(60.0).judge("Hearty: four average bots, a thief is on screen (%)", four.threatened.percent()),
        Goal::AtLeast(2.0)
            .judge("Hearty: four average bots, thieves in the last fifth against the first (times)", rush),
    ]);
    // Where the pistons are a whole screen apart, everyone is at the press. A showdown may be fought there.
    if !matches!(year.deed, Deed::PerfectCluster | Deed::OffHisStilts | Deed::OutOfTheSky | Deed::JamHisPress) {
        targets.push(
            Goal::AtMost(45.0).judge("Hearty: four average bots, three are at the press (%)", four.crowded.percent()),
        );
    }
    Ok(targets)
}

fn stars_and_length(study: &mut Study) -> Judged {
    let mut targets = Vec::new();
    for (who, batch, goal) in [
        ("Hearty: four novices", Batch::year(&[Novice; 4], Hearty), Goal::AtMost(20.0)),
        ("Hearty: four experts", Batch::year(&[Expert; 4], Hearty), Goal::AtLeast(50.0)),
        ("Gentle: two experts", Batch::year(&[Expert; 2], Gentle), Goal::AtLeast(50.0)),
    ] {
        let share = study.of(batch)?.percent(|run| run.stars == Some(3));
        targets.push(goal.judge(format!("{who} earn three stars (%)"), Some(share)));
    }
    for size in 2..=4 {
        let length = study.of(Batch::year(&vec![Average; size], Hearty))?.median_won_minutes(|_| true);
        targets
            .push(Goal::Between(1.5, 4.5).judge(format!("Hearty: median length, {size} average bots (min)"), length));
    }
    Ok(targets)
}

fn its_idea(study: &mut Study, year: &Year) -> Judged {
    let (lacking, three) = (idea(year.deed), Batch::year(&[Average; 3], Hearty));
    if lacking.is_empty() {
        return Ok(Vec::new());
    }
    let (heedless, three) = (study.of(three.clone().without(&lacking))?, study.of(three)?);
    let slower = 100.0 * (heedless.minutes() / heedless.litres() / (three.minutes() / three.litres()) - 1.0);
    // Both go by the litre, since a run that is lost stops early, and with that stops losing fruit.
    let lost_a_litre = |runs: &Outcome| f64::from(runs.liveliness.lost.max(1)) / runs.litres();
    let lost = lost_a_litre(&heedless) / lost_a_litre(&three);
    // Either will do, so the one that comes nearer is shown.
    Ok(vec![if slower / 15.0 >= lost - 1.0 {
        Goal::AtLeast(15.0).judge("Hearty: three average bots that ignore its idea are slower (%)", Some(slower))
    } else {
        Goal::AtLeast(2.0).judge("Hearty: three average bots that ignore its idea lose more fruit (times)", Some(lost))
    }])
}
