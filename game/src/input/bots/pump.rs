//! Works the press: hops on one piston in time with a partner, or runs between both when alone.

use super::sight::Glimpse;
use super::skill::Handicap;
use crate::scripts::piston;
use crate::scripts::player::PlayerState;
use crate::toolbox::controls::Controls;
use crate::toolbox::dice::Dice;
use crate::toolbox::hop::steer;
use crate::toolbox::mover::{Body, Gait, Ground};
use crate::toolbox::routes::Routes;

/// The time from one hop to the next that bots keep, and the slowest that they follow a person at.
const HOP_TICKS: u32 = 40;
const SLOWEST_HOP_TICKS: u32 = 110;
/// About how long the smallest jump is in the air before it comes down on a raised piston.
const AIR_TICKS: u32 = 28;
/// No piston rises higher than this.
const CLEARANCE_PX: f32 = 25.0;
/// A jump that is let go still rises by about this share of a full one.
const COAST: f32 = 0.3;

/// No trip to a piston takes this long unless something is wrong.
const PERSISTS_AFTER_TICKS: u32 = 600;

/// Who has the other piston.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Partner {
    pub(crate) seat: usize,
    pub(crate) side: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Pump {
    /// The piston that it last landed on, and when.
    landed: Option<(usize, u32)>,
    hop_at: Option<u32>,
    /// A press that did nothing has to be let go before the next.
    pressed: bool,
    /// How long it has been pumping without landing on a piston.
    pub trying_ticks: u32,
    /// Its last jump was from the floor that the pistons stand on.
    set_out_on_its_floor: bool,
}

impl Pump {
    /// A bot feels its own landings at once, long before it sees what they did.
    pub(crate) fn feel(&mut self, me: &PlayerState, pumping: bool, now: u32) {
        self.trying_ticks = if pumping && me.landed_on_piston.is_none() { self.trying_ticks + 1 } else { 0 };
        if let Some(side) = me.landed_on_piston {
            self.landed = Some((side, now));
        }
        if me.body.ground.is_none() || me.landed_on_piston.is_some() {
            self.hop_at = None;
        }
    }

    /// The piston to land on next.
    pub(crate) fn side(&self, partner: Option<Partner>, seen: &Glimpse) -> usize {
        match (partner, self.landed) {
            (Some(partner), _) => 1 - partner.side,
            // A piston starts to move in the tick after the landing.
            (None, Some((side, when))) if when >= seen.tick => 1 - side,
            (None, _) => seen.raised,
        }
    }

    /// Whether nothing but a run and a hop lies between the body and that piston.
    pub(crate) fn can_reach(&mut self, side: usize, body: &Body, seen: &Glimpse, routes: &Routes) -> bool {
        let stretch = |at| routes.spot_near(at).map(|spot| routes.spots[spot].stretch);
        let is_level = stretch(body.feet) == stretch(seen.pistons[side]);
        if body.ground.is_some() {
            self.set_out_on_its_floor = is_level;
        }
        // In the air beside another ledge, a bot that went by the nearest one would turn back at every hop.
        is_level || self.set_out_on_its_floor && self.trying_ticks > PERSISTS_AFTER_TICKS
    }

    /// Picks when to hop, so as to land halfway between two of the partner's landings. Waiting to see
    /// the piston rise would be too slow: like a person, it goes by the beat.
    pub(crate) fn plan_hop(
        &mut self,
        partner: Option<Partner>,
        seen: &Glimpse,
        now: u32,
        skill: Handicap,
        dice: &mut Dice,
    ) {
        if self.hop_at.is_some() {
            return;
        }
        let mate = partner.and_then(|partner| seen.mates[partner.seat]).filter(|mate| mate.pumping.is_some());
        let on_beat = mate.map_or(now, |mate| {
            let followed = !mate.helper && mate.hop_ticks <= SLOWEST_HOP_TICKS;
            let period = if followed { mate.hop_ticks.max(HOP_TICKS) } else { HOP_TICKS };
            let my_beat = self.landed.map_or(0, |(_, when)| when + period - AIR_TICKS).max(now);
            let behind = ((my_beat + AIR_TICKS - mate.landed_at) % period) as i32 - period as i32 / 2;
            // Two bots that each put the whole error right would overshoot for ever.
            my_beat.saturating_add_signed(if followed { -behind } else { -behind / 2 })
        });
        self.hop_at = Some((on_beat + dice.roll(2 * skill.jitter_ticks + 1)).saturating_sub(skill.jitter_ticks));
    }

    pub(crate) fn controls(
        &mut self,
        partner: Option<Partner>,
        body: &Body,
        seen: &Glimpse,
        now: u32,
        gait: &Gait,
    ) -> Controls {
        let side = self.side(partner, seen);
        let (piston, other) = (seen.pistons[side], seen.pistons[1 - side]);
        // Alone, landing on the near end saves a few steps.
        let inward = if partner.is_none() { (other.x - piston.x).signum() * (piston::WIDTH / 2.0 - 2.0) } else { 0.0 };
        let gap = (piston.x + inward - body.feet.x).abs();
        self.pressed = if body.ground.is_some() {
            let on_it = body.ground == Some(Ground::Lift(side));
            let due = !on_it || self.hop_at.is_some_and(|tick| tick <= now);
            due && !self.pressed && !body.jump_held && gap < gait.speed * (AIR_TICKS - 4) as f32
        } else {
            body.jump_held && body.speed.y < 0.0 && body.feet.y - COAST * gait.jump_height > piston.y - CLEARANCE_PX
        };
        Controls { jump: self.pressed, ..steer(body, piston.x + inward, gait) }
    }
}
