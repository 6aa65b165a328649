//! The camera and the canvas. They stay in the scene while levels come and go.

use super::{Canvas, Frame};
use crate::place::{self, TILE};
use crate::sprites::Picture;
use crate::toolbox::geometry::{Area, SCREEN, SCREEN_HEIGHT};
use fyrox::core::{algebra::Vector3, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::renderer::observer::Observer;
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::scene::camera::{Camera, CameraBuilder, OrthographicProjection, Projection};
use fyrox::scene::{Scene, base::BaseBuilder, collider::BitMask, graph::Graph, node::Node};

#[derive(Debug)]
pub struct Stage {
    pub(crate) camera: Handle<Camera>,
    canvas: Handle<Canvas>,
}

impl Stage {
    pub fn new(scene: &mut Scene) -> Stage {
        // Only the stock pipeline draws here. `stock_pipeline.rs` says why it is given so little.
        scene.rendering_options.render_target = Some(TextureResource::new_render_target(16, 9));
        scene.set_skybox(None);
        let flat = OrthographicProjection { z_near: 0.0, z_far: 16.0, vertical_size: SCREEN_HEIGHT / TILE / 2.0 };
        let camera =
            CameraBuilder::new(BaseBuilder::new().with_name("Camera")).with_projection(Projection::Orthographic(flat));
        let camera = camera.build(&mut scene.graph);
        let stage = Stage { camera, canvas: scene.graph.add_node(Node::new(Canvas::default())).to_variant() };
        stage.aim(0.0, &mut scene.graph);
        stage
    }

    /// The pixel pass paints the scene for itself, so hiding it from the stock pipeline saves time.
    pub fn show_to_stock_pipeline(&self, shown: bool, graph: &mut Graph) {
        *graph[self.camera].render_mask = if shown { BitMask::all() } else { BitMask::none() };
    }

    /// Moves the camera down by `jolt` pixels. It takes effect when the scene next updates.
    pub fn aim(&self, jolt: f32, graph: &mut Graph) {
        let position = camera_position(jolt);
        if **graph[self.camera].local_transform().position() != position {
            graph[self.camera].local_transform_mut().set_position(position);
        }
    }

    pub fn present(&self, mut frame: Frame, graph: &mut Graph) {
        // Text is hard to read while it shakes, so the overlay moves with the camera.
        for Area { top, bottom, .. } in frame.overlay.quads.iter_mut().map(|quad| &mut quad.to) {
            (*top, *bottom) = (*top + frame.jolt, *bottom + frame.jolt);
        }
        for picture in graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Picture>()) {
            picture.hour = frame.action.hour.max(1);
        }
        let canvas = &mut graph[self.canvas];
        canvas.own_sheet = frame.overlay.own_sheet;
        (canvas.action, canvas.overlay, canvas.hour) = (frame.action.quads, frame.overlay.quads, frame.action.hour);
    }
}

fn camera_position(jolt: f32) -> Vector3<f32> {
    place::to_world(SCREEN.centre().moved(0.0, jolt)) - Vector3::z() * 8.0
}

/// Whether a camera shows the level's pixels just where they are: not jolted, and not flying.
pub(super) fn is_at_rest(camera: &Observer) -> bool {
    matches!(camera.projection, Projection::Orthographic(_)) && camera.position.translation == camera_position(0.0)
}

/// The same, of the stage's camera before it is drawn with.
pub(super) fn stands_at_rest(graph: &Graph) -> bool {
    let mut cameras = graph.linear_iter().filter_map(|node| node.cast::<Camera>());
    cameras.any(|camera| camera.is_enabled() && **camera.local_transform().position() == camera_position(0.0))
}
