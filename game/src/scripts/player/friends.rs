//! What friends do together: toss a cluster from one to another, and bounce off each other's heads.

use super::{Player, PlayerState};
use crate::run::{Event, Seen, View, What};
use crate::scripts::{Cluster, piston};
use crate::toolbox::controls::Controls;
use crate::toolbox::geometry::{Point, cheapest};
use crate::toolbox::mover::{BODY_HEIGHT, BODY_WIDTH, Gait};
use crate::toolbox::ticks;

/// Near the top of a jump, down is meant as a dive. Rising faster than this, in pixels a tick, it is a toss.
const RISING_SPEED: f32 = 1.0;
/// Even the shortest toss is in the air for long enough to be seen.
const SHORTEST_PASS_TICKS: u32 = 14;
/// Feet this far to the side of a head still land on it.
const HEAD_REACH_PX: f32 = 13.0;

/// A cluster in the air. It belongs to its catcher from the moment that it is thrown, and follows them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pass {
    pub cluster: Cluster,
    pub thrower: usize,
    /// Where the thrower's feet were.
    pub from: Point,
    pub ticks: u32,
    pub full_ticks: u32,
}

/// Pumping is all jumping and diving, so nothing is tossed or bounced on there.
pub(crate) fn is_over_a_piston(feet: Point, view: &View) -> bool {
    let above = |foot: Point| (-1.0..4.0 * BODY_HEIGHT).contains(&(foot.y - feet.y));
    view.pistons
        .iter()
        .any(|piston| (piston.at.x - feet.x).abs() < piston::WIDTH / 2.0 + BODY_WIDTH && above(piston.at))
}

impl View {
    /// Who tosses to this seat in this tick. Both ask here, so they always agree.
    pub(crate) fn thrower_to(&self, seat: usize) -> Option<&Seen<PlayerState>> {
        let is_ready = |catcher: &&Seen<PlayerState>| catcher.has_free_hands() && catcher.reaching_for.is_none();
        self.player(seat).filter(is_ready).filter(|_| self.is_playing())?;
        let mut throwers = self.players.iter().filter(|player| player.throwing && player.friend == Some(seat));
        throwers.find(|player| self.can_hand_over(player) && self.receiver(player).is_none())
    }

    /// Whether it has a cluster that the vat is not about to take.
    pub(crate) fn can_hand_over(&self, player: &PlayerState) -> bool {
        player.carrying.is_some() && !player.leaving && !(player.offering && self.press.vat_ml == 0)
    }
}

impl Player {
    pub(super) fn pass_and_catch(&mut self, view: &View, events: &mut Vec<Event>) {
        let (seat, state) = (self.state.seat, &mut self.state);
        let is_mine = |friend: &usize| view.thrower_to(*friend).is_some_and(|thrower| thrower.seat == seat);
        if let Some(to) = state.friend.filter(is_mine) {
            (state.carrying, state.throwing) = (None, false);
            events.push(What::Tossed { seat, to }.at(state.body.feet));
        }
        if let Some((thrower, cluster)) = view.thrower_to(seat).and_then(|it| Some((it, it.carrying?))) {
            let full_ticks = ticks(thrower.at.distance(state.body.feet) / *self.pass_px_per_s).max(SHORTEST_PASS_TICKS);
            let cluster =
                Cluster { little_one: thrower.is_little().then_some(thrower.seat).or(cluster.little_one), ..cluster };
            state.incoming = Some(Pass { cluster, thrower: thrower.seat, from: thrower.at, ticks: 0, full_ticks });
        }
        state.incoming.iter_mut().for_each(|pass| pass.ticks += 1);
        if let Some(pass) = state.incoming.take_if(|pass| pass.ticks >= pass.full_ticks) {
            (state.carrying, state.waited) = (Some(pass.cluster), false);
            events.push(What::Caught { seat, from: pass.thrower, thrown_at: pass.from }.at(state.body.feet));
        }
    }

    /// Marks the friend in reach who is nearest to the vat. A fresh press of down on the way up throws.
    pub(super) fn aim(&mut self, controls: Controls, view: &View) {
        let state = &mut self.state;
        let feet = state.body.feet;
        let can_catch = |friend: &&Seen<PlayerState>| {
            friend.seat != state.seat && friend.has_free_hands() && friend.at.distance(feet) < *self.toss_reach_px
        };
        let can_throw = state.carrying.is_some() && !is_over_a_piston(feet, view);
        let friends = view.players.iter().filter(|_| can_throw).filter(can_catch);
        state.friend = cheapest(friends, |friend| friend.at.distance(view.press.vat())).map(|friend| friend.seat);
        // In its first tick in the air, down may have been pressed together with jump.
        let rising = state.body.air_ticks > 1 && state.body.speed.y < -RISING_SPEED;
        let pressed = controls.down && !state.down_held;
        state.down_held = controls.down;
        state.throwing = rising && state.friend.is_some() && (pressed || state.throwing);
        if let Some(friend) = self.taker(view) {
            (self.state.friend, self.state.throwing) = (Some(friend), true);
        }
    }

    /// Springs off the head of a standing friend, if its feet have just come down past one.
    pub(super) fn bounce(&mut self, from: Point, gait: &Gait, view: &View, events: &mut Vec<Event>) {
        let (seat, body) = (self.state.seat, &mut self.state.body);
        let is_underfoot = |friend: &&Seen<PlayerState>| {
            let head = friend.at.y - BODY_HEIGHT;
            let passed = from.y < head && head <= body.feet.y && (friend.at.x - body.feet.x).abs() <= HEAD_REACH_PX;
            passed && friend.seat != seat && friend.body.ground.is_some() && !is_over_a_piston(friend.at, view)
        };
        let can_bounce = *self.bounce_px > 0.0 && body.ground.is_none();
        if let Some(friend) = view.players.iter().filter(|_| can_bounce).find(is_underfoot) {
            body.launch(*self.bounce_px, gait);
            events.push(What::Bounced { seat, on: friend.seat }.at(body.feet));
        }
    }
}
