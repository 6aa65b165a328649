//! Runs and jumps a box through walls and one-way ledges. Villagers and foxes both move with it.
//!
//! Fyrox's physics has no one-way platforms, and does not give the same result on every platform.

mod crossing;
#[cfg(test)]
mod ferry_tests;
#[cfg(test)]
mod hazard_tests;
mod terrain;
#[cfg(test)]
mod tests;

pub use crossing::Crossing;
pub(crate) use terrain::{Patch, Spring, Terrain};

use super::approach;
use super::geometry::{Area, Point, SCREEN_HEIGHT, SCREEN_WIDTH, point};
use crate::toolbox::controls::Controls;

pub const BODY_WIDTH: f32 = 10.0;
pub(crate) const BODY_HEIGHT: f32 = 22.0;
/// A body steps up onto, or slips round, a corner this close.
pub(crate) const CORNER_SLIP: f32 = 4.0;
/// A jump that is let go slows to this share of its take-off speed.
const JUMP_CUT: f32 = 0.6;
/// Below this speed, with jump held, gravity is halved: the hang at the top.
const HANG_SPEED: f32 = 0.7;
const FALL_SPEED: f32 = 6.0;
const DIVE_SPEED: f32 = 8.5;
const DIVE_GRAVITY: f32 = 2.0;

/// The nearest place to `feet` where a whole body is between the screen's sides.
pub(crate) fn on_screen(feet: Point) -> Point {
    point(feet.x.clamp(BODY_WIDTH / 2.0, SCREEN_WIDTH - BODY_WIDTH / 2.0), feet.y)
}

/// How a creature moves, in pixels and ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gait {
    pub speed: f32,
    pub(crate) acceleration: f32,
    pub(crate) gravity: f32,
    pub jump_height: f32,
    /// A jump still works this long after leaving a ledge.
    pub(crate) late_jump_ticks: u32,
    /// A jump pressed this long before landing is remembered.
    pub(crate) early_jump_ticks: u32,
    pub(crate) stays_on_screen: bool,
    /// Slips through brambles, as a fox does.
    pub(crate) slinks: bool,
}

