//! Helps things into place while they are dragged: platforms line up with the grid, and the rest stand on them.
//!
//! Fyrox snaps a node's centre to the grid, which would leave the top of a 12-pixel ledge between two grid lines.

use crate::arrange::locks::is_locked;
use crate::arrange::shape::is_in_sight;
use crate::arrange::shape::{is_stretchy, move_to, resize, spot};
use crate::desk::Desk;
use crate::looks;
use crate::settings::GRID_PX;
use fyrox::core::{TypeUuidProvider, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::{message::UiMessage, widget::WidgetMessage};
use fyrox::scene::{graph::Graph, node::Node, transform::Transform};
use fyroxed_base::interaction::rotate_mode::RotateInteractionMode;
use fyroxed_base::interaction::{move_mode::MoveInteractionMode, scale_mode::ScaleInteractionMode};
use fyroxed_base::{Editor, scene::GameScene};
use vineguard_game::place::{self, TILE};
use vineguard_game::run::scripted;
use vineguard_game::scripts::Ferry;
use vineguard_game::scripts::{Boar, Chute, Giant, Gleaner, OldRusset, Swarm, Well};
use vineguard_game::scripts::{FoxEntrance, Piston, Platform, PlayerStart, Scarecrow, Vine, Winepress};
use vineguard_game::toolbox::geometry::{Area, Point, SCREEN, cheapest, point};

/// A platform's top pulls from this many pixels away.
const PULL_PX: f32 = 24.0;

#[derive(Default)]
pub struct Magnet {
    /// Where the selected nodes were when the mouse button went down on the level.
    held: Vec<(Handle<Node>, Transform)>,
}

impl Magnet {
    /// Call this for every interface message and every frame. Fyrox's own tools record a change when the button is
    /// let go, from how the node then is, so Undo covers our nudge too.
    pub fn follow(&mut self, message: Option<&UiMessage>, editor: &mut Editor) {
        let (entry, view) = (editor.scenes.current_scene_entry_ref(), editor.scene_viewer.frame());
        let Some(open) = entry.controller.downcast_ref::<GameScene>() else { return };
        let mouse = message.filter(|message| message.destination() == view).and_then(UiMessage::data);
        let snapping = editor.settings.move_mode_settings.grid_snapping;
        if let Some(preview) = &open.preview_instance {
            drop_in(&mut Desk::new(open, &entry.selection, &mut editor.engine), preview.instance, snapping);
        }
        let graph = &mut editor.engine.scenes[open.scene].graph;
        let tools =
            [MoveInteractionMode::type_uuid(), RotateInteractionMode::type_uuid(), ScaleInteractionMode::type_uuid()]
                .map(Some);
        if matches!(mouse, Some(WidgetMessage::MouseDown { .. })) && tools.contains(&entry.current_interaction_mode) {
            let selected = entry.selection.as_graph().map_or(&[][..], |picked| picked.nodes());
            let held = |node: &Handle<Node>| Some((*node, graph.try_get_node(*node).ok()?.local_transform().clone()));
            self.held = selected.iter().filter_map(held).collect();
        }
        let let_go = matches!(mouse, Some(WidgetMessage::MouseUp { .. }));
        self.held.iter().for_each(|(node, was)| guide(graph, *node, was, snapping, let_go));
        if let_go {
            self.held.clear();
        }
    }
}

/// Corrects what one of Fyrox's tools has done to a node. One that is locked is put back as it `was`.
pub fn guide(graph: &mut Graph, node: Handle<Node>, was: &Transform, snapping: bool, let_go: bool) {
    let Ok(now) = graph.try_get_node(node).map(|node| node.local_transform()) else { return };
    if is_locked(graph, node) {
        *graph[node].local_transform_mut() = was.clone();
    } else if snapping && **now.position() != **was.position() {
        settle(graph, node, &[]);
    } else if snapping && let_go {
        // Not sooner: the scale tool works in steps that are too small to get past the grid.
        snap_size(graph, node, was);
    }
}

/// Places a prefab that is being dragged in. Fyrox resets its scale, which is a platform's size, and puts it in front
/// of whatever is under the pointer.
pub fn drop_in(desk: &mut Desk, handle: Handle<Node>, snapping: bool) {
    let home = looks::home(desk, &desk.scene.graph[handle]);
    let graph = &mut desk.scene.graph;
    let Some(prefab) = graph[handle].resource().filter(|prefab| prefab.is_ok()) else { return };
    let scale = {
        let model = prefab.data_ref();
        let original = &model.get_scene().graph;
        **original[original.get_root()].local_transform().scale()
    };
    let transform = graph[handle].local_transform_mut();
    let flat = transform.position().xy().push(0.0);
    transform.set_scale(scale).set_position(home.unwrap_or(flat));
    if snapping {
        settle(graph, handle, &[]);
    }
    if graph[handle].has_script::<Chute>() {
        lay_chute(graph, handle);
    }
}

/// Gives a new chute an end on lower ground, as near to the press as it can be. On the lowest ground it climbs first.
fn lay_chute(graph: &mut Graph, chute: Handle<Node>) {
    let (tops, at) = (platforms(graph, &[]), spot(graph, chute));
    let press = scripted::<Winepress>(graph).next().map_or(at, |(press, _)| place::position(press));
    let nearest_on = |top: &Area, to: Point| {
        point(to.x.max(top.left + TILE).min(top.right - TILE).clamp(TILE, SCREEN.right - TILE), top.top)
    };
    let is_open = |end: &Point| !tops.iter().any(|wall| wall.contains(end.moved(0.0, -8.0)));
    let end_from = |mouth: Point| {
        let beside_the_press = press.moved(80_f32.copysign(mouth.x - press.x), 0.0);
        let ends = tops.iter().filter(|top| top.top >= mouth.y + TILE).map(|top| nearest_on(top, beside_the_press));
        cheapest(ends.filter(is_open), |end| end.distance(beside_the_press))
    };
    let ways =
        tops.iter().map(|top| nearest_on(top, at)).filter(is_open).filter_map(|mouth| Some((mouth, end_from(mouth)?)));
    let Some((mouth, end)) = cheapest(ways, |(mouth, _)| mouth.distance(at)) else { return };
    move_to(graph, chute, mouth);
    if let Some(chute) = graph[chute].try_get_script_mut::<Chute>() {
        (*chute.end_right_px, *chute.end_down_px) = (end.x - mouth.x, end.y - mouth.y);
    }
}

/// What can be stood on in the act that is shown, but for those that are `along`.
pub fn platforms(graph: &Graph, along: &[Handle<Node>]) -> Vec<Area> {
    let is_there = |other: &Node| !along.contains(&other.handle()) && is_in_sight(other);
    let still = scripted::<Platform>(graph).filter(|(it, _)| is_there(it)).map(|(it, _)| place::area(it));
    let ferries = scripted::<Ferry>(graph).filter(|(it, _)| is_there(it));
    still.chain(ferries.filter_map(|(it, _)| crate::arrange::shape::deck(it))).collect()
}

pub fn on_grid(pixels: f32) -> f32 {
    (pixels / GRID_PX).round() * GRID_PX
}

/// Brings the sides that were scaled to the grid. The middle stays, since Undo would not move it back.
pub fn snap_size(graph: &mut Graph, handle: Handle<Node>, was: &Transform) {
    graph.update_hierarchical_data_for_descendants(handle);
    let (node, middle) = (&graph[handle], spot(graph, handle));
    let (area, scaled) = (place::area(node), **node.local_transform().scale() - **was.scale());
    let size = |by: f32, edge: f32, middle: f32, size: f32| {
        let edge = on_grid(edge).min(on_grid(middle - GRID_PX));
        if by == 0.0 { size } else { 2.0 * (middle - edge) }
    };
    if is_stretchy(node) && (scaled.x != 0.0 || scaled.y != 0.0) {
        let width = size(scaled.x, area.left, middle.x, area.width());
        resize(graph, handle, width, size(scaled.y, area.top, middle.y, area.height()));
    }
}

/// `along` are the nodes that are being dragged with this one, which it must not land on.
pub fn settle(graph: &mut Graph, handle: Handle<Node>, along: &[Handle<Node>]) {
    graph.update_hierarchical_data_for_descendants(handle);
    let node = &graph[handle];
    let (from, to) = if node.has_script::<Platform>() {
        let area = place::area(node);
        (point(area.left, area.top), point(on_grid(area.left), on_grid(area.top)))
    } else if node.has_script::<Ferry>() {
        (place::position(node), point(on_grid(place::position(node).x), on_grid(place::position(node).y)))
    } else if stands(node) {
        (place::position(node), pulled(place::position(node), platforms(graph, along).into_iter()))
    } else {
        return;
    };
    move_to(graph, handle, spot(graph, handle).moved(to.x - from.x, to.y - from.y));
}

fn stands(node: &Node) -> bool {
    let is_landmark = node.has_script::<PlayerStart>() || node.has_script::<FoxEntrance>();
    let is_press = node.has_script::<Piston>() || node.has_script::<Winepress>();
    let is_mechanism = node.has_script::<Well>() || node.has_script::<Chute>() || node.has_script::<Giant>();
    let is_visitor = node.has_script::<Gleaner>()
        || node.has_script::<Boar>()
        || node.has_script::<Swarm>()
        || node.has_script::<OldRusset>();
    is_landmark || is_press || is_mechanism || is_visitor || node.has_script::<Vine>() || node.has_script::<Scarecrow>()
}

pub fn pulled(feet: Point, platforms: impl Iterator<Item = Area>) -> Point {
    let gap = |area: &Area| (area.top - feet.y).abs();
    let near = platforms.filter(|area| (area.left..=area.right).contains(&feet.x) && gap(area) <= PULL_PX);
    cheapest(near, gap).map_or(feet, |area| point(feet.x, area.top))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn feet_go_to_the_nearest_top_that_is_close_and_under_them() {
        let platforms = [Area::new(0.0, 100.0, 96.0, 12.0), Area::new(0.0, 130.0, 96.0, 12.0)];
        let pull = |x, y| pulled(point(x, y), platforms.into_iter()).y;
        assert_eq!(
            [pull(40.0, 90.0), pull(40.0, 120.0), pull(40.0, 60.0), pull(120.0, 90.0)],
            [100.0, 130.0, 60.0, 90.0]
        );
    }
}
