//! Stars and hats.

use super::*;
use crate::run::Stars;

const PROGRESS_V1: &str = include_str!("../../../tests/fixtures/storage/progress-v1.json");
const JAR: Stars = Stars { jar: true, crop: false, deed: false };
const DEED: Stars = Stars { jar: false, crop: false, deed: true };
const BOTH: Stars = Stars { jar: true, crop: false, deed: true };

#[test]
fn version_one_is_read_and_written_as_its_fixture_has_it() {
    let old = open(&shelf_with("progress.json", PROGRESS_V1));
    assert_eq!((old.stars("vineyard"), old.stars("mill_stream"), old.total_stars()), (BOTH, JAR, 3));
    let shelf = MemoryShelf::default();
    open(&shelf).add_stars("vineyard", BOTH);
    open(&shelf).add_stars("mill_stream", JAR);
    assert_eq!(json_of(&shelf, "progress.json"), serde_json::from_str::<Value>(PROGRESS_V1).unwrap());
}

#[test]
fn two_copies_add_up_their_stars_and_hats_and_nothing_takes_a_star_away() {
    let shelf = MemoryShelf::default();
    let (mut one, mut two) = (open(&shelf), open(&shelf));
    one.add_stars("vineyard", JAR);
    one.change_settings(|settings| settings.hats[0] = 3);
    two.add_stars("vineyard", DEED);
    two.change_settings(|settings| settings.hats[2] = 7);
    two.add_stars("vineyard", Stars::default());
    two.erase_scores();
    shelf.write("progress.json", b"oops").unwrap();
    let mut store = open(&shelf);
    assert_told(&mut store, &["set aside", "stars were restored"]);
    assert_eq!((store.stars("vineyard"), store.stars("elsewhere").count()), (BOTH, 0));
    assert_eq!(store.settings().hats, [3, 0, 7, 0]);
}

#[test]
fn stars_travel_in_a_backup_and_add_to_those_that_are_there() {
    let (backup, shelf) = (open(&shelf_with("progress.json", PROGRESS_V1)).backup().unwrap(), MemoryShelf::default());
    let mut store = open(&shelf);
    store.add_stars("mill_stream", DEED);
    store.import(backup.as_bytes()).unwrap();
    assert_told(&mut store, &["new stars"]);
    store.import(backup.as_bytes()).unwrap();
    assert_told(&mut store, &[]);
    assert_eq!((open(&shelf).stars("mill_stream"), open(&shelf).total_stars()), (BOTH, 4));
}

#[test]
fn a_star_that_cannot_be_saved_waits_for_the_next_try() {
    let shelf = MemoryShelf::default();
    let mut store = open(&shelf);
    shelf.refuse_writes(true);
    store.add_stars("vineyard", JAR);
    assert!(!store.retry_saving() && store.total_stars() == 1);
    shelf.refuse_writes(false);
    assert!(store.retry_saving() && open(&shelf).total_stars() == 1);
}
