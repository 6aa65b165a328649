//! Things that play, but that a designer may not have meant: twins, a hole in the ground, a vine that is not upright.

use super::{Problem, tidy};
use crate::place::{self, TILE};
use crate::run::{Layout, scripted};
use crate::scripts::InActs;
use crate::scripts::{Platform, Vine};
use crate::sprites::Picture;
use crate::toolbox::geometry::{Area, SCREEN, cheapest, point};
use crate::toolbox::mover::BODY_WIDTH;
use fyrox::core::algebra::Vector3;
use fyrox::scene::{graph::Graph, node::Node};
use std::collections::HashMap;

/// A platform this near the bottom of the screen counts as ground.
const GROUND_PX: f32 = 4.0 * TILE;

pub(super) fn check(graph: &Graph, layout: &Layout, problems: &mut Vec<Problem>) {
    twins(graph, problems);
    hole(graph, layout, problems);
    for (node, _) in scripted::<Vine>(graph) {
        if (node.side_vector() - Vector3::x()).norm() + (node.up_vector() - Vector3::y()).norm() > 0.01 {
            let fault =
                "is turned or scaled, but a vine is always upright and one size. Set Rotation to 0 and Scale to 1";
            problems.push(Problem::warning(node, fault));
        }
    }
}

/// Two of the same prefab or picture in just the same place, as a paste can leave.
fn twins(graph: &Graph, problems: &mut Vec<Problem>) {
    let mut seen: HashMap<_, &Node> = HashMap::new();
    // Groups all stand at the origin, and things of different acts may take each other's place.
    for node in graph.linear_iter().filter(|node| node.is_globally_enabled() && !node.has_script::<InActs>()) {
        let (picture, prefab) = (node.cast::<Picture>(), node.resource());
        if !(node.is_resource_instance_root() || prefab.is_none() && picture.is_some()) {
            continue;
        }
        // A tile map's picture has no place of its own.
        if node.parent().is_some() && graph[node.parent()].cast::<fyrox::scene::tilemap::TileMap>().is_some() {
            continue;
        }
        let Area { left, top, right, bottom } = place::area(node);
        let look =
            picture.map(|one| (one.sprite.as_str(), one.layer.order(), *one.mirrored, one.drift_px_per_s.to_bits()));
        let key = (prefab.map(|prefab| prefab.key()), look, [left, top, right, bottom].map(f32::to_bits));
        if let Some(twin) = seen.insert(key, node) {
            let fault = format!("is exactly on its twin \"{}\". Move it, or delete it", tidy(twin.name()));
            problems.push(Problem::warning(node, &fault));
        }
    }
}

fn hole(graph: &Graph, layout: &Layout, problems: &mut Vec<Problem>) {
    let is_low = |area: &&Area| area.bottom >= SCREEN.bottom - GROUND_PX;
    let ground: Vec<&Area> = layout.terrain.walls.iter().chain(&layout.terrain.ledges).filter(is_low).collect();
    let falls = |left: &f32| !ground.iter().any(|area| area.left < left + BODY_WIDTH && area.right > *left);
    let Some(left) = (0..(SCREEN.width() - BODY_WIDTH) as u32).map(|x| x as f32).find(falls) else { return };
    let gap = |node: &&Node| {
        let area = place::area(node);
        point(left.clamp(area.left, area.right), area.top).distance(point(left, SCREEN.bottom))
    };
    if let Some(beside) = cheapest(scripted::<Platform>(graph).map(|(node, _)| node), gap) {
        let fault = "is beside a hole in the ground. A player who falls in is away for a while, and a fox is gone. Stretch it, unless you mean that";
        problems.push(Problem::warning(beside, fault));
    }
}
