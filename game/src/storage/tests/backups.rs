//! Exporting, importing, and files that have passed through other programs.

use super::*;

#[test]
fn importing_twice_adds_nothing_twice() {
    let backup = open(&shelf_with("scores.json", SCORES_V1)).backup().unwrap();
    let shelf = MemoryShelf::default();
    let mut store = open(&shelf);
    store.add_score(score("mine"));
    assert_eq!(store.import(backup.as_bytes()), Ok(2));
    let id = store.scores()[1].id.clone();
    store.rename_score(&id, "Renamed");
    assert_eq!(store.import(backup.as_bytes()), Ok(0));
    assert_eq!(store.import(&bytes_of(&shelf, "scores.json")), Ok(0));
    assert_eq!(open(&shelf).scores().len(), 3);
}

#[test]
fn a_printed_list_with_no_version_brings_erased_scores_back() {
    let mut store = open(&shelf_with("scores.json", SCORES_V1));
    let printed = json!({"scores": store.scores()}).to_string();
    store.erase_scores();
    assert_eq!(store.import(printed.as_bytes()), Ok(2));
}

#[test]
fn scores_with_no_id_or_a_copied_one_are_all_kept_once() {
    let typed = json!({"team": "Us", "juice_ml": 5, "players": 1});
    let edited = Score { juice_ml: 7, ..score("a") };
    let file = json!({"scores": [typed, typed, score("a"), score("a"), edited]}).to_string();
    let shelf = MemoryShelf::default();
    assert_eq!(open(&shelf).import(file.as_bytes()), Ok(4));
    assert_eq!(open(&shelf).import(file.as_bytes()), Ok(0));
}

#[test]
fn a_whole_number_may_have_a_decimal_point_but_not_a_fraction() {
    let file = |juice_ml| SCORES_V1.replace("5250", juice_ml).into_bytes();
    let mut store = open(&MemoryShelf::default());
    assert!(store.import(&file("5250.5")).is_err());
    assert_eq!(store.import(&file("5250.0")), Ok(2));
    assert_eq!(store.scores()[0].juice_ml, 5250);
}

#[test]
fn every_encoding_and_line_end_reads_the_same() {
    for file in every_encoding("é\n🦊") {
        assert_eq!(decode_text(&file).unwrap(), "é\n🦊");
    }
    let plain = open(&shelf_with("scores.json", SCORES_V1));
    for file in every_encoding(SCORES_V1) {
        assert_eq!(open(&shelf_with("scores.json", &file)).scores(), plain.scores());
        assert_eq!(open(&MemoryShelf::default()).import(&file), Ok(2));
    }
    for file in every_encoding(SETTINGS_V1) {
        let store = open(&shelf_with("settings.json", file));
        assert_eq!(store.settings().team, "Zoë & 葡萄 🦊");
    }
}

#[test]
fn a_faulty_backup_adds_nothing_and_the_error_says_why() {
    let half_good = json!({"scores": [score("a"), {"team": "Us"}]}).to_string();
    let deep = "[".repeat(100_000);
    let huge = vec![b' '; MAX_BACKUP_BYTES as usize + 1];
    let cases: [(&[u8], &str); 9] = [
        (b"", "empty"),
        (b"{\"scores\": [", "line 1"),
        (b"[]", "not a scores file"),
        (b"Zo\xEB!", "save it as UTF-8"),
        (br#"{"version": 2, "scores": []}"#, "newer version"),
        (SETTINGS_V1.as_bytes(), "no \"scores\" list"),
        (half_good.as_bytes(), "score 2: \"juice_ml\" is missing"),
        (deep.as_bytes(), "not valid JSON"),
        (&huge, "40 MiB"),
    ];
    for (file, cause) in cases {
        let shelf = MemoryShelf::default();
        let mut store = open(&shelf);
        let error = store.import(file).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert!(store.scores().is_empty() && shelf.names().is_empty());
    }
}

#[test]
fn an_import_is_an_error_until_it_is_saved() {
    let shelf = MemoryShelf::default();
    let mut store = open(&shelf);
    shelf.refuse_writes(true);
    assert!(store.import(SCORES_V1.as_bytes()).is_err());
    assert!(store.import(SCORES_V1.as_bytes()).is_err());
    shelf.refuse_writes(false);
    assert!(store.import(SCORES_V1.as_bytes()).is_ok());
    assert_eq!(open(&shelf).scores().len(), 2);
}

#[test]
fn scores_that_would_overfill_the_file_are_refused_out_loud() {
    let big = |id| Score { team: "x".repeat(MAX_FILE_BYTES as usize / 2), ..score(id) };
    let shelf = shelf_with("scores.json", json!({"scores": [big("a")]}).to_string());
    let mut store = open(&shelf);
    let backup = json!({"scores": [big("b")]}).to_string();
    assert!(store.import(backup.as_bytes()).unwrap_err().to_string().contains("8 MiB"));
    assert_eq!(ids(&store), ["a"]);

    store.add_score(big("c"));
    assert_told(&mut store, &["is full"]);
    assert_eq!(ids(&store), ["a", "c"]);
    assert_eq!(ids(&open(&shelf)), ["a"]);
    assert!(store.backup().unwrap_err().to_string().contains("8 MiB"));
}

#[test]
fn a_later_backup_brings_the_teams_later_name_and_an_earlier_one_does_not_undo_it() {
    for first_name in ["", "Last night's"] {
        let (mut here, shelf) = (open(&MemoryShelf::default()), MemoryShelf::default());
        here.add_score(Score { team: first_name.to_owned(), ..score("a") });
        let mut backups = vec![here.backup().unwrap()];
        for name in ["Foxes", "Wild dogs"] {
            here.rename_score("a", name);
            backups.push(here.backup().unwrap());
        }
        for (backup, added, name) in [(0, 1, first_name), (1, 0, "Foxes"), (2, 0, "Wild dogs"), (1, 0, "Wild dogs")] {
            assert_eq!(open(&shelf).import(backups[backup].as_bytes()), Ok(added));
            assert_eq!(open(&shelf).scores()[0].team, name);
        }
    }
}

#[test]
fn a_name_arrives_from_a_backup_that_counts_no_renames() {
    let mut store = open(&MemoryShelf::default());
    store.add_score(score("a"));
    let named = Score { team: "Foxes".to_owned(), ..score("a") };
    assert_eq!(store.import(json!({"scores": [named]}).to_string().as_bytes()), Ok(0));
    assert_eq!(store.scores(), [named]);
}

#[test]
fn utf_16_with_no_byte_order_mark_is_refused_by_name() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = SCORES_V1.encode_utf16().flat_map(order).collect();
        assert!(
            open(&MemoryShelf::default())
                .import(&bytes)
                .unwrap_err()
                .to_string()
                .contains("UTF-16 with no byte-order mark")
        );
    }
}
