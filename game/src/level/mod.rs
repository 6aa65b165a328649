//! A level: a scene that a designer saved in the editor, and the layout that is read from it.

mod layout;
mod loader;
pub mod outline;
mod saved_nodes;
mod scene_file;

pub use layout::{Layout, prefab_script, scripted};
pub use loader::Loader;
pub use scene_file::MAX_LEVEL_BYTES;

use fyrox::scene::Scene;
use std::sync::Arc;

/// The level that is played unless another is chosen.
pub const FIRST_LEVEL: &str = "vineyard";

/// A level as it was saved. Each run plays on a copy of it.
#[derive(Debug)]
pub struct Level {
    /// Its file's name without `.rgs`.
    pub name: String,
    /// Its file, if it is not one of the game's own.
    pub path: Option<String>,
    pub scene: Scene,
    pub layout: Arc<Layout>,
}

impl Level {
    /// Like `Steep Terraces`, for `steep_terraces.rgs`.
    pub fn title(&self) -> String {
        title(&self.score_name())
    }

    /// What its scores are stored under. A player's own `vineyard.rgs` must not share ours.
    pub fn score_name(&self) -> String {
        if self.path.is_some() { format!("custom/{}", self.name) } else { self.name.clone() }
    }
}

/// A level's name, or its scores' name, as it is shown.
pub fn title(name: &str) -> String {
    let capitalised =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    let words: Vec<String> = name.trim_start_matches("custom/").split(['_', '-']).map(capitalised).collect();
    words.join(" ") + if name.starts_with("custom/") { " (added)" } else { "" }
}
