//! Little plays that show an idea with no words. Each loops by the painter's clock, round the middle of a floor.

mod first_steps;
mod friends;
mod machines;
mod showdowns;
mod visitors;

pub(super) use first_steps::{jump_at_a_raven, load, pick, pump_alone, scare};
pub(super) use friends::{bounce, toss};
pub(super) use machines::{chute, feast, giant, pump, water};
pub(super) use showdowns::{basket, rival_press, stilts};
pub(super) use visitors::{boar, gleaner, locusts, raven};

use crate::sprites::Painter;
use crate::toolbox::geometry::{Point, point};

/// The two seats whose villagers act.
pub(super) type Pair = [usize; 2];

/// The middle of a carried cluster is this far above the feet.
const CARRY_PX: f32 = 33.0;

/// How far `now` is from `start` to `end`, from 0 to 1.
fn share(now: u32, start: u32, end: u32) -> f32 {
    (now.clamp(start, end) - start) as f32 / (end - start) as f32
}

/// Each pose lasts until its tick, and after them comes the `last`.
fn pose_at(now: u32, poses: &[(&'static str, u32)], last: &'static str) -> &'static str {
    poses.iter().find(|(_, until)| now < *until).map_or(last, |(pose, _)| pose)
}

/// So far along a curve that rises `height` above the straight way.
fn arc(from: Point, to: Point, height: f32, share: f32) -> Point {
    let lift = 4.0 * height * share * (1.0 - share);
    point(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share - lift)
}

fn act(painter: &mut Painter, seat: usize, pose: &str, feet: Point, facing_left: bool) {
    painter.villager(seat, pose, feet, painter.ticks + 9 * seat as u32, facing_left);
}

/// A villager with something over their head.
fn carry(painter: &mut Painter, seat: usize, pose: &str, feet: Point, facing_left: bool, load: &str) {
    act(painter, seat, &format!("carry_{pose}"), feet, facing_left);
    painter.sprite(load, feet.moved(0.0, -CARRY_PX));
}
