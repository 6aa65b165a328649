//! Follows a route by pressing the same four buttons that a person has.

use super::geometry::Point;
use super::hop::{Flight, steer};
use super::mover::{Body, Ground};
use super::routes::{Routes, SPOT_WIDTH};
use crate::toolbox::controls::Controls;

/// A ferry is boarded only if it stays for this much longer.
const BOARDING_TICKS: u32 = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Walker {
    flight: Option<Flight>,
    /// For a ferry to come, or to arrive.
    pub(crate) is_waiting: bool,
}

impl Walker {
    pub(crate) fn is_hopping(&self) -> bool {
        self.flight.is_some()
    }

    /// What to press this tick to get to `goal`. It looks the way up afresh at every step, so a hop
    /// that goes wrong only costs time. The `clock` says where the ferries are.
    pub fn controls(&mut self, routes: &Routes, body: &Body, goal: Point, clock: u32) -> Controls {
        if let Some(controls) = self.flight.as_mut().and_then(|flight| flight.controls(body, &routes.gait)) {
            return controls;
        }
        *self = Walker::default();
        let toward = |x: f32| steer(body, x, &routes.gait);
        let here = match body.ground {
            Some(Ground::Ferry(ferry)) if routes.ferry_at(goal) == Some(ferry) => {
                let deck = routes.ferries[ferry].deck(routes.ferries[ferry].at(clock));
                return toward(goal.x.clamp(deck.left + SPOT_WIDTH / 2.0, deck.right - SPOT_WIDTH / 2.0));
            }
            Some(Ground::Ferry(ferry)) => match way_off(routes, ferry, body.feet, goal, clock) {
                None => return self.wait(toward(routes.ferries[ferry].at(clock).x)),
                spot => spot,
            },
            _ => routes.spot_near(body.feet),
        };
        let Some(here) = here else { return Controls::default() };
        let spot = routes.spot(here);
        let Some((there, leg)) = routes.first_leg(here, goal) else { return toward(spot.at.x) };
        if spot.stretch == routes.spot(there).stretch {
            return toward(goal.x);
        }
        let next = routes.spot(leg.to).at;
        if routes
            .as_dock(leg.to)
            .is_some_and(|(ferry, end)| routes.ferries[ferry].stays_for(end, clock) < BOARDING_TICKS)
        {
            return self.wait(toward(spot.at.x));
        }
        let Some(hop) = leg.hop else {
            let is_a_gangway = routes.as_dock(leg.to).is_some();
            return toward(if is_a_gangway { next.x } else { spot.at.x + 3.0 * (next.x - spot.at.x) });
        };
        // A jump needs a fresh press, so wait until the last one has been let go.
        if body.ground.is_none() || body.jump_held || (body.feet.x - spot.at.x).abs() > SPOT_WIDTH / 2.0 {
            return toward(spot.at.x);
        }
        self.flight.insert(Flight::new(hop)).controls(body, &routes.gait).unwrap_or_default()
    }

    fn wait(&mut self, meanwhile: Controls) -> Controls {
        self.is_waiting = true;
        meanwhile
    }
}

/// The spot that a rider sets out from now, or nothing if it is better to stay aboard.
fn way_off(routes: &Routes, ferry: usize, feet: Point, goal: Point, clock: u32) -> Option<usize> {
    let (end, ticks_to_go) = routes.ferries[ferry].next_dock(clock);
    let dock = routes.dock(ferry, end);
    let ticks_from = |spot| routes.first_leg(spot, goal).map_or(u32::MAX, |(_, leg)| leg.ticks);
    // A deck may be level with the ground that it runs over.
    let on_foot =
        routes.firm_spot(feet).filter(|spot| ticks_from(*spot) < ticks_from(dock).saturating_add(ticks_to_go));
    on_foot.or((ticks_to_go == 0).then_some(dock))
}
