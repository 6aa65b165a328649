//! Turns level files into [`Level`]s, or says in one line why it cannot.

use super::{Layout, Level};
use crate::assets::Assets;
use crate::storage::decode_text;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::dyntype::DynTypeConstructorContainer;
use fyrox::core::visitor::{Visitor, error::VisitError};
use fyrox::engine::{Engine, SerializationContext};
use fyrox::resource::model::{Model, ModelResource};
use fyrox::scene::{Scene, SceneLoader};
use std::path::Path;
use std::sync::Arc;
use std::task::Poll;

pub const MAX_LEVEL_BYTES: u64 = 8 * 1024 * 1024;

#[derive(Clone)]
pub struct Loader {
    pub assets: Assets,
    pub resources: ResourceManager,
    constructors: Arc<SerializationContext>,
    dyn_types: Arc<DynTypeConstructorContainer>,
    /// Kept loaded, so that a level can be opened later without waiting. A browser cannot wait.
    _prefabs: Vec<ModelResource>,
}

impl Loader {
    /// Finds the game's resources and loads every prefab.
    pub async fn prepare(engine: &Engine, assets: Assets) -> Result<Loader, String> {
        let resources = engine.resource_manager.clone();
        resources.update_or_load_registry();
        std::future::poll_fn(|context| {
            context.waker().wake_by_ref();
            if resources.registry_is_loaded() { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
        let mut prefabs = Vec::new();
        for folder in ["data/prefabs", "data/prefabs/scenery"] {
            for name in assets.names(folder, "rgs") {
                let path = format!("{folder}/{name}.rgs");
                prefabs.push(resources.request::<Model>(&path).await.map_err(|error| format!("{path}: {error}"))?);
            }
        }
        let (constructors, dyn_types) = (engine.serialization_context.clone(), engine.dyn_type_constructors.clone());
        Ok(Loader { assets, resources, constructors, dyn_types, _prefabs: prefabs })
    }

    /// The names of the game's own levels.
    pub fn shipped(&self) -> Vec<String> {
        self.assets.names("data/levels", "rgs")
    }

    /// Opens a level by its shipped name or by its path.
    pub fn level(&self, wanted: &str) -> Result<Level, String> {
        let (bytes, shipped) = self.bytes(wanted)?;
        let level = self.level_from(wanted, &bytes)?;
        Ok(Level { path: level.path.filter(|_| !shipped), ..level })
    }

    /// The practice level behind the title.
    pub fn lobby(&self) -> Result<Level, String> {
        let path = "data/scenes/lobby.rgs";
        self.level_from(path, &self.assets.read(path).ok_or(format!("{path}: it is missing"))?)
    }

    /// A level's file, and whether it is one of the game's own.
    pub fn bytes(&self, wanted: &str) -> Result<(Vec<u8>, bool), String> {
        if let Some(bytes) = self.assets.read(format!("data/levels/{wanted}.rgs")) {
            return Ok((bytes, true));
        }
        #[cfg(not(target_arch = "wasm32"))]
        if Path::new(wanted).exists() || wanted.contains(['.', '/', '\\']) {
            return Ok((crate::storage::read_file(wanted, MAX_LEVEL_BYTES)?, false));
        }
        Err(format!("{wanted}: there is no such level (the game has {})", self.shipped().join(", ")))
    }

    /// Opens the contents of the file `path`.
    pub fn level_from(&self, path: &str, bytes: &[u8]) -> Result<Level, String> {
        let named = |cause: String| format!("{path}: {cause}");
        let scene = self.scene(bytes).map_err(named)?;
        let layout = Arc::new(Layout::read(&scene.graph).map_err(named)?);
        let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Level { name, path: Some(path.to_owned()), scene, layout })
    }

    /// Any scene, playable or not.
    pub fn scene(&self, bytes: &[u8]) -> Result<Scene, String> {
        if bytes.len() as u64 > MAX_LEVEL_BYTES {
            return Err(format!("it is larger than a level may be ({} MB)", MAX_LEVEL_BYTES >> 20));
        }
        let text = decode_text(bytes).map(|text| text.replace("\r\n", "\n").replace('\r', "\n"));
        let damaged = |error: VisitError| match error {
            VisitError::NotSupportedFormat => "it is not a Fyrox scene".to_owned(),
            error => format!("the scene is damaged or cut short ({})", error.to_string().replace('\n', " ")),
        };
        let mut visitor =
            Visitor::load_from_memory(text.as_ref().map_or(bytes, |text| text.as_bytes())).map_err(damaged)?;
        let (constructors, dyn_types) = (self.constructors.clone(), self.dyn_types.clone());
        let loading = SceneLoader::load("Scene", constructors, dyn_types, self.resources.clone(), &mut visitor, None);
        let mut scene = finish(loading.map_err(damaged)?).ok_or("it uses an asset that this game does not have")?;
        scene.graph.update_hierarchical_data();
        Ok(scene)
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn finish(loading: SceneLoader) -> Option<Scene> {
    Some(fyrox::core::futures::executor::block_on(loading.finish()))
}

/// Everything that the game has is loaded already, so a scene that would have to wait wants something else.
#[cfg(target_arch = "wasm32")]
fn finish(loading: SceneLoader) -> Option<Scene> {
    fyrox::core::futures::FutureExt::now_or_never(loading.finish())
}

impl std::fmt::Debug for Loader {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("Loader")
    }
}
