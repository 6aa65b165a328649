//! Plays, continues, retries and shares at random. Each run has one time, one team and one name wherever it is shown.

use crate::couch::*;
use crate::looking::in_the_menu;
use vineguard_game::toolbox::dice::{Dice, Roller};
use vineguard_game::toolbox::words::minutes;

const LEVELS: [(&str, &str); 3] =
    [("vineyard", "First Fruits"), ("ravens_rock", "Ravens' Rock"), ("the_boar", "The Boar")];

fn shows(visit: &mut Visit, facts: &[&str]) {
    let text = visit.text();
    facts.iter().for_each(|fact| assert!(text.contains(fact), "{fact} is not in:\n{text}"));
}

/// Someone brushes the keys of a free set, and leaves again.
fn stray_in(visit: &mut Visit) {
    visit.tap(WASD, LEFT);
    visit.wait(1.0);
    visit.open_menu(WASD);
    let leaves = visit.app().couch.players.people().last().map(|seat| format!("Player {} leaves", seat + 1));
    visit.choose(WASD, &leaves.unwrap());
}

fn the_result_agrees_everywhere(visit: &mut Visit, name: &str, helpers: u8) {
    let played = visit.game.run().report.play_ticks();
    let score = visit.again().app().couch.store.scores().iter().rfind(|score| score.ticks == played).cloned();
    let (score, time) = (score.expect("a stored score has the run's time"), minutes(played));
    assert_eq!((score.players, score.helpers), (1, helpers));
    shows(visit, &[&time, name]);
    visit.choose(ARROWS, "High scores");
    shows(visit, &[&time, name, "1 player"]);
    if visit.challenge().is_some() {
        visit.choose(ARROWS, "Challenge a friend");
        let message = visit.drawer.copied.take();
        assert!(message.contains(name) && message.contains(&format!("with {} playing", 1 + helpers)), "{message}");
        assert_eq!(message.contains("with assists"), score.assisted, "{message}");
        assert_eq!(message.contains(&time), score.mode == "year", "{message}");
    }
    visit.choose(ARROWS, "Save the replay");
    assert!(visit.app().couch.store.kept_replays().iter().any(|replay| replay.title.ends_with(name)));
    visit.choose(ARROWS, "Back");
}

fn an_evening(seed: u64) {
    let mut dice = Dice::new(seed, Roller::Bot(0));
    let ((level, name), mut helpers) = (LEVELS[seed as usize % 3], 2 + dice.roll(2) as u8);
    let is_year = seed % 4 == 3;
    let mode = if is_year { "--mode year --difficulty gentle" } else { "" };
    let mut visit = Visit::new(&format!("--level {level} --bots {helpers} --seed {seed} {mode}"));
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    if is_year {
        visit.reach("card");
        shows(&mut visit, &[name]);
        visit.tap_key("Enter");
    }
    visit.reach("play");
    if dice.chance(50) {
        stray_in(&mut visit);
    }
    if is_year {
        visit.reach("stars");
        return the_result_agrees_everywhere(&mut visit, name, helpers);
    }
    visit.reach("festival");
    let time = minutes(visit.app().couch.store.scores()[0].ticks);
    shows(&mut visit, &[&time]);
    if dice.chance(50) {
        (visit, helpers) = (in_the_menu(visit.again()), 3);
        visit.choose(ARROWS, "Continue");
    } else {
        visit.leave_the_festival();
    }
    let change_helpers =
        |visit: &mut Visit, step| (0..helpers).for_each(|_| visit.app().couch.players.change_helpers(step));
    visit.wait(20.0 + dice.roll(10) as f32);
    change_helpers(&mut visit, -1);
    visit.reach("gameover");
    the_result_agrees_everywhere(&mut visit, name, helpers);
    let lost_with = visit.state().juice_ml;
    visit.choose(ARROWS, "Try this round again");
    change_helpers(&mut visit, 1);
    visit.until(|visit| visit.state().juice_ml > lost_with);
    visit.end_the_run();
    the_result_agrees_everywhere(&mut visit, name, helpers);
    visit.choose(ARROWS, "Name the team");
    visit.type_text("Owls");
    visit.tap_key("Enter");
    let teams: Vec<String> = visit.app().couch.store.scores().iter().map(|score| score.team.clone()).collect();
    assert_eq!(teams, ["Owls"; 2]);
}

#[test]
fn each_run_has_one_time_one_team_and_one_name() {
    (0..8).for_each(an_evening);
}
