//! Lets a designer fly into the running level for a closer look, with the flying camera of `fyrox-scripts`.

use super::Stage;
use crate::place::{self, TILE};
use crate::toolbox::geometry::{SCREEN, SCREEN_HEIGHT};
use fyrox::core::{algebra::Vector3, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::scene::camera::{Camera, CameraBuilder};
use fyrox::scene::{base::BaseBuilder, graph::Graph, transform::TransformBuilder};
use fyrox_scripts::camera::FlyingCameraController;

#[derive(Debug, Default)]
pub struct FlyThrough {
    pub wanted: bool,
    camera: Option<Handle<Camera>>,
}

impl FlyThrough {
    /// Swaps the stage's camera for the flying one, or back, as `wanted` says.
    pub fn update(&mut self, stage: &Stage, graph: &mut Graph) {
        if self.wanted == self.camera.is_some() {
            return;
        }
        graph[stage.camera].set_enabled(!self.wanted);
        match self.camera.take() {
            Some(camera) => graph.remove_node(camera),
            None => self.camera = Some(flying_camera(graph)),
        }
    }
}

fn flying_camera(graph: &mut Graph) -> Handle<Camera> {
    // With a right angle of view, the screen just fits from half its height away.
    let start = place::to_world(SCREEN.centre()) - Vector3::z() * SCREEN_HEIGHT / TILE / 2.0;
    let pilot = FlyingCameraController {
        speed: 8.0.into(),
        sensitivity: 0.15.into(),
        deceleration_time: 0.2.into(),
        ..Default::default()
    };
    let base = BaseBuilder::new().with_name("Fly-through").with_script(pilot);
    let base = base.with_local_transform(TransformBuilder::new().with_local_position(start).build());
    CameraBuilder::new(base).with_fov(std::f32::consts::FRAC_PI_2).build(graph)
}
