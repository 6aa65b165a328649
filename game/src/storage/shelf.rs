//! A shelf holds named files and knows nothing about what is in them.
//!
//! It is the only part of storage that differs between the desktop, the browser and tests.

use crate::toolbox::words::Words;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Somewhere to keep named text files.
pub trait Shelf: Debug {
    /// `Ok(None)` means there is no such file. A file that may exist but cannot be read is an
    /// error, so that nobody mistakes it for free space.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Words>;

    /// Replaces the whole file or, on failure, leaves it exactly as it was.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Words>;

    /// How many characters of added levels the saved runs may carry in all.
    fn room_for_level_copies(&self) -> usize {
        6 << 20
    }

    /// Runs `work` once, while other open copies of the game wait their turn.
    /// On an error, `work` has not run. A shelf with no way to lock just runs it.
    fn while_locked(&self, work: &mut dyn FnMut()) -> Result<(), Words> {
        work();
        Ok(())
    }
}

/// A shelf that forgets everything when the program ends. Its clones share the same files.
#[derive(Clone, Debug, Default)]
pub struct MemoryShelf {
    contents: Arc<Mutex<Contents>>,
    turn: Arc<Mutex<()>>,
}

#[derive(Debug, Default)]
struct Contents {
    files: BTreeMap<String, Vec<u8>>,
    refusing_writes: bool,
}

impl MemoryShelf {
    /// Pretends to be full, to show what the game does when saving fails.
    pub fn refuse_writes(&self, refuse: bool) {
        self.contents().refusing_writes = refuse;
    }

    /// The name of every file, in alphabetical order.
    pub fn names(&self) -> Vec<String> {
        self.contents().files.keys().cloned().collect()
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shelf for MemoryShelf {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Words> {
        Ok(self.contents().files.get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Words> {
        let mut contents = self.contents();
        if contents.refusing_writes {
            return Err(Words::from("there is no room to save it").about(name));
        }
        contents.files.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn while_locked(&self, work: &mut dyn FnMut()) -> Result<(), Words> {
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        work();
        Ok(())
    }
}
