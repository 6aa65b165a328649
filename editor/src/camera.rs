//! Looks at the level from the front, in 2D, with the whole screen in view.

use fyrox::core::algebra::Vector2;
use fyrox::graph::SceneGraph;
use fyrox::gui::UserInterface;
use fyrox::gui::dropdown_list::{DropdownList, DropdownListMessage};
use fyrox::gui::text::Text;
use fyrox::scene::camera::{OrthographicProjection, Projection};
use fyrox::scene::graph::Graph;
use fyroxed_base::{scene::GameScene, scene_viewer::SceneViewer};
use vineguard_game::place::{self, TILE};
use vineguard_game::toolbox::geometry::SCREEN;

/// Room around the screen's frame, in game pixels.
const MARGIN_PX: f32 = 10.0;

/// Picks 2D in the toolbar's list, which Fyrox sets back to 3D whenever it opens a scene.
pub fn choose_2d(viewer: &SceneViewer, ui: &UserInterface) {
    for (handle, widget) in ui.traverse_iter(viewer.window()) {
        let Some(list) = widget.cast::<DropdownList>() else { continue };
        let says_2d = |item: &_| {
            ui.traverse_iter(*item).any(|(_, part)| part.cast::<Text>().is_some_and(|text| text.text().contains("2D")))
        };
        if let Some(index) = list.items.iter().position(says_2d) {
            ui.send(handle, DropdownListMessage::Selection(Some(index)));
        }
    }
}

/// Fits the game's screen into a view of this size.
pub fn frame(scene: &GameScene, graph: &mut Graph, view: Vector2<f32>) {
    let (wanted, camera) = (SCREEN.grown(MARGIN_PX), &scene.camera_controller);
    let height = wanted.height().max(wanted.width() * view.y / view.x.max(1.0));
    let projection = OrthographicProjection { vertical_size: height / TILE / 2.0, ..Default::default() };
    camera.set_projection(graph, Projection::Orthographic(projection));
    graph[camera.pivot].local_transform_mut().set_position(place::to_world(SCREEN.centre()));
}
