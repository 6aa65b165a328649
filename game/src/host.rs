//! What the game needs from the place where it runs. The desktop and the web page each answer in their own way.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::Desktop;

use crate::app::Snapshot;
use std::fmt::Debug;

/// A file that a player handed to the game, or why it could not be read.
#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub contents: Result<Vec<u8>, String>,
}

pub trait Host: Debug {
    /// A web page cannot close itself.
    fn can_quit(&self) -> bool;

    /// Gives the player a file, and returns a line that says where it went.
    fn save_file(&mut self, name: &str, contents: &[u8]) -> Result<String, String>;

    /// Writes the file that `--record` named.
    fn save_recording(&mut self, path: &str, contents: &[u8]) -> Result<(), String> {
        self.save_file(path, contents).map(|_| ())
    }

    /// Asks for backups to merge. They arrive through [`Host::take_files`]. It may return a line for the player.
    fn ask_for_backups(&mut self) -> Option<String>;

    /// Backups, levels and replays that were picked or dropped since the last call.
    fn take_files(&mut self) -> Vec<File>;

    /// The levels that the player has added.
    fn levels(&self) -> Vec<File>;

    /// Adds a level to those.
    fn keep_level(&mut self, name: &str, contents: &[u8]) -> Result<(), String>;

    /// Returns false to leave this to the engine's window.
    fn set_fullscreen(&mut self, _on: bool) -> bool {
        false
    }

    /// Told how the game stands as each frame is drawn.
    fn frame_drawn(&mut self, _snapshot: Snapshot) {}
}
