//! Duplicating, pasting, mirroring and nudging the selection.

use super::locks::is_locked;
use super::shape::{bounds, is_part, is_stretchy, move_to, spot, with_riders};
use crate::desk::{Desk, Nodes, Steps, change};
use fyrox::core::{algebra::Vector3, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node, transform::Transform};
use fyroxed_base::command::Command;
use fyroxed_base::scene::{clipboard::Clipboard, commands::graph::SetNodeTransformCommand};
use vineguard_game::place::TILE;
use vineguard_game::scripts::{Chute, Ferry, InActs, in_acts::lineage};
use vineguard_game::sprites::{Motion, Picture};
use vineguard_game::toolbox::geometry::{Point, SCREEN_HEIGHT, SCREEN_WIDTH, point};

/// How far to the side a copy lands, so that both can be seen.
const OFFSET_PX: f32 = 2.0 * TILE;

pub fn duplicate(desk: &mut Desk) -> Steps {
    let copies = copy_selection(desk);
    set_apart(desk, copies)
}

pub fn paste(desk: &mut Desk, clipboard: &mut Clipboard, parent: Handle<Node>) -> Steps {
    let copies = if clipboard.is_empty() { Vec::new() } else { clipboard.paste(&mut desk.scene.graph).root_nodes };
    copies.iter().for_each(|copy| desk.scene.graph.link_nodes(*copy, parent));
    set_apart(desk, copies)
}

fn copy_selection(desk: &mut Desk) -> Nodes {
    let graph = &mut desk.scene.graph;
    let wholes: Nodes = desk.selected.iter().copied().filter(|node| !is_part(&graph[*node])).collect();
    let copy = |original: Handle<Node>| {
        let (copy, parent) = (graph.copy_node_inplace(original, &mut |_, _| true).0, graph[original].parent());
        graph.link_nodes(copy, parent);
        copy
    };
    wholes.into_iter().map(copy).collect()
}

/// Moves copies together to the nearest place where none is on a twin: towards the middle, or else up or down.
fn set_apart(desk: &mut Desk, copies: Nodes) -> Steps {
    desk.scene.graph.update_hierarchical_data();
    let Some(first) = copies.first() else { return Steps::new() };
    let places: Vec<_> = copies.iter().map(|copy| spot(&desk.scene.graph, *copy)).collect();
    let inward = if spot(&desk.scene.graph, *first).x > SCREEN_WIDTH / 2.0 { -OFFSET_PX } else { OFFSET_PX };
    let steps = |count: u8| (0..count).map(f32::from);
    let sideways = steps((SCREEN_WIDTH / OFFSET_PX) as u8).map(|step| point(inward * step, 0.0));
    let is_on_screen =
        |by: &Point| by.x == 0.0 || places.iter().all(|at| (0.0..=SCREEN_WIDTH).contains(&(at.x + by.x)));
    let upward = if places[0].y > SCREEN_HEIGHT / 2.0 { -OFFSET_PX } else { OFFSET_PX };
    for by in sideways.filter(is_on_screen).chain(steps(6).map(|step| point(0.0, upward * step))) {
        copies.iter().zip(&places).for_each(|(copy, at)| move_to(&mut desk.scene.graph, *copy, at.moved(by.x, by.y)));
        if !copies.iter().any(|copy| has_twin(desk, &desk.scene.graph[*copy], &copies)) {
            break;
        }
    }
    named_and_added(desk, copies)
}

/// Things that are stretched must not even overlap.
fn has_twin(desk: &Desk, node: &Node, copies: &[Handle<Node>]) -> bool {
    let is_on = |other: &Node| match is_stretchy(node) {
        true => is_stretchy(other) && bounds(other).grown(-1.0).overlaps(bounds(node)),
        false => other.global_position() == node.global_position(),
    };
    desk.nodes().any(|other| {
        !copies.contains(&other.handle()) && !is_part(other) && other.resource() == node.resource() && is_on(other)
    })
}

fn named_and_added(desk: &mut Desk, copies: Nodes) -> Steps {
    wholes_in(&desk.scene.graph, &copies).into_iter().for_each(|node| desk.number(node));
    desk.added_and_selected(copies)
}

/// These nodes and all in them but the parts of prefabs, parents first.
fn wholes_in(graph: &Graph, nodes: &[Handle<Node>]) -> Nodes {
    let all = nodes.iter().flat_map(|node| graph.traverse_iter(*node));
    all.filter(|(_, node)| !is_part(node)).map(|(handle, _)| handle).collect()
}

