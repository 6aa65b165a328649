//! The Year's story, from the opening through the feasts to the ending.

use crate::couch::*;
use crate::looking::{follow, in_the_menu, look};
use crate::year::{ALL_THREE, PAD, levels, play_the_level, through_a_door, times_painted};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;
use vineguard_game::run::{Mode, Stars};
use vineguard_game::scripts::Difficulty;
use vineguard_game::show::reel::Reel;
use vineguard_game::show::sound::Tune;
use vineguard_game::sprites::Painter;

fn stars(visit: &mut Visit) -> BTreeMap<String, Stars> {
    levels(visit).into_iter().map(|level| (level.name.clone(), visit.app().couch.store.stars(&level.name))).collect()
}

fn tunes(visit: &mut Visit) -> Vec<Tune> {
    let couch = &visit.app().couch;
    Tune::iter().filter(|tune| couch.mixer.music_gain(*tune, couch.settings()) > 0.0).collect()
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
