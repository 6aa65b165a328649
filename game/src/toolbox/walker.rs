//! Follows a route by pressing the same four buttons that a person has.

use super::geometry::Point;
use super::hop::{Flight, steer};
use super::mover::Body;
use super::routes::{Routes, SPOT_WIDTH};
use crate::toolbox::controls::Controls;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Walker {
    flight: Option<Flight>,
}

impl Walker {
    pub(crate) fn is_hopping(&self) -> bool {
        self.flight.is_some()
    }

    /// What to press this tick to get to `goal`. It looks the way up afresh at every step, so a hop
    /// that goes wrong only costs time.
    pub fn controls(&mut self, routes: &Routes, body: &Body, goal: Point) -> Controls {
        if let Some(controls) = self.flight.as_mut().and_then(|flight| flight.controls(body, &routes.gait)) {
            return controls;
        }
        self.flight = None;
        let toward = |x: f32| steer(body, x, &routes.gait);
        let (Some(here), Some(there)) = (routes.spot_near(body.feet), routes.spot_near(goal)) else {
            return Controls::default();
        };
        let spot = routes.spots[here];
        if spot.stretch == routes.spots[there].stretch {
            return toward(goal.x);
        }
        let Some(leg) = routes.leg(here, there) else { return toward(spot.at.x) };
        let Some(hop) = leg.hop else {
            return toward(spot.at.x + 3.0 * (routes.spots[leg.to].at.x - spot.at.x));
        };
        // A jump needs a fresh press, so wait until the last one has been let go.
        if body.ground.is_none() || body.jump_held || (body.feet.x - spot.at.x).abs() > SPOT_WIDTH / 2.0 {
            return toward(spot.at.x);
        }
        self.flight.insert(Flight::new(hop)).controls(body, &routes.gait).unwrap_or_default()
    }
}
