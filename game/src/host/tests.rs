//! Files in a real data folder, known by what they hold.

use super::added_levels::{Added, add_level};
use super::*;
use std::fs;
use tempfile::TempDir;

const BACKUP: &str = include_str!("../../tests/fixtures/storage/scores-v1.json");
const BOOK: &str = include_str!("../../tests/fixtures/storage/replays-v1.json");
const REPLAY: &str = include_str!("../../tests/fixtures/replays/replay-v1.json");
const LEVEL: &str = "FTAX:0;\nOne[]{}\n";
const OTHER_LEVEL: &str = "FTAX:0;\nOther[]{}\n";

fn home_with(files: &[(&str, &str)]) -> (TempDir, Desktop) {
    let home = TempDir::new().unwrap();
    for (name, text) in files {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let desktop = Desktop::new(home.path().to_owned(), false);
    (home, desktop)
}

fn names(files: Vec<File>) -> Vec<String> {
    files.into_iter().map(|file| file.name).collect()
}

#[test]
fn a_files_kind_is_told_in_any_encoding_and_even_when_it_is_cut_short() {
    let sorted = serde_json::from_str::<serde_json::Value>(REPLAY).unwrap().to_string();
    for (text, kind) in [
        (LEVEL, Some(FileKind::Level)),
        ("RG3D\u{8}", Some(FileKind::Level)),
        (REPLAY, Some(FileKind::Replay)),
        (&REPLAY[..100], Some(FileKind::Replay)),
        (&sorted, Some(FileKind::Replay)),
        (BACKUP, Some(FileKind::Backup)),
        (BOOK, Some(FileKind::Backup)),
        (&BACKUP[..30], Some(FileKind::Backup)),
        ("GIF89a", None),
        ("", None),
    ] {
        let marked = format!("\u{FEFF}{text}");
        let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!([text.as_bytes(), marked.as_bytes(), &utf16].map(FileKind::of), [kind; 3], "{text:.40}");
    }
}

#[test]
fn levels_and_backups_are_found_whatever_they_are_called() {
    let (_home, mut desktop) = home_with(&[
        ("levels/UPPER.RGS", LEVEL),
        ("levels/mailed.rgs.txt", LEVEL),
        ("levels/broken.rgs", "oops"),
        ("levels/._UPPER.RGS", "the Finder's notes"),
        ("levels/notes.txt", "ideas"),
        ("saved/scores and replays.replay.json", BACKUP),
        ("saved/backup", BACKUP),
        ("saved/run.json", REPLAY),
        ("saved/moment.gif", "GIF89a"),
    ]);
    assert_eq!(desktop.level_names(), ["UPPER.RGS", "broken.rgs", "mailed.rgs.txt"]);
    assert_eq!(desktop.ask_for_backups(), None);
    assert_eq!(names(desktop.take_files()), ["backup", "scores and replays.replay.json"]);
}

#[test]
fn a_level_is_added_once_and_never_in_place_of_another_and_a_removed_one_is_set_aside() {
    let (home, mut desktop) = home_with(&[("levels/QUICK.RGS", LEVEL)]);
    let mut add = |name, text: &str| add_level(&mut desktop, name, text.as_bytes()).unwrap();
    assert_eq!(add("copy.rgs", &LEVEL.replace('\n', "\r\n")), Added::AlreadyThere("QUICK.RGS".into()));
    assert_eq!(add("quick.rgs.txt", OTHER_LEVEL), Added::UnderAnotherName("quick-2.rgs".into()));
    assert_eq!(add("quick.rgs", OTHER_LEVEL), Added::AlreadyThere("quick-2.rgs".into()));
    desktop.remove_level("QUICK.RGS").unwrap();
    assert_eq!(desktop.level_names(), ["quick-2.rgs"]);
    assert_eq!(fs::read_to_string(home.path().join("levels/removed/QUICK.RGS")).unwrap(), LEVEL);
}

#[test]
fn no_recording_and_no_saved_file_replaces_another() {
    let (home, mut desktop) = home_with(&[("r.json", "yesterday")]);
    for run in ["first", "second", "third"] {
        desktop.save_recording(home.path().join("r.json").to_str().unwrap(), run.as_bytes()).unwrap();
        desktop.save_file("moment.gif", run.as_bytes()).unwrap();
    }
    let read = |name| fs::read_to_string(home.path().join(name)).unwrap();
    assert_eq!(
        ["r.earlier-1.json", "r.json", "r-2.json", "r-3.json"].map(read),
        ["yesterday", "first", "second", "third"]
    );
    assert_eq!(["saved/moment.gif", "saved/moment-3.gif"].map(read), ["first", "third"]);
}

#[test]
fn the_hundred_and_first_level_or_language_is_refused_and_none_is_hidden() {
    let (_home, mut desktop) = home_with(&[]);
    for number in 0..100 {
        desktop.keep_level(&format!("{number}.rgs"), LEVEL.as_bytes()).unwrap();
        desktop.keep_language(&format!("{number}.ftl"), "back = Terug").unwrap();
    }
    let refusals = [desktop.keep_level("0a.rgs", LEVEL.as_bytes()), desktop.keep_language("0a.ftl", "back = Terug")];
    assert!(refusals.into_iter().all(|refusal| refusal.unwrap_err().to_string().contains("100")));
    assert_eq!((desktop.level_names().len(), desktop.languages().len()), (100, 100));
}
