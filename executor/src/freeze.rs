//! `vineguard freeze`: keeps today's levels and prefabs as an edition, so that the next can change them.

use crate::output::{self, Failure};
use fyrox::core::Uuid;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use vineguard_game::assets::Assets;
use vineguard_game::level::edition::{frozen_folder, frozen_id, newest_edition, with_frozen_ids};
use vineguard_game::storage::{decode_text, write_file};

const REGISTRY: &str = "data/resources.registry";

/// A level or a prefab, by its path under `data`.
struct File {
    path: String,
    id: Uuid,
    text: String,
}

/// What Fyrox keeps beside each file.
#[derive(Serialize, Deserialize)]
struct Meta {
    resource_id: String,
}

/// Works on the `data` folder where it is run. Scenery, in its own folder, has no rules and is shared by every edition.
pub fn run() -> Result<(), Failure> {
    let assets = Assets::Folder(PathBuf::from("data"));
    let mut registry: BTreeMap<String, String> =
        read_ron(&assets, REGISTRY).map_err(|cause| format!("{cause}; run this at the top of a checkout"))?;
    let (edition, levels, prefabs) = (newest_edition(&assets), files(&assets, "levels")?, files(&assets, "prefabs")?);
    let ids: Vec<Uuid> = prefabs.iter().map(|prefab| prefab.id).collect();
    // A level stays as it is, since the loader swaps its ids. Fyrox itself loads the prefabs that a prefab names.
    let prefabs = prefabs.into_iter().map(|file| File { text: with_frozen_ids(file.text, &ids, edition), ..file });

    for File { path, id, text } in levels.into_iter().chain(prefabs) {
        let (path, id) = (format!("{}/{path}", frozen_folder(edition)), frozen_id(id, edition));
        let folder = Path::new(&path).parent().unwrap_or(".".as_ref());
        std::fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        write_file(&path, text)?;
        write_ron(&format!("{path}.meta"), &Meta { resource_id: id.to_string() })?;
        registry.insert(id.to_string(), path);
    }
    write_ron(REGISTRY, &registry)?;
    let (folder, next) = (frozen_folder(edition), edition + 1);
    output::print(&format!("Edition {edition} is frozen in {folder}. data/levels and data/prefabs are edition {next}."))
}

fn read(assets: &Assets, path: &str) -> Result<String, String> {
    let text = assets.read(path).ok_or("it is missing".into()).and_then(|bytes| decode_text(&bytes));
    text.map_err(|cause| format!("{path}: {cause}"))
}

fn read_ron<T: DeserializeOwned>(assets: &Assets, path: &str) -> Result<T, String> {
    ron::from_str(&read(assets, path)?).map_err(|cause| format!("{path}: {cause}"))
}

/// Laid out as Fyrox does it, so that the editor finds nothing to change.
fn write_ron(path: &str, value: &impl Serialize) -> Result<(), String> {
    let text = ron::ser::to_string_pretty(value, Default::default()).map_err(|cause| format!("{path}: {cause}"))?;
    Ok(write_file(path, text)?)
}

fn files(assets: &Assets, folder: &str) -> Result<Vec<File>, String> {
    let file = |name: String| {
        let path = format!("{folder}/{name}.rgs");
        let meta: Meta = read_ron(assets, &format!("data/{path}.meta"))?;
        let id = meta.resource_id.parse().map_err(|_| format!("data/{path}.meta: it has no id"))?;
        Ok(File { text: read(assets, &format!("data/{path}"))?, path, id })
    };
    assets.names(&format!("data/{folder}"), "rgs").into_iter().map(file).collect()
}
