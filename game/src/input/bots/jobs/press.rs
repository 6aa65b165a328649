//! The jobs at the press: loading the vat, and pumping it.

use super::Job;
use super::crew::{BUSY_TICKS, Crew, FULL_HANDS_TICKS};
use crate::input::bots::{Knack, pump::Partner, sight::Mate};
use crate::run::ThiefKind;
use crate::toolbox::geometry::cheapest;

/// A partner this close to their piston is worth waiting for.
const ARRIVING_TICKS: f32 = 45.0;
const INVITATION_TICKS: u32 = 120;
const SIEGE_TICKS: u32 = 7200;

impl Crew<'_> {
    /// Thieves who never stop coming would otherwise keep the whole team from a loaded vat for ever.
    pub(crate) fn end_a_siege(&mut self) -> Option<Job> {
        if self.vat_loaded && self.seen.ticks_since_stroke > SIEGE_TICKS { self.work_the_press() } else { None }
    }

    pub(crate) fn work_the_press(&mut self) -> Option<Job> {
        if !self.knacks.has(Knack::Pump) {
            return None;
        }
        // The press is also what reaches his basket.
        let is_a_springboard = self.seen.basket.is_some() && self.knacks.has(Knack::Scare(ThiefKind::Russet));
        if self.vat_loaded || is_a_springboard { self.pump().or_else(|| self.deliver()) } else { self.load() }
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
        if self.person_pumping().is_some() || !self.knacks.has(Knack::Duet) {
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
        // It waits on the lowered piston for a while, and leaves the glowing one to a person.
        if self.has_a_person() && self.seen.vat_untouched_ticks < INVITATION_TICKS {
            return first_is_me.then_some(Job::Guard(self.seen.pistons[1 - self.seen.raised]));
        }
        let Some((second, second_trip)) = self.pumper().filter(|_| self.knacks.has(Knack::Duet)) else {
            return first_is_me.then_some(Job::Pump(None));
        };
        let second_is_me = self.hire(second);
        let sides = if first.at.x <= second.at.x { [0, 1] } else { [1, 0] };
        let partner = |mate: Mate, side, trip| (trip < ARRIVING_TICKS).then_some(Partner { seat: mate.seat, side });
        if first_is_me {
            return Some(Job::Pump(partner(second, sides[1], second_trip)));
        }
        second_is_me.then_some(Job::Pump(partner(first, sides[0], first_trip)))
    }

    /// A person who hops on a piston gets a partner, even with nothing in the vat.
    pub(crate) fn keep_company(&mut self) -> Option<Job> {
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
}
