//! What the bots' runs came to, in plain words, with the number to change.

use super::tuning::{TARGETS, Verdict};
use super::{BotTrials, Played, RUNS, Team};
use vineguard_game::input::bots::Skill;
use vineguard_game::scripts::{Difficulty, Year};
use vineguard_game::toolbox::geometry::{Area, SCREEN};
use vineguard_game::toolbox::ticks;
use vineguard_game::toolbox::words::{count, minutes, title};

const LENGTH_S: (f32, f32) = (90.0, 270.0);
/// With more clusters to spare than this, no number of thieves is a danger.
const MOST_SPARE: u32 = 12;

pub fn who(team: Team) -> String {
    let kind = match team.skill {
        Skill::Novice => "beginner",
        Skill::Expert => "expert",
        _ => "average player",
    };
    team.on.map(|on| title(on.as_ref()) + ": ").unwrap_or_default() + &count(team.size, kind)
}

fn middle<T: Ord + Copy>(mut values: Vec<T>) -> Option<T> {
    values.sort();
    values.get(values.len() / 2).copied()
}

/// Of the runs that filled the jar or, in a harvest, of all of them.
pub fn usual_ticks(runs: &[&Played]) -> Option<u32> {
    middle(runs.iter().filter(|run| run.stars.jar || run.team.on.is_none()).map(|run| run.ticks).collect())
}

pub fn usual_rounds(runs: &[&Played]) -> usize {
    middle(runs.iter().map(|run| run.rounds_won).collect()).unwrap_or(0)
}

/// A few sentences. `year` is the level's as it is now.
pub fn advice(trials: &BotTrials, year: &Year) -> Vec<String> {
    if let Some(cause) = &trials.failure {
        return vec![format!("The bots could not finish. {cause}")];
    } else if let Some(on) = trials.tuning {
        return vec![format!("Tuning {}. This takes a minute or two, and you can go on editing.", title(on.as_ref()))];
    } else if trials.is_running() {
        return vec![format!("Playing: {} of {} runs.", trials.played.len(), trials.teams.len() as u64 * RUNS)];
    }
    let tuned = trials.was_tuned.then(|| {
        let (foxes, speed) = (year.round.foxes_per_cluster, year.round.fox_speed_percent);
        format!("Tuned: each cluster calls {foxes} foxes, at {speed}% speed. Ctrl+Z takes that back.")
    });
    let judged = if trials.teams.contains(&Team::EXPERTS) { of_the_year(trials, year) } else { of_a_harvest(trials) };
    tuned.into_iter().chain(judged).chain(losses(trials)).collect()
}

