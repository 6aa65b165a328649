//! The button presses that take a body from one platform to another.

use super::geometry::Point;
use super::mover::{Body, Gait, Ground, Terrain};
use crate::toolbox::controls::Controls;

/// A hop that has not left the ground by now has failed.
const TAKE_OFF_TICKS: u32 = 12;
const LONGEST_FLIGHT_TICKS: u32 = 240;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Jump { hold_ticks: u32 },
    DropThrough,
    WalkOff,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hop {
    pub how: Move,
    /// Steering for this x on the way makes up for a take-off that was a little out.
    pub aim_x: f32,
}

/// A hop in progress.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Flight {
    pub hop: Hop,
    ticks: u32,
    took_off: bool,
}

impl Flight {
    pub(crate) fn new(hop: Hop) -> Flight {
        Flight { hop, ticks: 0, took_off: false }
    }

    /// What to press this tick, or nothing once the hop is over.
    pub(crate) fn controls(&mut self, body: &Body, gait: &Gait) -> Option<Controls> {
        self.took_off |= body.ground.is_none();
        if body.ground.is_some() && (self.took_off || self.ticks > TAKE_OFF_TICKS) {
            return None;
        }
        let mut controls = steer(body, self.hop.aim_x, gait);
        match self.hop.how {
            Move::Jump { hold_ticks } => controls.jump = self.ticks < hold_ticks,
            Move::DropThrough => controls.down = !self.took_off,
            Move::WalkOff => {}
        }
        self.ticks += 1;
        Some(controls)
    }
}

/// Left, right or neither, letting go in time to stop at `x`.
pub fn steer(body: &Body, x: f32, gait: &Gait) -> Controls {
    let skid = body.speed.x * body.speed.x.abs() / (2.0 * gait.acceleration);
    let gap = x - body.feet.x - skid;
    Controls { left: gap < -2.0, right: gap > 2.0, ..Controls::default() }
}

/// Tries a hop with the real mover, and tells where it lands and how many ticks it takes.
pub(crate) fn rehearse(hop: Hop, from: Point, run_up: f32, gait: &Gait, terrain: &Terrain) -> Option<(Point, u32)> {
    let mut body = Body::at(from);
    body.step(Controls::default(), gait, terrain, &[]);
    if hop.how == Move::DropThrough && body.ground != Some(Ground::Ledge) {
        return None;
    }
    body.speed.x = run_up;
    let mut flight = Flight::new(hop);
    while let Some(controls) = flight.controls(&body, gait) {
        body.step(controls, gait, terrain, &[]);
        if body.fell_out() || flight.ticks > LONGEST_FLIGHT_TICKS {
            return None;
        }
    }
    flight.took_off.then_some((body.feet, flight.ticks))
}
