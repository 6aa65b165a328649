//! Lets a designer fly into the running level for a closer look, with the flying camera of `fyrox-scripts`.

use super::Stage;
use crate::place::{self, TILE};
use crate::toolbox::TICK;
use crate::toolbox::geometry::{SCREEN, SCREEN_HEIGHT};
use fyrox::core::{algebra::Vector3, pool::Handle};
use fyrox::event::KeyEvent;
use fyrox::graph::SceneGraph;
use fyrox::keyboard::{KeyCode, PhysicalKey};
use fyrox::scene::camera::{Camera, CameraBuilder};
use fyrox::scene::{base::BaseBuilder, graph::Graph, transform::TransformBuilder};
use fyrox_scripts::camera::FlyingCameraController;

#[derive(Debug, Default)]
pub(crate) struct FlyThrough {
    pub wanted: bool,
    camera: Option<Handle<Camera>>,
}

impl FlyThrough {
    /// Swaps the stage's camera for the flying one, or back, as `wanted` says.
    pub(crate) fn update(&mut self, stage: &Stage, graph: &mut Graph) {
        if self.wanted == self.camera.is_some() {
            return;
        }
        graph[stage.camera].set_enabled(!self.wanted);
        match self.camera.take() {
            Some(camera) => graph.remove_node(camera),
            None => self.camera = Some(flying_camera(graph)),
        }
    }

    /// W, A, S and D fly. Fyrox tells scripts of keys and the mouse only from its own loop, so these two pass them on.
    pub(crate) fn steer(&self, key: &KeyEvent, graph: &mut Graph) {
        let (Some(pilot), PhysicalKey::Code(code)) = (self.pilot(graph), key.physical_key) else { return };
        let moving = match code {
            KeyCode::KeyW => &mut pilot.move_forward,
            KeyCode::KeyA => &mut pilot.move_left,
            KeyCode::KeyS => &mut pilot.move_backward,
            KeyCode::KeyD => &mut pilot.move_right,
            _ => return,
        };
        *moving = key.state.is_pressed();
    }

    pub(crate) fn turn(&self, (right, down): (f64, f64), graph: &mut Graph) {
        let Some(pilot) = self.pilot(graph) else { return };
        let speed = *pilot.sensitivity * TICK;
        *pilot.yaw -= right as f32 * speed;
        *pilot.pitch = (*pilot.pitch + down as f32 * speed).clamp(pilot.pitch_limit.start, pilot.pitch_limit.end);
    }

    fn pilot<'a>(&self, graph: &'a mut Graph) -> Option<&'a mut FlyingCameraController> {
        graph[self.camera?].try_get_script_mut()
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
