//! `vineguard scores`.

use crate::desk::Desk;
use serde_json::json;

const BACKUP: &str = r#"{"version": 1, "scores": [
    {"id": "a", "team": "Slow", "juice_ml": 900, "players": 1, "ticks": 7500},
    {"id": "b", "team": "Füchse 🦊", "juice_ml": 4000, "players": 4},
    {"id": "c", "team": "Quick", "juice_ml": 900, "players": 2, "ticks": 600}
]}"#;

fn desk_with_scores() -> Desk {
    let desk = Desk::new();
    desk.write("backup.json", BACKUP);
    assert_eq!(desk.text("scores --import backup.json"), "Added 3 new scores from backup.json\n");
    desk
}

#[test]
fn a_new_player_has_no_scores_and_looking_writes_nothing() {
    let desk = Desk::new();
    assert_eq!(desk.json("scores"), json!({"scores": []}));
    assert_eq!(desk.text("scores"), "No scores yet\n");
    assert!(desk.is_empty());
}

#[test]
fn scores_are_listed_by_most_juice_and_then_the_shorter_time() {
    let desk = desk_with_scores();
    let listed = desk.json("scores");
    assert_eq!([0, 1, 2].map(|place| listed["scores"][place]["id"].clone()), ["b", "c", "a"]);
    assert_eq!(listed["scores"][0]["team"], "Füchse 🦊");
    let table = desk.text("scores");
    let last: Vec<&str> = table.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(last, ["900", "2:05", "0", "1", "0", "Slow"]);
}

#[test]
fn an_export_carries_every_score_to_another_computer_once() {
    let (here, there) = (desk_with_scores(), Desk::new());
    here.text("scores --export family.json");
    there.write("family.json", here.read("family.json"));
    there.write("listed.json", here.text("scores --json"));
    assert_eq!(there.json("scores --import family.json"), here.json("scores"));
    assert_eq!(there.text("scores --import listed.json"), "Added 0 new scores from listed.json\n");
}

#[test]
fn a_faulty_import_or_export_names_its_file_and_changes_nothing() {
    let desk = desk_with_scores();
    let before = desk.read("home/scores.json");
    desk.write("half.json", &BACKUP[..60]);
    desk.refuses("scores --import half.json --json", 1, &["half.json", "not valid JSON"]);
    desk.refuses("scores --import gone.json", 1, &["gone.json"]);
    desk.refuses("scores --export nowhere/family.json", 1, &["nowhere/family.json"]);
    assert_eq!(desk.read("home/scores.json"), before);
}

#[test]
fn damaged_scores_are_restored_and_the_json_stays_clean() {
    let desk = desk_with_scores();
    let before = desk.json("scores");
    desk.write("home/scores.json", "{ oops");
    let ran = desk.run("scores --json");
    assert_eq!((ran.status, ran.json()), (Some(0), before));
    assert!(ran.errors.contains("restored"), "{ran:?}");
}

#[test]
fn scores_that_cannot_be_read_never_become_an_empty_backup() {
    let desk = Desk::new();
    desk.write("home/scores.json", r#"{"version": 99, "scores": []}"#);
    desk.write("backup.json", BACKUP);
    desk.refuses("scores --export backup.json", 1, &["scores.json", "newer"]);
    assert_eq!(desk.read("backup.json"), BACKUP);
}

#[test]
fn editions_are_shown_and_ranked_apart() {
    let desk = desk_with_scores();
    desk.write("new.json", r#"{"scores": [{"id": "d", "team": "New", "juice_ml": 5, "players": 1, "edition": 2}]}"#);
    let listed = desk.json("scores --import new.json");
    assert_eq!([0, 1].map(|place| listed["scores"][place]["id"].clone()), ["d", "b"]);
    assert_eq!(listed["scores"][0]["edition"], 2);
    let text = desk.text("scores");
    let endings: Vec<&str> = text.lines().filter_map(|line| line.split_whitespace().last()).collect();
    assert_eq!(endings, ["2", "Team", "New", "1", "Team", "🦊", "Quick", "Slow"]);
}

#[test]
fn an_export_from_a_new_computer_loses_nothing_in_the_backup_that_it_lands_on() {
    let desk = Desk::new();
    desk.write("family.json", BACKUP);
    assert!(desk.text("scores --export family.json").contains("still has 3 scores"));
    desk.write("one.json", r#"{"scores": [{"id": "d", "team": "New", "juice_ml": 5, "players": 1}]}"#);
    desk.text("scores --import one.json --export family.json");
    let once = desk.read("family.json");
    desk.text("scores --export family.json");
    assert_eq!(desk.read("family.json"), once);

    let there = Desk::new();
    there.write("family.json", once);
    assert_eq!(there.text("scores --import family.json"), "Added 4 new scores from family.json\n");
}

#[test]
fn an_export_sets_aside_a_file_that_it_cannot_merge() {
    let desk = desk_with_scores();
    for (number, old) in [(1, &BACKUP[..90]), (2, r#"{"version": 99, "scores": []}"#)] {
        desk.write("family.json", old);
        let (ran, copy) = (desk.run("scores --export family.json"), format!("family.earlier-{number}.json"));
        assert!(ran.status == Some(0) && ran.errors.contains(&copy), "{ran:?}");
        assert_eq!(desk.read(&copy), old);
        assert!(desk.read("family.json").contains("Quick"));
    }
}
