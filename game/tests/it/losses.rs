//! Nothing is lost by default, and a level is one level however it arrives.

use crate::couch::*;
use crate::looking::look;
use vineguard_game::run::Mode;
use vineguard_game::storage::{MemoryShelf, Shelf};
use vineguard_game::toolbox::words::minutes;

const GARDEN: &[u8] = include_bytes!("../fixtures/frozen-v1/level.rgs");

/// As a link, and as a shared file.
fn other_forms_of_the_garden() -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("garden.rgs");
    std::fs::write(&path, GARDEN).unwrap();
    let (visit, path) = (Visit::new(""), path.to_str().unwrap());
    let loader = &visit.game.app.couch.loader;
    (loader.link_to(path).unwrap(), loader.shared_file(path).unwrap())
}

fn kept_levels(visit: &Visit) -> usize {
    visit.drawer.levels.borrow().len()
}

#[test]
fn the_juice_of_this_round_is_stored_as_the_window_is_hidden() {
    let mut visit = Visit::with_juice("");
    visit.app().lose_focus();
    assert_eq!(visit.again().app().couch.store.scores()[0].juice_ml, visit.state().juice_ml);
}

#[test]
fn a_linked_level_is_announced_in_the_lobby_and_is_there_after_a_restart() {
    let mut visit = Visit::new(&format!("--level {}", other_forms_of_the_garden().0));
    look(&mut visit);
    assert!(visit.text().contains("Garden\n"), "{}", visit.text());
    assert_eq!((kept_levels(&visit), visit.again().app().couch.plans.level.title().as_str()), (1, "Garden"));
}

#[test]
fn a_link_a_shared_file_and_a_scene_are_one_level_with_one_table() {
    let (link, shared) = other_forms_of_the_garden();
    let (shelf, drawer) = Default::default();
    let mut visit = Visit::with(&format!("--level {link}"), shelf, drawer);
    for (name, contents) in
        [("mum.vineguard", shared.as_bytes()), ("garden.rgs", GARDEN), ("dad.vineguard", shared.as_bytes())]
    {
        visit = Visit::with("--bots 3", visit.shelf, visit.drawer);
        visit.drop_files([file(name, contents)]);
        ["ArrowLeft", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
        visit.until(|visit| visit.state().screen == "play" && visit.state().juice_ml > 0);
        visit.end_the_run();
    }
    assert_eq!(kept_levels(&visit), 1);
    let scores = visit.app().couch.store.scores().to_vec();
    assert_eq!(scores.len(), 3);
    assert!(scores.iter().all(|score| visit.text().contains(&minutes(score.ticks)) && score.level == scores[0].level));
}

#[test]
fn scores_and_stars_that_a_release_stored_under_three_identities_come_together() {
    let shelf = MemoryShelf::default();
    shelf.write("scores.json", include_bytes!("../fixtures/storage/three-identities/scores.json")).unwrap();
    shelf.write("progress.json", include_bytes!("../fixtures/storage/three-identities/progress.json")).unwrap();
    let mut visit = Visit::with("", shelf, Drawer::default());
    visit.drop_files([file("garden.rgs", GARDEN)]);
    visit.wait(0.1);
    let mut later = visit.again();
    let store = &later.app().couch.store;
    let [first, ..] = store.scores() else { panic!("the scores are gone") };
    let name = format!("{}#{}", first.level, first.level_sum);
    assert_eq!(store.table(2, &name, Mode::Year, 1, false).len(), 3);
    assert_eq!((store.stars(&name).count(), store.total_stars()), (2, 6), "the hats that six stars earned stay");
}

#[test]
fn a_notice_of_damage_is_not_replaced_before_it_can_be_read() {
    let shelf = MemoryShelf::default();
    shelf.write("progress.json", b"{ oops").unwrap();
    let mut visit = Visit::with("", shelf, Drawer::default());
    for _ in 0..6 {
        visit.app().couch.notices.tell("There is no sound.".into());
        visit.wait(0.5);
        assert!(visit.text().contains("progress") && visit.text().contains("no sound"), "{}", visit.text());
    }
}

#[test]
fn quitting_with_something_unsaved_says_so_first() {
    let mut visit = Visit::with_juice("");
    visit.shelf.refuse_writes(true);
    visit.app().couch.ask_to_quit();
    assert!(!visit.app().couch.quitting);
    visit.shelf.refuse_writes(false);
    visit.app().couch.ask_to_quit();
    assert!(visit.app().couch.quitting && visit.again().app().couch.store.scores().len() == 1);
}
