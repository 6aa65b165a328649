//! Whatever a store can hold, its backup can carry.

use std::cell::Cell;
use std::rc::Rc;

use super::*;
use crate::toolbox::words::Words;

/// A backup of some runs, each with its page in the cellar book.
fn backup_of(runs: usize) -> String {
    let stamped = |_| Score { team: "The wild dogs".into(), mode: "harvest".into(), ..score("") }.stamped();
    let scores: Vec<Score> = (0..runs).map(stamped).collect();
    let record = json!({"juice_ml": 1000, "awards": {"bane": 2, "hauler": 1}});
    let records: serde_json::Map<_, _> = scores.iter().map(|score| (score.id.clone(), record.clone())).collect();
    json!({"scores": scores, "records": {"runs": records, "days": []}}).to_string()
}

#[test]
fn twenty_thousand_runs_go_out_and_come_in_again() {
    let (mut here, there) = (open(&MemoryShelf::default()), MemoryShelf::default());
    here.import(backup_of(20_000).as_bytes()).unwrap();
    let backup = here.backup().unwrap();
    assert!(backup.len() as u64 > MAX_FILE_BYTES);
    assert_eq!(open(&there).import(backup.as_bytes()), Ok(20_000));
    assert_eq!(open(&there).records().times_won("bane"), 40_000);
}

#[test]
fn a_store_with_every_file_full_to_the_byte_goes_out_and_comes_in_again() {
    let shelf = MemoryShelf::default();
    let files = [
        ("scores.json", json!({"scores": [Score { team: "@".into(), ..score("a") }]})),
        ("records.json", json!({"runs": {"@": {"juice_ml": 1, "awards": {}}}, "days": []})),
        ("replays.json", json!({"replays": [{"id": "a", "title": "", "juice_ml": 1, "replay": "@"}]})),
        ("progress.json", json!({"stars": {"@": {"jar": true, "crop": false, "deed": false}}})),
    ];
    for (name, mut file) in files {
        file["version"] = json!(1);
        let text = file.to_string();
        let full = text.replace('@', &"x".repeat(MAX_FILE_BYTES as usize + 1 - text.len()));
        shelf.write(name, full.as_bytes()).unwrap();
    }
    let (backup, mut there) = (open(&shelf).backup().unwrap(), open(&MemoryShelf::default()));
    assert_eq!(there.import(backup.as_bytes()), Ok(1));
    assert!(there.backup().unwrap() == backup && backup.len() as u64 > 3 * MAX_FILE_BYTES);
}

#[test]
fn an_import_writes_each_file_once_however_large_it_is() {
    #[derive(Clone, Debug, Default)]
    struct Counting(MemoryShelf, Rc<Cell<u32>>);
    impl Shelf for Counting {
        fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Words> {
            self.0.read(name)
        }
        fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Words> {
            self.1.set(self.1.get() + 1);
            self.0.write(name, bytes)
        }
    }
    for runs in [1, 500] {
        let shelf = Counting::default();
        assert_eq!(open(&shelf).import(backup_of(runs).as_bytes()), Ok(runs));
        assert_eq!(shelf.1.get(), 4, "the scores and the records, and a last good copy of each");
    }
}
