//! What a bot makes of a swarm: each band is a flyer that waits to be jumped at.

use super::{Kind, Threat};
use crate::run::{ThiefKind, View};
use crate::scripts::swarm::SwarmState;

/// A player's guess at how long a band nibbles.
const NIBBLE_TICKS: f32 = 540.0;

pub(crate) fn threats(swarm: &SwarmState, view: &View) -> impl Iterator<Item = Threat> {
    swarm.bands.iter().filter(|band| band.eaten > 0.0).filter_map(|band| {
        let ticks = Some((NIBBLE_TICKS * (1.0 - band.eaten)) as u32);
        let kind = Kind::Flyer { over: view.fruit(band.target?)?.stand, ticks };
        Some(Threat::new(ThiefKind::Swarm, band.number, band.at, kind))
    })
}
