//! Scores and settings in the browser's `localStorage`, which replaces a value whole or not at all.

use crate::bridge;
use vineguard_game::storage::Shelf;

#[derive(Debug)]
pub struct BrowserShelf;

impl Shelf for BrowserShelf {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(bridge::read_stored(name).map_err(bridge::words)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let text = str::from_utf8(bytes).map_err(|_| format!("{name}: the browser stores only text"))?;
        bridge::write_stored(name, text).map_err(bridge::words)
    }
}
