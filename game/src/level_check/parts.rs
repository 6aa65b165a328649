//! The right number of everything: what a level must have, what it must not have, and how large it may be.

use super::Problem;
use super::hazards::MAX_PATCHES;
use crate::place;
use crate::run::scripted;
use crate::scripts::{
    Director, Dog, DroppedGrapes, Fox, FoxEntrance, Piston, Platform, Player, PlayerStart, Raven, SlowPatch, Vine,
    Winepress,
};
use crate::sprites::Picture;
use crate::toolbox::controls::SEATS;
use crate::toolbox::geometry::SCREEN_WIDTH;
use crate::toolbox::words::words;
use fyrox::core::{TypeUuidProvider, Uuid};
use fyrox::scene::node::constructor::NodeConstructorContainer;
use fyrox::scene::{animation::AnimationPlayer, dim2::rectangle::Rectangle, sound::Sound};
use fyrox::scene::{graph::Graph, node::Node, pivot::Pivot, tilemap::TileMap};
use fyrox::script::ScriptTrait;

pub(crate) const MAX_NODES: usize = 2000;
pub(crate) const MAX_TILE_MAPS: usize = 8;
/// Routes take longer to work out with each platform, and with each pixel of it.
const MAX_PLATFORMS: usize = 80;
const MAX_PLATFORM_PX: f32 = 10.0 * SCREEN_WIDTH;
const MAX_VINES: usize = 500;
const MAX_ENTRANCES: usize = 32;

pub fn is_usable_kind(kind: Uuid) -> bool {
    let scenery = [Rectangle::type_uuid(), Sound::type_uuid(), AnimationPlayer::type_uuid()];
    [Picture::type_uuid(), Pivot::type_uuid(), TileMap::type_uuid()].contains(&kind) || scenery.contains(&kind)
}

/// The same kinds, but for the Picture, which the plugin adds.
pub(crate) fn register_usable_kinds(kinds: &NodeConstructorContainer) {
    kinds.add::<Rectangle>();
    kinds.add::<Sound>();
    kinds.add::<AnimationPlayer>();
    kinds.add::<Pivot>();
    kinds.add::<TileMap>();
}

pub(super) fn check(graph: &Graph, problems: &mut Vec<Problem>) {
    if graph.linear_iter().count() > MAX_NODES {
        problems.push(Problem::of_level(words!("check-many-nodes", most = MAX_NODES)));
    }
    if let Some(extra) = graph.linear_iter().filter(|node| node.cast::<TileMap>().is_some()).nth(MAX_TILE_MAPS) {
        problems.push(Problem::error(extra, words!("check-one-more", kind = "tile map", most = MAX_TILE_MAPS)));
    }
    for node in graph.linear_iter() {
        if !is_usable_kind(node.id()) {
            problems.push(Problem::error(node, words!("check-foreign-kind")));
        }
        if node.scripts().count() > 1 {
            problems.push(Problem::error(node, words!("check-two-scripts")));
        }
        if node.has_script::<Player>()
            || node.has_script::<Fox>()
            || node.has_script::<Raven>()
            || node.has_script::<Dog>()
            || node.has_script::<DroppedGrapes>()
        {
            problems.push(Problem::error(node, words!("check-spawned")));
        }
    }
    count(nodes::<Director>(graph), "director", 1, 1, problems);
    count(nodes::<Winepress>(graph), "winepress", 1, 1, problems);
    count(nodes::<Piston>(graph), "piston", 2, 2, problems);
    count(nodes::<PlayerStart>(graph), "player_start", SEATS, SEATS, problems);
    count(nodes::<FoxEntrance>(graph), "fox_entrance", 1, MAX_ENTRANCES, problems);
    count(nodes::<Vine>(graph), "vine", 1, MAX_VINES, problems);
    count(nodes::<Platform>(graph), "ledge or terrace", 1, MAX_PLATFORMS, problems);
    count(nodes::<SlowPatch>(graph), "slow patch", 0, MAX_PATCHES, problems);

    pistons(graph, problems);
    platforms(graph, problems);
}

pub(super) fn nodes<S: ScriptTrait>(graph: &Graph) -> Vec<&Node> {
    scripted::<S>(graph).map(|(node, _)| node).collect()
}

pub(super) fn count(nodes: Vec<&Node>, prefab: &str, least: usize, most: usize, problems: &mut Vec<Problem>) {
    let found = nodes.len();
    if found < least {
        problems.push(Problem::of_level(match found {
            0 => words!("check-none", prefab = prefab, least = least),
            _ => words!("check-too-few", found = found, prefab = prefab, least = least),
        }));
    }
    if let Some(extra) = nodes.last().filter(|_| found > most) {
        let fault = words!("check-too-many", prefab = prefab, found = found, most = most);
        problems.push(Problem::error(extra, fault));
    }
}

/// The two pistons are a see-saw only if one is up and the other down.
fn pistons(graph: &Graph, problems: &mut Vec<Problem>) {
    if let [(_, first), (node, second)] = scripted::<Piston>(graph).collect::<Vec<_>>()[..]
        && *first.starts_up == *second.starts_up
    {
        let fault = words!("check-no-see-saw");
        problems.push(Problem::error(node, fault));
    }
}

fn platforms(graph: &Graph, problems: &mut Vec<Problem>) {
    let width = |node: &Node| place::area(node).width().min(SCREEN_WIDTH);
    if scripted::<Platform>(graph).map(|(node, _)| width(node)).sum::<f32>() > MAX_PLATFORM_PX {
        problems.push(Problem::of_level(words!("check-wide-platforms")));
    }
}
