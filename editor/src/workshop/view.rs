//! Keeps the camera on the level, and has the level and its overlays drawn.

use super::Workshop;
use crate::overlays::{self, Facts};
use crate::true_colours::{OwnPictures, TrueColours};
use crate::{camera, light};
use fyrox::scene::{Scene, node::Node, tilemap::TileMap};
use fyrox::{core::pool::Handle, engine::GraphicsContext, graph::SceneGraph};
use fyroxed_base::{Editor, scene::GameScene};
use std::{cell::RefCell, rc::Rc};
use vineguard_game::show::Canvas;
use vineguard_game::sprites::Painter;

impl Workshop {
    pub(super) fn aim(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        if std::mem::take(&mut self.just_opened) {
            camera::choose_2d(&editor.scene_viewer, ui);
        }
        let view = editor.scene_viewer.frame_bounds(ui).size;
        let Some(open) = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>() else { return };
        let graph = &mut editor.engine.scenes[open.scene].graph;
        if !graph[open.camera_controller.camera].projection().is_perspective()
            && self.framed_for.replace(view) != Some(view)
        {
            camera::frame(open, graph, view);
        }
    }

    pub(super) fn draw(&mut self, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(open) = entry.controller.downcast_ref::<GameScene>() else { return };
        let scene = &mut editor.engine.scenes[open.scene];
        crate::acts::show(&mut scene.graph, self.panel.act);
        light::show_phase(&mut scene.graph, self.panel.choice.phase);
        let selected =
            entry.selection.as_graph().and_then(|picked| scene.graph.try_get_node(*picked.nodes().first()?).ok());
        if let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context {
            let pass = self.pass.get_or_insert_with(|| {
                let pass = Rc::new(RefCell::new(TrueColours::default()));
                graphics.renderer.add_render_pass(pass.clone());
                pass
            });
            let painting_tiles = selected.is_some_and(|node| node.cast::<TileMap>().is_some());
            pass.replace(TrueColours { scene: open.scene, painting_tiles });
        }
        let mut painter = Painter::new(1, 0);
        let facts = Facts { scene, selected, act: self.panel.act, survey: &self.survey, heat: &self.trials.heat };
        overlays::paint(&self.panel.shown, &facts, &mut painter);
        let canvas = canvas(open, scene);
        if let Some(canvas) = scene.graph[canvas].cast_mut::<Canvas>() {
            canvas.overlay = painter.quads;
        }
    }
}

/// The node that shows the overlays. It lives among the editor's own nodes, which are never saved.
fn canvas(open: &GameScene, scene: &mut Scene) -> Handle<Node> {
    let (graph, root) = (&mut scene.graph, open.editor_objects_root);
    let found = graph[root].children().iter().copied().find(|child| graph[*child].cast::<Canvas>().is_some());
    found.unwrap_or_else(|| {
        let pictures = graph.add_node(Node::new(OwnPictures::default()));
        graph.link_nodes(pictures, root);
        let canvas = graph.add_node(Node::new(Canvas::default()));
        graph.link_nodes(canvas, root);
        canvas
    })
}
