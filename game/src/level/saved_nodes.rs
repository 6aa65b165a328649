//! Compares the nodes in a level's file with what this game knows, to catch what Fyrox would drop without a word.

use super::outline::{Field, Region};
use crate::level_check::{MAX_NODES, MAX_TILE_MAPS, Problem, Severity, is_usable_kind};
use crate::toolbox::words::{Words, words};
use fyrox::core::{TypeUuidProvider, Uuid, pool::Handle, visitor::prelude::*};
use fyrox::generic_animation::AnimationTracksData;
use fyrox::scene::{dim2::rectangle::Rectangle, node::Node, sound::Sound, tilemap::TileMapData};

/// One block of a tile map, 2048 bytes, takes this many letters in base 64.
const TILE_BLOCK_LETTERS: usize = 2731;

const MAX_ANIMATIONS: usize = 32;

pub(crate) struct SavedNode<'a> {
    pub handle: Handle<Node>,
    pub data: &'a Region<'a>,
}

/// The assets that a level may use, by their ids.
#[derive(Clone, Debug, Default)]
pub(crate) struct Known {
    pub prefabs: Vec<Uuid>,
    pub tile_sets: Vec<Uuid>,
    pub brushes: Vec<Uuid>,
}

pub(crate) fn uuid(region: &Region, field: &str) -> Option<Uuid> {
    region.field(field)?.parse().ok()
}

/// The ids of the assets that are stored in the file itself. Only painted tiles and animations may be.
pub(crate) fn embedded<'a>(file: &Region<'a>) -> Result<Vec<&'a str>, Words> {
    let (mut ids, mut animations, mut sound) = (Vec::new(), 0, true);
    file.at("Scene/Graph").ok_or(words!("check-not-scene"))?.walk(&mut Vec::new(), &mut |path, region| {
        if let Some(asset) = region.at("Embedded").filter(|_| !is_never_loaded(path)) {
            let holds = |kind: Uuid| asset.regions.iter().all(|data| uuid(data, "TypeUuid") == Some(kind));
            if path.ends_with(&["TracksData"]) {
                animations += 1;
                sound &= holds(<AnimationTracksData as TypeUuidProvider>::type_uuid());
            } else {
                sound &= path.ends_with(&["Tiles", "Value", "Data"]) && holds(TileMapData::type_uuid());
            }
            ids.extend(region.field("Uuid").filter(|id| id.parse::<Uuid>().is_ok()));
        }
        // Fyrox copies a block of bytes without checking that it fits.
        let whole = |block: &Field| block.value.trim_end_matches('=').len() == TILE_BLOCK_LETTERS;
        sound &= region.fields.iter().filter(|field| matches!(field.kind, "data" | "podarray")).all(whole);
    });
    if animations > MAX_ANIMATIONS {
        return Err(words!("check-many-animations", animations = animations, most = MAX_ANIMATIONS));
    }
    let maps = ids.len().saturating_sub(animations);
    if maps > MAX_TILE_MAPS {
        return Err(words!("check-many-maps", maps = maps, most = MAX_TILE_MAPS));
    }
    if sound { Ok(ids) } else { Err(words!("check-foreign-data")) }
}

/// Whether this is inside a Rectangle's material or a Sound's buffer, which `own_nodes.rs` reads in Fyrox's place.
fn is_never_loaded(path: &[&str]) -> bool {
    let mut inside = path.iter().skip_while(|name| **name != "NodeData");
    matches!(inside.nth(1), Some(&"Material" | &"Buffer"))
}

