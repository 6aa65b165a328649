//! Which job the team lacks.
//!
//! A bot shares out the jobs among everyone it sees, the most pressing first and each to whoever is
//! nearest, and then does its own. Other bots come to the same answer, so they need not talk. A person
//! is only counted on for what they are seen to be doing.

use super::pump::Partner;
use super::sight::{Glimpse, Mate};
use crate::input::SEATS;
use crate::level::Layout;
use crate::run::Fruit;
use crate::scripts::Ripeness;
use crate::scripts::player::PlayerState;
use crate::toolbox::geometry::{Point, cheapest};

/// The job in hand counts as this much nearer, so that a bot does not dither.
const LOYALTY_TICKS: f32 = 24.0;
/// Someone at work on the press counts as this much farther from a fox.
const BUSY_TICKS: f32 = 50.0;
/// Someone with full hands cannot fetch, so counts as this much nearer to a piston.
const FULL_HANDS_TICKS: f32 = 40.0;
/// A partner this close to their piston is worth waiting for.
const ARRIVING_TICKS: f32 = 45.0;
/// A blossom needs no guard yet, so counts as this much farther.
const BLOSSOM_TICKS: f32 = 90.0;
/// What it costs to be running the wrong way.
const TURN_TICKS: f32 = 20.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Job {
    #[default]
    Rest,
    Scare {
        threat: u32,
        at: Point,
    },
    Deliver,
    /// With no partner, it works both pistons.
    Pump(Option<Partner>),
    Fetch(Point),
    Guard(Point),
    /// A scarecrow.
    Wind(Point),
}

struct Plan<'a> {
    seen: &'a Glimpse,
    layout: &'a Layout,
    seat: usize,
    feet: Point,
    doing: Job,
    /// Who has no job yet.
    free: [Option<Mate>; SEATS],
    /// The vine that each player has been sent to.
    covered: [Option<Point>; SEATS],
}

pub fn choose(me: &PlayerState, doing: Job, seen: &Glimpse, layout: &Layout) -> Job {
    let mut free = seen.mates.map(|mate| mate.filter(Mate::is_present));
    let Some(myself) = free[me.seat].as_mut().filter(|_| seen.playing) else { return Job::Rest };
    // A bot that has just let go of a cluster knows that the vat is loaded before it sees so.
    let loaded = seen.vat_loaded || myself.carrying && me.carrying.is_none();
    myself.carrying = me.carrying.is_some();
    let mut plan = Plan { seen, layout, seat: me.seat, feet: me.body.feet, doing, free, covered: [None; SEATS] };
    // Each step hands out some jobs, and returns one only if it is this bot's.
    plan.scare()
        .or_else(|| if loaded { plan.pump().or_else(|| plan.deliver()) } else { plan.load() })
        .or_else(|| plan.fetch())
        .or_else(|| plan.keep_company())
        .or_else(|| plan.wind())
        .or_else(|| plan.guard())
        .unwrap_or_else(|| plan.stand_by())
}

