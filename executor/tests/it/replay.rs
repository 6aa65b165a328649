//! `vineguard replay`, on runs that `simulate --record` saved.

use crate::desk::{Desk, vineyard};
use serde_json::{Value, json};

/// Records a short run as `run.json`, and returns what `simulate` said of it.
fn record(desk: &Desk, level: &str) -> Value {
    let seed = u64::MAX;
    desk.json(&format!("simulate --level {level} --phase 9 --rounds 1 --seed {seed} --record run.json"))["runs"][0]
        .take()
}

/// Saves `run.json` as `edited.json`, with one value replaced.
fn edit(desk: &Desk, pointer: &str, value: Value) {
    let mut file: Value = serde_json::from_str(&desk.read("run.json")).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    desk.write("edited.json", file.to_string());
}

#[test]
fn a_recording_verifies_and_gives_the_same_run() {
    let desk = Desk::new();
    let run = record(&desk, "vineyard");
    assert_eq!(desk.json("replay run.json --verify"), run);
    assert_eq!(desk.json("replay run.json"), run);
}

#[test]
fn a_recording_that_does_not_give_its_result_fails_verification() {
    let desk = Desk::new();
    let run = record(&desk, "vineyard");
    edit(&desk, "/result/juice_ml", json!(999_999));
    let boast = desk.run("replay edited.json --verify --json");
    boast.complained(1, &["edited.json", "result differs"]);
    assert_eq!(boast.json(), run);
    edit(&desk, "/setup/phase", json!(2));
    desk.run("replay edited.json --verify").complained(1, &["edited.json", "differs from the recording at 0:01"]);
}

#[test]
fn under_other_rules_or_on_another_level_it_shows_its_result_and_says_why() {
    let desk = Desk::new();
    let run = record(&desk, "vineyard");
    for (pointer, value, cause) in [
        ("/setup/edition", json!(99), "no edition 99"),
        ("/level", json!("night_garden"), "another level"),
        ("/level", json!("orchard\nwest"), "no such level"),
    ] {
        edit(&desk, pointer, value);
        for (flags, status) in [("--json", 0), ("--verify --json", 1)] {
            let ran = desk.run(&format!("replay edited.json {flags}"));
            ran.complained(status, &["edited.json", cause]);
            assert_eq!(ran.json(), run);
        }
        assert!(desk.run("replay edited.json").out.contains(&format!("{} ml", run["juice_ml"])));
    }
}

#[test]
fn a_recording_outlasts_its_level_file_and_can_be_played_on_another() {
    let desk = Desk::new();
    desk.write("mine.rgs", vineyard());
    let run = record(&desk, "mine.rgs");
    assert_eq!(desk.json("replay run.json --verify"), run);
    std::fs::rename(desk.path("mine.rgs"), desk.path("moved.rgs")).unwrap();
    assert_eq!(desk.json("replay run.json --verify"), run);
    desk.write("mine.rgs", "something else");
    assert_eq!(desk.json("replay run.json --verify"), run);
    desk.run("replay run.json --verify --level mine.rgs").complained(1, &["run.json", "mine.rgs"]);
    assert_eq!(desk.json("replay run.json --verify --level moved.rgs"), run);
}

#[test]
fn a_missing_damaged_or_oversized_file_is_refused() {
    let desk = Desk::new();
    desk.write("half.json", r#"{"format": "vineguard-replay", "vers"#);
    desk.write("level.json", vineyard());
    std::fs::File::create(desk.path("huge.json")).unwrap().set_len(33 << 20).unwrap();
    for (file, cause) in [
        ("gone.json", "os error 2"),
        ("half.json", "cut short"),
        ("level.json", "not a Vineguard replay"),
        ("huge.json", "32 MiB"),
    ] {
        desk.refuses(&format!("replay {file}"), 1, &[file, cause]);
        desk.refuses(&format!("replay {file} --verify --json"), 1, &[file, cause]);
    }
}

#[test]
fn a_recording_that_does_not_carry_its_level_finds_it_among_the_added_ones_under_any_name() {
    let desk = Desk::new();
    desk.write("quick.rgs", vineyard());
    let run = record(&desk, "quick.rgs");
    edit(&desk, "/level_file", Value::Null);
    std::fs::remove_file(desk.path("quick.rgs")).unwrap();
    desk.run("replay edited.json --verify").complained(1, &["quick.rgs"]);

    let another = include_str!("../../../data/levels/night_garden.rgs");
    ["quick.rgs", "home/levels/quick.rgs"].into_iter().for_each(|path| desk.write(path, another));
    desk.write("home/levels/RENAMED.RGS", vineyard());
    assert_eq!(desk.json("replay edited.json --verify"), run);
}
