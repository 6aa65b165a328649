//! A locked node lets clicks through, and cannot be moved or deleted. It can still be selected in the World Viewer.

use super::shape::bounds;
use crate::desk::{Desk, Steps, change};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::{Property, PropertyValue};
use fyrox::scene::{graph::Graph, node::Node, tilemap::TileMap};
use vineguard_game::sprites::{Layer, Picture};
use vineguard_game::toolbox::geometry::SCREEN_WIDTH;

/// The node's property that keeps the designer's choice in the level's file: 1 for locked, 0 for not.
const LOCKED: &str = "locked";

/// Backdrops and tile maps are locked until the designer says otherwise, and a group's lock holds all that is in it.
pub fn is_locked(graph: &Graph, handle: Handle<Node>) -> bool {
    let Ok(node) = graph.try_get_node(handle) else { return false };
    match node.find_first_property_ref(LOCKED) {
        Some(_) => was_locked(node),
        None => is_backdrop(node) || node.cast::<TileMap>().is_some() || is_locked(graph, node.parent()),
    }
}

/// Whether the designer locked this very node.
pub fn was_locked(node: &Node) -> bool {
    node.find_first_property_ref(LOCKED).is_some_and(|choice| matches!(choice.value, PropertyValue::U8(1)))
}

/// Deleting a group would delete what is in it.
pub fn guards_the_selection(desk: &Desk) -> bool {
    let graph = &desk.scene.graph;
    desk.selected
        .iter()
        .any(|node| is_locked(graph, *node) || graph.traverse_iter(*node).any(|(_, inner)| was_locked(inner)))
}

fn is_backdrop(node: &Node) -> bool {
    let is_scenery = |picture: &Picture| *picture.layer == Layer::Sky || bounds(node).width() >= SCREEN_WIDTH - 1.0;
    !node.has_scripts_assigned() && node.cast::<Picture>().is_some_and(is_scenery)
}

/// Locks the selection, or unlocks it if all of it is locked.
pub fn toggle(desk: &Desk) -> Steps {
    let lock = !desk.selected.iter().all(|node| is_locked(&desk.scene.graph, *node));
    let set = move |properties: &mut Vec<Property>| {
        properties.retain(|property| property.name != LOCKED);
        properties.push(Property { name: LOCKED.to_owned(), value: PropertyValue::U8(lock.into()) });
    };
    desk.selected.iter().map(|node| change(*node, |node| Some(&mut node.properties), set)).collect()
}
