//! The screens of the Vineyard Year, and what they keep.

use crate::couch::*;
use crate::looking::{follow, in_the_menu, look, look_at_each_row};
use vineguard_game::level::Listing;
use vineguard_game::run::{Mode, Stars};
use vineguard_game::scripts::Difficulty;
use vineguard_game::sprites::{Quad, atlas};

pub const PAD: Hands = Hands::Pad(0);
pub const ALL_THREE: Stars = Stars { jar: true, crop: true, deed: true };

pub fn levels(visit: &mut Visit) -> Vec<Listing> {
    visit.app().couch.loader.listings().into_iter().filter(|listing| listing.year.is_some()).collect()
}

/// Whether the first frame of this sprite is on screen, and how often.
pub fn times_painted(visit: &mut Visit, sprite: &str) -> usize {
    let ([left, top], frame) = (atlas::sprite(sprite, 1).unwrap().at, visit.app().paint());
    let is_it = |quad: &&Quad| (quad.from.left.min(quad.from.right), quad.from.top) == (left, top);
    frame.action.quads.iter().chain(&frame.overlay.quads).filter(is_it).count()
}

/// Seat 0 walks to `x` in the lobby, and hops if it is `up` a step.
pub fn walk_to(visit: &mut Visit, hands: Hands, x: f32, up: bool) {
    let mut held = [false; 3];
    for step in 0..600 {
        let gap = x - visit.game.run().board.view.player(0).unwrap().at.x;
        let arrived = gap.abs() < 8.0;
        let hops = step % 40 < 20 && (up || gap.abs() > 60.0);
        for (control, wanted) in [(LEFT, gap < 0.0), (RIGHT, gap > 0.0), (JUMP, hops)] {
            if std::mem::replace(&mut held[control], wanted && !arrived) != held[control] {
                visit.hold(hands, control, held[control]);
            }
        }
        if arrived {
            return visit.wait(1.0);
        }
        visit.wait(0.02);
    }
    panic!("it never got to {x}");
}

pub fn through_a_door(visit: &mut Visit, x: f32, screen: &str) {
    let way = if x > 320.0 { RIGHT } else { LEFT };
    visit.hold(PAD, way, true);
    visit.wait(0.6);
    look(visit);
    visit.until(|visit| visit.state().screen != "title");
    visit.hold(PAD, way, false);
    visit.reach(screen);
}

/// From a level's card to its stars, with helpers doing the work.
pub fn play_the_level(visit: &mut Visit, hands: Hands) -> Stars {
    visit.reach("card");
    look(visit);
    visit.tap(hands, DOWN);
    visit.wait(20.0);
    look(visit);
    visit.reach("stars");
    visit.wait(2.0);
    look(visit);
    visit.game.run().stars()
}

#[test]
fn enter_and_the_other_gate_begin_the_harvest_and_the_mouse_finds_the_year() {
    let (mut by_enter, mut by_gate, mut by_mouse) = (Visit::new(""), Visit::new(""), Visit::new(""));
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| by_enter.tap_key(code));
    by_enter.reach("play");
    by_gate.tap(PAD, JUMP);
    through_a_door(&mut by_gate, 26.0, "play");
    assert_eq!([by_enter.state().mode, by_gate.state().mode], [Mode::Harvest; 2]);

    by_mouse.app().couch.store.add_stars("vineyard", Difficulty::Gentle, ALL_THREE);
    let (_, sign) = by_mouse.app().paint().action.lines.into_iter().find(|(line, _)| line == "The story").unwrap();
    by_mouse.click_at(sign.centre());
    by_mouse.reach("map");
    let last = levels(&mut by_mouse).pop().unwrap();
    let stop = by_mouse.app().paint().overlay.lines.iter().find(|(line, _)| line.parse().ok() == last.year).unwrap().1;
    by_mouse.click_at(stop.centre());
    by_mouse.reach("card");
    assert_eq!(by_mouse.state().level, last.name, "every level is open from the start");
}

