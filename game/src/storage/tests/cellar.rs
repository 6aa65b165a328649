//! The saved run, the cellar book, and their place in a backup.

use super::*;
use crate::run::{Mode, Setup};

const ROUNDS_V1: &str = include_str!("../../../tests/fixtures/storage/rounds-v1.json");
const ROUNDS_V1_TWO: &str = include_str!("../../../tests/fixtures/storage/rounds-v1-two.json");
const RECORDS_V1: &str = include_str!("../../../tests/fixtures/storage/records-v1.json");
const REPLAYS_V1: &str = include_str!("../../../tests/fixtures/storage/replays-v1.json");

fn full_shelf() -> MemoryShelf {
    let shelf = shelf_with("rounds.json", ROUNDS_V1);
    shelf.write("records.json", RECORDS_V1.as_bytes()).unwrap();
    shelf.write("replays.json", REPLAYS_V1.as_bytes()).unwrap();
    shelf
}

fn replay(id: usize, bytes: usize) -> KeptReplay {
    KeptReplay { id: id.to_string(), title: String::new(), juice_ml: 0, replay: json!("x".repeat(bytes)) }
}

#[test]
fn version_one_is_read_and_written_as_its_fixtures_have_it() {
    let (old, fresh) = (open(&full_shelf()), MemoryShelf::default());
    assert_eq!((old.lifetime(), old.records().times_won("bane")), ((2, 17_000), 3));
    assert_eq!(old.kept_replays()[0].replay["result"]["ticks"], 540);
    let mut store = open(&fresh);
    store.save_run(old.saved_runs().first().unwrap().clone());
    store.import(old.backup().unwrap().as_bytes()).unwrap();
    let mut rounds = json_of(&full_shelf(), "rounds.json");
    rounds["run"]["setup"]["edition"] = json!(1);
    assert_eq!(json_of(&fresh, "rounds.json"), rounds);
    for name in ["records.json", "replays.json"] {
        assert_eq!(json_of(&fresh, name), json_of(&full_shelf(), name));
    }
}

#[test]
fn importing_the_book_twice_adds_nothing_twice() {
    let (backup, mut store) = (open(&full_shelf()).backup().unwrap(), open(&MemoryShelf::default()));
    store.add_score(score("ours"));
    store.import(backup.as_bytes()).unwrap();
    assert_told(&mut store, &["cellar book"]);
    let once = store.backup().unwrap();
    store.import(backup.as_bytes()).unwrap();
    store.import(once.as_bytes()).unwrap();
    assert_told(&mut store, &[]);
    assert_eq!((store.backup().unwrap(), store.lifetime(), store.kept_replays().len()), (once, (3, 18_000), 1));
}

#[test]
fn a_run_that_got_further_replaces_its_earlier_self_whichever_arrives_first() {
    for order in [[1000, 3000], [3000, 1000]] {
        let mut store = open(&MemoryShelf::default());
        for (juice_ml, team) in order.into_iter().zip(["Named", ""]) {
            store.add_score(Score { juice_ml, team: team.to_owned(), ..score("run") });
            let awards = [("bane".to_owned(), juice_ml / 1000)].into();
            store.add_records(Records::of_one_run("run", RunRecord { juice_ml, awards }, None));
        }
        assert_eq!(store.scores(), [Score { juice_ml: 3000, team: "Named".to_owned(), ..score("run") }]);
        store.erase_scores();
        assert_eq!((store.lifetime(), store.records().times_won("bane")), ((1, 3000), 3));
    }
}

#[test]
fn a_backup_with_a_faulty_book_adds_nothing_at_all() {
    let mut store = open(&MemoryShelf::default());
    for (part, value) in [("records", json!({"runs": {}, "days": ["2026-02-30"]})), ("replays", json!([{"id": 5}]))] {
        let backup = json!({"scores": [score("new")], part: value}).to_string();
        assert!(store.import(backup.as_bytes()).unwrap_err().to_string().contains(part));
    }
    assert_eq!(store.lifetime(), (0, 0));
}

#[test]
fn a_damaged_saved_run_is_restored_and_only_its_own_end_forgets_it() {
    let (shelf, saved) = (MemoryShelf::default(), open(&full_shelf()).saved_runs().first().unwrap().clone());
    open(&shelf).save_run(saved.clone());
    shelf.write("rounds.json", ROUNDS_V1.replace("\"phase\": 2", "\"phase\": 4000000000").as_bytes()).unwrap();
    let mut store = open(&shelf);
    assert_told(&mut store, &["set aside", "restored"]);
    store.forget_run("another");
    assert_eq!(open(&shelf).saved_runs().first(), Some(&saved));
    store.forget_run(&saved.id);
    assert_eq!(open(&shelf).saved_runs().first(), None);
}

#[test]
fn a_full_book_refuses_a_replay_and_drops_none() {
    let mut store = open(&MemoryShelf::default());
    assert!(store.keep_replay(replay(0, 1 << 20)).unwrap_err().to_string().contains("1 MiB"));
    (0..20).chain(0..20).for_each(|id| store.keep_replay(replay(id, 10)).unwrap());
    assert!(store.keep_replay(replay(20, 10)).unwrap_err().to_string().contains("20 replays"));
    store.remove_replay("3");
    assert_eq!((store.keep_replay(replay(20, 10)), store.kept_replays().len()), (Ok(()), 20));
}

#[test]
fn every_run_waits_until_it_ends_and_the_copy_that_got_furthest_is_kept() {
    let shelf = shelf_with("rounds.json", ROUNDS_V1_TWO);
    let [daily, harvest] = open(&shelf).saved_runs().to_vec().try_into().unwrap();
    assert_eq!([daily.setup.mode, harvest.setup.mode], [Mode::Daily, Mode::Harvest]);
    let at =
        |phase| SavedRun { id: "new".to_owned(), setup: Setup { phase, ..harvest.setup.clone() }, ..harvest.clone() };
    let (mut ahead, mut behind) = (open(&shelf), open(&shelf));
    ahead.save_run(at(4));
    behind.save_run(at(3));
    assert_eq!(open(&shelf).saved_runs(), [at(4), daily.clone(), harvest.clone()]);
    open(&shelf).forget_run(&harvest.id);
    assert_eq!(open(&shelf).saved_runs(), [at(4), daily]);
}