fn of_the_year(trials: &BotTrials, year: &Year) -> Vec<String> {
    let (mut advice, spare) = (Vec::new(), year.round.crop_clusters.saturating_sub(year.round.goal_clusters));
    for target in &TARGETS {
        let (runs, on) = (trials.runs_of(target.team), target.team.on.unwrap_or_default());
        let number = match on {
            Difficulty::Hearty => format!("Foxes Per Cluster in Phases (now {})", year.round.foxes_per_cluster),
            Difficulty::Gentle => format!("Gentle's Thieves Percent in Details (now {})", year.gentle.thieves_percent),
            Difficulty::Wild => format!("Wild's Thieves Percent in Details (now {})", year.wild.thieves_percent),
        };
        let (name, wins) = (title(on.as_ref()), runs.iter().filter(|run| run.stars.jar).count());
        let team = who(Team { on: None, ..target.team });
        advice.push(match target.judge(&runs) {
            Verdict::Right => format!("{name} is about right: {team} are in danger, and win {wins} of {RUNS}."),
            Verdict::TooHard => format!("{name} is too hard: {team} win {wins} of {RUNS}. Lower {number}."),
            Verdict::TooEasy if spare > MOST_SPARE => {
                format!("{name} is too easy: the team may lose {spare} clusters. Try {MOST_SPARE} or fewer, in the Year form.")
            }
            Verdict::TooEasy if target.team.on == Some(Difficulty::Wild) && year.wild.thieves_percent >= 350 => {
                format!("{name} is too easy: {team} guard every vine. Plant some farther apart, or add a mark.")
            }
            Verdict::TooEasy => format!("{name} is too easy: {team} are seldom close to losing. Raise {number}."),
        });
    }
    if TARGETS.iter().any(|target| target.judge(&trials.runs_of(target.team)) != Verdict::Right) && !trials.was_tuned {
        advice.push("Tune the thieves can find those numbers for you.".to_owned());
    }
    let (pair, jar) = (usual_ticks(&trials.runs_of(TARGETS[0].team)), year.round.goal_clusters);
    if let Some(length) = pair.filter(|length| !(ticks(LENGTH_S.0)..=ticks(LENGTH_S.1)).contains(length)) {
        let (how, better) =
            (if length > ticks(LENGTH_S.1) { "long" } else { "short" }, jar * ticks(150.0) / length.max(1));
        // The rest may only be a result of this.
        advice.insert(
            0,
            format!(
                "It is {how}: a pair takes {}. Try a jar of {} clusters, not {jar}.",
                minutes(length),
                better.max(1)
            ),
        );
    }
    let won = |star: fn(&Played) -> bool| trials.played.iter().filter(|run| star(run)).count();
    let jars = won(|run| run.stars.jar);
    if jars > 0 && won(|run| run.stars.crop) == 0 {
        advice.push(format!("Nobody won the second star. Let them lose more than {}.", year.most_lost));
    }
    match won(|run| run.stars.deed) {
        0 if jars > 0 && year.deed.is_spotless() => {
            advice.push("Nobody won the third star. Choose another.".to_owned())
        }
        0 if jars > 0 => advice.push(format!(
            "Nobody won the third star. Ask for it fewer than {} times, or choose another.",
            year.deed_count
        )),
        all if all == jars && jars > 0 && !year.deed.is_spotless() => {
            advice.push(format!("Every win had the third star. Ask for it more than {} times.", year.deed_count));
        }
        _ => {}
    }
    advice
}

fn of_a_harvest(trials: &BotTrials) -> Vec<String> {
    let rounds = |skill| usual_rounds(&trials.runs_of(Team { size: 2, skill, on: None }));
    vec![match (rounds(Skill::Novice), rounds(Skill::Average)) {
        (0, _) => {
            "Two beginners lose the first round. In its row of Phases, raise Fox Every S or Crop Clusters.".to_owned()
        }
        (_, 8..) => "Two average players never lose. In the later rows of Phases, lower Fox Every S.".to_owned(),
        (beginners, average) => {
            format!("Two beginners win {}, and two average players {average}.", count(beginners, "round"))
        }
    }]
}

/// The sixth of the screen where thieves took the most.
fn losses(trials: &BotTrials) -> Option<String> {
    let taken_in = |part: Area| {
        trials.heat.thefts.cells().filter(|(tile, _)| part.contains(tile.centre())).map(|(_, share)| share).sum::<f32>()
    };
    let names = [
        "high on the left",
        "high in the middle",
        "high on the right",
        "low on the left",
        "low in the middle",
        "low on the right",
    ];
    let (width, height) = (SCREEN.width() / 3.0, SCREEN.height() * 0.6);
    let parts = (0_u8..).zip(names).map(|(at, name)| {
        (name, taken_in(Area::new(width * f32::from(at % 3), height * f32::from(at / 3), width, height)))
    });
    let (name, most) = parts.max_by(|(_, one), (_, other)| one.total_cmp(other)).filter(|(_, most)| *most > 0.0)?;
    Some(format!(
        "Thieves grab the most fruit {name}: {:.0}% of it. The red squares show where.",
        100.0 * most / taken_in(SCREEN)
    ))
}