#[test]
fn the_map_opens_at_what_comes_next_and_leads_home_in_either_text_size() {
    for large_text in [false, true] {
        let mut visit = in_the_menu(crate::looking::with_text(large_text));
        let year = levels(&mut visit);
        visit.app().couch.store.add_stars(&year[0].name, Difficulty::Gentle, Stars { jar: true, ..Stars::default() });
        visit.choose(ARROWS, "The Vineyard Year");
        visit.reach("map");
        assert_eq!(visit.state().selected.as_ref(), Some(&year[1].title));
        for way in [RIGHT, LEFT].into_iter().flat_map(|way| [way; 17]) {
            visit.tap(ARROWS, way);
            visit.wait(0.7);
            look(&mut visit);
        }
        visit.tap(ARROWS, JUMP);
        visit.reach("title");
    }
}

fn on_the_first_level(flags: &str) -> Visit {
    let first = levels(&mut Visit::new("")).remove(0).name;
    Visit::new(&format!("--mode year --level {first} --seed 1 {flags}"))
}

#[test]
fn stars_are_stored_as_the_jar_fills_but_not_for_helpers_alone() {
    for (keys, stored) in [(&["ArrowLeft", "Enter"][..], true), (&["Enter"], false)] {
        let mut visit = on_the_first_level("--bots 3");
        keys.iter().for_each(|code| visit.tap_key(code));
        visit.reach("card");
        visit.tap_key("Enter");
        visit.until(|visit| visit.game.run().stars().jar);
        let won = visit.game.run().stars().count();
        assert_eq!(visit.again().app().couch.store.total_stars(), if stored { won } else { 0 });
        visit.reach("stars");
        visit.wait(3.0);
        assert_eq!(visit.text().contains("Daisy"), stored, "the first star earns a hat");
        visit.wait(1.0);
        assert_eq!(visit.app().couch.settings().hats, [stored.into(), 0, 0, 0], "and it drops onto a bare head");
    }
}

#[test]
fn a_lost_level_takes_no_star_away_and_is_tried_again_with_one_press() {
    let mut visit = on_the_first_level("");
    let level = visit.app().couch.plans.level.name.clone();
    visit.app().couch.store.add_stars(&level, Difficulty::Gentle, Stars { jar: true, crop: false, deed: true });
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    assert_eq!(play_the_level(&mut visit, ARROWS), Stars::default());
    assert_eq!(visit.selected().as_deref(), Some("Try again"));
    assert_eq!(visit.again().app().couch.store.total_stars(), 2);
    visit.tap(ARROWS, RIGHT);
    visit.reach("card");
    assert_eq!((visit.state().level, visit.state().tick), (level, 0));
}

#[test]
fn a_level_has_a_replay_that_earns_nothing_and_a_challenge() {
    let mut visit = on_the_first_level("--bots 3");
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    let stars = play_the_level(&mut visit, ARROWS);
    follow(&mut visit, &["Save the replay", "Challenge a friend", "Back"]);
    let (played, code) = (visit.state(), visit.challenge().unwrap().code());

    let mut watcher = Visit::new("");
    watcher.drop_files(visit.drawer.saved.borrow().iter().cloned());
    watcher.reach("stars");
    look_at_each_row(&mut watcher);
    assert_eq!((watcher.game.run().stars(), watcher.state().checksum), (stars, played.checksum));
    assert_eq!(watcher.app().couch.store.total_stars(), 0);

    for large_text in [false, true] {
        let mut friend = Visit::new(&format!("--challenge {code} --bots 3"));
        friend.app().couch.change_settings(|settings| settings.large_text = large_text);
        ["ArrowLeft", "Enter"].into_iter().for_each(|code| friend.tap_key(code));
        assert_eq!(play_the_level(&mut friend, ARROWS), stars);
        let again = friend.state();
        assert_eq!((&again.level, again.seed), (&played.level, played.seed));
        assert_eq!(friend.app().couch.session.to_beat_ticks, Some(visit.game.run().report.play_ticks()));
        look_at_each_row(&mut friend);
    }
}

