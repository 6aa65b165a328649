//! When a bot throws its cluster to the friend who is marked, and the buttons that do it.

use super::sight::Glimpse;
use crate::run::Layout;
use crate::scripts::player::PlayerState;
use crate::toolbox::controls::Controls;
use crate::toolbox::mover::Body;

/// A friend must be this much nearer to the vat to be worth a throw.
const WORTH_IT_TICKS: u32 = 24;

pub(crate) fn is_worth_it(me: &PlayerState, seen: &Glimpse, layout: &Layout) -> bool {
    let Some(friend) = me.friend.and_then(|seat| seen.mates[seat]) else { return false };
    let trip = |from| layout.player_routes.ticks_between(from, seen.vat).unwrap_or(u32::MAX);
    let is_nearer = trip(friend.footing).saturating_add(WORTH_IT_TICKS) < trip(me.body.feet);
    if friend.helper {
        // Someone at the press can hold it while the vat is full, and this bot can fetch another.
        is_nearer || friend.pumping.is_some() && seen.vat_loaded && seen.has_ripe_fruit()
    } else {
        // A child who is happy on a piston is left in peace.
        is_nearer && friend.is_present() && friend.pumping.is_none()
    }
}

/// Adds a hop, and down on the way up, to whatever the bot was pressing.
pub(crate) fn controls(meant: Controls, body: &Body, is_hopping: bool) -> Controls {
    if body.ground.is_some() {
        return if is_hopping { meant } else { Controls { jump: !body.jump_held, ..meant } };
    }
    // Each press must be a fresh one.
    Controls { down: meant.down || body.speed.y < -1.5 && body.air_ticks % 3 == 2, ..meant }
}
