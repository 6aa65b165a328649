//! On the desktop, everything that the game gives or takes is in the player's data folder.

use super::clipboard::Clipboard;
use super::{File, Host, Snapshot};
use crate::level::MAX_LEVEL_BYTES;
use crate::storage::{MAX_FILE_BYTES, read_file, write_file};
use std::io::Write;
use std::path::{Path, PathBuf};

/// Of the files in one folder, only this many are read.
const MOST_FILES: usize = 100;

#[derive(Debug)]
pub struct Desktop {
    home: PathBuf,
    waiting: Vec<File>,
    prints_state: bool,
    clipboard: Clipboard,
}

impl Desktop {
    pub fn new(home: PathBuf, prints_state: bool) -> Desktop {
        Desktop { home, waiting: Vec::new(), prints_state, clipboard: Clipboard::default() }
    }

    /// Reads a file of any kind that the game takes.
    pub fn read(path: &Path) -> File {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        File { name, contents: read_file(path, MAX_LEVEL_BYTES.max(MAX_FILE_BYTES)) }
    }

    fn files(&self, folder: &str, wanted: impl Fn(&str) -> bool) -> Vec<File> {
        let entries = std::fs::read_dir(self.home.join(folder)).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> =
            entries.filter(|entry| wanted(&entry.file_name().to_string_lossy())).map(|entry| entry.path()).collect();
        paths.sort();
        // A backup's name ends in its date, so the newest are the last.
        paths.iter().skip(paths.len().saturating_sub(MOST_FILES)).map(|path| Desktop::read(path)).collect()
    }

    fn write(&self, folder: &str, name: &str, contents: &[u8]) -> Result<PathBuf, String> {
        let folder = self.home.join(folder);
        std::fs::create_dir_all(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        let path = folder.join(name);
        write_file(&path, contents).map(|()| path)
    }
}

impl Host for Desktop {
    fn can_quit(&self) -> bool {
        true
    }

    fn save_file(&mut self, name: &str, contents: &[u8]) -> Result<String, String> {
        self.write("saved", name, contents).map(|path| format!("Saved as {}", path.display()))
    }

    fn save_recording(&mut self, path: &str, contents: &[u8]) -> Result<(), String> {
        write_file(path, contents)
    }

    fn ask_for_backups(&mut self) -> Option<String> {
        self.waiting = self.files("saved", |name| name.ends_with(".json") && !name.ends_with(".replay.json"));
        let folder = self.home.join("saved");
        self.waiting.is_empty().then(|| format!("Drop a backup on this window, or put it in {}", folder.display()))
    }

    fn take_files(&mut self) -> Vec<File> {
        std::mem::take(&mut self.waiting)
    }

    fn frame_drawn(&mut self, snapshot: Snapshot) {
        if self.prints_state {
            // Whoever was reading may have gone, which is no reason to stop the game.
            let line = serde_json::to_string(&snapshot).unwrap_or_default();
            self.prints_state = writeln!(std::io::stdout(), "{line}").is_ok();
        }
    }

    fn copy(&mut self, text: &str) -> bool {
        self.clipboard.copy(text)
    }

    fn can_paste(&self) -> bool {
        true
    }

    fn paste(&mut self) -> Option<String> {
        self.clipboard.paste()
    }

    fn levels(&self) -> Vec<File> {
        self.files("levels", |name| name.ends_with(".rgs"))
    }

    fn keep_level(&mut self, name: &str, contents: &[u8]) -> Result<(), String> {
        // A level of the same name may be a designer's only copy.
        match std::fs::read(self.home.join("levels").join(name)) {
            Ok(kept) if kept != contents => Err(format!("you have another level called {name}; rename this one")),
            _ => self.write("levels", name, contents).map(|_| ()),
        }
    }
}
