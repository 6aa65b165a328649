//! Which job the team lacks.
//!
//! A bot shares out the jobs among everyone it sees, the most pressing first and each to whoever is
//! nearest, and then does its own. Other bots come to the same answer, so they need not talk. A person
//! is only counted on for what they are seen to be doing.
//!
//! `crew` does the sharing out, and each other file has the jobs of one part of the vineyard.

mod climb;
mod crew;
mod errands;
mod field;
mod giants;
mod press;
mod thieves;

use super::Knacks;
use super::pump::Partner;
use super::sight::Glimpse;
use crate::run::Layout;
use crate::scripts::player::PlayerState;
use crate::toolbox::geometry::Point;
use crew::Crew;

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
    /// A machine that has run down.
    Wind(Point),
    /// Goes to `pad`, to bounce up from a friend who is boosting there.
    Climb {
        pad: Point,
        goal: Point,
    },
    Boost(Point),
    /// Goes to a well, a thirsty vine, a chute or a gleaner.
    Bring(Point),
    PutJugDown,
    /// Counted as the bot sees them.
    Bear {
        giant: usize,
    },
}

/// What a bot knows of itself, beyond what it sees.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Memory {
    pub knacks: Knacks,
    /// Whether it was touching the vat when it last had a cluster.
    pub was_at_the_vat: bool,
}

pub(crate) fn choose(me: &PlayerState, doing: Job, memory: Memory, seen: &Glimpse, layout: &Layout) -> Job {
    let Some(mut crew) = Crew::gather(me, doing, memory, seen, layout) else { return Job::Rest };
    // Each step hands out some jobs, and returns one only if it is this bot's.
    crew.keep_bearing()
        .or_else(|| crew.end_a_siege())
        .or_else(|| crew.scare())
        .or_else(|| crew.finish_errands())
        .or_else(|| crew.boost_a_person())
        .or_else(|| crew.relieve())
        .or_else(|| crew.work_the_press())
        .or_else(|| crew.bear())
        .or_else(|| crew.draw_water(true))
        .or_else(|| crew.climb())
        .or_else(|| crew.fetch())
        .or_else(|| crew.draw_water(false))
        .or_else(|| crew.keep_company())
        .or_else(|| crew.wind())
        .or_else(|| crew.guard())
        .unwrap_or_else(|| crew.stand_by())
}
