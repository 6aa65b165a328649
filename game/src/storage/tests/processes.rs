//! Real processes that save at the same time, or are killed while saving.
//!
//! Each test runs the test program again, asking for just itself. That child sees `CHILD_FOLDER`
//! in its environment and plays the part of the game.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::disk::empty_shelf;
use super::*;

const CHILD_FOLDER: &str = "VINEGUARD_TEST_CHILD_FOLDER";
const SAVES_PER_CHILD: usize = 25;

/// In a child, saves scores, prints the id of each once it is safe, and returns true.
fn played_the_child() -> bool {
    let Some(folder) = std::env::var_os(CHILD_FOLDER) else {
        return false;
    };
    let mut store = open(&DiskShelf::new(folder.into()));
    for _ in 0..SAVES_PER_CHILD {
        let score = score("").stamped();
        store.add_score(score.clone());
        assert!((0..10).any(|_| store.retry_saving()));
        println!("saved {}", score.id);
    }
    true
}

/// Starts a child, and returns it with the ids that it reports.
fn start_child(test: &str, shelf: &DiskShelf) -> (Child, impl Iterator<Item = String> + use<>) {
    let (_crate_name, module) = module_path!().split_once("::").unwrap();
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args([&format!("{module}::{test}"), "--exact", "--nocapture"])
        .env(CHILD_FOLDER, shelf.folder())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let saved = lines.map_while(Result::ok).filter_map(|line| Some(line.split_once("saved ")?.1.to_owned()));
    (child, saved)
}

#[test]
fn processes_saving_at_once_lose_nothing() {
    if played_the_child() {
        return;
    }
    let (_folder, shelf) = empty_shelf();
    let children = [(); 3].map(|()| start_child("processes_saving_at_once_lose_nothing", &shelf));
    for (mut child, saved) in children {
        assert_eq!(saved.count(), SAVES_PER_CHILD);
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(open(&shelf).scores().len(), 3 * SAVES_PER_CHILD);
}

#[test]
fn killing_the_game_during_200_saves_loses_no_score() {
    if played_the_child() {
        return;
    }
    let (_folder, shelf) = empty_shelf();
    let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[6; 32]);
    let mut safe: Vec<String> = Vec::new();
    let mut kills = 0;
    while safe.len() < 200 || kills < 20 {
        assert!(safe.len() < 2000, "the children finish before they can be killed");
        let (mut child, mut saved) = start_child("killing_the_game_during_200_saves_loses_no_score", &shelf);
        safe.extend(saved.by_ref().take(dice.random_range(0..8)));
        // Time one save, so that the kill lands anywhere in the next, however fast the disk is.
        safe.push(saved.next().expect("the child saves a score"));
        let started = Instant::now();
        safe.push(saved.next().expect("the child saves another"));
        std::thread::sleep(started.elapsed().mul_f64(dice.random_range(0.0..1.5)));
        child.kill().unwrap();
        kills += usize::from(!child.wait().unwrap().success());
        safe.extend(saved);

        let mut store = open(&shelf);
        assert_told(&mut store, &[]);
        let found = ids(&store);
        assert!(safe.iter().all(|id| found.contains(&id.as_str())));
        assert!(json_of(&shelf, "scores.last-good.json")["scores"].is_array());
    }
}
