//! Scores and settings in the browser's `localStorage`, which replaces a value whole or not at all.

use crate::bridge;
use vineguard_game::storage::Shelf;
use vineguard_game::toolbox::words::Words;

#[derive(Debug)]
pub struct BrowserShelf;

impl Shelf for BrowserShelf {
    /// A site has about five million characters, and every file is stored twice.
    fn room_for_level_copies(&self) -> usize {
        100_000
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Words> {
        Ok(bridge::read_stored(name).map_err(bridge::fault)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Words> {
        let text = str::from_utf8(bytes).map_err(|_| Words::from("the browser stores only text").about(name))?;
        bridge::write_stored(name, text).map_err(bridge::fault)
    }
}
