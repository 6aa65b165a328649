use super::report::advice;
use super::tuning::{TARGETS, Verdict, take_thieves};
use super::*;
use crate::desk::change_year;
use crate::testing::{Bench, assets};

fn tried(bench: &mut Bench, is_for_the_year: bool, tunes_first: bool) -> BotTrials {
    let level = bench.open.make_purified_scene(&mut bench.headless.engine);
    let mut trials = BotTrials::begin(Job { level, assets: assets(), is_for_the_year, phase: 1, tunes_first });
    while trials.is_running() {
        if !trials.poll() {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
    }
    trials
}

fn year(bench: &mut Bench) -> Year {
    Year::clone(&bench.desk().director().unwrap().1.year)
}

#[test]
fn a_year_level_with_no_thieves_is_called_too_easy_and_tuning_brings_danger_that_undo_takes_back() {
    let mut bench = Bench::starter();
    let calm = |year: &mut Year| {
        let round = &mut year.round;
        (round.goal_clusters, round.crop_clusters, round.foxes, round.foxes_per_cluster, round.ravens_per_cluster) =
            (8, 12, 0, 0.0, 0.0);
    };
    bench.edit(|desk| vec![change_year(desk.director().unwrap().0, calm)]);
    let (before, trials) = (year(&mut bench), tried(&mut bench, true, false));
    assert!(Difficulty::ALL.iter().all(|on| trials.played.iter().any(|run| run.team.on == Some(*on) && run.stars.jar)));
    let said = advice(&trials, &before).join("\n");
    assert!(
        said.contains("Hearty is too easy") && said.contains("Raise Foxes Per Cluster") && said.contains("It is short"),
        "{said}"
    );

    let mut trials = tried(&mut bench, true, true);
    let pair = trials.runs_of(TARGETS[0].team);
    assert!(TARGETS[0].judge(&pair) != Verdict::TooHard && pair.iter().any(|run| run.danger >= 0.5));
    let tuned = trials.tuned.take().unwrap();
    bench.edit(|desk| vec![change_year(desk.director().unwrap().0, move |year| take_thieves(year, &tuned))]);
    assert!(year(&mut bench).round.foxes_per_cluster > 0.1 && year(&mut bench).round.goal_clusters == 8);
    bench.undo();
    assert_eq!(year(&mut bench), before);
}
