//! What each release stored opens whole, and plays under the rules that it was made with.

use crate::couch::*;
use crate::looking::{follow, in_the_menu, look};
use serde_json::Value;
use vineguard_game::run::Mode;
use vineguard_game::scripts::Gift;
use vineguard_game::storage::{MemoryShelf, Shelf};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released");

fn released(commit: &str, name: &str) -> Option<Vec<u8>> {
    std::fs::read(format!("{FOLDER}/{commit}/data-folder/{name}.json")).ok()
}

fn with_the_folder_of(commit: &str, flags: &str) -> Visit {
    let shelf = MemoryShelf::default();
    for name in ["scores", "settings", "rounds", "records", "progress"] {
        released(commit, name).iter().for_each(|file| shelf.write(&format!("{name}.json"), file).unwrap());
    }
    Visit::with(flags, shelf, Drawer::default())
}

/// Whatever `old` says, `new` says too.
#[track_caller]
fn assert_holds(new: &Value, old: &Value) {
    match old.as_object() {
        Some(old) => {
            old.iter().filter(|(name, _)| *name != "version").for_each(|(name, old)| assert_holds(&new[name], old))
        }
        None => assert_eq!(new, old),
    }
}

fn edition_played(flags: &str) -> u32 {
    Visit::new(&format!("--screen play {flags}")).game.run().board.setup.edition
}

/// Checks that nothing was lost in opening it, and takes up its run.
fn continued_from(commit: &str) -> Visit {
    let mut visit = with_the_folder_of(commit, "");
    assert_eq!(visit.state().notice, None);
    let store = &visit.app().couch.store;
    let read = serde_json::json!({
        "scores": {"scores": store.scores()},
        "settings": store.settings(),
        "rounds": {"run": store.saved_runs().first()},
        "records": store.records(),
    });
    for (name, read) in read.as_object().unwrap() {
        assert_holds(read, &serde_json::from_slice(&released(commit, name).unwrap()).unwrap());
    }
    ["ArrowLeft", "Escape", "Enter"].into_iter().for_each(|code| visit.tap_key(code));
    visit.reach("play");
    visit
}

#[test]
fn the_second_releases_folder_opens_whole_and_its_run_continues_under_edition_2_with_its_sign() {
    let mut visit = continued_from("f2ec66a");
    let state = visit.state();
    assert_eq!(
        (state.edition, &*state.level, state.seed, state.phase, state.juice_ml),
        (2, "mill_stream", 77, 2, 5600)
    );
    assert_eq!(state.signs.iter().map(|sign| sign.gift).collect::<Vec<_>>(), [Gift::SpringyBoots]);
    assert_eq!(visit.app().couch.store.stars("high_trellis").count(), 3);
    visit.until(|visit| visit.state().juice_ml > 5600);
}

#[test]
fn the_first_releases_folder_opens_whole_and_its_run_continues_under_edition_1() {
    let mut visit = continued_from("a8120ca");
    let (state, edition) = (visit.state(), visit.game.run().board.setup.edition);
    assert_eq!((edition, state.seed, state.phase, state.juice_ml, state.players.len()), (1, 41, 2, 4400, 4));
    visit.until(|visit| visit.state().juice_ml > 4400);
    visit.end_the_run();
    let (juice_ml, mut later) = (visit.state().juice_ml, visit.again());
    let scores: Vec<_> = later.app().couch.store.scores().iter().map(|score| (score.edition, score.juice_ml)).collect();
    assert_eq!(scores, [(1, juice_ml)]);
}

#[test]
fn each_releases_challenge_is_the_endless_harvest_on_vineyard_under_its_edition_with_5400_to_beat() {
    for (code, edition) in [("03RJ0-058RM-6PR0N-5KG1X", 1), ("1W900-2MCB5-1NP04-86FNK-2W", 2)] {
        let mut visit = Visit::new(&format!("--challenge {code}"));
        visit.tap_key("Enter");
        visit.reach("play");
        let run = visit.state();
        assert_eq!(
            (run.mode, &*run.level, run.edition, run.to_beat_ml),
            (Mode::Endless, "vineyard", edition, Some(5400))
        );
    }
}

#[test]
fn a_day_and_a_challenge_choose_their_edition_and_otherwise_the_flag_or_the_newest_does() {
    let newest = Visit::new("").app().couch.loader.newest_edition();
    assert!(newest > 1);
    assert_eq!(["", "--edition 1", "--date 2026-12-31"].map(edition_played), [newest, 1, 1]);
    assert_eq!(
        ["--edition 1 --date 2027-01-01", "--edition 2 --challenge 03RJ0-058RM-6PR0N-5KG1X"].map(edition_played),
        [2, 1]
    );
}

#[test]
fn scores_of_two_editions_are_both_shown_and_named_and_are_ranked_apart() {
    let mut visit = in_the_menu(with_the_folder_of("a8120ca", "--seed 1"));
    for (row, shown) in [("Level", "4,400 ml with 1 playing, edition 1"), ("The cellar book", "Edition 1")] {
        visit.choose(ARROWS, row);
        look(&mut visit);
        assert!(visit.text().contains(shown), "{}", visit.text());
        visit.tap_key("Escape");
    }
    visit.choose(ARROWS, "High scores");
    assert!(visit.text().contains("4,400 ml") && !visit.text().contains("Edition\n"));
    follow(&mut visit, &["Back", "Begin the harvest"]);
    visit.until(|visit| visit.state().juice_ml > 0);
    visit.end_the_run();
    assert!(visit.text().contains("Your best harvest yet!") && !visit.text().contains("4,400 ml"));
    follow(&mut visit, &["High scores", "Edition"]);
    assert!(visit.text().contains("edition 1\n") && visit.text().contains("4,400 ml"), "{}", visit.text());
}
