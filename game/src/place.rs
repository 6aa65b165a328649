//! Converts between the editor's world and game pixels. Nothing else knows that the two differ.
//!
//! One world unit is one 16-pixel tile, and the origin is the bottom centre of the screen. In a Fyrox
//! 2D scene +Y is up and +X points to the screen's **left**.

use crate::toolbox::geometry::{Area, Point, SCREEN_HEIGHT, SCREEN_WIDTH, point};
use fyrox::core::algebra::Vector3;
use fyrox::scene::base::Base;

pub const TILE: f32 = 16.0;

pub fn to_world(at: Point) -> Vector3<f32> {
    Vector3::new((SCREEN_WIDTH / 2.0 - at.x) / TILE, (SCREEN_HEIGHT - at.y) / TILE, 0.0)
}

pub fn to_pixels(world: Vector3<f32>) -> Point {
    point(SCREEN_WIDTH / 2.0 - world.x * TILE, SCREEN_HEIGHT - world.y * TILE)
}

/// Where a node is, to the nearest pixel.
pub fn position(node: &Base) -> Point {
    to_pixels(node.global_position()).rounded()
}

/// The box that a node's scale spans around its position, to the nearest pixel.
pub fn area(node: &Base) -> Area {
    let centre = to_pixels(node.global_position());
    let (across, up) = (node.side_vector().norm() * TILE / 2.0, node.up_vector().norm() * TILE / 2.0);
    let (first, last) = (centre.moved(-across, -up).rounded(), centre.moved(across, up).rounded());
    Area { left: first.x, top: first.y, right: last.x, bottom: last.y }
}

/// Moves a node whose parents are all at the origin.
pub fn put(node: &mut Base, at: Point) {
    let world = to_world(at);
    if **node.local_transform().position() != world {
        node.local_transform_mut().set_position(world);
    }
}