/// A one-way top that moves from `top` to `next_top` during this tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lift {
    pub(crate) left: f32,
    pub(crate) right: f32,
    pub(crate) top: f32,
    pub(crate) next_top: f32,
    /// How far to the right it takes whoever stands on it.
    pub(crate) carry: f32,
    /// What they are then standing on.
    pub(crate) ground: Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Wall,
    Ledge,
    /// A piston, from the left.
    Lift(usize),
    Ferry(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Step {
    pub(crate) jumped: bool,
    /// The jump was from a spring.
    pub(crate) sprang: bool,
    /// What it came down on from the air.
    pub landed: Option<Ground>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    pub feet: Point,
    pub speed: Point,
    pub ground: Option<Ground>,
    pub(crate) facing_left: bool,
    pub jump_held: bool,
    pub air_ticks: u32,
    /// What it last stood on. A hop on a ferry goes along with it, or a small child could not stay aboard.
    last_ground: Option<Ground>,
    late_jump: u32,
    early_jump: u32,
    /// The upward speed of the lift that it last stood on, and for how long a jump still keeps it.
    boost: (f32, u32),
    /// What the last ground that it stood on adds to a jump, so that a late jump is as high.
    spring: f32,
    /// The upward speed that the jump in progress slows to when it is let go.
    cut_speed: Option<f32>,
}

impl Body {
    pub fn at(feet: Point) -> Body {
        Body { feet, ..Body::default() }
    }

    pub(crate) fn area(&self) -> Area {
        Area::standing_at(self.feet, BODY_WIDTH, BODY_HEIGHT)
    }

    pub fn fell_out(&self) -> bool {
        self.feet.y > SCREEN_HEIGHT + 2.0 * BODY_HEIGHT
    }

    /// Flings it this high, whether or not jump is held.
    pub(crate) fn launch(&mut self, height: f32, gait: &Gait) {
        self.speed.y = -(2.0 * gait.gravity * height).sqrt();
        (self.ground, self.cut_speed, self.early_jump, self.late_jump) = (None, None, 0, 0);
    }

    pub fn step(&mut self, controls: Controls, gait: &Gait, terrain: &Terrain, lifts: &[Lift]) -> Step {
        if self.ground.is_some() {
            self.spring = terrain.spring_at(self.feet);
        }
        self.last_ground = self.ground.or(self.last_ground);
        let is_above = |lift: &&Lift| {
            self.feet.y <= lift.top && (lift.left - BODY_WIDTH..lift.right + BODY_WIDTH).contains(&self.feet.x)
        };
        if let Some(carried) = lifts
            .iter()
            .filter(is_above)
            .find(|lift| self.last_ground == Some(lift.ground))
            .map(|lift| self.feet.moved(lift.carry, 0.0))
            && terrain.wall_at(carried).is_none()
        {
            self.feet = carried;
        }
        self.run(controls, gait, terrain);
        let jumped = self.jump(controls, gait);
        let lets_through = match self.ground {
            Some(Ground::Ferry(_)) => terrain.wall_at(self.feet.moved(0.0, 1.0)).is_none(),
            ground => ground == Some(Ground::Ledge),
        };
        if controls.down && lets_through {
            // Just below its top, a ledge no longer holds.
            self.feet.y += 1.0;
            self.ground = None;
            self.late_jump = 0;
        }
        self.fall(controls, gait);
        let landed = self.move_down(terrain, lifts);
        self.bump_head(terrain);
        self.air_ticks = if self.ground.is_some() { 0 } else { self.air_ticks + 1 };
        if let Some(lift) = lifts.iter().find(|lift| self.ground == Some(lift.ground) && lift.next_top < lift.top) {
            self.boost = (lift.top - lift.next_top, gait.late_jump_ticks + 1);
        }
        Step { jumped, sprang: jumped && self.spring > 0.0, landed }
    }

    fn run(&mut self, controls: Controls, gait: &Gait, terrain: &Terrain) {
        let direction = controls.direction();
        if direction != 0.0 {
            self.facing_left = direction < 0.0;
        }
        let top_speed = gait.speed * terrain.pace_at(self.feet, gait);
        self.speed.x = approach(self.speed.x, direction * top_speed, gait.acceleration);
        let mut next = self.feet.moved(self.speed.x, 0.0);
        if gait.stays_on_screen {
            next = on_screen(next);
        }
        if let Some(wall) = terrain.wall_at(next) {
            let on_top = point(next.x, wall.top);
            let beside = if self.speed.x > 0.0 { wall.left - BODY_WIDTH / 2.0 } else { wall.right + BODY_WIDTH / 2.0 };
            let beside = point(approach(self.feet.x, beside, self.speed.x.abs()), next.y);
            if next.y - wall.top <= CORNER_SLIP && terrain.wall_at(on_top).is_none() {
                next = on_top;
            } else {
                next = if terrain.wall_at(beside).is_none() { beside } else { self.feet };
                self.speed.x = 0.0;
            }
        }
        self.feet = next;
    }

    fn jump(&mut self, controls: Controls, gait: &Gait) -> bool {
        let pressed = controls.jump && !self.jump_held;
        self.jump_held = controls.jump;
        let count_down = |ticks: u32| ticks.saturating_sub(1);
        self.early_jump = if pressed { gait.early_jump_ticks + 1 } else { count_down(self.early_jump) };
        self.late_jump = if self.ground.is_some() { gait.late_jump_ticks + 1 } else { count_down(self.late_jump) };
        self.boost.1 = count_down(self.boost.1);
        if self.early_jump == 0 || self.late_jump == 0 {
            return false;
        }
        let take_off = (2.0 * gait.gravity * (gait.jump_height + self.spring)).sqrt();
        let boost = if self.boost.1 > 0 { self.boost.0 } else { 0.0 };
        self.speed.y = -take_off - boost;
        self.cut_speed = Some(take_off * JUMP_CUT + boost / 2.0);
        (self.ground, self.early_jump, self.late_jump) = (None, 0, 0);
        true
    }

    fn fall(&mut self, controls: Controls, gait: &Gait) {
        if !controls.jump
            && let Some(cut) = self.cut_speed.take()
        {
            self.speed.y = self.speed.y.max(-cut);
        }
        let (pull, limit) = if controls.down && self.speed.y >= 0.0 {
            (DIVE_GRAVITY, DIVE_SPEED)
        } else if controls.jump && self.speed.y.abs() < HANG_SPEED && self.cut_speed.is_some() {
            (0.5, FALL_SPEED)
        } else {
            (1.0, FALL_SPEED)
        };
        self.speed.y = (self.speed.y + pull * gait.gravity).min(limit);
    }

    /// Moves by the vertical speed, and stops on the highest top that the feet would pass.
    fn move_down(&mut self, terrain: &Terrain, lifts: &[Lift]) -> Option<Ground> {
        let (from, body) = (self.feet.y, self.area().grown(-0.01));
        let was = self.ground.take();
        let mut to = from + self.speed.y;
        for (tops, ground) in [(&terrain.ledges, Ground::Ledge), (&terrain.walls, Ground::Wall)] {
            for top in tops {
                if from <= top.top && top.top <= to && top.left < body.right && body.left < top.right {
                    (to, self.ground) = (top.top, Some(ground));
                }
            }
        }
        for lift in lifts {
            let riding = was == Some(lift.ground) && self.ground.is_none();
            let step_up = if was.is_some() { CORNER_SLIP } else { 0.0 };
            let meets = from <= lift.top + step_up && lift.next_top <= to;
            let has_room = || terrain.wall_at(point(self.feet.x, lift.next_top)).is_none();
            if lift.left < body.right && body.left < lift.right && (riding || meets) && has_room() {
                (to, self.ground) = (lift.next_top, Some(lift.ground));
            }
        }
        self.feet.y = to;
        // A lift that catches up with a slow jumper has not been landed on.
        let landed = self.ground.filter(|_| was.is_none() && self.speed.y > 0.0);
        if self.ground.is_some() {
            (self.speed.y, self.cut_speed) = (0.0, None);
        }
        landed
    }

    fn bump_head(&mut self, terrain: &Terrain) {
        let Some(wall) = terrain.wall_at(self.feet).filter(|_| self.speed.y < 0.0) else { return };
        let round_corner = [wall.left - BODY_WIDTH / 2.0, wall.right + BODY_WIDTH / 2.0]
            .into_iter()
            .map(|x| point(x, self.feet.y))
            .find(|to| (to.x - self.feet.x).abs() <= CORNER_SLIP && terrain.wall_at(*to).is_none());
        if let Some(to) = round_corner {
            self.feet = to;
            return;
        }
        let started_at = self.feet.y - self.speed.y;
        let below = point(self.feet.x, (wall.bottom + BODY_HEIGHT).min(started_at));
        self.feet.y = if terrain.wall_at(below).is_none() { below.y } else { started_at };
        self.speed.y = 0.0;
    }
}
