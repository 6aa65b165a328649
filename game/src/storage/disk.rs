//! Real files, for the desktop: careful reading, all-or-nothing writing, and a shelf in a folder.

use crate::toolbox::words::{Words, words};
use std::ffi::OsString;
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::format::{MAX_FILE_BYTES, too_large};
use super::shelf::Shelf;

const LOCK_NAME: &str = "vineguard.lock";
/// A save takes a blink. Waiting longer than this for a stuck copy would freeze the game.
const LOCK_WAIT: Duration = Duration::from_secs(2);
const RETRIES: u32 = 10;
const RETRY_WAIT: Duration = Duration::from_millis(40);
const DRAFT_PREFIX: &str = ".vineguard-draft-";
/// A draft this old was left by a game that was killed while saving.
const DRAFT_LIFE: Duration = Duration::from_secs(60 * 60);

/// A shelf that is a folder. The folder is made by the first write.
#[derive(Clone, Debug)]
pub struct DiskShelf {
    folder: PathBuf,
}

impl DiskShelf {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// The folder named by `VINEGUARD_HOME`, or else this user's data folder.
    pub fn for_user() -> Result<Self, Words> {
        Self::for_home(std::env::var_os("VINEGUARD_HOME"))
    }

    pub(super) fn for_home(home: Option<OsString>) -> Result<Self, Words> {
        if let Some(home) = home.filter(|home| !home.is_empty()) {
            return Ok(Self::new(home.into()));
        }
        let folders = directories::BaseDirs::new()
            .ok_or("this user has no data folder; set VINEGUARD_HOME to a folder for scores")?;
        Ok(Self::new(folders.data_dir().join("vineguard")))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn make_folder(&self) -> Result<(), Words> {
        fs::create_dir_all(&self.folder).map_err(|cause| Words::from(cause).about(self.folder.display()))
    }

    fn sweep_old_drafts(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
                let age = entry.metadata()?.modified()?.elapsed();
                if age.is_ok_and(|age| age > DRAFT_LIFE) {
                    fs::remove_file(entry.path())?;
                }
            }
        }
        Ok(())
    }
}

impl Shelf for DiskShelf {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Words> {
        let path = self.folder.join(name);
        // A link to an unplugged drive is not a missing file, so look at the link itself.
        match fs::symlink_metadata(&path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            _ => read_file(path, MAX_FILE_BYTES).map(Some),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Words> {
        self.make_folder()?;
        write_file(self.folder.join(name), bytes)
    }

    fn while_locked(&self, work: &mut dyn FnMut()) -> Result<(), Words> {
        self.make_folder()?;
        let path = self.folder.join(LOCK_NAME);
        let lock = take_lock(&path).map_err(|cause| cause.about(path.display()))?;
        work();
        // Neither of these is worth failing a save for: closing the file also unlocks it.
        let _ = self.sweep_old_drafts();
        let _ = lock.unlock();
        Ok(())
    }
}

/// The system frees this lock when its owner dies, so a crash never leaves the folder locked.
fn take_lock(path: &Path) -> Result<File, Words> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    let file = options.open(path)?;
    let started = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            // Some network drives cannot lock. Saving without a lock beats never saving.
            Err(TryLockError::Error(_)) => return Ok(file),
            Err(TryLockError::WouldBlock) if started.elapsed() > LOCK_WAIT => {
                return Err(words!("fault-busy"));
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
        }
    }
}

/// Reads an ordinary file of at most `limit_bytes`. An error names the file and the cause.
pub fn read_file(path: impl AsRef<Path>, limit_bytes: u64) -> Result<Vec<u8>, Words> {
    let path = path.as_ref();
    read_up_to(path, limit_bytes).map_err(|cause| cause.about(path.display()))
}

fn read_up_to(path: &Path, limit_bytes: u64) -> Result<Vec<u8>, Words> {
    // Look before opening: opening a pipe can wait for ever.
    if ordinary_file(path)?.len() <= limit_bytes {
        let mut bytes = Vec::new();
        // The file may have grown since we looked.
        let mut file = File::open(path)?.take(limit_bytes.saturating_add(1));
        if file.read_to_end(&mut bytes)? as u64 <= limit_bytes {
            return Ok(bytes);
        }
    }
    Err(too_large(limit_bytes))
}

/// Writes a draft beside the file, then swaps it in. Whenever the power fails, the file is
/// either all old or all new. An error names the file and the cause.
pub fn write_file(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<(), Words> {
    let path = path.as_ref();
    swap_in(path, bytes.as_ref()).map_err(|cause| cause.about(path.display()))
}

fn swap_in(path: &Path, bytes: &[u8]) -> Result<(), Words> {
    let old_permissions = match fs::metadata(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => None,
        _ => Some(ordinary_file(path)?.permissions()),
    };
    if old_permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(words!("fault-read-only"));
    }
    // Replace the file that a link points to, and keep the link.
    let path = if path.is_symlink() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let folder = path.parent().unwrap_or(&path);

    // Made by `create_new`, so that it gets the permissions of any other new file.
    let mut draft =
        tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |draft_path| File::create_new(draft_path))?;
    if let Some(permissions) = old_permissions {
        // Memory sticks often have no permissions to set.
        let _ = draft.as_file().set_permissions(permissions);
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    // If this fails, the draft is deleted as it is dropped.
    let draft = draft.into_temp_path();
    patiently(|| fs::rename(&draft, &path))?;
    // This makes the swap itself survive a power cut, on the systems that allow it.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// On Windows an antivirus holds a new file for a moment, and whatever touches it meanwhile is refused.
pub(super) fn patiently(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    /// Windows' sharing violation, which has no kind of its own.
    const IN_USE: i32 = 32;
    for _ in 0..RETRIES {
        match attempt() {
            Err(cause)
                if cause.kind() == ErrorKind::PermissionDenied
                    || cfg!(windows) && cause.raw_os_error() == Some(IN_USE) =>
            {
                std::thread::sleep(RETRY_WAIT)
            }
            outcome => return outcome,
        }
    }
    attempt()
}

fn ordinary_file(path: &Path) -> Result<Metadata, Words> {
    let facts = fs::metadata(path)?;
    if facts.is_file() {
        Ok(facts)
    } else if facts.is_dir() {
        Err(words!("fault-folder"))
    } else {
        Err("it is not an ordinary file".into())
    }
}
