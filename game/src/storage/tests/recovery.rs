//! Damaged files, files from the future, and shelves that will not take a write.

use super::*;
use crate::toolbox::words::Words;

#[test]
fn each_damaged_file_is_set_aside_and_the_last_good_copy_restored() {
    let shelf = MemoryShelf::default();
    open(&shelf).add_score(score("a"));
    for (damage, aside) in [("first", "damaged-1"), ("second", "damaged-2")] {
        shelf.write("scores.json", damage.as_bytes()).unwrap();
        let mut store = open(&shelf);
        assert_eq!(ids(&store), ["a"]);
        assert_told(&mut store, &[aside, "restored"]);
        assert_told(&mut open(&shelf), &[]);
    }
    assert_eq!(bytes_of(&shelf, "scores.damaged-1.json"), b"first");
    assert_eq!(bytes_of(&shelf, "scores.damaged-2.json"), b"second");
}

#[test]
fn damaged_settings_are_restored_too() {
    let shelf = MemoryShelf::default();
    open(&shelf).change_settings(|s| s.music_volume = 2);
    shelf.write("settings.json", br#"{"shake": "lots"}"#).unwrap();
    let mut store = open(&shelf);
    assert_eq!(store.settings().music_volume, 2);
    assert_told(&mut store, &["set aside", "restored"]);
}

#[test]
fn a_missing_file_is_restored() {
    let mut store = open(&shelf_with("scores.last-good.json", SCORES_V1));
    assert_eq!(store.scores().len(), 2);
    assert_told(&mut store, &["restored"]);
}

#[test]
fn when_both_files_are_damaged_in_mid_game_the_scores_in_memory_are_saved() {
    let shelf = MemoryShelf::default();
    let mut store = open(&shelf);
    store.add_score(score("a"));
    shelf.write("scores.json", b"one").unwrap();
    shelf.write("scores.last-good.json", b"two").unwrap();
    store.add_score(score("b"));
    assert_told(&mut store, &["damaged-1", "damaged-2"]);
    assert_eq!(ids(&open(&shelf)), ["a", "b"]);
    assert_eq!(bytes_of(&shelf, "scores.damaged-2.json"), b"two");
}

#[test]
fn a_damaged_file_that_cannot_be_set_aside_stays_where_it_is() {
    /// Has room to replace a file, but none for a new one.
    #[derive(Clone, Debug)]
    struct NearlyFull(MemoryShelf);
    impl Shelf for NearlyFull {
        fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Words> {
            self.0.read(name)
        }
        fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Words> {
            self.read(name)?.ok_or("no room")?;
            self.0.write(name, bytes)
        }
    }
    let shelf = shelf_with("scores.last-good.json", SCORES_V1);
    shelf.write("scores.json", b"oops").unwrap();
    let mut store = open(&NearlyFull(shelf.clone()));
    store.add_score(score("a"));
    assert_told(&mut store, &["could not be repaired", "could not be saved"]);
    assert_eq!(store.scores().len(), 3);
    assert_eq!(bytes_of(&shelf, "scores.json"), b"oops");
}

#[test]
fn a_newer_versions_file_is_left_untouched_and_play_goes_on() {
    let newer = br#"{"version": 2, "scores": "in some new form"}"#;
    for name in ["scores.json", "scores.last-good.json", "settings.json", "settings.last-good.json"] {
        let shelf = shelf_with(name, newer);
        let mut store = open(&shelf);
        store.refresh();
        assert_told(&mut store, &["newer"]);
        store.erase_scores();
        store.add_score(score("a"));
        store.change_settings(|s| s.shake = false);
        assert_eq!((ids(&store), store.settings().shake), (vec!["a"], false));
        assert_eq!(bytes_of(&shelf, name), newer);
    }
}

#[test]
fn a_newer_file_that_appears_in_mid_game_is_left_untouched() {
    for (name, notice) in [("scores.json", "newer"), ("scores.last-good.json", "spare")] {
        let shelf = MemoryShelf::default();
        let mut store = open(&shelf);
        store.add_score(score("a"));
        shelf.write(name, br#"{"version": 2}"#).unwrap();
        store.add_score(score("b"));
        assert_told(&mut store, &[notice]);
        assert_eq!(json_of(&shelf, name), json!({"version": 2}));
    }
}

#[test]
fn when_saving_fails_earlier_scores_survive_and_a_later_save_tries_again() {
    let shelf = MemoryShelf::default();
    let mut store = open(&shelf);
    store.add_score(score("a"));
    shelf.refuse_writes(true);
    store.add_score(score("b"));
    store.rename_score("b", "Us");
    store.refresh();
    assert_told(&mut store, &["could not be saved"]);
    assert!(!store.retry_saving() && store.scores_problem().is_some());
    assert_eq!(ids(&store), ["a", "b"]);
    assert_eq!(ids(&open(&shelf)), ["a"]);

    shelf.refuse_writes(false);
    store.change_settings(|s| s.rumble = false);
    assert_eq!(open(&shelf).scores()[1].team, "Us");
    assert_eq!(store.scores_problem(), None);
    assert_told(&mut store, &[]);
}

#[test]
fn erased_scores_do_not_come_back_with_the_last_good_copy() {
    let shelf = MemoryShelf::default();
    open(&shelf).add_score(score("a"));
    open(&shelf).erase_scores();
    shelf.write("scores.json", b"oops").unwrap();
    assert!(open(&shelf).scores().is_empty());
}

#[test]
fn erased_scores_are_set_aside_and_can_be_brought_back() {
    let shelf = MemoryShelf::default();
    let mut store = open(&shelf);
    for (id, aside) in [("a", "scores.erased-1.json"), ("b", "scores.erased-2.json")] {
        store.add_score(score(id));
        store.erase_scores();
        store.erase_scores();
        assert_told(&mut store, &[aside]);
        assert_eq!(open(&MemoryShelf::default()).import(&bytes_of(&shelf, aside)), Ok(1));
    }
    assert_eq!(open(&shelf).bring_back_erased(), Ok(2));
    assert_eq!(open(&shelf).scores(), [score("a"), score("b")]);
}

#[test]
fn blocked_storage_gives_one_notice_that_names_the_cause() {
    #[derive(Clone, Debug)]
    struct Blocked;
    impl Shelf for Blocked {
        fn read(&self, _: &str) -> Result<Option<Vec<u8>>, Words> {
            Err("the browser blocks storage for this page".into())
        }
        fn write(&self, name: &str, _: &[u8]) -> Result<(), Words> {
            self.read(name).map(drop)
        }
    }
    let mut store = open(&Blocked);
    assert_told(&mut store, &["will not be saved: the browser blocks storage for this page."]);
    store.refresh();
    assert_told(&mut store, &[]);
}

#[test]
fn a_full_shelf_gives_one_notice_for_all_that_a_round_saves() {
    let shelf = MemoryShelf::default();
    let mut store = open(&shelf);
    shelf.refuse_writes(true);
    store.add_score(score("a"));
    store.add_records(Records::of_one_run("a", RunRecord::default(), None));
    assert_told(&mut store, &["Your scores could not be saved: there is no room"]);
}

#[test]
fn erasing_makes_room_on_a_shelf_that_has_none_for_a_third_copy() {
    #[derive(Clone, Debug)]
    struct Small(MemoryShelf);
    impl Shelf for Small {
        fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Words> {
            self.0.read(name)
        }
        fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Words> {
            let others = self.0.names().into_iter().filter(|other| other != name);
            let used = bytes.len() + others.map(|other| bytes_of(&self.0, &other).len()).sum::<usize>();
            if used > SCORES_V1.len() * 5 / 2 { Err("it is full".into()) } else { self.0.write(name, bytes) }
        }
    }
    let shelf = Small(MemoryShelf::default());
    let mut store = open(&shelf);
    store.import(SCORES_V1.as_bytes()).unwrap();
    store.erase_scores();
    assert_told(&mut store, &["scores.erased-1.json"]);
    assert!(open(&shelf).scores().is_empty());
    assert_eq!(open(&MemoryShelf::default()).import(&bytes_of(&shelf, "scores.erased-1.json")), Ok(2));
}
