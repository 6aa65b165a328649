//! Looks at the level from the front, in 2D, with the whole screen in view.

use fyrox::core::algebra::Vector2;
use fyrox::graph::SceneGraph;
use fyrox::gui::dropdown_list::{DropdownList, DropdownListMessage};
use fyrox::gui::text::Text;
use fyrox::gui::{UiNode, UserInterface, image::Image, widget::WidgetMessage};
use fyrox::scene::camera::{OrthographicProjection, Projection};
use fyrox::scene::graph::Graph;
use fyroxed_base::{Editor, scene::GameScene, scene_viewer::SceneViewer};
use vineguard_game::place::{self, TILE};
use vineguard_game::toolbox::geometry::SCREEN;

/// Room around the screen's frame, in game pixels.
const MARGIN_PX: f32 = 10.0;
/// Fyrox keeps the compass private, so we know it by its size.
const COMPASS_WIDTH: f32 = 85.0;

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

/// Hides the compass in the view's corner. It covers part of the level, and only turns a 3D camera.
pub fn hide_compass(viewer: &SceneViewer, ui: &UserInterface) {
    let is_compass = |widget: &UiNode| widget.cast::<Image>().is_some() && widget.width() == COMPASS_WIDTH;
    for (compass, _) in ui.traverse_iter(viewer.window()).filter(|(_, widget)| is_compass(widget)) {
        ui.send(compass, WidgetMessage::Height(0.0));
    }
}

/// Spares Fyrox from drawing what nobody sees: levels in other tabs, the compass, and the sky behind previews.
pub fn draw_only_what_shows(editor: &mut Editor) {
    let current = editor.scenes.current_scene_entry_ref().id;
    let mut levels = Vec::new();
    for entry in editor.scenes.iter() {
        if let Some(open) = entry.controller.downcast_ref::<GameScene>() {
            editor.engine.scenes[open.scene].graph[open.camera_controller.camera].set_enabled(entry.id == current);
            levels.push(open.scene);
        }
    }
    for (_, scene) in editor.engine.scenes.pair_iter_mut().filter(|(handle, _)| !levels.contains(handle)) {
        let size =
            scene.rendering_options.render_target.as_ref().and_then(|target| target.data_ref().kind().rectangle_size());
        if size.is_some_and(|size| size.x == COMPASS_WIDTH as u32) {
            *scene.enabled = false;
        }
        scene.set_skybox(None);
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
