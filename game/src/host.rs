//! What the game needs from the place where it runs. The desktop and the web page each answer in their own way.

pub(crate) mod added_levels;
#[cfg(not(target_arch = "wasm32"))]
mod clipboard;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod file_kind;
pub(crate) mod snapshot;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use added_levels::{each_level, level_of_replay};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::Desktop;
pub(crate) use file_kind::FileKind;
pub use snapshot::Snapshot;

use crate::toolbox::words::Words;

/// A file that a player handed to the game, or why it could not be read, in words that name it.
#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub contents: Result<Vec<u8>, Words>,
}

/// What became of a copy or a paste, where that is known only later.
#[derive(Clone, Debug, PartialEq)]
pub enum ClipboardNews {
    Copied,
    CopyRefused,
    /// Asked for by the game, or by the player with their own keys.
    Pasted(String),
    PasteRefused,
}

pub trait Host {
    /// A web page cannot close itself.
    fn can_quit(&self) -> bool;

    /// Gives the player a file, and returns a line that says where it went.
    fn save_file(&mut self, name: &str, contents: &[u8]) -> Result<Words, Words>;

    /// Writes the file that `--record` named. It is called for each run, and no run may replace another.
    fn save_recording(&mut self, path: &str, contents: &[u8]) -> Result<(), Words> {
        self.save_file(path, contents).map(|_| ())
    }

    /// Asks for backups to merge. They arrive through [`Host::take_files`]. It may return a line for the player.
    fn ask_for_backups(&mut self) -> Option<Words>;

    /// Whether that opens the system's own chooser, which takes any file of ours. A phone has no way to drop one.
    fn has_a_file_chooser(&self) -> bool {
        false
    }

    /// Backups, levels and replays that were picked or dropped since the last call.
    fn take_files(&mut self) -> Vec<File>;

    /// The names of the level files that the player has added.
    fn level_names(&self) -> Vec<String>;

    fn level(&self, name: &str) -> File;

    /// Adds a level to those.
    fn keep_level(&mut self, name: &str, contents: &[u8]) -> Result<(), Words>;

    /// Takes one of them out of the game, and returns a line that says where it went.
    fn remove_level(&mut self, name: &str) -> Result<Words, Words>;

    /// Codes like `pt-BR` for the languages that the system or the browser asks for, the favourite first.
    fn wanted_languages(&self) -> Vec<String>;

    /// The languages' files that the player has added.
    fn languages(&self) -> Vec<File>;

    /// Adds one to those, in place of any with its name.
    fn keep_language(&mut self, name: &str, text: &str) -> Result<(), Words>;

    /// How the pads stand, where the host reads them and gilrs does not.
    fn pads(&mut self) -> Option<Vec<crate::input::devices::PadReading>> {
        None
    }

    /// Puts text on the clipboard. Returns false if it cannot.
    fn copy(&mut self, text: &str) -> bool;

    fn paste(&mut self) -> Option<String>;

    /// If so, [`Host::copy`] and [`Host::paste`] only ask, and the answer comes as news.
    fn clipboard_answers_later(&self) -> bool {
        false
    }

    fn take_clipboard_news(&mut self) -> Option<ClipboardNews> {
        None
    }

    /// An address that opens this challenge, if the game has one.
    fn challenge_link(&self, _code: &str) -> Option<String> {
        None
    }

    /// Returns false to leave this to the engine's window.
    fn set_fullscreen(&mut self, _on: bool) -> bool {
        false
    }

    /// Whether the game really fills the screen, where the engine's window cannot tell.
    fn is_fullscreen(&self) -> Option<bool> {
        None
    }

    /// Told in each tick whether a round or a replay is going on, with no menu in front.
    fn set_in_play(&mut self, _in_play: bool) {}

    /// Told in each tick whether someone plays with a touch screen's second side, which must not then be taken away.
    fn set_second_side_taken(&mut self, _taken: bool) {}

    /// Told when the typing of a name or a code begins, and when it ends.
    fn set_typing(&mut self, _typing: bool) {}

    /// Whether what is stored may be cleared with no warning, as a browser may do.
    fn may_forget(&self) -> bool {
        false
    }

    /// Lets the player pick any file that the game takes. Returns false if it has to be dropped instead.
    fn ask_for_files(&mut self) -> bool {
        false
    }

    /// Told why the window could not open or be drawn. The game ends after this.
    fn cannot_draw(&mut self, _cause: &str) {}

    /// Told how the game stands as each frame is drawn.
    fn frame_drawn(&mut self, _snapshot: Snapshot) {}
}