impl<'a> SavedNode<'a> {
    pub(crate) fn all(file: &'a Region<'a>) -> Result<Vec<SavedNode<'a>>, Words> {
        let records = file.at("Scene/Graph/Pool/Records").ok_or(words!("check-not-scene"))?;
        let mut nodes = Vec::new();
        for record in &records.regions {
            let Some(data) = record.at("Payload/Data") else { continue };
            let index = record.name.trim_start_matches("Item").parse().unwrap_or_default();
            let generation = record.field("Generation").and_then(|number| number.parse().ok()).unwrap_or_default();
            nodes.push(SavedNode { handle: Handle::new(index, generation), data });
        }
        if nodes.len() > MAX_NODES {
            return Err(words!("check-nodes", count = nodes.len(), most = MAX_NODES));
        }
        Ok(nodes)
    }

    /// The part that every kind of node has.
    fn base(&self) -> Option<&'a Region<'a>> {
        self.data.at("NodeData/Base").or(self.data.at("NodeData"))
    }

    pub(crate) fn is<Kind: TypeUuidProvider>(&self) -> bool {
        self.data.field("TypeUuid") == Some(&Kind::type_uuid().to_string())
    }

    pub(crate) fn problem(&self, severity: Severity, message: impl Into<Words>) -> Problem {
        let name = self.base().and_then(|base| base.field("Name")).unwrap_or_default();
        Problem::new(severity, name, self.handle, message)
    }

    /// What is wrong with its kind or its assets. Fyrox is not safe with either, so this comes first.
    pub(crate) fn unusable(&self, known: &Known) -> Option<Problem> {
        let kind = uuid(self.data, "TypeUuid").filter(|kind| self.data.field("TypeUuid") == Some(&kind.to_string()));
        if !kind.is_some_and(is_usable_kind) {
            return Some(self.problem(Severity::Error, words!("check-foreign-kind")));
        }
        let is_of_a_prefab = self.base().is_some_and(|base| base.at("Resource/Data").is_some());
        if is_of_a_prefab && (self.is::<Rectangle>() || self.is::<Sound>()) {
            let fault = words!("check-own-in-prefab");
            return Some(self.problem(Severity::Error, fault));
        }
        let mut missing = None;
        self.data.walk(&mut Vec::new(), &mut |path, region| {
            let Some(id) = uuid(region, "Uuid").filter(|_| region.at("Embedded").is_none()) else { return };
            let (ids, what) = match path {
                _ if is_never_loaded(path) => return,
                [_, "Animations", ..] => (&[][..], "file of animations"),
                [_, "TileSet", ..] => (&known.tile_sets[..], "tile set"),
                [_, "ActiveBrush", ..] => (&known.brushes[..], "brush"),
                [_, "Tiles", ..] => (&[][..], "tile layer"),
                _ => (&known.prefabs[..], "prefab"),
            };
            missing = missing.or((!ids.contains(&id)).then_some(what));
        });
        missing.map(|what| self.problem(Severity::Error, words!("check-missing-asset", what = what)))
    }

    /// What the file says about its scripts that did not reach the loaded node. We save them again, and compare.
    pub(crate) fn lost_in(&self, node: &Node) -> Option<Problem> {
        let listed = self.base().and_then(|base| base.at("Scripts"));
        let filled = |slot: &&Region| uuid(slot, "TypeUuid") != Some(Uuid::nil());
        let saved: Vec<&Region> = listed.iter().flat_map(|list| &list.regions).filter(filled).collect();
        if listed.is_none() || saved.len() != node.scripts().count() {
            let message = words!("check-lost-script");
            return Some(self.problem(Severity::Error, message));
        }
        let lost = saved.into_iter().zip(node.scripts()).find_map(|(saved, script)| {
            let mut visitor = Visitor::new();
            script.clone().visit("Script", &mut visitor).ok()?;
            let text = visitor.save_ascii_to_string();
            first_lost(saved.at("ScriptData/Data")?, Region::parse(&text).ok()?.at("Script/Data")?)
        })?;
        let message = format!("has a value for {lost} that this game cannot read. Set it again in the inspector");
        Some(self.problem(Severity::Warning, &message))
    }
}

/// The name of the first setting in `saved` that `loaded` does not have alike.
fn first_lost(saved: &Region, loaded: &Region) -> Option<String> {
    let mut lost = None;
    saved.walk(&mut Vec::new(), &mut |path, region| {
        let twin = if path.is_empty() { Some(loaded) } else { loaded.at(&path.join("/")) };
        for field in region.fields.iter().filter(|field| field.name != "Flags") {
            let as_number = |text: &str| text.parse::<f32>().ok().map(f32::to_bits);
            let alike =
                |value| value == field.value || as_number(value).is_some_and(|v| Some(v) == as_number(field.value));
            if lost.is_none() && !twin.and_then(|twin| twin.field(field.name)).is_some_and(alike) {
                lost = Some(path.first().unwrap_or(&field.name).to_string());
            }
        }
    });
    lost
}
