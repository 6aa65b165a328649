//! Choosing how hard the Year is, and being a little one, as a family would.

use crate::couch::*;
use crate::looking::look;
use crate::year::walk_to;
use vineguard_game::input::replay::Replay;
use vineguard_game::modes::Challenge;
use vineguard_game::run::What;
use vineguard_game::scripts::Difficulty::{Gentle, Hearty, Wild};

fn on_the_map(visit: &mut Visit) {
    visit.tap(ARROWS, LEFT);
    visit.tap_key("Escape");
    visit.choose(ARROWS, "The Vineyard Year");
    visit.reach("map");
}

fn begin(visit: &mut Visit) {
    visit.reach("card");
    look(visit);
    visit.tap_key("Enter");
    visit.reach("play");
}

#[test]
fn down_on_the_map_chooses_the_difficulty_which_is_remembered_and_names_the_score_replay_and_challenge() {
    let mut visit = Visit::new("--bots 3 --seed 1");
    on_the_map(&mut visit);
    for name in ["Hearty", "Wild", "Gentle", "Hearty"] {
        assert!(visit.text().contains(name), "{}", visit.text());
        look(&mut visit);
        visit.tap(ARROWS, DOWN);
    }
    visit.app().couch.change_settings(|settings| settings.cannot_lose = true);
    visit.tap(ARROWS, JUMP);
    begin(&mut visit);
    assert_eq!(visit.state().difficulty, Some(Wild));
    visit.reach("stars");
    let code = visit.challenge().unwrap().code();
    let couch = &visit.app().couch;
    assert_eq!(couch.store.scores()[0].difficulty, Some(Wild));
    assert!(couch.store.stars_on("vineyard", Wild).jar && couch.store.stars_on("vineyard", Gentle).jar);
    assert_eq!(
        Replay::decode(couch.session.replay().unwrap().encode().as_bytes()).unwrap().setup.difficulty,
        Some(Wild)
    );
    assert_eq!(Challenge::read(&code, &couch.loader.shipped()).unwrap().setup.difficulty, Some(Wild));
    assert_eq!(visit.again().app().couch.plans.difficulty, Wild);
    assert_eq!(Visit::new(&format!("--challenge {code} --screen play")).state().difficulty, Some(Wild));
}

#[test]
fn a_loss_offers_the_gentler_difficulty_and_an_easy_win_the_wilder() {
    for (flags, row, then) in
        [("", "With fewer foxes", Gentle), ("--bots 3 --difficulty gentle", "With more foxes!", Hearty)]
    {
        let mut visit = Visit::new(&format!("--seed 1 --mode year --screen play {flags}"));
        visit.tap(ARROWS, LEFT);
        visit.reach("stars");
        visit.wait(3.0);
        visit.choose(ARROWS, row);
        visit.reach("play");
        assert_eq!((visit.state().difficulty, visit.again().app().couch.plans.difficulty), (Some(then), then));
    }
}

#[test]
fn in_the_year_gentle_takes_the_place_of_gentler_foxes_and_is_no_assist() {
    let mut before = Visit::new("");
    before.app().couch.change_settings(|settings| settings.gentle_foxes = true);
    let mut visit = Visit::with("--mode year --screen play", before.shelf, before.drawer);
    let setup = visit.game.run().board.setup.clone();
    assert_eq!(
        (setup.difficulty, setup.gentle_foxes, visit.app().couch.session.assisted),
        (Some(Gentle), false, false)
    );
}

#[test]
fn one_press_at_the_duck_makes_a_little_one_whose_cluster_a_helper_takes_to_her_credit() {
    let mut visit = Visit::new("--bots 1 --seed 1");
    visit.tap(ARROWS, LEFT);
    walk_to(&mut visit, ARROWS, 142.0, false);
    visit.tap(ARROWS, DOWN);
    look(&mut visit);
    assert!(visit.state().players[0].little && visit.again().app().couch.settings().little_ones[0]);
    visit.tap_key("Enter");
    visit.reach("play");
    let view = &visit.game.run().board.view;
    let floor = view.player(0).unwrap().at.y;
    let vine = view.vines.iter().find(|vine| vine.at.y == floor).unwrap().at;
    walk_to(&mut visit, ARROWS, vine.x, false);
    visit.hold(ARROWS, JUMP, true);
    visit.until(|visit| visit.game.run().board.events.iter().any(|event| event.what == What::Credited { seat: 0 }));
    assert_eq!(visit.game.run().tallies[0].delivered, 1);
    assert!(visit.game.run().tallies[0].jumps > 1 && visit.app().couch.session.assisted);
    visit.hold(ARROWS, JUMP, false);
    visit.tap_key("Escape");
    visit.choose(ARROWS, "Player 1: little one");
    assert!(!visit.app().couch.settings().little_ones[0]);
}
