//! The screens of the Vineyard Year, and what they keep.

use crate::couch::*;
use crate::looking::{follow, in_the_menu, look, look_at_each_row};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;
use vineguard_game::level::Listing;
use vineguard_game::run::{Mode, Stars};
use vineguard_game::scripts::Difficulty;
use vineguard_game::show::reel::Reel;
use vineguard_game::show::sound::Tune;
use vineguard_game::sprites::{Painter, Quad, atlas};

const PAD: Hands = Hands::Pad(0);
const ALL_THREE: Stars = Stars { jar: true, crop: true, deed: true };

fn levels(visit: &mut Visit) -> Vec<Listing> {
    visit.app().couch.loader.listings().into_iter().filter(|listing| listing.year.is_some()).collect()
}

fn stars(visit: &mut Visit) -> BTreeMap<String, Stars> {
    levels(visit).into_iter().map(|level| (level.name.clone(), visit.app().couch.store.stars(&level.name))).collect()
}

fn tunes(visit: &mut Visit) -> Vec<Tune> {
    let couch = &visit.app().couch;
    Tune::iter().filter(|tune| couch.mixer.music_gain(*tune, couch.settings()) > 0.0).collect()
}

/// Whether the first frame of this sprite is on screen, and how often.
fn times_painted(visit: &mut Visit, sprite: &str) -> usize {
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

fn through_a_door(visit: &mut Visit, x: f32, screen: &str) {
    let way = if x > 320.0 { RIGHT } else { LEFT };
    visit.hold(PAD, way, true);
    visit.wait(0.6);
    look(visit);
    visit.until(|visit| visit.state().screen != "title");
    visit.hold(PAD, way, false);
    visit.reach(screen);
}

/// Sits through a scene, looking at it every half second.
fn watch_a_scene(visit: &mut Visit) {
    visit.reach("story");
    visit.until(|visit| {
        look(visit);
        visit.wait(0.5);
        visit.state().screen != "story"
    });
}

/// The rows of the page that the map's last sign opens.
fn scenes_on_offer(visit: &mut Visit, hands: Hands) -> Vec<String> {
    visit.reach("map");
    visit.wait(0.6);
    (0..16).for_each(|_| visit.tap(hands, RIGHT));
    visit.tap(hands, JUMP);
    visit.reach("scenes");
    look(visit);
    visit.rows()
}

/// From a level's card to its stars, with helpers doing the work.
fn play_the_level(visit: &mut Visit, hands: Hands) -> Stars {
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

fn sit_through_the_finale(visit: &mut Visit) {
    assert_eq!(tunes(visit), [Tune::Finale]);
    let mut credits = String::new();
    for _ in 0..6 {
        look(visit);
        credits += &visit.text();
        visit.wait(5.0);
    }
    assert!(["HanClinto", "MIT", "Crossway", "Thank you"].iter().all(|credit| credits.contains(credit)), "{credits}");
    visit.tap(PAD, DOWN);
}

#[test]
fn one_pad_goes_through_the_whole_year_and_its_stars_outlast_a_restart_and_a_move() {
    let mut visit = Visit::new("--bots 3 --seed 1");
    visit.app().couch.change_settings(|settings| settings.cannot_lose = true);
    visit.tap(PAD, JUMP);
    through_a_door(&mut visit, 614.0, "story");
    watch_a_scene(&mut visit);
    let (year, mut won) = (levels(&mut visit), BTreeMap::new());
    assert_eq!(year.iter().flat_map(|level| level.year).collect::<Vec<_>>(), Vec::from_iter(1..=15));
    for (place, level) in (1_usize..).zip(year) {
        visit.app().couch.change_settings(|settings| settings.large_text = place.is_multiple_of(2));
        visit.reach("card");
        assert_eq!((visit.state().level, visit.state().mode), (level.name.clone(), Mode::Year));
        let dances = [[Tune::Spring, Tune::Stilts], [Tune::Summer, Tune::Basket], [Tune::Autumn, Tune::Rival]];
        let (season, is_a_showdown) = ((place - 1) / 5, place.is_multiple_of(5));
        assert_eq!(tunes(&mut visit), [dances[season][usize::from(is_a_showdown)]]);
        let stars = play_the_level(&mut visit, PAD);
        assert!(stars.jar, "{}", level.name);
        won.insert(level.name, stars);
        visit.choose(PAD, if is_a_showdown { "To the feast" } else { "Next level" });
        watch_a_scene(&mut visit);
        if !is_a_showdown {
            continue;
        }
        visit.reach("festival");
        visit.wait(4.0);
        look(&mut visit);
        assert!(visit.text().contains(["The spring feast", "The summer feast", "The autumn feast"][season]));
        visit.tap(PAD, DOWN);
        if place < 15 {
            visit.reach("map");
            visit.wait(1.1);
            visit.tap(PAD, JUMP);
        } else {
            watch_a_scene(&mut visit);
            visit.reach("finale");
            sit_through_the_finale(&mut visit);
        }
    }
    let scenes = scenes_on_offer(&mut visit, PAD);
    assert!(
        scenes.contains(&"The beginning".to_owned()) && scenes.contains(&"Russet on Stilts".to_owned()),
        "{scenes:?}"
    );

    let mut later = visit.again();
    assert_eq!(stars(&mut later), won);
    assert_eq!(
        later.app().couch.store.saved_runs().first(),
        None,
        "a level of the Year has no second round to continue"
    );
    let mut elsewhere = in_the_menu(Visit::new(""));
    elsewhere.drawer.saved.borrow_mut().push(file("backup.json", later.app().couch.store.backup().unwrap().as_bytes()));
    follow(&mut elsewhere, &["The cellar book", "Merge a backup", "Back", "The Vineyard Year"]);
    let total: u32 = won.values().map(|stars| stars.count()).sum();
    assert!(elsewhere.text().contains(&format!("{total} of 45\n")), "{}", elsewhere.text());
    assert_eq!(scenes_on_offer(&mut elsewhere, ARROWS), scenes);
    assert_eq!(stars(&mut elsewhere.again()), won);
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
fn winning_the_last_level_before_the_others_brings_no_feast_and_no_ending() {
    let mut visit = Visit::new("--mode year --level rival_press --difficulty gentle --bots 3 --seed 1");
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    assert!(play_the_level(&mut visit, ARROWS).jar);
    assert!(!visit.rows().contains(&"To the feast".to_owned()));
    visit.choose(ARROWS, "The map");
    assert_eq!(scenes_on_offer(&mut visit, ARROWS), ["The beginning", "Back"], "it was simply played");
}

#[test]
fn a_household_from_edition_2_has_the_scene_of_each_jar_that_it_filled_and_can_see_one_again() {
    let mut visit = in_the_menu(Visit::new(""));
    let old = ["vineyard", "high_trellis", "mill_stream", "dry_spell", "steep_terraces"];
    old.iter().for_each(|level| visit.app().couch.store.add_stars(level, Difficulty::Gentle, ALL_THREE));
    visit.choose(ARROWS, "The Vineyard Year");
    let earned =
        ["The beginning", "First Fruits", "High Trellis", "Mill Stream", "Dry Spell", "Steep Terraces", "Back"];
    assert_eq!(scenes_on_offer(&mut visit, ARROWS), earned);
    visit.choose(ARROWS, "Dry Spell");
    watch_a_scene(&mut visit);
    visit.reach("scenes");
}

#[test]
fn every_scene_opens_and_is_made_of_sprites_that_exist() {
    let names = crate::play::assets().names("data/story", "json");
    assert_eq!(names.len(), 17);
    for name in names {
        let reel = Reel::open(&name, &crate::play::assets()).unwrap();
        let mut painter = Painter::default();
        (0..reel.ticks()).step_by(3).for_each(|now| reel.paint(&mut painter, now, true));
        assert!(painter.missing.is_empty() && !painter.quads.is_empty(), "{name}: {:?}", painter.missing.first());
    }
}

#[test]
fn a_feast_waits_while_a_person_eats_and_hops_for_a_medal_and_no_helper_has_one() {
    let mut visit = Visit::new("--mode year --level stilts --difficulty gentle --bots 3 --seed 1");
    visit.app().couch.change_settings(|settings| settings.cannot_lose = true);
    for level in &levels(&mut visit)[..4] {
        visit.app().couch.store.add_stars(&level.name, Difficulty::Gentle, ALL_THREE);
    }
    ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    visit.reach("card");
    visit.tap_key("Enter");
    visit.reach("play");
    for _ in 0..30 {
        visit.tap(ARROWS, JUMP);
        visit.wait(0.8);
    }
    visit.reach("stars");
    visit.wait(3.0);
    visit.choose(ARROWS, "To the feast");
    watch_a_scene(&mut visit);
    visit.reach("festival");
    visit.wait(60.0);
    let badges = ["badge1", "badge2"].map(|badge| times_painted(&mut visit, badge));
    assert!(badges[0] > 1 && badges[1] == 1, "one is over each head, and one over each medal: {badges:?}");
    let (quiet, pies) = (visit.text(), times_painted(&mut visit, "dish_pie"));
    let mut has_a_caption = false;
    [RIGHT, JUMP].into_iter().for_each(|control| visit.hold(ARROWS, control, true));
    for _ in 0..20 {
        visit.wait(0.15);
        look(&mut visit);
        has_a_caption |= visit.text().lines().count() >= quiet.lines().count() + 2;
    }
    let whole = ["dish_cheese", "dish_cake"].map(|dish| times_painted(&mut visit, dish));
    assert!(has_a_caption && pies == 2 && whole != [1, 1] && visit.state().screen == "festival", "{whole:?}");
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
