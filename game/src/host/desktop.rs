//! On the desktop, everything that the game gives or takes is in the player's data folder.

use super::clipboard::Clipboard;
use super::{File, FileKind, Host, Snapshot};
use crate::language::{MAX_LANGUAGE_BYTES, stem_of};
use crate::level::{MAX_LEVEL_BYTES, SHARED_ENDING, link};
use crate::storage::{MAX_BACKUP_BYTES, free_path, keep_earlier, read_file, write_file};
use crate::toolbox::words::{Words, words};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

/// The game adds no level or language beyond this many, and merges only the newest backups.
const MOST_FILES: usize = 100;

/// Enough of most files to tell what they are.
const PEEKED_BYTES: u64 = 4096;

pub struct Desktop {
    home: PathBuf,
    waiting: Vec<File>,
    prints_state: bool,
    has_recorded: bool,
    clipboard: Clipboard,
}

impl Desktop {
    pub fn new(home: PathBuf, prints_state: bool) -> Desktop {
        Desktop { home, waiting: Vec::new(), prints_state, has_recorded: false, clipboard: Clipboard::default() }
    }

    /// Reads a file of any kind that the game takes.
    pub(crate) fn read(path: &Path) -> File {
        File { name: name_of(path), contents: read_file(path, MAX_LEVEL_BYTES.max(MAX_BACKUP_BYTES)) }
    }

    /// What is in one of the data folder's folders, in the order of its names.
    fn paths(&self, folder: &str) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.home.join(folder)).into_iter().flatten().flatten();
        // Hidden files are drafts, or the system's own notes.
        let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let mut paths: Vec<PathBuf> = shown.map(|entry| entry.path()).collect();
        paths.sort();
        paths
    }

    /// The files of one kind in a folder.
    fn paths_of(&self, folder: &str, kind: FileKind) -> impl DoubleEndedIterator<Item = PathBuf> {
        self.paths(folder).into_iter().filter(move |path| holds(path, kind))
    }

    /// The path of a file in one of the data folder's folders, which is made if need be.
    fn place(&self, folder: &str, name: &str) -> Result<PathBuf, Words> {
        let folder = self.home.join(folder);
        std::fs::create_dir_all(&folder).map_err(|error| Words::from(error).about(folder.display()))?;
        Ok(folder.join(name))
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A file that is past recognising counts if its name claims the kind, so that the player is told what is wrong.
fn holds(path: &Path, kind: FileKind) -> bool {
    let mut start = Vec::new();
    // Opening a pipe can wait for ever.
    if let Some(Ok(file)) = path.is_file().then(|| std::fs::File::open(path)) {
        // An error leaves `start` empty, and is reported when the file is read.
        let _ = file.take(PEEKED_BYTES).read_to_end(&mut start);
    }
    let endings: &[&str] = if kind == FileKind::Level { &["rgs", SHARED_ENDING] } else { &["json"] };
    let claims_to_be =
        path.extension().is_some_and(|its| endings.iter().any(|ending| its.eq_ignore_ascii_case(ending)));
    // JSON that does not say what it is at its start may say so later.
    let found = match FileKind::of(&start) {
        Some(FileKind::Backup) => Desktop::read(path).contents.as_deref().ok().and_then(FileKind::of),
        found => found,
    };
    found.map_or(claims_to_be, |found| found == kind)
}

impl Host for Desktop {
    fn can_quit(&self) -> bool {
        true
    }

    fn save_file(&mut self, name: &str, contents: &[u8]) -> Result<Words, Words> {
        let path = free_path(&self.place("saved", name)?)?;
        write_file(&path, contents).map(|()| words!("notice-saved-as", file = path.display()))
    }

    fn save_recording(&mut self, path: &str, contents: &[u8]) -> Result<(), Words> {
        let path = Path::new(path);
        if self.has_recorded {
            return write_file(free_path(path)?, contents);
        }
        // The first run gets the name that was asked for.
        if path.metadata().is_ok_and(|earlier| earlier.len() > 0) {
            keep_earlier(path, &read_file(path, MAX_BACKUP_BYTES)?)?;
        }
        write_file(path, contents).inspect(|()| self.has_recorded = true)
    }

    fn ask_for_backups(&mut self) -> Option<Words> {
        // A backup's name ends in its date, so the newest are the last.
        self.waiting =
            self.paths_of("saved", FileKind::Backup).rev().take(MOST_FILES).map(|path| Desktop::read(&path)).collect();
        self.waiting.reverse();
        let folder = self.home.join("saved");
        self.waiting.is_empty().then(|| words!("notice-drop-backup", folder = folder.display()))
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

    fn paste(&mut self) -> Option<String> {
        self.clipboard.paste()
    }

    fn wanted_languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn languages(&self) -> Vec<File> {
        let is_one = |path: &PathBuf| stem_of(&name_of(path)).is_some();
        let read = |path: PathBuf| File { name: name_of(&path), contents: read_file(&path, MAX_LANGUAGE_BYTES) };
        self.paths("languages").into_iter().filter(is_one).map(read).collect()
    }

    fn keep_language(&mut self, name: &str, text: &str) -> Result<(), Words> {
        // The one that it replaces may be a translator's only copy.
        let path = self.place("languages", name)?;
        if !path.exists() && self.languages().len() >= MOST_FILES {
            return Err(words!("fault-no-room", count = MOST_FILES));
        }
        if path.exists() && read_file(&path, MAX_LANGUAGE_BYTES).ok().as_deref() != Some(text.as_bytes()) {
            let aside = free_path(&self.place("languages/replaced", name)?)?;
            std::fs::rename(&path, aside).map_err(|error| error.to_string())?;
        }
        write_file(path, text.as_bytes())
    }

    fn level_names(&self) -> Vec<String> {
        self.paths_of("levels", FileKind::Level).map(|path| name_of(&path)).collect()
    }

    fn level(&self, name: &str) -> File {
        let bytes = read_file(self.home.join("levels").join(name), MAX_LEVEL_BYTES);
        let contents = bytes.and_then(|bytes| Ok(link::unwrapped(name, bytes)?.1));
        File { name: name.to_owned(), contents }
    }

    fn keep_level(&mut self, name: &str, contents: &[u8]) -> Result<(), Words> {
        // A level of the same name may be a designer's only copy.
        let path = self.place("levels", name)?;
        match read_file(&path, MAX_LEVEL_BYTES) {
            Ok(kept) if kept == contents => Ok(()),
            _ if path.exists() => Err(words!("fault-level-namesake", file = name)),
            _ if self.level_names().len() >= MOST_FILES => Err(words!("fault-no-room", count = MOST_FILES)),
            _ => write_file(path, contents),
        }
    }

    fn remove_level(&mut self, name: &str) -> Result<Words, Words> {
        let aside = free_path(&self.place("levels/removed", name)?)?;
        std::fs::rename(self.home.join("levels").join(name), &aside).map_err(|error| format!("{name}: {error}"))?;
        Ok(words!("notice-level-aside", file = aside.display()))
    }
}
