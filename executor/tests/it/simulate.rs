//! `vineguard simulate`.

use crate::desk::{Desk, vineyard};
use serde_json::Value;

fn keys(object: &Value) -> Vec<&str> {
    let mut keys: Vec<&str> = object.as_object().unwrap().keys().map(String::as_str).collect();
    keys.sort_unstable();
    keys
}

#[test]
fn it_prints_the_promised_json_and_writes_nothing() {
    let desk = Desk::new();
    let run = &desk.json("simulate --players 3 --skill expert,average --phase 2 --rounds 1 --seed 9")["runs"][0];
    let rounds = run["rounds"].as_array().unwrap();
    assert_eq!(keys(run), ["checksum", "juice_ml", "players", "rounds", "seed", "ticks"]);
    assert_eq!(keys(&rounds[0]), ["juice_ml", "least_spare", "phase", "spare", "stolen", "ticks", "won"]);
    assert_eq!((run["seed"].as_u64(), run["players"].as_u64()), (Some(9), Some(3)));
    assert_eq!((rounds.len(), rounds[0]["phase"].as_u64()), (1, Some(2)));
    assert!(run["juice_ml"].as_u64() > Some(0));
    assert!(desk.is_empty());
}

#[test]
fn seeds_count_up_and_a_run_is_the_same_alone_as_among_others() {
    let desk = Desk::new();
    let many = desk.json("simulate --phase 9 --rounds 1 --seed 5 --runs 4");
    let runs = many["runs"].as_array().unwrap();
    assert_eq!(runs.iter().map(|run| run["seed"].clone()).collect::<Vec<_>>(), [5, 6, 7, 8]);
    assert_ne!(runs[0]["checksum"], runs[1]["checksum"]);
    assert_eq!(desk.json("simulate --phase 9 --rounds 1 --seed 8")["runs"][0], runs[3]);
}

#[test]
fn a_copy_of_a_level_with_windows_line_ends_plays_the_same() {
    let desk = Desk::new();
    desk.write("copy.rgs", vineyard().replace('\n', "\r\n"));
    let shipped = desk.text("simulate --phase 9 --rounds 1");
    assert!(shipped.starts_with("seed 1: 2 players, "), "{shipped}");
    assert_eq!(desk.text("simulate --phase 9 --rounds 1 --level copy.rgs"), shipped);
}

#[test]
fn a_recording_that_cannot_be_saved_is_an_error() {
    Desk::new().refuses("simulate --skill idle --phase 9 --record nowhere/run.json", 1, &["nowhere/run.json"]);
}

#[test]
fn an_endless_run_is_one_round_and_a_date_decides_a_daily_one() {
    let desk = Desk::new();
    let endless = desk.json("simulate --mode endless --skill idle");
    assert_eq!(endless["runs"][0]["rounds"].as_array().unwrap().len(), 1);
    assert_eq!(endless["runs"][0]["rounds"][0]["stolen"], 12);
    let days = desk.json("simulate --mode daily --date 2026-02-28 --runs 2 --skill idle");
    assert_eq!([0, 1].map(|run| days["runs"][run]["seed"].clone()), [20260228, 20260301]);
    assert_eq!(desk.json("simulate --date 2026-03-01 --skill idle")["runs"][0], days["runs"][1]);
}

#[test]
fn a_wrong_date_or_code_is_refused_in_one_line() {
    let desk = Desk::new();
    desk.refuses("simulate --date 2026-02-30", 2, &["2026-02-30", "real date"]);
    desk.refuses("--mode endless --date 2026-02-03", 2, &["daily", "endless"]);
    desk.refuses("--challenge AAAAA-AAAAA-AAAAA-AAAAA", 1, &["mistyped"]);
    desk.refuses("--challenge AAAAA --seed 3", 2, &["--challenge", "--seed"]);
}

#[test]
fn a_trace_has_the_state_of_every_sixth_tick() {
    let desk = Desk::new();
    let run = desk.json("simulate --players 4 --rounds 1 --trace trace.jsonl")["runs"][0].take();
    let states: Vec<serde_json::Value> = desk.read("trace.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    let ticks = (6..=run["ticks"].as_u64().unwrap()).step_by(6);
    assert!(states.iter().map(|state| state["tick"].as_u64().unwrap()).eq(ticks));
    assert!(states[100]["players"].as_array().unwrap().len() == 4 && states[100]["screen"] == "play");
    desk.refuses("simulate --runs 2 --trace trace.jsonl", 2, &["--trace", "one run"]);
}

#[test]
fn levels_lists_the_year_and_what_was_added_and_a_run_of_the_year_has_stars() {
    let desk = Desk::new();
    desk.write("home/levels/my_hill.rgs", crate::desk::vineyard().replace("First Fruits", ""));
    let levels = desk.json("levels")["levels"].take();
    let listed = |name, title, shipped, year: Option<u32>| serde_json::json!({ "name": name, "title": title, "author": "", "shipped": shipped, "year": year });
    assert_eq!(levels[0], listed("vineyard", "First Fruits", true, Some(1)));
    assert_eq!(levels[15], listed("my_hill", "My Hill", false, None));
    let run = desk.json("simulate --mode year --players 4")["runs"][0].take();
    assert!(run["rounds"].as_array().unwrap().len() == 1 && run["stars"].as_u64() >= Some(1));
}

#[test]
fn a_difficulty_is_for_the_year_of_edition_3_and_bots_can_ignore_thieves() {
    let desk = Desk::new();
    let round = |flags: &str| {
        desk.json(&format!("simulate --mode year --level locusts --players 4 {flags}"))["runs"][0]["rounds"][0].clone()
    };
    let (usual, heedless) = (round(""), round("--ignore thieves"));
    assert_eq!(usual, round("--difficulty hearty"));
    assert!(round("--difficulty gentle")["spare"].as_u64() > usual["spare"].as_u64());
    assert_eq!((&usual["won"], &heedless["won"], &heedless["least_spare"]), (&true.into(), &false.into(), &0.into()));
    for command in ["", "simulate"] {
        desk.refuses(&format!("{command} --difficulty wild"), 2, &["difficulty", "year"]);
        desk.refuses(&format!("{command} --difficulty wild --mode year --edition 2"), 2, &["edition 2"]);
    }
}
