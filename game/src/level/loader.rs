//! Turns level files into [`Level`]s, or says in one line why it cannot.

use super::edition::{frozen_folder, newest_edition};
use super::identity::{Identity, name_of_file};
use super::library::Library;
use super::scene_file::{self, Depth};
use super::{Campaign, Listing, link, opened::Level};
use crate::assets::Assets;
use crate::level_check::{self, Problem};
use crate::run::{FIRST_EDITION, scripted};
use crate::scripts::Director;
use crate::storage::decode_text;
use crate::toolbox::words::{Words, words};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::SafeLock;
use fyrox::core::parking_lot::Mutex;
use fyrox::engine::Engine;
use std::collections::BTreeMap;
use std::sync::Arc;

type Examined = (Option<Level>, Vec<Problem>);

#[derive(Clone)]
pub struct Loader {
    pub assets: Assets,
    pub resources: ResourceManager,

    /// The edition that it opens levels in.
    pub(super) edition: u32,
    newest: u32,
    library: Arc<Mutex<Library>>,
    /// Those of each edition that have been asked for.
    pub(super) listed: Arc<Mutex<BTreeMap<u32, Vec<Listing>>>>,
}

impl Loader {
    /// Finds the game's resources and loads everything that a level may use.
    pub(crate) async fn prepare(engine: &Engine, assets: Assets) -> Result<Loader, Words> {
        let (resources, newest) = (engine.resource_manager.clone(), newest_edition(&assets));
        let library = Arc::new(Mutex::new(Library::open(engine, assets.clone()).await?));
        Ok(Loader { assets, resources, edition: newest, newest, library, listed: Arc::default() })
    }

    /// Takes in some of what a browser has fetched since the game opened.
    pub(crate) fn catch_up(&self, hurry: bool) {
        self.library.safe_lock().catch_up(hurry);
    }

    /// Whether any level and any language can be opened. Only a browser ever lacks one.
    pub(crate) fn has_everything(&self) -> bool {
        self.library.safe_lock().is_complete
    }

    pub fn newest_edition(&self) -> u32 {
        self.newest
    }

    /// A loader that opens levels as that edition had them.
    pub fn in_edition(&self, edition: u32) -> Result<Loader, Words> {
        let newest = self.newest_edition();
        if !(FIRST_EDITION..=newest).contains(&edition) {
            return Err(words!("fault-no-edition", edition = edition, first = FIRST_EDITION, last = newest));
        }
        Ok(Loader { edition, ..self.clone() })
    }

    fn levels_folder(&self) -> String {
        let data = if self.edition == self.newest_edition() { "data".to_owned() } else { frozen_folder(self.edition) };
        data + "/levels"
    }

    /// The names of the game's own levels.
    pub fn shipped(&self) -> Vec<String> {
        self.assets.names(&self.levels_folder(), "rgs")
    }

    /// Opens a level by its shipped name or by its path, or from a link.
    pub fn level(&self, wanted: &str) -> Result<Level, Words> {
        if link::is_link(wanted) {
            return link::read(wanted).and_then(|(file, bytes)| self.level_from(&file, &bytes));
        }
        let (bytes, shipped) = self.bytes(wanted)?;
        let level = self.level_from(wanted, &bytes)?;
        Ok(if shipped {
            Level { path: None, source: None, sum: String::new(), older_sums: Vec::new(), ..level }
        } else {
            level
        })
    }

    /// The practice level behind the title.
    pub fn lobby(&self) -> Result<Level, Words> {
        let path = "data/scenes/lobby.rgs";
        self.level_from(path, &self.assets.read(path).ok_or(format!("{path}: it is missing"))?)
    }

    /// A level's file, and whether it is one of the game's own.
    pub fn bytes(&self, wanted: &str) -> Result<(Vec<u8>, bool), Words> {
        if link::is_link(wanted) {
            return link::read(wanted).map(|(_, bytes)| (bytes, false));
        }
        if let Some(bytes) = self.assets.read(format!("{}/{wanted}.rgs", self.levels_folder())) {
            return Ok((bytes, true));
        }
        if self.assets.is_awaited(format!("{}/{wanted}.rgs", self.levels_folder())) {
            return Err(words!("fault-on-its-way").about(wanted));
        }
        #[cfg(not(target_arch = "wasm32"))]
        if std::path::Path::new(wanted).exists() || wanted.contains(['.', '/', '\\']) {
            let bytes = crate::storage::read_file(wanted, super::shared_file::MAX_LEVEL_BYTES)?;
            let (_, bytes) = link::unwrapped(wanted, bytes)?;
            return Ok((super::own_files::with_its_files(wanted, bytes)?, false));
        }
        Err(words!("fault-no-level", levels = self.shipped().join(", ")).about(wanted))
    }