/// Copies the selection to the other side of the screen's middle.
pub fn mirror(desk: &mut Desk) -> Steps {
    let copies = copy_selection(desk);
    desk.scene.graph.update_hierarchical_data();
    let wholes = wholes_in(&desk.scene.graph, &copies);
    reflect(&mut desk.scene.graph, &wholes);
    let turns = turn_round(&desk.scene.graph, &wholes);
    named_and_added(desk, copies).into_iter().chain(turns).collect()
}

/// Moves the selection itself there.
pub fn flip(desk: &mut Desk) -> Steps {
    let (free, graph) = (with_riders(desk, &unlocked(desk)), &mut desk.scene.graph);
    let wholes = wholes_in(graph, &free);
    let before = transforms(graph, &wholes);
    reflect(graph, &wholes);
    moves_since(graph, before).into_iter().chain(turn_round(graph, &wholes)).collect()
}

fn reflect(graph: &mut Graph, nodes: &[Handle<Node>]) {
    let places: Vec<_> = nodes.iter().map(|node| (*node, spot(graph, *node))).collect();
    places.into_iter().for_each(|(node, at)| move_to(graph, node, point(SCREEN_WIDTH - at.x, at.y)));
}

/// Makes scenery face the other way, and chutes and ferries run the other way.
fn turn_round(graph: &Graph, nodes: &[Handle<Node>]) -> Steps {
    let turn = |handle: &Handle<Node>| {
        let node = &graph[*handle];
        if node.has_script::<Chute>() {
            let negate = |right: &mut f32| *right = -*right;
            return Some(change(*handle, |node| Some(&mut node.try_get_script_mut::<Chute>()?.end_right_px), negate));
        }
        if node.has_script::<Ferry>() {
            let negate = |right: &mut f32| *right = -*right;
            return Some(change(*handle, |node| Some(&mut node.try_get_script_mut::<Ferry>()?.to_right_px), negate));
        }
        if node.cast::<Rectangle>().is_some() {
            let was = node.local_transform().clone();
            let mut turned = was.clone();
            turned.set_scale(was.scale().component_mul(&Vector3::new(-1.0, 1.0, 1.0)));
            return Some(Command::new(SetNodeTransformCommand::new(*handle, was, turned)));
        }
        let is_scenery = !node.has_scripts_assigned() && node.cast::<Picture>().is_some_and(|picture| !*picture.fill);
        is_scenery.then(|| change(*handle, |node| Some(&mut node.cast_mut::<Picture>()?.mirrored), |on| *on = !*on))
    };
    nodes.iter().filter_map(turn).collect()
}

/// Makes the selected scenery bob, sway, patrol or keep still.
pub fn set_motion(desk: &Desk, motion: Motion) -> Result<Steps, String> {
    let graph = &desk.scene.graph;
    let is_scenery =
        |node: &Node| (node.cast::<Picture>().is_some() || is_stretchy(node)) && !node.has_scripts_assigned();
    let free = desk
        .selected
        .iter()
        .filter(|node| !graph[**node].has_scripts_assigned())
        .flat_map(|node| graph.traverse_iter(*node));
    let has_rules_above =
        |node| lineage(graph, node).any(|above| above.has_scripts_assigned() && !above.has_script::<InActs>());
    let scenery = free.filter(|(handle, node)| is_scenery(node) && !has_rules_above(*handle));
    let steps: Steps = scenery
        .map(|(node, _)| change(node, |node| Some(&mut node.properties), move |all| motion.put_among(all)))
        .collect();
    if steps.is_empty() {
        Err("Select some scenery first. For a platform that moves, use a ferry.".to_owned())
    } else {
        Ok(steps)
    }
}

pub fn nudge(desk: &mut Desk, right: f32, down: f32) -> Steps {
    let (free, graph) = (with_riders(desk, &unlocked(desk)), &mut desk.scene.graph);
    let before = transforms(graph, &free);
    free.iter().for_each(|node| move_to(graph, *node, spot(graph, *node).moved(right, down)));
    moves_since(graph, before)
}

pub(super) fn unlocked(desk: &Desk) -> Nodes {
    desk.selected.iter().copied().filter(|node| !is_locked(&desk.scene.graph, *node)).collect()
}

pub(super) type Transforms = Vec<(Handle<Node>, Transform)>;

pub(super) fn transforms(graph: &Graph, nodes: &[Handle<Node>]) -> Transforms {
    nodes.iter().map(|node| (*node, graph[*node].local_transform().clone())).collect()
}

/// A step for each node that is no longer as it was.
pub(super) fn moves_since(graph: &Graph, before: Transforms) -> Steps {
    let step = |(node, was): (Handle<Node>, Transform)| {
        let now = graph.try_get_node(node).ok()?.local_transform().clone();
        (now.matrix() != was.matrix()).then(|| Command::new(SetNodeTransformCommand::new(node, was, now)))
    };
    before.into_iter().filter_map(step).collect()
}
