//! Helps things into place while they are dragged: platforms line up with the grid, and the rest stand on them.
//!
//! Fyrox snaps a node's centre to the grid, which would leave the top of a 12-pixel ledge between two grid lines.

use crate::settings::GRID_PX;
use fyrox::core::{algebra::Vector3, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::{message::UiMessage, widget::WidgetMessage};
use fyrox::scene::{graph::Graph, node::Node};
use fyroxed_base::{Editor, scene::GameScene};
use vineguard_game::level::scripted;
use vineguard_game::place;
use vineguard_game::scripts::{FoxEntrance, Piston, Platform, PlayerStart, Scarecrow, Vine, Winepress};
use vineguard_game::toolbox::geometry::{Area, Point, cheapest, point};

/// A platform's top pulls from this many pixels away.
const PULL_PX: f32 = 24.0;

#[derive(Default)]
pub struct Magnet {
    /// Where the selected nodes were when the mouse button went down on the level.
    held: Vec<(Handle<Node>, Vector3<f32>)>,
}

impl Magnet {
    /// Call this for every interface message and every frame. Fyrox records a move when the button is let go, from
    /// where the node then is, so Undo covers our nudge too.
    pub fn follow(&mut self, message: Option<&UiMessage>, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(open) = entry.controller.downcast_ref::<GameScene>() else { return };
        let (graph, view) = (&mut editor.engine.scenes[open.scene].graph, editor.scene_viewer.frame());
        let position =
            |graph: &Graph, node| graph.try_get_node(node).ok().map(|node| **node.local_transform().position());
        let mouse = message.filter(|message| message.destination() == view).and_then(UiMessage::data);
        if let Some(WidgetMessage::MouseDown { .. }) = mouse {
            let selected = entry.selection.as_graph().map_or(&[][..], |picked| picked.nodes());
            self.held = selected.iter().filter_map(|node| Some((*node, position(graph, *node)?))).collect();
        }
        let dragged_in = open.preview_instance.as_ref().map(|preview| preview.instance);
        dragged_in.iter().for_each(|node| keep_prefab_shape(graph, *node));
        let moved = self.held.iter().filter(|(node, was)| position(graph, *node).is_some_and(|now| now != *was));
        let moving: Vec<Handle<Node>> = moved.map(|(node, _)| *node).chain(dragged_in).collect();
        if editor.settings.move_mode_settings.grid_snapping {
            moving.into_iter().for_each(|node| settle(graph, node));
        }
        if let Some(WidgetMessage::MouseUp { .. }) = mouse {
            self.held.clear();
        }
    }
}

/// Undoes what Fyrox does to a prefab that is dragged in: it resets the scale, which is a platform's size,
/// and puts it in front of whatever is under the pointer.
fn keep_prefab_shape(graph: &mut Graph, handle: Handle<Node>) {
    let Some(prefab) = graph[handle].resource().filter(|prefab| prefab.is_ok()) else { return };
    let scale = {
        let model = prefab.data_ref();
        let original = &model.get_scene().graph;
        **original[original.get_root()].local_transform().scale()
    };
    let transform = graph[handle].local_transform_mut();
    let flat = Vector3::new(transform.position().x, transform.position().y, 0.0);
    transform.set_scale(scale).set_position(flat);
}

fn settle(graph: &mut Graph, handle: Handle<Node>) {
    graph.update_hierarchical_data_for_descendants(handle);
    let node = &graph[handle];
    let (from, to) = if node.has_script::<Platform>() {
        let area = place::area(node);
        let on_grid = |pixels: f32| (pixels / GRID_PX).round() * GRID_PX;
        (point(area.left, area.top), point(on_grid(area.left), on_grid(area.top)))
    } else if stands(node) {
        let platforms = scripted::<Platform>(graph).map(|(platform, _)| place::area(platform));
        (place::position(node), pulled(place::position(node), platforms))
    } else {
        return;
    };
    let into_parent = graph[node.parent()].global_transform().try_inverse().unwrap_or_default();
    let shift = into_parent.transform_vector(&(place::to_world(to) - place::to_world(from)));
    graph[handle].local_transform_mut().offset(shift);
}

fn stands(node: &Node) -> bool {
    let is_landmark = node.has_script::<PlayerStart>() || node.has_script::<FoxEntrance>();
    let is_press = node.has_script::<Piston>() || node.has_script::<Winepress>();
    is_landmark || is_press || node.has_script::<Vine>() || node.has_script::<Scarecrow>()
}

fn pulled(feet: Point, platforms: impl Iterator<Item = Area>) -> Point {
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
