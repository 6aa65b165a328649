//! Gets a bot from here to there. It knows nothing of why.

use crate::toolbox::controls::Controls;
use crate::toolbox::dice::Dice;
use crate::toolbox::geometry::Point;
use crate::toolbox::mover::Body;
use crate::toolbox::routes::Routes;
use crate::toolbox::walker::Walker;

/// Closer than this is the same place.
const NEAR_PX: f32 = 16.0;
/// Routes know nothing of pistons, which can get in a hop's way. A trip that has come no closer for this
/// long steps aside, and tries from there.
const BAFFLED_TICKS: u32 = 180;
const SIDESTEP_TICKS: u32 = 24;

#[derive(Debug, Default)]
pub(crate) struct Travel {
    /// How long it has been making for `goal`.
    pub trip_ticks: u32,
    /// The round's clock. Anyone can see when a ferry will come, so this is not late.
    pub clock: u32,
    goal: Point,
    walker: Walker,
    /// The least that has been left of the way, and when that was.
    best: Option<(u32, u32)>,
    sidestep: (Controls, u32),
}

impl Travel {
    pub(crate) fn is_hopping(&self) -> bool {
        self.walker.is_hopping()
    }

    pub(crate) fn is_stepping_aside(&self) -> bool {
        self.sidestep.1 > 0
    }

    /// Finishes the hop that it is in, and then stands still.
    pub(crate) fn stay(&mut self, routes: &Routes, body: &Body) -> Controls {
        (self.trip_ticks, self.best) = (0, None);
        if self.is_hopping() { self.walker.controls(routes, body, body.feet, self.clock) } else { Controls::NONE }
    }

    pub(crate) fn toward(&mut self, goal: Point, routes: &Routes, body: &Body, dice: &mut Dice) -> Controls {
        if goal.distance(self.goal) > NEAR_PX {
            (self.goal, self.trip_ticks, self.best) = (goal, 0, None);
        }
        self.trip_ticks += 1;
        if self.walker.is_waiting {
            self.best = None;
        } else if body.ground.is_some() {
            self.check_progress(routes, body, dice);
        }
        if let (controls, left @ 1..) = &mut self.sidestep {
            *left -= 1;
            return *controls;
        }
        self.walker.controls(routes, body, goal, self.clock)
    }

    fn check_progress(&mut self, routes: &Routes, body: &Body, dice: &mut Dice) {
        let left = routes.ticks_between(body.feet, self.goal).unwrap_or(u32::MAX);
        match self.best {
            _ if left as f32 * routes.gait.speed <= NEAR_PX => (self.trip_ticks, self.best) = (0, None),
            Some((least, since)) if left >= least => {
                if self.trip_ticks - since > BAFFLED_TICKS {
                    let way = if dice.chance(50) { Controls::LEFT } else { Controls::RIGHT };
                    (self.sidestep, self.walker, self.best) = ((way, SIDESTEP_TICKS), Walker::default(), None);
                }
            }
            _ => self.best = Some((left, self.trip_ticks)),
        }
    }
}

/// Jumps a chute's mouth that is in the way, which would take the cluster.
pub(crate) fn over(mouth: Point, mut controls: Controls, body: &Body) -> Controls {
    let (ahead, height) = ((mouth.x - body.feet.x) * controls.direction(), mouth.y - body.feet.y);
    if (1.0..48.0).contains(&ahead) && (0.0..48.0).contains(&height) {
        controls.jump = if body.ground.is_some() { !body.jump_held } else { body.speed.y < 0.0 };
        if ahead < 32.0 {
            (controls.left, controls.right) = (false, false);
        }
    }
    controls
}
