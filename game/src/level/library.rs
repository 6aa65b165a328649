//! The prefabs and tiles that levels are made of.
//!
//! Today's are kept loaded, so that a level opens without waiting. An old edition's are loaded as a level needs them.

use super::edition::{frozen_folder, frozen_id, newest_edition, with_frozen_ids};
use super::saved_nodes::Known;
use crate::assets::Assets;
use crate::run::FIRST_EDITION;
use crate::toolbox::words::{Words, words};
use fyrox::asset::manager::ResourceManager;
use fyrox::asset::untyped::{ResourceKind, UntypedResource};
use fyrox::core::{SafeLock, Uuid, dyntype::DynTypeConstructorContainer, futures::FutureExt, visitor::Visitor};
use fyrox::engine::{Engine, SerializationContext};
use fyrox::graph::NodeMapping;
use fyrox::resource::model::Model;
use fyrox::scene::SceneLoader;
use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;

/// A browser loads between two frames, and more than this would make one late.
const LOADED_IN_A_TICK: usize = 2;

pub(super) struct Library {
    pub assets: Assets,
    pub known: Known,
    pub is_complete: bool,
    resources: ResourceManager,
    constructors: Arc<SerializationContext>,
    dyn_types: Arc<DynTypeConstructorContainer>,
    /// For each old edition, the ids of the prefabs that it has a copy of.
    frozen: Vec<Vec<Uuid>>,
    /// Those copies that no level has needed yet. In a browser, so are the prefabs that came before the first frame.
    shelved: Vec<(PathBuf, Uuid)>,
    /// Those of today's that a browser had not fetched when the game opened.
    late: Vec<(PathBuf, Uuid)>,
    loaded: Vec<UntypedResource>,
}

impl Library {
    pub(crate) async fn open(engine: &Engine, assets: Assets) -> Result<Library, Words> {
        let resources = engine.resource_manager.clone();
        resources.update_or_load_registry();
        std::future::poll_fn(|context| {
            context.waker().wake_by_ref();
            if resources.registry_is_loaded() { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
        // The registry itself would search all of its paths for each.
        let ids: HashMap<PathBuf, Uuid> = resources
            .state()
            .resource_registry
            .safe_lock()
            .inner()
            .iter()
            .map(|(id, path)| (path.clone(), *id))
            .collect();
        let id_of = |path: &Path| {
            ids.get(path).copied().ok_or_else(|| format!("{}: it is not in data/resources.registry", path.display()))
        };

        let (mut known, mut late, mut shelved, mut loaded) = (Known::default(), Vec::new(), Vec::new(), Vec::new());
        for path in ["data/prefabs", "data/tiles"].iter().flat_map(|folder| assets.files_under(folder.as_ref())) {
            let ids = match path.extension().and_then(OsStr::to_str) {
                Some("rgs") => &mut known.prefabs,
                Some("tileset") => &mut known.tile_sets,
                Some("tile_map_brush") => &mut known.brushes,
                _ => continue,
            };
            if assets.is_awaited(&path) {
                late.push((path.clone(), id_of(&path)?));
            } else if matches!(assets, Assets::Fetched(_)) && path.starts_with("data/prefabs") {
                shelved.push((path.clone(), id_of(&path)?));
            } else {
                loaded.push(
                    resources.request_untyped(&path).await.map_err(|error| format!("{}: {error}", path.display()))?,
                );
            }
            ids.push(id_of(&path)?);
        }

        let mut frozen = Vec::new();
        for edition in FIRST_EDITION..newest_edition(&assets) {
            let (folder, mut ids) = (frozen_folder(edition) + "/prefabs", Vec::new());
            for name in assets.names(&folder, "rgs") {
                let path = PathBuf::from(format!("{folder}/{name}.rgs"));
                let id = id_of(&path)?;
                known.prefabs.push(id);
                ids.push(frozen_id(id, edition));
                shelved.push((path, id));
            }
            frozen.push(ids);
        }
        let (constructors, dyn_types) = (engine.serialization_context.clone(), engine.dyn_type_constructors.clone());
        let is_complete = assets.has_all_but_sounds();
        Ok(Library { assets, known, is_complete, resources, constructors, dyn_types, frozen, shelved, late, loaded })
    }

    /// Starts loading a few of the late ones once they have arrived, or all of them if somebody is waiting.
    pub(crate) fn catch_up(&mut self, hurry: bool) {
        if !self.is_complete && self.assets.has_all_but_sounds() {
            let next = self.late.split_off(if hurry { 0 } else { self.late.len().saturating_sub(LOADED_IN_A_TICK) });
            self.loaded.extend(next.iter().map(|(path, _)| self.resources.request_untyped(path)));
            self.is_complete = self.unready().count() == 0;
        }
    }

    fn unready(&self) -> impl Iterator<Item = Uuid> {
        let loading = self.loaded.iter().filter(|resource| resource.is_loading());
        self.late.iter().map(|(_, id)| *id).chain(loading.map(UntypedResource::resource_uuid))
    }

    /// A scene's text, turned to use an edition's prefabs, all of which are then loaded.
    pub(crate) fn provide_for(&mut self, text: String, edition: u32) -> Result<String, Words> {
        let ids = self.frozen.get((edition - FIRST_EDITION) as usize);
        let text = with_frozen_ids(text, ids.map_or(&[], Vec::as_slice), edition);
        self.load_parts_of(&text).map(|()| text)
    }

    /// Fyrox would load them in the background, and play the level without them meanwhile.
    fn load_parts_of(&mut self, text: &str) -> Result<(), Words> {
        let named: HashSet<Uuid> =
            text.split("<uuid:").filter_map(|rest| rest.split('>').next()?.parse().ok()).collect();
        let is_named = |id: &Uuid| named.contains(id);
        if self.unready().any(|id| is_named(&id)) {
            return Err(words!("fault-on-its-way"));
        }
        while let Some(index) = self.shelved.iter().position(|(_, id)| is_named(id)) {
            let (path, id) = self.shelved.remove(index);
            self.load(&path, id).inspect_err(|_| self.shelved.push((path.clone(), id)))?;
        }
        Ok(())
    }

    /// What it is made of is loaded first, so that there is nothing to wait for, even in a browser.
    fn load(&mut self, path: &Path, id: Uuid) -> Result<(), Words> {
        let bytes = self.assets.read(path).ok_or_else(|| words!("fault-on-its-way"))?;
        self.load_parts_of(&String::from_utf8_lossy(&bytes))?;
        let (kinds, types, resources) = (self.constructors.clone(), self.dyn_types.clone(), self.resources.clone());
        let read = Visitor::load_from_memory(&bytes)
            .and_then(|mut file| SceneLoader::load("Scene", kinds, types, resources, &mut file, None));
        let scene = read.map_err(|error| format!("{}: {error}", path.display()))?.finish().now_or_never();
        let prefab = Model::new(NodeMapping::UseHandles, scene.ok_or_else(|| words!("fault-on-its-way"))?);
        let mut resource = UntypedResource::new_ok(id, ResourceKind::External, prefab);
        self.resources.state().request_resource(&mut resource);
        self.loaded.push(resource);
        Ok(())
    }

    /// Lets a scene's file name our kinds of node and all that is loaded.
    pub(crate) fn lend_to(&self, visitor: &mut Visitor) {
        visitor.blackboard.register(self.constructors.clone());
        visitor.blackboard.register(self.dyn_types.clone());
        visitor.blackboard.register(Arc::new(self.resources.clone()));
    }
}
