//! Sends someone after each thief that can still be stopped.

use super::Job;
use super::crew::{BUSY_TICKS, Crew, LOYALTY_TICKS};
use crate::input::bots::Knack;
use crate::toolbox::geometry::cheapest;

const URGENT_TICKS: f32 = 300.0;

impl Crew<'_> {
    pub(crate) fn scare(&mut self) -> Option<Job> {
        let (seen, polite) = (self.seen, self.has_a_person());
        let threats = seen
            .threats
            .iter()
            .filter(|threat| !(polite && threat.is_for_people) && self.knacks.has(Knack::Scare(threat.thief)));
        let chances = threats.filter_map(|threat| Some((threat, threat.chance(self.layout)?)));
        let mut chances: Vec<_> = chances.collect();
        loop {
            let offers = chances.iter().enumerate().filter_map(|(index, (threat, chance))| {
                let mine = matches!(self.doing, Job::Scare { threat: number, .. } if number == threat.number);
                let offer = self.best(chance.at, |mate, trip| {
                    let trip = trip - self.loyalty(mate, mine);
                    let busy = if mate.pumping.is_some() && self.seen.vat_loaded { BUSY_TICKS } else { 0.0 };
                    (trip <= chance.ticks as f32 + LOYALTY_TICKS)
                        .then_some(trip + busy - if threat.is_urgent() { URGENT_TICKS } else { 0.0 })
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
}
