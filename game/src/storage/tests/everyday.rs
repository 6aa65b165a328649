//! Scores and settings when nothing goes wrong.

use std::collections::BTreeSet;

use super::*;

#[test]
fn only_a_real_change_writes_anything() {
    let shelf = MemoryShelf::default();
    let mut store = open(&shelf);
    store.refresh();
    store.change_settings(|_| {});
    assert_eq!(store.settings(), &Settings::default());
    assert!(shelf.names().is_empty());
    assert_told(&mut store, &[]);
}

#[test]
fn version_1_scores_are_read_and_written_the_same() {
    let store = open(&shelf_with("scores.json", SCORES_V1));
    let first = &store.scores()[0];
    assert_eq!(first.team, "Zoë & 葡萄 🦊");
    assert_eq!((first.juice_ml, first.seed), (5250, u64::MAX));
    assert!(first.extra.is_empty());
    assert!(store.backup().unwrap().lines().eq(SCORES_V1.lines()));
}

#[test]
fn version_1_settings_are_read() {
    use PadInput::*;
    let store = open(&shelf_with("settings.json", SETTINGS_V1));
    let buttons = [AxisDown(0), AxisUp(0), Button(288), AxisUp(1)];
    assert_eq!(store.settings().pads["Arcade Stick"].buttons, Some(buttons));
    let read = json!(store.settings());
    let fixture: Value = serde_json::from_str(SETTINGS_V1).unwrap();
    for (field, value) in fixture.as_object().unwrap() {
        assert!(field == "version" || read[field] == *value, "{field}");
    }
}

#[test]
fn any_settings_can_be_saved_and_reset_but_progress_stays() {
    let unusual = open(&shelf_with("settings.json", SETTINGS_V1)).settings().clone();
    let shelf = MemoryShelf::default();
    open(&shelf).change_settings(|s| *s = unusual.clone());
    assert_eq!(open(&shelf).settings(), &unusual);
    assert_eq!(json_of(&shelf, "settings.json")["version"], 1);

    open(&shelf).change_settings(|s| *s = Settings::default());
    let expected = Settings { phases_reached: unusual.phases_reached, ..Default::default() };
    assert_eq!(open(&shelf).settings(), &expected);
}

#[test]
fn missing_settings_take_defaults_and_wild_numbers_are_clamped() {
    let file = r#"{"music_volume": 999, "effects_volume": 2.6, "speed_percent": -4,
        "start_phase": 0, "phases_reached": {"vineyard": -1}}"#;
    let mut store = open(&shelf_with("settings.json", file));
    let s = store.settings();
    assert_eq!((s.music_volume, s.effects_volume, s.speed_percent), (10, 3, 50));
    assert_eq!((s.start_phase, s.shake, s.keys[3][1].as_str()), (1, true, "Quote"));
    store.change_settings(|s| s.speed_percent = 200);
    assert_eq!(store.settings().speed_percent, 100);
    assert_told(&mut store, &[]);
}

#[test]
fn unknown_fields_survive_a_save() {
    let settings = r#"{"hat": "straw", "pads": {"Stick": {"colour": "red"}}}"#;
    let scores = r#"{"owner": "Gran",
        "scores": [{"id": "a", "team": "", "juice_ml": 1, "players": 1, "pet": [1]}]}"#;
    let shelf = shelf_with("settings.json", settings);
    shelf.write("scores.json", scores.as_bytes()).unwrap();
    let mut store = open(&shelf);
    store.change_settings(|s| s.pads.get_mut("Stick").unwrap().shared = true);
    store.rename_score("a", "Us");

    let settings = json_of(&shelf, "settings.json");
    assert_eq!(settings["hat"], "straw");
    assert_eq!(settings["pads"]["Stick"], json!({"colour": "red", "shared": true}));
    let scores = json_of(&shelf, "scores.json");
    assert_eq!(scores["owner"], "Gran");
    assert_eq!(scores["scores"][0]["pet"], json!([1]));
}

#[test]
fn a_table_ranks_by_juice_then_time_and_keeps_other_kinds_of_run_apart() {
    let mut store = open(&MemoryShelf::default());
    for (id, juice_ml, ticks) in [("slow", 9, 20), ("least", 5, 1), ("quick", 9, 10)] {
        store.add_score(Score { juice_ml, ticks, ..score(id) });
    }
    store.add_score(Score { assisted: true, ..score("assisted") });
    store.add_score(Score { players: 3, ..score("three") });
    store.add_score(Score { level: "hill".into(), ..score("hill") });
    store.add_score(Score { mode: "endless".into(), ..score("endless") });
    let table =
        |assisted| store.table(1, "vineyard", crate::run::Mode::Harvest, 2, assisted).into_iter().map(|s| &s.id);
    assert!(table(false).eq(["quick", "slow", "least"]));
    assert!(table(true).eq(["assisted"]));
}

#[test]
fn stamps_have_a_date_and_never_share_an_id() {
    let stamped: BTreeSet<String> = (0..1000).map(|_| score("").stamped().id).collect();
    assert_eq!(stamped.len(), 1000);
    let mut store = open(&MemoryShelf::default());
    store.add_score(score(""));
    store.add_score(score(""));
    assert!(chrono::DateTime::parse_from_rfc3339(&store.scores()[1].date).is_ok());
}

#[test]
fn team_names_are_stored_whole() {
    let shelf = MemoryShelf::default();
    open(&shelf).add_score(score("a"));
    for name in ["Zoë", "כרם", "葡萄園", "👨‍👩‍👧‍👦🇳🇿", "\"O'Neil\" \\", "<b>&amp;</b>"] {
        assert_eq!(tidy_team_name(name), name);
        open(&shelf).rename_score("a", name);
        assert_eq!(open(&shelf).scores()[0].team, name);
    }
}

#[test]
fn tidying_drops_control_characters_and_never_cuts_a_letter_in_half() {
    assert_eq!(tidy_team_name("a\n\t\0\u{202E}b "), "ab ");
    assert_eq!(tidy_team_name(&"👨‍👩‍👧‍👦".repeat(20)), "👨‍👩‍👧‍👦".repeat(MAX_TEAM_NAME));
}
