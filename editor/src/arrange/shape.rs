//! Where a node is and what the pointer is on, all in game pixels.

use super::locks::is_locked;
use crate::desk::{Desk, Nodes};
use crate::overlays::{note_card, sound_card};
use fyrox::core::{algebra::Vector3, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node};
use vineguard_game::place::{self, TILE};
use vineguard_game::scripts::{Ferry, Platform, in_acts::lineage};
use vineguard_game::sprites::Picture;
use vineguard_game::sprites::Showing;
use vineguard_game::toolbox::geometry::{Area, Point};

/// The box round a node's own picture.
pub fn bounds(node: &Node) -> Area {
    let bounds = node.world_bounding_box();
    let (first, last) = (place::to_pixels(bounds.max), place::to_pixels(bounds.min));
    Area { left: first.x, top: first.y, right: last.x, bottom: last.y }
}

/// Whether a node's scale is its size, as a platform's is.
pub fn is_stretchy(node: &Node) -> bool {
    node.cast::<Picture>().is_some_and(|picture| *picture.fill) || node.cast::<Rectangle>().is_some()
}

/// Whether a node came with a prefab, as the press's vat does. It goes where the whole goes.
pub fn is_part(node: &Node) -> bool {
    node.resource().is_some() && !node.is_resource_instance_root()
}

pub fn is_in_sight(node: &Node) -> bool {
    node.global_visibility() && node.cast::<Picture>().is_none_or(|picture| picture.showing != Showing::Hidden)
}

/// The unlocked things whose box is `wanted`, smallest first, since a large one can be caught somewhere else.
pub fn things(desk: &Desk, wanted: impl Fn(Area) -> bool) -> Nodes {
    let graph = &desk.scene.graph;
    let body = |node: &Node| {
        let is_drawn = node.cast::<Picture>().is_some() || is_stretchy(node);
        if is_drawn { Some(bounds(node)) } else { sound_card(node).or_else(|| note_card(node)) }
    };
    let free = desk.nodes().filter(|node| is_in_sight(node) && !is_locked(graph, node.handle()));
    let mut found: Vec<_> = free.filter_map(|node| Some((node, body(node).filter(|area| wanted(*area))?))).collect();
    found.sort_by(|(_, a), (_, b)| (a.width() * a.height()).total_cmp(&(b.width() * b.height())));
    let mut things = Nodes::new();
    for (mut node, _) in found {
        while is_part(node) && node.handle() != desk.root {
            node = &graph[node.parent()];
        }
        if !things.contains(&node.handle()) {
            things.push(node.handle());
        }
    }
    things
}

/// A ferry's deck, at the dock where the editor shows it.
pub fn deck(node: &Node) -> Option<Area> {
    let way = node.try_get_script::<Ferry>()?.crossing(place::position(node));
    Some(way.deck(way.docks[0]))
}

/// Whether feet at this place are on top of a platform or a deck.
pub fn stands_on(top: Area, feet: Point) -> bool {
    top.top == feet.y && (top.left..=top.right).contains(&feet.x)
}

/// These nodes, and then whatever stands on those that are platforms or ferries.
pub fn with_riders(desk: &Desk, nodes: &[Handle<Node>]) -> Nodes {
    let graph = &desk.scene.graph;
    let top = |node: &Node| deck(node).or_else(|| node.has_script::<Platform>().then(|| place::area(node)));
    let tops: Vec<Area> =
        nodes.iter().flat_map(|node| graph.traverse_iter(*node)).filter_map(|(_, node)| top(node)).collect();
    let rides = |rider: &Handle<Node>| {
        let (node, feet) = (&graph[*rider], place::position(&graph[*rider]));
        let is_along = lineage(graph, *rider).any(|above| nodes.contains(&above.handle()));
        !is_along && !is_stretchy(node) && top(node).is_none() && tops.iter().any(|top| stands_on(*top, feet))
    };
    let riders: Nodes = things(desk, |_| true).into_iter().filter(rides).collect();
    let is_inside_another =
        |rider: &Handle<Node>| lineage(graph, *rider).skip(1).any(|above| riders.contains(&above.handle()));
    nodes.iter().chain(riders.iter().filter(|rider| !is_inside_another(rider))).copied().collect()
}

/// Where a node is, not rounded: a platform's middle may be between two pixels.
pub fn spot(graph: &Graph, node: Handle<Node>) -> Point {
    place::to_pixels(graph[node].global_position())
}

/// Moves a node, whatever it is inside.
pub fn move_to(graph: &mut Graph, node: Handle<Node>, to: Point) {
    let into_parent = graph[graph[node].parent()].global_transform().try_inverse().unwrap_or_default();
    let mut world = place::to_world(to);
    world.z = graph[node].global_position().z;
    graph[node].local_transform_mut().set_position(into_parent.transform_point(&world.into()).coords);
    graph.update_hierarchical_data_for_descendants(node);
}

pub fn resize(graph: &mut Graph, node: Handle<Node>, width: f32, height: f32) {
    let parent = &graph[graph[node].parent()];
    let (across, up) = (parent.side_vector().norm() * TILE, parent.up_vector().norm() * TILE);
    // A mirrored Rectangle stays so.
    let was = **graph[node].local_transform().scale();
    let scale = Vector3::new((width / across).copysign(was.x), (height / up).copysign(was.y), was.z);
    graph[node].local_transform_mut().set_scale(scale);
    graph.update_hierarchical_data_for_descendants(node);
}

/// Makes a stretchy node cover `area`.
pub fn stretch(graph: &mut Graph, node: Handle<Node>, area: Area) {
    resize(graph, node, area.width(), area.height());
    move_to(graph, node, area.centre());
}