    /// Opens the contents of the file `path`, or a campaign's first level. A level with an error is refused.
    pub fn level_from(&self, path: &str, bytes: &[u8]) -> Result<Level, Words> {
        playable(path, self.examine_the_first(path, bytes))
    }

    /// The same, but a campaign is refused if any of its levels has an error.
    pub(crate) fn all_of(&self, path: &str, bytes: &[u8]) -> Result<Level, Words> {
        playable(path, self.examine(path, bytes))
    }

    /// Another level of the campaign that `level` is in.
    pub(crate) fn chapter(&self, level: &Level, index: usize) -> Result<Level, Words> {
        let ((campaign, _), path) = (level.campaign.as_ref().ok_or(words!("check-unplayable"))?, level.address());
        playable(&path, campaign.examine(index, &path, self))
    }

    /// The scene in a file, with none of its own pictures or sounds, and whatever was lost in loading it.
    /// There is no scene if too much was.
    pub fn read_scene(&self, bytes: &[u8]) -> (Option<fyrox::scene::Scene>, Vec<Problem>) {
        let (read, problems) = scene_file::read(bytes, &mut self.library.safe_lock(), self.edition, Depth::SceneOnly);
        (read.map(|(scene, _)| scene), problems)
    }

    /// Everything that is wrong with a level's or a campaign's file, errors first, and its first level if all can be played.
    pub fn examine(&self, path: &str, bytes: &[u8]) -> Examined {
        let (first, mut problems) = self.examine_the_first(path, bytes);
        if let Some((campaign, _)) = first.as_ref().and_then(|first| first.campaign.as_ref()) {
            problems.extend((1..campaign.chapters.len()).flat_map(|index| campaign.examine(index, path, self).1));
            problems.sort_by_key(|problem| problem.severity);
        }
        (first.filter(|_| !problems.iter().any(Problem::is_error)), problems)
    }

    fn examine_the_first(&self, path: &str, bytes: &[u8]) -> Examined {
        match Campaign::read(bytes, self) {
            Ok(Some(campaign)) => Arc::new(campaign).examine(0, path, self),
            Ok(None) => self.examine_one(path, bytes),
            Err(fault) => (None, vec![Problem::of_level(fault)]),
        }
    }

    pub(super) fn examine_one(&self, path: &str, bytes: &[u8]) -> Examined {
        let (scene, mut problems) =
            scene_file::read(bytes, &mut self.library.safe_lock(), self.edition, Depth::WithOwnFiles);
        let Some((mut scene, sounds)) = scene else { return (None, problems) };
        let music = scripted::<Director>(&scene.graph).next().map(|(_, director)| *director.music).unwrap_or_default();
        let (found, layout) = level_check::survey(&mut scene.graph);
        problems.extend(found.into_iter().chain(super::idle_place(&scene.graph)));
        problems.sort_by_key(|problem| problem.severity);
        let name = name_of_file(path);
        let layout = layout.filter(|_| !problems.iter().any(Problem::is_error));
        let (path, source, edition) = (Some(path.to_owned()), decode_text(bytes).ok().map(Arc::from), self.edition);
        let Identity { sum, older_sums, .. } = Identity::of(bytes).unwrap_or_default();
        let layout = layout.map(Arc::new);
        (
            layout.map(|layout| Level {
                name,
                path,
                source,
                sum,
                older_sums,
                edition,
                scene,
                layout,
                music,
                sounds,
                campaign: None,
            }),
            problems,
        )
    }
}

fn playable(path: &str, (level, problems): Examined) -> Result<Level, Words> {
    level.ok_or_else(|| {
        let mut errors = problems.into_iter().filter(Problem::is_error).map(|found| found.message);
        let (first, more) = (errors.next().unwrap_or(words!("check-unplayable")), errors.count());
        if more == 0 { first } else { words!("check-more", fault = first, count = more + 1) }.about(path)
    })
}