#[test]
fn the_stand_offers_only_earned_hats_and_one_is_worn_in_play_and_remembered() {
    let mut visit = Visit::new("");
    visit.app().couch.store.add_stars("one", Difficulty::Gentle, ALL_THREE);
    visit.tap(PAD, JUMP);
    walk_to(&mut visit, PAD, 448.0, false);
    let worn = [(); 4].map(|()| {
        visit.tap(PAD, DOWN);
        look(&mut visit);
        visit.app().couch.settings().hats[0]
    });
    assert_eq!(worn, [1, 2, 0, 1]);
    let mut later = visit.again();
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| later.tap_key(code));
    later.reach("play");
    assert_eq!(times_painted(&mut later, "hat_1"), 1);

    (0..11).for_each(|level| visit.app().couch.store.add_stars(&level.to_string(), Difficulty::Gentle, ALL_THREE));
    (0..11).for_each(|_| visit.tap(PAD, DOWN));
    visit.tap(WASD, LEFT);
    visit.wait(1.0);
    look(&mut visit);
    assert!(visit.text().contains("Crown"));
    assert_eq!(times_painted(&mut visit, "hat_12"), 3, "on the stand, on a head and in the lesson");
}

#[test]
fn from_a_first_start_walking_right_reaches_the_storys_first_level_within_fifteen_seconds() {
    let (mut visit, mut waited) = (Visit::new(""), 0);
    visit.hold(ARROWS, RIGHT, true);
    visit.until(|visit| {
        waited += 1;
        visit.state().screen == "story"
    });
    visit.hold(ARROWS, RIGHT, false);
    // The opening says how it is skipped, and this allows three seconds for reading that.
    visit.wait(3.0);
    waited += vineguard_game::toolbox::ticks(3.0);
    visit.tap(ARROWS, DOWN);
    visit.until(|visit| {
        waited += 1;
        visit.state().screen == "card"
    });
    assert!(waited < vineguard_game::toolbox::ticks(10.0), "five seconds are left for reading the card: {waited}");
    visit.wait(0.6);
    visit.tap(ARROWS, DOWN);
    assert_eq!((visit.state().screen, visit.state().level.as_str()), ("play", "vineyard"));
}

#[test]
fn a_challenge_in_the_year_is_kept_at_the_storys_door() {
    let mut visit = on_the_first_level("--bots 3");
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    play_the_level(&mut visit, ARROWS);
    let challenge = visit.challenge().unwrap();
    let mut friend = Visit::new(&format!("--challenge {}", challenge.code()));
    friend.tap(PAD, JUMP);
    through_a_door(&mut friend, 614.0, "card");
    assert!(challenge.ticks.is_some() && friend.app().couch.session.to_beat_ticks == challenge.ticks);
}

#[test]
fn the_card_tells_helpers_on_their_own_that_they_earn_no_stars() {
    let mut visit = on_the_first_level("--bots 3");
    visit.tap_key("Enter");
    visit.reach("card");
    assert!(visit.text().contains("Helpers alone earn no stars"));
}

#[test]
fn a_deed_that_was_done_in_a_lost_level_is_said_to_need_the_jar() {
    let mut visit = on_the_first_level("--bots 3");
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    visit.reach("card");
    visit.tap_key("Enter");
    visit.until(|visit| visit.state().act == 3);
    (0..3).for_each(|_| visit.app().couch.players.change_helpers(-1));
    visit.reach("stars");
    assert!(visit.text().contains("Needs a full jar"), "{}", visit.text());
}

#[test]
fn rivals_are_in_every_table_and_passing_one_is_announced_but_none_is_ever_stored() {
    let mut visit = on_the_first_level("--bots 3");
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    play_the_level(&mut visit, ARROWS);
    visit.wait(2.0);
    look(&mut visit);
    assert!(visit.text().contains("You have passed"), "{}", visit.text());
    follow(&mut visit, &["High scores"]);
    let rivals = ["Noah", "Naboth", "Zacchaeus"];
    assert!(rivals.iter().all(|name| visit.text().contains(name)), "{}", visit.text());
    let (code, store) = (visit.challenge().unwrap().code(), &visit.app().couch.store);
    assert!(store.scores().len() == 1 && !rivals.iter().any(|name| (store.backup().unwrap() + &code).contains(name)));
}
