//! Stars and hats.

use super::*;
use crate::run::Stars;
use crate::scripts::Difficulty;

const PROGRESS_V1: &str = include_str!("../../../tests/fixtures/storage/progress-v1.json");
const PROGRESS_V2: &str = include_str!("../../../tests/fixtures/storage/progress-v2.json");
const JAR: Stars = Stars { jar: true, crop: false, deed: false };
const DEED: Stars = Stars { jar: false, crop: false, deed: true };
const BOTH: Stars = Stars { jar: true, crop: false, deed: true };

#[test]
fn the_stars_of_version_one_are_gentle_and_are_written_beside_new_ones_as_version_two() {
    let shelf = shelf_with("progress.json", PROGRESS_V1);
    let mut store = open(&shelf);
    assert_eq!((store.stars("vineyard"), store.stars("mill_stream"), store.star_totals()), (BOTH, JAR, [3, 0, 0]));
    store.add_stars("vineyard", Difficulty::Wild, JAR);
    store.add_stars("mill_stream", Difficulty::Hearty, BOTH);
    assert_eq!(json_of(&shelf, "progress.json"), serde_json::from_str::<Value>(PROGRESS_V2).unwrap());
}

#[test]
fn a_star_counts_for_the_easier_difficulties_and_travels_with_its_own() {
    let (backup, mut store) =
        (open(&shelf_with("progress.json", PROGRESS_V2)).backup().unwrap(), open(&MemoryShelf::default()));
    store.import(backup.as_bytes()).unwrap();
    assert_eq!(store.star_totals(), [4, 3, 1]);
    assert_eq!(store.best_stars("vineyard"), [Some(Difficulty::Wild), None, Some(Difficulty::Gentle)]);
    let newer = store.import(backup.replace("\"version\": 2", "\"version\": 3").as_bytes()).unwrap_err();
    assert!(newer.to_string().contains("newer"), "{newer}");
}

#[test]
fn a_backup_from_edition_2_adds_gentle_stars() {
    let mut store = open(&MemoryShelf::default());
    store.import(include_bytes!("../../../tests/fixtures/storage/backup-f2ec66a.json")).unwrap();
    assert_eq!((store.stars("high_trellis").count(), &store.star_totals()[1..]), (3, &[0, 0][..]));
}

#[test]
fn a_file_that_is_set_aside_is_told_of_with_the_cause() {
    let shelf = MemoryShelf::default();
    shelf.write("progress.json", &PROGRESS_V1.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()).unwrap();
    assert_told(&mut open(&shelf), &["UTF-8"]);
}

#[test]
fn two_copies_add_up_their_stars_and_hats_and_nothing_takes_a_star_away() {
    let shelf = MemoryShelf::default();
    let (mut one, mut two) = (open(&shelf), open(&shelf));
    one.add_stars("vineyard", Difficulty::Gentle, JAR);
    one.change_settings(|settings| settings.hats[0] = 3);
    two.add_stars("vineyard", Difficulty::Gentle, DEED);
    two.change_settings(|settings| settings.hats[2] = 7);
    two.add_stars("vineyard", Difficulty::Gentle, Stars::default());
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
    store.add_stars("mill_stream", Difficulty::Gentle, DEED);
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
    store.add_stars("vineyard", Difficulty::Gentle, JAR);
    assert!(!store.retry_saving() && store.total_stars() == 1);
    shelf.refuse_writes(false);
    assert!(store.retry_saving() && open(&shelf).total_stars() == 1);
}
