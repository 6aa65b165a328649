//! Files and levels are known by what they hold, not by what they are called.

use crate::couch::*;
use crate::looking::look;
use crate::play::assets;
use serde_json::Value;
use vineguard_game::storage::{MemoryShelf, Shelf};

fn level(name: &str) -> Vec<u8> {
    assets().read(format!("data/levels/{name}.rgs")).unwrap()
}

/// Drops a file on the window, and returns what the game says.
fn drop_in(visit: &mut Visit, name: &str, contents: &[u8]) -> String {
    visit.app().drop_file(file(name, contents));
    visit.wait(0.1);
    visit.state().notice.unwrap_or_default()
}

fn kept(visit: &Visit) -> Vec<String> {
    visit.drawer.levels.borrow().iter().map(|file| file.name.clone()).collect()
}

fn open_the_picker(visit: &mut Visit) {
    visit.tap(ARROWS, LEFT);
    visit.tap_key("Escape");
    visit.choose(ARROWS, "Level");
}

fn play_until_there_is_juice(visit: &mut Visit) {
    visit.tap(ARROWS, LEFT);
    visit.tap_key("Enter");
    visit.reach("play");
    visit.until(|visit| visit.game.run().report.juice_ml > 0);
}

#[test]
fn a_dropped_file_is_taken_for_what_it_holds() {
    let mut visit = Visit::new("");
    let backup = include_bytes!("../fixtures/storage/scores-v1.json");
    for (name, contents, told) in [
        ("scores and replays.json", &backup[..], "2 new scores"),
        ("backup.rgs", backup, "0 new scores"),
        ("UPPER.RGS", &level("vineyard"), "UPPER is in the level picker now"),
        ("download", &level("mill_stream"), "Download is in the level picker now"),
        ("old.json", b"RG3D\x08\0\0\0__ROOT__", "old.json: it is a binary Fyrox scene"),
        ("replay.json", b"GIF89a", "replay.json: it is not a level, a replay, a language or a backup"),
        ("it.ftl.txt", b"language-name = Italiano", "it.ftl.txt is in the list of languages now"),
        ("no.ftl", b"back = Tilbake\nlanguage-nmae = Norsk", "no.ftl: line 2 has language-nmae, which is not one"),
        ("sv.ftl", b"on = Pa\nof = Av\nbakc = Bak\nquit = {\nphase = { $fas }", "with a mistake (4): 2, 3, 4, 5"),
        ("fi.ftl", b"{\\rtf1\\ansi\n\\f0 language-name = Suomi}", "save it as plain text"),
    ] {
        let notice = drop_in(&mut visit, name, contents);
        assert!(notice.contains(told), "{notice}");
    }
    assert_eq!(kept(&visit), ["UPPER.rgs", "download.rgs"]);
}

#[test]
fn the_picker_goes_through_every_added_level_whatever_its_file_is_called() {
    let drawer = Drawer::default();
    *drawer.levels.borrow_mut() = vec![file("UPPER.RGS", &level("vineyard")), file("vineyard", &level("mill_stream"))];
    let mut visit = Visit::with("", MemoryShelf::default(), drawer);
    open_the_picker(&mut visit);
    for title in ["« Vineyard »", "« UPPER »"] {
        visit.tap(ARROWS, LEFT);
        look(&mut visit);
        assert!(visit.text().contains(title), "{}", visit.text());
    }
}

#[test]
fn a_level_whose_name_is_taken_inherits_nothing_and_one_that_returns_has_its_scores_again() {
    let mut first = Visit::new("--bots 3 --seed 1");
    drop_in(&mut first, "quick.rgs", &level("vineyard"));
    play_until_there_is_juice(&mut first);
    first.end_the_run();
    let best_of = |name: &str, contents: &[u8]| {
        let mut visit = first.again();
        drop_in(&mut visit, name, contents);
        open_the_picker(&mut visit);
        (visit.text().contains("Best: "), visit)
    };

    let (has_a_best, second) = best_of("quick.rgs", &level("mill_stream"));
    assert!(!has_a_best);
    assert_eq!(kept(&second), ["quick.rgs", "quick-2.rgs"]);

    let (has_a_best, mut copy) = best_of("quick (1).rgs", &level("vineyard"));
    assert!(has_a_best);
    copy.insist(ARROWS, "Remove it");
    assert_eq!(
        (kept(&copy), copy.app().couch.plans.level.title()),
        (vec!["quick-2.rgs".to_owned()], "First Fruits".to_owned())
    );

    assert!(!best_of("quick.rgs", &level("night_garden")).0);
    assert!(best_of("renamed.rgs", &level("vineyard")).0);
}

#[test]
fn scores_that_the_first_release_stored_for_an_added_level_are_still_shown() {
    let shelf = MemoryShelf::default();
    let scores =
        r#"{"version": 1, "scores": [{"team": "Old hands", "level": "custom/quick", "juice_ml": 900, "players": 1}]}"#;
    shelf.write("scores.json", scores.as_bytes()).unwrap();
    let text = Visit::with("--screen scores", shelf, Drawer::default()).text();
    assert!(text.contains("Quick (added)") && text.contains("Old hands"), "{text}");
}

#[test]
fn a_saved_run_goes_on_in_the_very_same_level_though_its_file_has_changed_or_gone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("quick.rgs");
    std::fs::write(&path, level("vineyard")).unwrap();
    let mut first = Visit::with_juice(&format!("--level {}", path.display()));
    first.reach("festival");
    let played = first.app().couch.session.level.source.clone();
    first.drawer.levels.borrow_mut().push(file("quick.rgs", &level("night_garden")));

    std::fs::write(&path, level("mill_stream")).unwrap();
    for _ in ["changed", "gone"] {
        let mut later = first.again();
        later.tap(ARROWS, LEFT);
        later.tap_key("Escape");
        later.choose(ARROWS, "Continue");
        later.reach("play");
        assert!(later.state().phase == 2 && played.is_some() && later.app().couch.session.level.source == played);
        let _ = std::fs::remove_file(&path);
    }
}

#[test]
fn a_recording_that_does_not_carry_its_level_is_watched_on_the_right_one_of_two_namesakes() {
    let mut first = Visit::new("--bots 3 --seed 1");
    drop_in(&mut first, "quick.rgs", &level("vineyard"));
    play_until_there_is_juice(&mut first);
    let mut recording: Value = serde_json::from_str(&first.app().couch.session.replay().unwrap().encode()).unwrap();
    recording["level_file"].take();

    let mut friend = Visit::new("");
    ["mill_stream", "vineyard"].into_iter().for_each(|name| drop(drop_in(&mut friend, "quick.rgs", &level(name))));
    drop_in(&mut friend, "great run.txt", recording.to_string().as_bytes());
    friend.reach("gameover");
    assert_eq!(friend.game.run().report, first.game.run().report);
}
