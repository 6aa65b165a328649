//! What a bot makes of a raven.

use super::{Kind, TUG_TICKS, Threat};
use crate::run::{ThiefKind, View};
use crate::scripts::Ripeness;
use crate::scripts::raven::{RavenMood, RavenState};

/// A player's guesses at how long it circles, and how long it then needs.
const CIRCLE_TICKS: u32 = 130;
const SWOOP_TICKS: u32 = 100;

pub(crate) fn threat(raven: &RavenState, view: &View) -> Option<Threat> {
    let swoop = |ticks: u32| {
        let ticks = Some(ticks.saturating_sub(raven.mood_ticks));
        Some(Kind::Flyer { over: view.fruit(raven.target?)?.stand, ticks })
    };
    let kind = match raven.mood {
        RavenMood::Circling => swoop(CIRCLE_TICKS + SWOOP_TICKS)?,
        RavenMood::Diving => swoop(SWOOP_TICKS)?,
        RavenMood::Plucking => swoop(TUG_TICKS)?,
        RavenMood::Carrying if raven.carrying?.ripeness == Ripeness::Ripe => {
            Kind::Flyer { over: raven.at, ticks: None }
        }
        _ => return None,
    };
    Some(Threat::new(ThiefKind::Raven, raven.number, raven.at, kind))
}
