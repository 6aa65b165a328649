//! A level: a scene that a designer saved in the editor, and the layout that is read from it.

mod layout;
mod loader;

pub use layout::{Layout, prefab_script, scripted};
pub use loader::{Loader, MAX_LEVEL_BYTES};

use fyrox::scene::Scene;
use std::sync::Arc;

/// The level that is played unless another is chosen.
pub const FIRST_LEVEL: &str = "vineyard";

/// A level as it was saved. Each run plays on a copy of it.
#[derive(Debug)]
pub struct Level {
    /// Its file's name without `.rgs`. Scores are kept under it.
    pub name: String,
    /// Its file, if it is not one of the game's own.
    pub path: Option<String>,
    pub scene: Scene,
    pub layout: Arc<Layout>,
}
