//! Lets the engine read `data/` from inside the program, from a folder or from a web page, and never write to it.

mod arrivals;

pub use arrivals::Arrivals;

use fyrox::asset::io::{ResourceIo, ResourceIoFuture};
use fyrox::core::io::FileError;
use std::ffi::OsStr;
use std::future::ready;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

/// Every path that the engine asks for starts with this.
const DATA: &str = "data";

#[derive(Clone, Debug)]
pub enum Assets {
    /// The `data` folder as it was when the program was built, so that it runs from anywhere.
    Embedded(&'static include_dir::Dir<'static>),
    /// A `data` folder on disk, for the editor's Play button and for tests.
    Folder(PathBuf),
    /// What a web page fetches. The first screen's files come before the game opens, and the rest as it plays.
    Fetched(Arc<Arrivals>),
}

impl Assets {
    /// The file at a path like `data/art/atlas.png`.
    pub fn read(&self, path: impl AsRef<Path>) -> Option<Vec<u8>> {
        let path = inside(path.as_ref())?;
        match self {
            Assets::Embedded(data) => data.get_file(path).map(|file| file.contents().to_vec()),
            Assets::Folder(data) => std::fs::read(data.join(path)).ok(),
            Assets::Fetched(data) => data.file(path)?.get().cloned(),
        }
    }

    /// Whether the game has this file, but it has not arrived yet.
    pub(crate) fn is_awaited(&self, path: impl AsRef<Path>) -> bool {
        let Assets::Fetched(data) = self else { return false };
        inside(path.as_ref()).and_then(|path| data.file(path)).is_some_and(|file| file.get().is_none())
    }

    /// Every such file.
    pub(crate) fn awaited(&self) -> Vec<PathBuf> {
        let Assets::Fetched(data) = self else { return Vec::new() };
        data.awaited().map(|path| Path::new(DATA).join(path)).collect()
    }

    /// Whether all is here that a menu can lead to. It does without sounds.
    pub(crate) fn has_all_but_sounds(&self) -> bool {
        let Assets::Fetched(data) = self else { return true };
        data.awaited().all(|path| is_a_sound(&path))
    }

    /// What is in a folder like `data/levels`, in alphabetical order. Nothing if it is not a folder.
    pub fn list(&self, folder: impl AsRef<Path>) -> Option<Vec<PathBuf>> {
        let path = inside(folder.as_ref())?;
        let mut names: Vec<_> = match self {
            Assets::Embedded(data) => {
                let found = if path.as_os_str().is_empty() { data } else { data.get_dir(path)? };
                found.entries().iter().filter_map(|entry| entry.path().file_name().map(OsStr::to_owned)).collect()
            }
            Assets::Folder(data) => {
                std::fs::read_dir(data.join(path)).ok()?.flatten().map(|entry| entry.file_name()).collect()
            }
            Assets::Fetched(data) => data.names_in(path)?,
        };
        names.sort();
        Some(names.into_iter().map(|name| folder.as_ref().join(name)).collect())
    }

    /// Every file in a folder, however deep.
    pub fn files_under(&self, path: &Path) -> Vec<PathBuf> {
        let Some(inside) = self.list(path) else { return vec![path.to_owned()] };
        inside.iter().flat_map(|path| self.files_under(path)).collect()
    }

    /// The names of the files in a folder that end in `.extension`, without that ending.
    pub fn names(&self, folder: &str, extension: &str) -> Vec<String> {
        let files = self.list(folder).unwrap_or_default().into_iter();
        let matching = files.filter(|path| path.extension() == Some(OsStr::new(extension)));
        matching.filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect()
    }
}

pub(crate) fn is_a_sound(path: &Path) -> bool {
    path.extension() == Some(OsStr::new("ogg"))
}

/// The part after `data/`. A shared level may name any path, and must not reach outside that folder.
fn inside(path: &Path) -> Option<&Path> {
    let rest = path.strip_prefix(DATA).ok()?;
    rest.components().all(|part| matches!(part, Component::Normal(_))).then_some(rest)
}

fn read_only() -> Result<(), FileError> {
    Err("the game's own data is read-only".into())
}

type Done<'a> = ResourceIoFuture<'a, Result<(), FileError>>;

impl ResourceIo for Assets {
    /// Fyrox finds its resources on the desktop only if this is claimed, and in a browser only if it is not.
    fn can_write(&self) -> bool {
        cfg!(not(target_arch = "wasm32"))
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        Box::pin(ready(self.read(path).ok_or_else(|| format!("{} is not in the game's data", path.display()).into())))
    }

    fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> ResourceIoFuture<'a, Result<Box<dyn Iterator<Item = PathBuf> + Send>, FileError>> {
        let paths: Box<dyn Iterator<Item = PathBuf> + Send> = Box::new(self.list(path).unwrap_or_default().into_iter());
        Box::pin(ready(Ok(paths)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.list(path).is_some() || self.read(path).is_some()
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.read(path).is_some()))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.list(path).is_some()))
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Done<'a> {
        Box::pin(ready(read_only()))
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        read_only()
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        read_only()
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        Box::pin(ready(read_only()))
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        Box::pin(ready(read_only()))
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Done<'a> {
        Box::pin(ready(read_only()))
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        read_only()
    }
}
