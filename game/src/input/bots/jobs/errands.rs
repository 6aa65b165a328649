//! The jobs that a level's mechanisms bring: water, gifts and chutes.

use super::Job;
use super::crew::Crew;
use crate::input::bots::Knack;
use crate::toolbox::geometry::{Point, cheapest};

/// A chute must be this much nearer than the vat, since someone has to pick the cluster up again.
const CHUTE_TICKS: f32 = 40.0;
/// With this many clusters lying about, the chute's far end needs hands more than fruit.
const PILE: usize = 3;
/// With fewer ripe clusters than this, water comes before fetching.
const ENOUGH_RIPE: usize = 3;
/// A player's guess at how many vines a jug waters.
const JUG_VINES: u32 = 2;
/// A vine that is thirsty but not yet dry counts as this much farther.
const DAMP_TICKS: f32 = 90.0;

impl Crew<'_> {
    /// Whoever has a jug, or a cluster for someone else, finishes that first.
    pub(crate) fn finish_errands(&mut self) -> Option<Job> {
        self.pour().or_else(|| self.give()).or_else(|| self.feed_a_chute())
    }

    fn pour(&mut self) -> Option<Job> {
        for mate in self.free.into_iter().flatten().filter(|mate| mate.jug > 0) {
            let open = self.seen.thirsty.iter().filter(|(foot, _)| !self.covered.contains(&Some(*foot)));
            let trip = |(foot, is_dry): &&(Point, bool)| {
                let trip =
                    self.ticks(&mate, *foot).unwrap_or(f32::MAX) - self.loyalty(&mate, self.doing == Job::Bring(*foot));
                trip + if *is_dry { 0.0 } else { DAMP_TICKS }
            };
            let vine = cheapest(open, trip).map(|(foot, _)| *foot).filter(|_| self.knacks.has(Knack::Water));
            self.covered[mate.seat] = vine;
            self.jugs_held += mate.jug;
            if self.hire(mate) {
                return Some(vine.map_or(Job::PutJugDown, Job::Bring));
            }
        }
        None
    }

    /// `urgently` is before any fetching, and then only if the vines need it.
    pub(crate) fn draw_water(&mut self, urgently: bool) -> Option<Job> {
        let seen = self.seen;
        let is_needed = || {
            let has_hands_to_spare = seen.mates.iter().flatten().count() > 1 && self.jugs_held == 0;
            seen.ripe_fruit().count() < ENOUGH_RIPE || has_hands_to_spare
        };
        if seen.thirsty.len() as u32 <= self.jugs_held || !self.knacks.has(Knack::Water) || urgently && !is_needed() {
            return None;
        }
        let offers = seen.wells.iter().filter_map(|well| {
            let mine = self.doing == Job::Bring(*well);
            Some((*well, self.best(*well, |mate, trip| (!mate.carrying).then(|| trip - self.loyalty(mate, mine)))?))
        });
        let (well, (mate, _)) = cheapest(offers, |(_, (_, cost))| *cost)?;
        self.jugs_held += JUG_VINES;
        self.hire(mate).then_some(Job::Bring(well))
    }

    fn give(&mut self) -> Option<Job> {
        let her = *self.seen.gleaners.first().filter(|_| self.knacks.has(Knack::Give))?;
        let mine = matches!(self.doing, Job::Bring(_));
        let (mate, _) = self.best(her, |mate, trip| mate.carrying.then(|| trip - 3.0 * self.loyalty(mate, mine)))?;
        self.hire(mate).then_some(Job::Bring(her))
    }

    fn feed_a_chute(&mut self) -> Option<Job> {
        let has_room = || self.seen.fruit.iter().filter(|fruit| fruit.dropped).count() < PILE;
        let uses_chutes = !self.seen.chutes.is_empty() && self.knacks.has(Knack::Chute) && has_room();
        for mate in self.free.into_iter().flatten().filter(|mate| uses_chutes && mate.carrying) {
            let useful = self.seen.chutes.iter().filter(|(mouth, end)| !self.layout.leads_away(*mouth, *end));
            let trip = |to: &Point| self.ticks(&mate, *to).unwrap_or(f32::MAX);
            let mouth = cheapest(useful.map(|(mouth, _)| *mouth), trip)?;
            let loyalty = self.loyalty(&mate, self.doing == Job::Bring(mouth));
            // Whoever is up there already is also spared the climb back.
            let climb = self.layout.player_routes.ticks_between(self.seen.vat, mouth);
            let spared = climb.filter(|_| mate.footing.y <= mouth.y).unwrap_or(0) as f32;
            if trip(&mouth) + CHUTE_TICKS - loyalty < trip(&self.seen.vat) + spared && self.hire(mate) {
                return Some(Job::Bring(mouth));
            }
        }
        None
    }
}
