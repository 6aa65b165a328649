//! Storage's tests, and the helpers they share.

mod backups;
mod cellar;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod editions;
mod everyday;
mod large;
mod mangled;
#[cfg(not(target_arch = "wasm32"))]
mod processes;
mod progress;
mod recovery;
mod two_copies;

use serde_json::{Value, json};

use super::format::MAX_FILE_BYTES;
use super::*;

const SCORES_V1: &str = include_str!("../../../tests/fixtures/storage/scores-v1.json");
const SETTINGS_V1: &str = include_str!("../../../tests/fixtures/storage/settings-v1.json");

fn open(shelf: &(impl Shelf + Clone + 'static)) -> Store {
    Store::open(Box::new(shelf.clone()))
}

fn shelf_with(name: &str, bytes: impl AsRef<[u8]>) -> MemoryShelf {
    let shelf = MemoryShelf::default();
    shelf.write(name, bytes.as_ref()).unwrap();
    shelf
}

fn bytes_of(shelf: &impl Shelf, name: &str) -> Vec<u8> {
    shelf.read(name).unwrap().unwrap()
}

fn json_of(shelf: &impl Shelf, name: &str) -> Value {
    serde_json::from_slice(&bytes_of(shelf, name)).unwrap()
}

fn score(id: &str) -> Score {
    Score { id: id.to_owned(), level: "vineyard".to_owned(), players: 2, juice_ml: 1000, ..Default::default() }
}

fn ids(store: &Store) -> Vec<&str> {
    store.scores().iter().map(|s| s.id.as_str()).collect()
}

/// Checks that there is one notice for each of `phrases`, and that each fits on a line.
#[track_caller]
fn assert_told(store: &mut Store, phrases: &[&str]) {
    let notices = store.take_notices();
    assert_eq!(notices.len(), phrases.len(), "{notices:?}");
    for (notice, phrase) in notices.iter().zip(phrases) {
        assert!(notice.to_string().contains(phrase), "{notice}");
        assert!(notice.to_string().len() < 150 && !notice.to_string().contains('\n'), "{notice}");
    }
}

/// The same text, as different programs would save it.
fn every_encoding(text: &str) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for mark in ["", "\u{FEFF}"] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = format!("{mark}{}", text.lines().collect::<Vec<_>>().join(line_end));
            if !mark.is_empty() {
                files.extend(
                    [u16::to_le_bytes, u16::to_be_bytes].map(|order| text.encode_utf16().flat_map(order).collect()),
                );
            }
            files.push(text.into_bytes());
        }
    }
    files
}
