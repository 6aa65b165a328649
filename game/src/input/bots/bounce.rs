//! Takes a short cut upward, off the head of a friend who is standing in the right place.

use super::sight::{Glimpse, Mate};
use crate::run::Layout;
use crate::scripts::player::PlayerState;
use crate::toolbox::controls::Controls;
use crate::toolbox::geometry::Point;
use crate::toolbox::hop::steer;
use crate::toolbox::mover::{BODY_HEIGHT, Body, Gait};

/// About how long it takes to hop onto a head.
pub(crate) const MOUNT_TICKS: u32 = 30;
/// A friend is in range of one hop from this far away.
const HOP_PX: f32 = 64.0;
const LONGEST_FLIGHT_TICKS: u32 = 120;

/// A bounce in progress.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounce {
    on: usize,
    goal: Point,
    ticks: u32,
    launched: bool,
}

impl Bounce {
    pub(crate) fn if_quicker(me: &PlayerState, goal: Point, seen: &Glimpse, layout: &Layout) -> Option<Bounce> {
        let (feet, routes) = (me.body.feet, &layout.player_routes);
        if me.body.ground.is_none() || me.body.jump_held || !is_a_bounce_above(goal, feet, me.bounce_px, &routes.gait) {
            return None;
        }
        let is_near = |mate: &&Mate| mate.at.y == feet.y && (mate.at.x - feet.x).abs() < HOP_PX && mate.seat != me.seat;
        let mate = seen.mates.iter().flatten().filter(is_near).find(|mate| mate.can_be_bounced_on)?;
        let quicker =
            MOUNT_TICKS + rehearse(mate.at, goal, me.bounce_px, layout)? < routes.ticks_between(feet, goal)?;
        quicker.then_some(Bounce { on: mate.seat, goal, ticks: 0, launched: false })
    }

    /// Off a friend who is standing under `goal`.
    pub(crate) fn up_to(goal: Point, me: &PlayerState, seen: &Glimpse) -> Option<Bounce> {
        let is_near = |mate: &&Mate| mate.seat != me.seat && mate.at.distance(me.body.feet) < HOP_PX;
        let mut under =
            seen.mates.iter().flatten().filter(is_near).filter(|mate| (mate.at.x - goal.x).abs() < HOP_PX / 2.0);
        let mate =
            under.find(|mate| mate.can_be_bounced_on).filter(|_| me.body.ground.is_some() && !me.body.jump_held)?;
        Some(Bounce { on: mate.seat, goal, ticks: 0, launched: false })
    }

    /// What to press, or nothing once it is back on the ground.
    pub(crate) fn controls(&mut self, body: &Body, seen: &Glimpse, gait: &Gait) -> Option<Controls> {
        self.ticks += 1;
        if body.ground.is_some() && self.ticks > 3 {
            return None;
        }
        // Only a bounce sends it upward so fast this long after take-off.
        self.launched |= self.ticks > 8 && body.speed.y < -(2.0 * gait.gravity * gait.jump_height).sqrt();
        let x = if self.launched { self.goal.x } else { seen.mates[self.on]?.at.x };
        // The smallest hop clears a head. Jump is pressed again on the way down.
        let jump = !self.launched && (self.ticks <= 2 || body.speed.y > 0.0);
        Some(Controls { jump, ..steer(body, x, gait) })
    }
}

pub(crate) fn is_a_bounce_above(goal: Point, feet: Point, bounce_px: f32, gait: &Gait) -> bool {
    (gait.jump_height..BODY_HEIGHT + bounce_px).contains(&(feet.y - goal.y))
}

/// The ticks to `goal` from the head of someone who stands at `base`, tried with the real mover.
pub(crate) fn rehearse(base: Point, goal: Point, bounce_px: f32, layout: &Layout) -> Option<u32> {
    let (routes, mut body) = (&layout.player_routes, Body::at(base.moved(0.0, -BODY_HEIGHT)));
    body.launch(bounce_px, &routes.gait);
    let flight = (1..LONGEST_FLIGHT_TICKS)
        .find(|_| body.step(steer(&body, goal.x, &routes.gait), &routes.gait, &layout.terrain, &[]).landed.is_some())?;
    Some(flight + routes.ticks_between(body.feet, goal)?)
}
