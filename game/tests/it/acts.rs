//! Acts and ferries, in the shipped levels and in a designer's.

use crate::levels_draft::{Draft, game};
use crate::play::vineyard;
use crate::properties::shuffle;
use vineguard_game::input::bots::Skill::Average;
use vineguard_game::run::{Mode, Setup, What};
use vineguard_game::scripts::{Difficulty, Director, Ferry};
use vineguard_game::simulate::{Trial, play};
use vineguard_game::toolbox::mover::Ground;
use vineguard_game::toolbox::ticks;

fn year(seed: u64) -> Trial {
    let setup =
        Setup { mode: Mode::Year, difficulty: Some(Difficulty::Hearty), cannot_lose: true, seed, ..Setup::default() };
    Trial { setup, skills: vec![Average; 3], rounds: None, ..Trial::default() }
}

#[test]
fn every_level_has_three_acts_that_differ_each_announced_and_no_change_costs_a_cluster() {
    let (mut game, _) = vineyard();
    let mut ridden = Vec::new();
    for name in game.loader.shipped() {
        let level = game.loader.level(&name).unwrap();
        let (mut news, mut rides, mut crop, mut grounds) = (Vec::new(), 0, None, Vec::new());
        play(&mut game, &level, &year(1), |run| {
            let (view, events) = (&run.board.view, &run.board.events);
            let is_an_act = |what: &What| matches!(what, What::ActHeralded | What::ActBegan);
            news.extend(events.iter().map(|event| event.what).filter(is_an_act).map(|what| (what, run.report.ticks)));
            rides += view.players.iter().filter(|it| matches!(it.body.ground, Some(Ground::Ferry(_)))).count();
            let whole = view.round.unbudded as usize + view.clusters().count();
            let is_eventful = events
                .iter()
                .any(|it| it.what.is_a_loss() || matches!(it.what, What::Loaded { .. } | What::Worked { .. }));
            if let Some(before) = crop.replace(whole).filter(|_| view.round.act_is_new && !is_eventful) {
                assert_eq!(whole, before, "{name}");
            }
            if grounds.len() == view.round.act {
                grounds.push((run.board.layout.terrain.clone(), view.vines.len()));
            }
        })
        .unwrap();
        let [(What::ActHeralded, a), (What::ActBegan, b), (What::ActHeralded, c), (What::ActBegan, d)] = news[..]
        else {
            panic!("{name}: {news:?}")
        };
        assert_eq!([b - a, d - c], [ticks(3.0); 2], "{name}");
        assert!(grounds[0].0 != grounds[1].0 && grounds[1] != grounds[2], "{name}");
        ridden.extend((rides > ticks(3.0) as usize).then_some(name));
    }
    assert!(ridden.len() >= 4, "{ridden:?}");
}

#[test]
fn in_a_harvest_no_two_rounds_in_a_row_have_the_same_act() {
    let (mut game, level) = vineyard();
    let (setup, mut acts) = (Setup { phase: 2, cannot_lose: true, ..Setup::default() }, Vec::new());
    let trial = Trial { setup, skills: vec![Average; 4], rounds: Some(3), ..Trial::default() };
    play(&mut game, &level, &trial, |run| {
        let round = &run.board.view.round;
        acts.extend(run.board.view.is_playing().then_some((round.number, round.act)));
    })
    .unwrap();
    acts.dedup();
    assert_eq!(acts[..3], [(2, 1), (3, 2), (4, 0)]);
}

#[test]
fn the_first_level_has_no_thief_before_its_last_act() {
    let ((mut game, level), mut acts_with_thieves) = (vineyard(), Vec::new());
    play(&mut game, &level, &year(1), |run| {
        let view = &run.board.view;
        acts_with_thieves.extend((!view.foxes.is_empty() || !view.ravens.is_empty()).then_some(view.round.act));
    })
    .unwrap();
    acts_with_thieves.dedup();
    assert_eq!(acts_with_thieves, [2]);
}

#[test]
fn the_order_of_nodes_changes_nothing_through_three_acts_with_vines_or_the_press_aboard() {
    let (mut game, _) = vineyard();
    for name in ["mill_stream", "great_feast"] {
        let mut level = game.loader.level(name).unwrap();
        let report = play(&mut game, &level, &year(2), |_| {}).unwrap();
        shuffle(&mut level, 1);
        assert_eq!(play(&mut game, &level, &year(2), |_| {}).unwrap(), report, "{name}");
    }
}

/// What the check says of the starter level, with three acts and a raft, once `change` has been made.
fn said(change: impl Fn(&mut Draft)) -> String {
    let mut draft = Draft::new(&game().loader);
    let director = draft.script::<Director>("Director");
    (*director.second_act_percent, *director.third_act_percent) = (30, 60);
    draft.add("raft", "Raft", 120.0, 100.0);
    change(&mut draft);
    draft.problems().iter().map(|problem| format!("{}\n", problem.message)).collect()
}

fn add_aboard(draft: &mut Draft, prefab: &str, right: f32) {
    draft.add(prefab, "Rider", 0.0, 0.0);
    draft.put_aboard("Rider", "Raft", right);
}

#[test]
fn the_check_judges_every_act_and_every_ferry() {
    assert_eq!(said(|_| {}), "");
    type Change = fn(&mut Draft);
    let cases: [(Change, &str); 9] = [
        (|it| it.keep_to("Ground", [true, true, false]), "In act 3: "),
        (|it| it.keep_to("Winepress", [true; 3]), "must be in every act"),
        (|it| it.keep_to("Raft", [false; 3]), "is in none of the level's acts"),
        (|it| *it.script::<Director>("Director").second_act_percent = 70, "out of order"),
        (|it| *it.script::<Ferry>("Raft").to_down_px = 256.0, "into a wall or off the screen"),
        (|it| *it.script::<Ferry>("Raft").to_right_px = 480.0, "too fast"),
        (|it| it.put_aboard("Winepress", "Raft", 0.0), "only with both pistons"),
        (|it| add_aboard(it, "well", 0.0), "cannot ride"),
        (|it| add_aboard(it, "vine", 40.0), "not standing on its ferry"),
    ];
    for (change, fault) in cases {
        let said = said(change);
        assert!(said.contains(fault), "{fault}: {said}");
    }
}
