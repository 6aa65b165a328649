//! The team as one bot sees it: who has no job yet, and what a job would cost each of them.

use super::{Job, Memory};
use crate::input::bots::sight::{Glimpse, Mate};
use crate::input::bots::{Knack, Knacks};
use crate::run::Layout;
use crate::scripts::player::PlayerState;
use crate::toolbox::controls::SEATS;
use crate::toolbox::geometry::{Point, cheapest};

/// The job in hand counts as this much nearer, so that a bot does not dither.
pub(crate) const LOYALTY_TICKS: f32 = 24.0;
/// Someone at work on the press counts as this much farther from any other job.
pub(crate) const BUSY_TICKS: f32 = 50.0;
/// Someone with full hands cannot fetch, so counts as this much nearer to a piston.
pub(crate) const FULL_HANDS_TICKS: f32 = 40.0;
/// What it costs to be running the wrong way.
const TURN_TICKS: f32 = 20.0;

pub(crate) struct Crew<'a> {
    pub seen: &'a Glimpse,
    pub layout: &'a Layout,
    pub seat: usize,
    pub feet: Point,
    pub doing: Job,
    pub knacks: Knacks,
    pub vat_loaded: bool,
    /// For how many vines water is on its way.
    pub jugs_held: u32,
    /// It is 0 where there is no bouncing.
    pub bounce_px: f32,
    /// Who has no job yet.
    pub free: [Option<Mate>; SEATS],
    /// The vine that each player has been sent to.
    pub covered: [Option<Point>; SEATS],
    pub climbed_for: [Option<Point>; SEATS],
}

impl<'a> Crew<'a> {
    /// Nothing between rounds, or before the bot has seen itself.
    pub(crate) fn gather(
        me: &PlayerState,
        doing: Job,
        memory: Memory,
        seen: &'a Glimpse,
        layout: &'a Layout,
    ) -> Option<Crew<'a>> {
        let mut free = seen.mates.map(|mate| mate.filter(Mate::is_present));
        let myself = free[me.seat].as_mut().filter(|_| seen.playing)?;
        // A bot that has just let go of a cluster knows that the vat is loaded before it sees so.
        let vat_loaded = seen.vat_loaded || myself.carrying && me.load().is_none() && memory.was_at_the_vat;
        myself.carrying = me.load().is_some();
        myself.jug = me.jug;
        let bounce_px = if memory.knacks.has(Knack::Bounce) { me.bounce_px } else { 0.0 };
        Some(Crew {
            seen,
            layout,
            seat: me.seat,
            feet: me.body.feet,
            doing,
            knacks: memory.knacks,
            vat_loaded,
            jugs_held: 0,
            bounce_px,
            free,
            covered: [None; SEATS],
            climbed_for: [None; SEATS],
        })
    }

    pub(crate) fn ticks(&self, mate: &Mate, to: Point) -> Option<f32> {
        let trip = self.layout.player_routes.ticks_between(mate.footing, to)? as f32;
        let going_away = (to.x - mate.at.x) * mate.heading < 0.0;
        // Routes start on the ground, so someone in the air has already made some of the trip.
        let flown = (mate.at.x - mate.footing.x).abs() / self.layout.player_routes.gait.speed;
        Some(if going_away { trip + TURN_TICKS } else { (trip - flown).max(trip / 2.0) })
    }

    pub(crate) fn loyalty(&self, mate: &Mate, is_its_job: bool) -> f32 {
        if mate.seat == self.seat && is_its_job { LOYALTY_TICKS } else { 0.0 }
    }

    /// The free player who can do a job at `place` most cheaply. `cost` is given the ticks of their trip.
    pub(crate) fn best(&self, place: Point, cost: impl Fn(&Mate, f32) -> Option<f32>) -> Option<(Mate, f32)> {
        let willing =
            |mate: &&Mate| mate.helper || place.distance(mate.at) < 24.0 || (place.x - mate.at.x) * mate.heading > 0.0;
        let offers = self.free.iter().flatten().filter(willing);
        cheapest(offers.filter_map(|mate| Some((*mate, cost(mate, self.ticks(mate, place)?)?))), |offer| offer.1)
    }

    /// Helpers leave the good jobs to a person who is playing.
    pub(crate) fn has_a_person(&self) -> bool {
        self.seen.mates.iter().flatten().any(|mate| !mate.helper && mate.is_present())
    }

    /// Returns whether it is this bot that has been given a job.
    pub(crate) fn hire(&mut self, mate: Mate) -> bool {
        self.free[mate.seat] = None;
        mate.seat == self.seat
    }
}
