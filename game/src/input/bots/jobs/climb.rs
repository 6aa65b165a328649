//! Pairs two players under fruit that is a long way round: one stands, and the other bounces up.

use super::Job;
use super::crew::{Crew, LOYALTY_TICKS};
use crate::input::bots::bounce::{MOUNT_TICKS, is_a_bounce_above, rehearse};
use crate::input::bots::sight::Mate;
use crate::run::Fruit;
use crate::toolbox::geometry::{Point, cheapest};

/// About how long a bounce is in the air.
const FLIGHT_TICKS: f32 = 45.0;
/// It keeps a second player busy, so it has to save the first this much.
const WORTH_IT_TICKS: f32 = 50.0;
/// A person this far to the side of fruit is under it, and a way round this long is worth a boost.
const UNDER_PX: f32 = 64.0;
const LONG_WAY_TICKS: u32 = 150;

struct Climb {
    climber: Mate,
    base: Mate,
    pad: Point,
    goal: Point,
    ticks: f32,
}

impl Crew<'_> {
    /// A helper comes to stand beside a person who is waiting under such fruit.
    pub(crate) fn boost_a_person(&mut self) -> Option<Job> {
        let (seen, routes) = (self.seen, &self.layout.player_routes);
        let wants_up = |person: &&Mate| {
            let is_overhead = |at: Point| {
                (at.x - person.at.x).abs() < UNDER_PX && is_a_bounce_above(at, person.at, self.bounce_px, &routes.gait)
            };
            let is_far = |at| routes.ticks_between(person.at, at) > Some(LONG_WAY_TICKS);
            seen.ripe_fruit().any(|fruit| is_overhead(fruit.stand) && is_far(fruit.stand))
        };
        let people = || seen.mates.iter().flatten().filter(|mate| !mate.helper && !mate.carrying);
        // It stays put while the person is in the air above it.
        let is_hopping_on = |pad: &Point| {
            people().any(|it| (it.at.x - pad.x).abs() < UNDER_PX && it.footing.y == pad.y && it.at.y < pad.y)
        };
        let held = if let Job::Boost(pad) = self.doing { Some(pad).filter(is_hopping_on) } else { None };
        let pad = held.or_else(|| people().filter(|mate| mate.is_waiting()).find(wants_up).map(|person| person.at))?;
        let (helper, _) = self.best(pad, |mate, trip| mate.helper.then_some(trip))?;
        self.hire(helper).then_some(Job::Boost(pad))
    }

    pub(crate) fn climb(&mut self) -> Option<Job> {
        while let Some(Climb { climber, base, pad, goal, .. }) = self.best_climb() {
            self.climbed_for[climber.seat] = Some(goal);
            match [self.hire(climber), self.hire(base)] {
                [true, _] => return Some(Job::Climb { pad, goal }),
                [_, true] => return Some(Job::Boost(pad)),
                _ => {}
            }
        }
        None
    }

    fn best_climb(&self) -> Option<Climb> {
        let ripe = || self.seen.ripe_fruit().filter(|fruit| !self.climbed_for.contains(&Some(fruit.stand)));
        let alone = |mate: &Mate| ripe().filter_map(|fruit| self.ticks(mate, fruit.stand)).fold(f32::MAX, f32::min);
        // Most of the time everyone has something nearer to fetch.
        let shortest = MOUNT_TICKS as f32 + FLIGHT_TICKS + WORTH_IT_TICKS - LOYALTY_TICKS;
        let free = || self.free.iter().flatten();
        if self.bounce_px == 0.0 || free().count() < 2 || !free().any(|mate| !mate.carrying && alone(mate) > shortest) {
            return None;
        }
        let climb = cheapest(ripe().filter_map(|fruit| self.pair_under(fruit)), |climb| climb.ticks)?;
        let pays = climb.ticks + WORTH_IT_TICKS < alone(&climb.climber);
        (pays && rehearse(climb.pad, climb.goal, self.bounce_px, self.layout).is_some()).then_some(climb)
    }

    fn pair_under(&self, fruit: &Fruit) -> Option<Climb> {
        let (routes, goal) = (&self.layout.player_routes, fruit.stand);
        let pad = routes.spots[routes.spot_under(goal.moved(0.0, routes.gait.jump_height))?].at;
        if !is_a_bounce_above(goal, pad, self.bounce_px, &routes.gait) {
            return None;
        }
        let (first, _) = self.best(pad, |mate, trip| (!mate.carrying).then_some(trip))?;
        let (second, trip) = self.best(pad, |mate, trip| (mate.seat != first.seat).then_some(trip))?;
        // Bouncing is the good job, so a person gets it. Seats settle the rest, since they never change.
        let rank = |mate: &Mate| (mate.carrying, mate.helper, mate.seat);
        let (climber, base) = if rank(&first) < rank(&second) { (first, second) } else { (second, first) };
        let in_hand = matches!(self.doing, Job::Climb { pad: it, .. } | Job::Boost(it) if it == pad);
        let ticks = trip + MOUNT_TICKS as f32 + FLIGHT_TICKS - if in_hand { LOYALTY_TICKS } else { 0.0 };
        Some(Climb { climber, base, pad, goal, ticks })
    }
}
