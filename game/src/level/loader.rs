//! Turns level files into [`Level`]s, or says in one line why it cannot.

use super::Level;
use super::saved_nodes::Known;
use crate::assets::Assets;
use crate::level_check::{self, Problem};
use fyrox::asset::{manager::ResourceManager, untyped::UntypedResource};
use fyrox::core::dyntype::DynTypeConstructorContainer;
use fyrox::engine::{Engine, SerializationContext};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;

#[derive(Clone)]
pub struct Loader {
    pub assets: Assets,
    pub resources: ResourceManager,
    pub(super) constructors: Arc<SerializationContext>,
    pub(super) dyn_types: Arc<DynTypeConstructorContainer>,
    pub(super) known: Known,
    /// Kept loaded, so that a level can be opened later without waiting. A browser cannot wait.
    _loaded: Vec<UntypedResource>,
}

impl Loader {
    /// Finds the game's resources and loads everything that a level may use.
    pub async fn prepare(engine: &Engine, assets: Assets) -> Result<Loader, String> {
        let resources = engine.resource_manager.clone();
        resources.update_or_load_registry();
        std::future::poll_fn(|context| {
            context.waker().wake_by_ref();
            if resources.registry_is_loaded() { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
        let (mut known, mut loaded) = (Known::default(), Vec::new());
        for path in ["data/prefabs", "data/tiles"].iter().flat_map(|folder| files_under(&assets, Path::new(folder))) {
            let ids = match path.extension().and_then(OsStr::to_str) {
                Some("rgs") => &mut known.prefabs,
                Some("tileset") => &mut known.tile_sets,
                Some("tile_map_brush") => &mut known.brushes,
                _ => continue,
            };
            let resource = resources.request_untyped(&path).await;
            let resource = resource.map_err(|error| format!("{}: {error}", path.display()))?;
            ids.push(resource.resource_uuid());
            loaded.push(resource);
        }
        let (constructors, dyn_types) = (engine.serialization_context.clone(), engine.dyn_type_constructors.clone());
        Ok(Loader { assets, resources, constructors, dyn_types, known, _loaded: loaded })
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
            return Ok((crate::storage::read_file(wanted, super::MAX_LEVEL_BYTES)?, false));
        }
        Err(format!("{wanted}: there is no such level (the game has {})", self.shipped().join(", ")))
    }

    /// Opens the contents of the file `path`. A level with an error is refused.
    pub fn level_from(&self, path: &str, bytes: &[u8]) -> Result<Level, String> {
        let (level, problems) = self.examine(path, bytes);
        level.ok_or_else(|| {
            let errors: Vec<&str> =
                problems.iter().filter(|found| found.is_error()).map(|found| &*found.message).collect();
            let more = if errors.len() > 1 {
                format!(" (`vineguard check` lists {} errors)", errors.len())
            } else {
                String::new()
            };
            format!("{path}: {}{more}", errors.first().unwrap_or(&"it cannot be played"))
        })
    }

    /// Everything that is wrong with a level's file, errors first, and the level if it can be played.
    pub fn examine(&self, path: &str, bytes: &[u8]) -> (Option<Level>, Vec<Problem>) {
        let (scene, mut problems) = self.read_scene(bytes);
        let Some(scene) = scene else { return (None, problems) };
        let (found, layout) = level_check::survey(&scene.graph);
        problems.extend(found);
        problems.sort_by_key(|problem| problem.severity);
        let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let layout = layout.filter(|_| !problems.iter().any(Problem::is_error));
        (layout.map(|layout| Level { name, path: Some(path.to_owned()), scene, layout: Arc::new(layout) }), problems)
    }
}

fn files_under(assets: &Assets, path: &Path) -> Vec<PathBuf> {
    match assets.list(path) {
        Some(inside) => inside.iter().flat_map(|path| files_under(assets, path)).collect(),
        None => vec![path.to_owned()],
    }
}

impl std::fmt::Debug for Loader {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("Loader")
    }
}
