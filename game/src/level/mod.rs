//! A level: a scene that a designer saved in the editor, and the layout that is read from it.

pub mod edition;
mod loader;
pub mod outline;
mod saved_nodes;
mod scene_file;

pub use loader::Loader;
pub use scene_file::MAX_LEVEL_BYTES;

pub use crate::run::{Layout, prefab_script, scripted};
pub use crate::toolbox::words::title;

use crate::run::{Run, Setup};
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
    /// That file's text, for whatever must outlast the file.
    pub source: Option<Arc<str>>,
    /// The edition whose prefabs it was opened with.
    pub edition: u32,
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

impl Run {
    /// Copies the level into `scene`, where its scripts come to life.
    pub fn start(level: &Level, setup: Setup, scene: &mut Scene) -> Run {
        Run::of(&level.scene.graph, level.layout.clone(), Setup { edition: level.edition, ..setup }, scene)
    }
}
