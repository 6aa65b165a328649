//! Finds thieves for each difficulty that leave a team in danger, and yet let it win as often as it should.

use super::{Played, Team};
use fyrox::graph::SceneGraph;
use vineguard_game::input::bots::Skill;
use vineguard_game::level::Level;
use vineguard_game::scripts::{Difficulty, Director, Grade, Phase, Year};

const SEEDS: std::ops::Range<u64> = 101..109;
const HALVINGS: u32 = 5;

/// Those of docs/dev/balance.md. All are shares, from 0 to 1.
pub struct Target {
    pub team: Team,
    pub least_wins: f32,
    pub most_wins: f32,
    pub least_danger: f32,
}

/// Hearty comes first, since the other two are bent from it.
pub const TARGETS: [Target; 3] = [
    Target {
        team: Team { size: 2, skill: Skill::Average, on: Some(Difficulty::Hearty) },
        least_wins: 0.8,
        most_wins: 1.0,
        least_danger: 0.5,
    },
    Target {
        team: Team { size: 2, skill: Skill::Novice, on: Some(Difficulty::Gentle) },
        least_wins: 0.85,
        most_wins: 1.0,
        least_danger: 0.33,
    },
    Target {
        team: Team { size: 4, skill: Skill::Average, on: Some(Difficulty::Wild) },
        least_wins: 0.2,
        most_wins: 0.75,
        least_danger: 0.5,
    },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    TooEasy,
    Right,
    TooHard,
}

impl Target {
    /// So few runs are judged to the nearest one.
    pub fn judge(&self, runs: &[&Played]) -> Verdict {
        let (wins, of) =
            (runs.iter().filter(|run| run.stars.jar).count() as f32, |share: f32| (share * runs.len() as f32).round());
        let in_danger = runs.iter().filter(|run| run.danger >= self.least_danger).count();
        if wins < of(self.least_wins) {
            Verdict::TooHard
        } else if wins > of(self.most_wins) || 2 * in_danger < runs.len() {
            Verdict::TooEasy
        } else {
            Verdict::Right
        }
    }
}

/// Sets one difficulty's thieves, from the fewest and slowest at 0 to the most and quickest at 1.
fn turn(year: &mut Year, on: Difficulty, knob: f32, ravens_a_fox: f32) {
    let between = |least: f32, most: f32| (least + (most - least) * knob).round() as u32;
    let hundredths = |number: f32| (number * 100.0).round() / 100.0;
    match on {
        Difficulty::Hearty => {
            let foxes_per_cluster = hundredths(0.1 * 30_f32.powf(knob));
            let ravens_per_cluster = hundredths(foxes_per_cluster * ravens_a_fox).min(10.0);
            let (foxes, fox_every_s) = (year.round.foxes.max(12), year.round.fox_every_s.max(30.0));
            let fox_speed_percent = between(60.0, 140.0);
            year.round =
                Phase { foxes, fox_every_s, foxes_per_cluster, ravens_per_cluster, fox_speed_percent, ..year.round };
        }
        Difficulty::Gentle => {
            year.gentle =
                Grade { thieves_percent: between(10.0, 100.0), pace_percent: between(60.0, 100.0), ..year.gentle }
        }
        Difficulty::Wild => {
            let (thieves_percent, pace_percent, spare_percent) =
                (between(110.0, 400.0), between(105.0, 200.0), between(100.0, 50.0));
            year.wild = Grade { thieves_percent, pace_percent, spare_percent, ..year.wild };
        }
    }
}

/// Gives `year` the thieves of the `tuned` one, and leaves whatever else has been edited meanwhile.
pub fn take_thieves(year: &mut Year, tuned: &Year) {
    let Phase { foxes, fox_every_s, foxes_per_cluster, ravens_per_cluster, fox_speed_percent, .. } = tuned.round;
    year.round = Phase { foxes, fox_every_s, foxes_per_cluster, ravens_per_cluster, fox_speed_percent, ..year.round };
    (year.gentle, year.wild) = (tuned.gentle, tuned.wild);
}

/// Changes the level. Where no setting is right, it keeps the hardest that is not too hard.
pub(super) fn tune(
    level: &mut Level,
    mut play: impl FnMut(Team, u64, &Level) -> Result<Played, String>,
) -> Result<(), String> {
    let round = level.year().round;
    let ravens_a_fox = round.ravens_per_cluster / round.foxes_per_cluster.max(0.25);
    let set = |level: &mut Level, on, knob| {
        let directors = level.scene.graph.linear_iter_mut().filter_map(|node| node.try_get_script_mut::<Director>());
        directors.for_each(|director| turn(&mut director.year, on, knob, ravens_a_fox));
    };
    for target in &TARGETS {
        let (on, mut easier, mut harder) = (target.team.on.unwrap_or_default(), 0.0, 1.0);
        for _ in 0..HALVINGS {
            let knob = f32::midpoint(easier, harder);
            set(level, on, knob);
            let runs: Vec<Played> = SEEDS.map(|seed| play(target.team, seed, level)).collect::<Result<_, _>>()?;
            let verdict = target.judge(&runs.iter().collect::<Vec<_>>());
            *if verdict == Verdict::TooHard { &mut harder } else { &mut easier } = knob;
            if verdict == Verdict::Right {
                break;
            }
        }
        set(level, on, easier);
    }
    Ok(())
}
