//! Finds the pictures and sounds that a level names.

use super::outline::Region;
use super::saved_nodes::{SavedNode, uuid};
use super::shared_file::{MAX_UNPACKED_BYTES, OwnFile, Parcel, few_enough, too_heavy};
use crate::assets::Assets;
use crate::toolbox::words::{Words, words};
use fyrox::core::Uuid;
use fyrox::scene::{dim2::rectangle::Rectangle, sound::Sound};
use std::path::Path;

/// The first file that is named inside a region.
fn file_in(region: &Region) -> Option<Uuid> {
    uuid(region, "Uuid").or_else(|| region.regions.iter().find_map(file_in))
}

fn bindings<'r>(region: &'r Region<'r>) -> Option<&'r Region<'r>> {
    region.at("ResourceBindings").or_else(|| region.regions.iter().find_map(bindings))
}

/// The id of a node's picture or sound.
pub(super) fn file_of(node: &SavedNode, all: &[SavedNode]) -> Option<Uuid> {
    if node.is::<Sound>() {
        return file_in(node.data.at("NodeData/Buffer")?);
    }
    let own = node.data.at("NodeData/Material").filter(|_| node.is::<Rectangle>())?;
    // Copies of a Rectangle share a material, which is written out for only one of them.
    let materials = all.iter().filter_map(|other| other.data.at("NodeData/Material"));
    file_in(materials.filter(|material| file_in(material) == file_in(own)).find_map(bindings)?)
}

pub(super) fn named_files(nodes: &[SavedNode]) -> Vec<Uuid> {
    let mut ids: Vec<Uuid> = nodes.iter().filter_map(|node| file_of(node, nodes)).collect();
    ids.sort();
    ids.dedup();
    ids
}

/// A scene that lies in a project is read together with the files that it names there, as if it had been shared.
/// So it plays in a program that was built without them, and its replays carry them.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn with_its_files(path: &str, bytes: Vec<u8>) -> Result<Vec<u8>, Words> {
    let whole = std::path::absolute(path).unwrap_or_default();
    let project = whole.ancestors().find(|folder| folder.join("resources.registry").is_file());
    let Some(data) = project.filter(|_| !super::shared_file::is_shared_file(&bytes)) else { return Ok(bytes) };
    // The level check says what is wrong with a file that does not open.
    let Ok(mut parcel) = Parcel::open(&bytes) else { return Ok(bytes) };
    let named = |cause: Words| cause.about(path);
    parcel.gather(&Assets::Folder(data.to_owned())).map_err(named)?;
    if parcel.files.is_empty() { Ok(bytes) } else { parcel.write().map(String::into_bytes).map_err(named) }
}

impl Parcel {
    pub(super) fn gather(&mut self, assets: &Assets) -> Result<(), Words> {
        let Ok(file) = Region::parse(&self.scene) else { return Ok(()) };
        let wanted = named_files(&SavedNode::all(&file).unwrap_or_default());
        fetch(&wanted, &mut self.files, self.scene.len(), assets)
    }
}

/// Makes `files` hold the `wanted` ones and no others, taking those that it lacks from `assets` if they are there.
pub(super) fn fetch(
    wanted: &[Uuid],
    files: &mut Vec<OwnFile>,
    scene_bytes: usize,
    assets: &Assets,
) -> Result<(), Words> {
    few_enough(wanted.len())?;
    files.retain(|file| wanted.contains(&file.id));
    let lacks = |files: &[OwnFile], id: &Uuid| files.iter().all(|file| file.id != *id);
    if !wanted.iter().any(|id| lacks(files, id)) {
        return Ok(());
    }
    // The editor writes each file's id beside it, in NAME.meta.
    for meta in assets.files_under(Path::new("data")) {
        let Some(note) = meta.extension().filter(|ending| *ending == "meta").and_then(|_| assets.read(&meta)) else {
            continue;
        };
        let (note, path) = (String::from_utf8_lossy(&note), meta.with_extension(""));
        let id = wanted.iter().find(|id| lacks(files, id) && note.contains(&id.to_string()));
        if id.is_some() && assets.is_awaited(&path) {
            return Err(words!("fault-on-its-way"));
        }
        if let Some((id, bytes)) = id.and_then(|id| Some((*id, assets.read(&path)?))) {
            files.push(OwnFile { id, name: path.file_name().unwrap_or_default().to_string_lossy().into(), bytes });
            if scene_bytes + files.iter().map(|file| file.bytes.len()).sum::<usize>() > MAX_UNPACKED_BYTES {
                return Err(too_heavy(
                    files.iter().max_by_key(|file| file.bytes.len()).map_or("", |largest| &largest.name),
                ));
            }
        }
    }
    Ok(())
}
