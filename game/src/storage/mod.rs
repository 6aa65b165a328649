//! Scores and settings that are never lost. Nothing here knows about the engine.
//!
//! Read it from the top down:
//! - `store` is what the rest of the game talks to. `cellar` and `backup` are parts of it, and `export` writes a backup
//!   to a file.
//! - `score`, `score_book`, `settings` and `settings_sheet` are what is saved, and so are
//!   `saved_run`, `records`, `kept_replays` and `progress`.
//! - `saved_file` saves safely: a last good copy, and room for a second open game. `aside` keeps what it replaces.
//! - `format` and `text` turn bytes into data and back.
//! - `shelf` is where the bytes are kept: in a folder (`disk`), in memory, or in the browser.
//!
//! The manual is `docs/dev/storage.md`.

mod added_levels;
mod aside;
mod backup;
#[cfg(not(target_arch = "wasm32"))]
mod beside;
mod cellar;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
#[cfg(not(target_arch = "wasm32"))]
mod export;
mod format;
mod kept_replays;
mod notices;
mod progress;
mod records;
mod saved_file;
mod saved_run;
mod score;
mod score_book;
mod settings;
mod settings_sheet;
mod shelf;
mod store;
#[cfg(test)]
mod tests;
mod text;

pub use backup::MAX_BACKUP_BYTES;
#[cfg(not(target_arch = "wasm32"))]
pub use beside::free_path;
#[cfg(not(target_arch = "wasm32"))]
pub use beside::keep_earlier;
#[cfg(not(target_arch = "wasm32"))]
pub use disk::{DiskShelf, read_file, write_file};
pub(crate) use format::briefly;
pub(crate) use kept_replays::KeptReplay;
pub use progress::StarTotals;
pub(crate) use records::{Records, RunRecord};
pub(crate) use saved_run::SavedRun;
pub use score::{MAX_TEAM_NAME, Score, tidy_team_name};
pub(crate) use settings::PadInput;
pub use settings::{PadSettings, Settings};
pub use shelf::{MemoryShelf, Shelf};
pub use store::Store;
pub use text::decode_text;
pub(crate) use text::{Heading, starts_as_json};
