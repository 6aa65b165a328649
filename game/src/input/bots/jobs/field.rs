//! The jobs among the vines: fetching, guarding and winding scarecrows.

use super::Job;
use super::crew::{BUSY_TICKS, Crew, FULL_HANDS_TICKS};
use crate::input::bots::sight::Mate;
use crate::run::Fruit;
use crate::scripts::Ripeness;
use crate::toolbox::geometry::{Point, cheapest};

/// A blossom needs no guard yet, so counts as this much farther.
const BLOSSOM_TICKS: f32 = 90.0;
/// A golden cluster counts as this much nearer.
const GOLD_TICKS: f32 = 150.0;

impl Crew<'_> {
    pub(crate) fn fetch(&mut self) -> Option<Job> {
        let (seen, polite) = (self.seen, self.has_a_person());
        let ripe = seen.ripe_fruit().filter(|fruit| !self.climbed_for.contains(&Some(fruit.stand)));
        self.share_out(ripe.collect(), Job::Fetch, |mate, fruit| match fruit.cluster.golden {
            _ if mate.carrying => None,
            true if polite && mate.helper => None,
            true => Some(-GOLD_TICKS),
            false => Some(0.0),
        })
    }

    /// Goes and takes the cluster that a little one is holding out.
    pub(crate) fn relieve(&mut self) -> Option<Job> {
        for her in self.seen.mates.iter().flatten().filter(|mate| mate.holds_out) {
            let mine = self.doing == Job::Fetch(her.footing);
            let cost = |mate: &Mate, trip| {
                let busy = if mate.pumping.is_some() && self.vat_loaded { BUSY_TICKS } else { 0.0 };
                (mate.helper && !mate.carrying && mate.jug == 0).then(|| trip + busy - self.loyalty(mate, mine))
            };
            if self.best(her.footing, cost).is_some_and(|(mate, _)| self.hire(mate)) {
                return Some(Job::Fetch(her.footing));
            }
        }
        None
    }

    /// Stands by a growing cluster, ready to pick it or to scare a fox off it.
    pub(crate) fn guard(&mut self) -> Option<Job> {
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

    /// Winds a machine that has run down, if there is fruit for it to guard.
    pub(crate) fn wind(&mut self) -> Option<Job> {
        for (at, radius) in self.seen.slack_machines.iter().copied() {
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
    pub(crate) fn stand_by(&self) -> Job {
        cheapest(self.seen.pistons, |piston| piston.distance(self.feet)).map_or(Job::Rest, Job::Guard)
    }
}
