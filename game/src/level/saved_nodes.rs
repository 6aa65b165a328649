//! Compares the nodes in a level's file with what this game knows, to catch what Fyrox would drop without a word.

use super::outline::{Field, Region};
use crate::level_check::{MAX_NODES, MAX_TILE_MAPS, Problem, Severity, is_usable_kind};
use fyrox::core::{TypeUuidProvider, Uuid, pool::Handle, visitor::prelude::*};
use fyrox::scene::{node::Node, tilemap::TileMapData};

/// One block of a tile map, 2048 bytes, takes this many letters in base 64.
const TILE_BLOCK_LETTERS: usize = 2731;

pub struct SavedNode<'a> {
    pub handle: Handle<Node>,
    data: &'a Region<'a>,
}

/// The assets that a level may use, by their ids.
#[derive(Clone, Debug, Default)]
pub struct Known {
    pub prefabs: Vec<Uuid>,
    pub tile_sets: Vec<Uuid>,
    pub brushes: Vec<Uuid>,
}

fn uuid(region: &Region, field: &str) -> Option<Uuid> {
    region.field(field)?.parse().ok()
}

/// The ids of the assets that are stored in the file itself. Only painted tiles may be.
pub fn embedded<'a>(file: &Region<'a>) -> Result<Vec<&'a str>, String> {
    let (mut ids, mut sound) = (Vec::new(), true);
    file.at("Scene/Graph").ok_or("it is not a Fyrox scene")?.walk(&mut Vec::new(), &mut |path, region| {
        if let Some(asset) = region.at("Embedded") {
            let is_tiles = |data: &Region| uuid(data, "TypeUuid") == Some(TileMapData::type_uuid());
            sound &= path.ends_with(&["Tiles", "Value", "Data"]) && asset.regions.iter().all(is_tiles);
            ids.extend(region.field("Uuid").filter(|id| id.parse::<Uuid>().is_ok()));
        }
        // Fyrox copies a block of bytes without checking that it fits.
        let whole = |block: &Field| block.value.trim_end_matches('=').len() == TILE_BLOCK_LETTERS;
        sound &= region.fields.iter().filter(|field| matches!(field.kind, "data" | "podarray")).all(whole);
    });
    if ids.len() > MAX_TILE_MAPS {
        return Err(format!("it has {} tile maps, and a level may have {MAX_TILE_MAPS}", ids.len()));
    }
    if sound { Ok(ids) } else { Err("it holds data that is damaged, or of a kind that no level has".to_owned()) }
}

impl<'a> SavedNode<'a> {
    pub fn all(file: &'a Region<'a>) -> Result<Vec<SavedNode<'a>>, String> {
        let records = file.at("Scene/Graph/Pool/Records").ok_or("it is not a Fyrox scene")?;
        let mut nodes = Vec::new();
        for record in &records.regions {
            let Some(data) = record.at("Payload/Data") else { continue };
            let index = record.name.trim_start_matches("Item").parse().unwrap_or_default();
            let generation = record.field("Generation").and_then(|number| number.parse().ok()).unwrap_or_default();
            nodes.push(SavedNode { handle: Handle::new(index, generation), data });
        }
        if nodes.len() > MAX_NODES {
            return Err(format!("it has {} nodes, and a level may have {MAX_NODES}", nodes.len()));
        }
        Ok(nodes)
    }

    /// The part that every kind of node has.
    fn base(&self) -> Option<&'a Region<'a>> {
        self.data.at("NodeData/Base").or(self.data.at("NodeData"))
    }

    fn problem(&self, severity: Severity, message: &str) -> Problem {
        let name = self.base().and_then(|base| base.field("Name")).unwrap_or_default();
        Problem::new(severity, name, self.handle, message)
    }

    /// What is wrong with its kind or its assets. Fyrox is not safe with either, so this comes first.
    pub fn unusable(&self, known: &Known) -> Option<Problem> {
        if !uuid(self.data, "TypeUuid").is_some_and(is_usable_kind) {
            return Some(self.problem(Severity::Error, crate::level_check::FOREIGN_KIND));
        }
        let mut missing = None;
        self.data.walk(&mut Vec::new(), &mut |path, region| {
            let Some(id) = uuid(region, "Uuid").filter(|_| region.at("Embedded").is_none()) else { return };
            let (ids, what) = match path {
                [_, "TileSet", ..] => (&known.tile_sets[..], "tile set"),
                [_, "ActiveBrush", ..] => (&known.brushes[..], "brush"),
                [_, "Tiles", ..] => (&[][..], "tile layer"),
                _ => (&known.prefabs[..], "prefab"),
            };
            missing = missing.or((!ids.contains(&id)).then_some(what));
        });
        let fix = "Put it back, with its .meta file, or replace the node";
        missing.map(|what| self.problem(Severity::Error, &format!("uses a {what} that is not in the game. {fix}")))
    }

    /// What the file says about its scripts that did not reach the loaded node. We save them again, and compare.
    pub fn lost_in(&self, node: &Node) -> Option<Problem> {
        let listed = self.base().and_then(|base| base.at("Scripts"));
        let filled = |slot: &&Region| uuid(slot, "TypeUuid") != Some(Uuid::nil());
        let saved: Vec<&Region> = listed.iter().flat_map(|list| &list.regions).filter(filled).collect();
        if listed.is_none() || saved.len() != node.scripts().count() {
            let message = "has a script that failed to load. Replace the node with a fresh one from its prefab";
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