impl Plan<'_> {
    fn ticks(&self, mate: &Mate, to: Point) -> Option<f32> {
        let trip = self.layout.player_routes.ticks_between(mate.footing, to)? as f32;
        let going_away = (to.x - mate.at.x) * mate.heading < 0.0;
        // Routes start on the ground, so someone in the air has already made some of the trip.
        let flown = (mate.at.x - mate.footing.x).abs() / self.layout.player_routes.gait.speed;
        Some(if going_away { trip + TURN_TICKS } else { (trip - flown).max(trip / 2.0) })
    }

    fn loyalty(&self, mate: &Mate, is_its_job: bool) -> f32 {
        if mate.seat == self.seat && is_its_job { LOYALTY_TICKS } else { 0.0 }
    }

    /// The free player who can do a job at `place` most cheaply. `cost` is given the ticks of their trip.
    fn best(&self, place: Point, cost: impl Fn(&Mate, f32) -> Option<f32>) -> Option<(Mate, f32)> {
        let willing =
            |mate: &&Mate| mate.helper || place.distance(mate.at) < 24.0 || (place.x - mate.at.x) * mate.heading > 0.0;
        let offers = self.free.iter().flatten().filter(willing);
        cheapest(offers.filter_map(|mate| Some((*mate, cost(mate, self.ticks(mate, place)?)?))), |offer| offer.1)
    }

    /// Returns whether it is this bot that has been given a job.
    fn hire(&mut self, mate: Mate) -> bool {
        self.free[mate.seat] = None;
        mate.seat == self.seat
    }

    fn scare(&mut self) -> Option<Job> {
        let chances = self.seen.threats.iter().filter_map(|threat| Some((threat, threat.chance(self.layout)?)));
        let mut chances: Vec<_> = chances.collect();
        loop {
            let offers = chances.iter().enumerate().filter_map(|(index, (threat, chance))| {
                let mine = matches!(self.doing, Job::Scare { threat: number, .. } if number == threat.number);
                let offer = self.best(chance.at, |mate, trip| {
                    let trip = trip - self.loyalty(mate, mine);
                    let busy = if mate.pumping.is_some() && self.seen.vat_loaded { BUSY_TICKS } else { 0.0 };
                    (trip <= chance.ticks as f32 + LOYALTY_TICKS).then_some(trip + busy)
                });
                Some((index, offer?))
            });
            let (index, (mate, _)) = cheapest(offers, |(_, (_, cost))| *cost)?;
            let (threat, chance) = chances.remove(index);
            self.covered[mate.seat] = Some(chance.at);
            if self.hire(mate) {
                let at = threat.meeting_place(self.feet, chance, self.layout);
                return Some(Job::Scare { threat: threat.number, at });
            }
        }
    }

    fn carrier(&self) -> Option<(Mate, f32)> {
        let mine = self.doing == Job::Deliver;
        self.best(self.seen.vat, |mate, trip| mate.carrying.then(|| trip - self.loyalty(mate, mine)))
    }

    /// The next cluster goes to the vat, and waits there if it has to.
    fn deliver(&mut self) -> Option<Job> {
        let (carrier, _) = self.carrier()?;
        self.hire(carrier).then_some(Job::Deliver)
    }

    /// Fills the empty vat. One more player makes for the press if they would not be there too soon.
    fn load(&mut self) -> Option<Job> {
        let (carrier, due) = self.carrier()?;
        if self.hire(carrier) {
            return Some(Job::Deliver);
        }
        if self.person_pumping().is_some() {
            return None;
        }
        let (mate, _) = self.pumper().filter(|(mate, trip)| mate.carrying || due < trip + ARRIVING_TICKS)?;
        let side = usize::from(carrier.at.x > mate.at.x);
        self.hire(mate).then_some(Job::Pump(Some(Partner { seat: carrier.seat, side })))
    }

    fn person_pumping(&self) -> Option<Partner> {
        let mut people = self.free.iter().flatten().filter(|mate| !mate.helper);
        people.find_map(|mate| Some(Partner { seat: mate.seat, side: mate.pumping? }))
    }

    fn trip_to_press(&self, mate: &Mate) -> Option<f32> {
        let [left, right] = self.seen.pistons;
        let between =
            (left.x - 24.0..right.x + 24.0).contains(&mate.footing.x) && (left.y - mate.footing.y).abs() < 24.0;
        if between { Some(0.0) } else { Some(self.ticks(mate, left)?.min(self.ticks(mate, right)?)) }
    }

    /// The best free bot to send to a piston.
    fn pumper(&self) -> Option<(Mate, f32)> {
        let bots = self.free.iter().flatten().filter(|mate| mate.helper);
        cheapest(bots.filter_map(|mate| Some((*mate, self.trip_to_press(mate)?))), |(mate, trip)| {
            let at_it = if mate.pumping.is_some() { BUSY_TICKS } else { 0.0 };
            trip - at_it - if mate.carrying { FULL_HANDS_TICKS } else { 0.0 }
        })
    }

    fn pump(&mut self) -> Option<Job> {
        if self.person_pumping().is_some() {
            return self.keep_company();
        }
        let (first, first_trip) = self.pumper()?;
        let first_is_me = self.hire(first);
        let Some((second, second_trip)) = self.pumper() else { return first_is_me.then_some(Job::Pump(None)) };
        let second_is_me = self.hire(second);
        let sides = if first.at.x <= second.at.x { [0, 1] } else { [1, 0] };
        let partner = |mate: Mate, side, trip| (trip < ARRIVING_TICKS).then_some(Partner { seat: mate.seat, side });
        if first_is_me {
            return Some(Job::Pump(partner(second, sides[1], second_trip)));
        }
        second_is_me.then_some(Job::Pump(partner(first, sides[0], first_trip)))
    }

    /// A person who hops on a piston gets a partner, even with nothing in the vat.
    fn keep_company(&mut self) -> Option<Job> {
        let person = self.person_pumping()?;
        self.free[person.seat] = None;
        let mut others = self.free.iter().flatten();
        if others.any(|mate| !mate.helper && mate.pumping == Some(1 - person.side)) {
            self.free = self.free.map(|mate| mate.filter(|mate| mate.helper));
            return None;
        }
        let (mate, _) = self.pumper()?;
        self.hire(mate).then_some(Job::Pump(Some(person)))
    }

    fn fetch(&mut self) -> Option<Job> {
        let ripe = self.seen.fruit.iter().filter(|fruit| fruit.cluster.ripeness == Ripeness::Ripe);
        self.share_out(ripe.collect(), Job::Fetch, |mate, _| (!mate.carrying).then_some(0.0))
    }

    /// Stands by a growing cluster, ready to pick it or to scare a fox off it.
    fn guard(&mut self) -> Option<Job> {
        let open = |fruit: &&Fruit| !self.covered.contains(&Some(fruit.stand));
        self.share_out(self.seen.fruit.iter().filter(open).collect(), Job::Guard, |mate, fruit| {
            let too_soon = if fruit.cluster.ripeness == Ripeness::Blossom { BLOSSOM_TICKS } else { 0.0 };
            Some(too_soon + if mate.carrying { FULL_HANDS_TICKS } else { 0.0 })
        })
    }

    /// Sends one player to each cluster, the shortest trips first. `extra` adds to a trip, or rules it out.
    fn share_out(
        &mut self,
        mut fruit: Vec<&Fruit>,
        job: fn(Point) -> Job,
        extra: impl Fn(&Mate, &Fruit) -> Option<f32>,
    ) -> Option<Job> {
        loop {
            let offers = fruit.iter().enumerate().filter_map(|(index, fruit)| {
                let mine = self.doing == job(fruit.stand);
                let cost = |mate: &Mate, trip| Some(trip + extra(mate, fruit)? - self.loyalty(mate, mine));
                Some((index, self.best(fruit.stand, cost)?))
            });
            let (index, (mate, _)) = cheapest(offers, |(_, (_, cost))| *cost)?;
            let place = fruit.remove(index).stand;
            self.covered[mate.seat] = Some(place);
            if self.hire(mate) {
                return Some(job(place));
            }
        }
    }

    /// Winds a scarecrow that has run down, if there is fruit for it to guard.
    fn wind(&mut self) -> Option<Job> {
        for (at, radius) in self.seen.slack_scarecrows.iter().copied() {
            let needed = self.seen.fruit.iter().any(|fruit| fruit.stand.distance(at) < radius);
            let mine = self.doing == Job::Wind(at);
            let winder = self.best(at, |mate, trip| needed.then(|| trip - self.loyalty(mate, mine)));
            if winder.is_some_and(|(mate, _)| self.hire(mate)) {
                return Some(Job::Wind(at));
            }
        }
        None
    }

    /// With nothing else to do, it waits by the nearer piston for the next cluster.
    fn stand_by(&self) -> Job {
        cheapest(self.seen.pistons, |piston| piston.distance(self.feet)).map_or(Job::Rest, Job::Guard)
    }
}
