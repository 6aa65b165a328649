//! When foxes and ravens are sent in: as the smell of juice draws them, and by the clock in waves of rush and calm.

use super::{Director, Order};
use crate::run::{View, What};
use crate::scripts::fox::Orders;
use crate::scripts::{Gift, Happening, Ripeness, Snag};
use crate::toolbox::geometry::Point;
use crate::toolbox::ticks;

/// A fox would rather not come in this near to a player.
const WATCHED_PX: f32 = 80.0;

/// The first drops call this share of a round's usual thieves, and each cluster after that calls a few more.
const FIRST_LURE: f32 = 0.6;
const LAST_LURE: f32 = 1.4;
/// Fruit keeps until the jar has stood still for this many of the director's stand-offs.
const FRESH_HASTE: u32 = 4;

impl Director {
    pub(super) fn send_thieves(&mut self, view: &View, entrances: &[Point], orders: &mut Vec<Order>) {
        self.smell_the_juice(view);
        self.let_one_go_bad(view);
        if view.russet_is_beaten() {
            return;
        }
        if self.round.is_a_lesson && self.round.act as u32 + 1 < self.year.thieves_from_act {
            // The first fox comes soon after its act begins.
            (self.round.foxes.owed, self.round.ravens.owed) = (1.0, 0.0);
            return;
        }
        orders.extend(self.turn_the_wave().map(Order::Announce));
        let takes_their_place = |what| matches!(what, Happening::Shower | Happening::Cubs);
        if !self.round.calm && !self.round.happening.is_some_and(|now| now.ticks >= 0 && takes_their_place(now.what)) {
            orders.extend(self.send_foxes(view, entrances).into_iter().map(Order::SendFox));
            orders.extend(self.send_raven(view));
        }
        orders.extend(self.end_a_stand_off(view));
    }

    fn smell_the_juice(&mut self, view: &View) {
        let (round, press) = (&mut self.round, &view.press);
        let fresh_ml = press.jar_ml.saturating_sub(std::mem::replace(&mut round.smelt_ml, press.jar_ml));
        let full = (press.jar_ml - round.bottled_ml) as f32 / (round.goal_ml - round.bottled_ml).max(1) as f32;
        let lure = fresh_ml as f32 / press.cluster_ml as f32 * (FIRST_LURE + (LAST_LURE - FIRST_LURE) * full);
        round.foxes.owed += lure * round.phase.foxes_per_cluster;
        round.ravens.owed += lure * round.phase.ravens_per_cluster;
        round.stalled_ticks = if fresh_ml > 0 { 0 } else { round.stalled_ticks + 1 };
    }

    /// The clock's trickle grows while the jar stands still, so that holding back the juice is never safe.
    fn haste(&self) -> u32 {
        let is_restless = self.round.phase.follows_the_jar() && *self.stand_off_s > 0.0 && !*self.practice;
        1 + if is_restless { self.round.stalled_ticks / ticks(*self.stand_off_s).max(1) } else { 0 }
    }

    /// Guards might beat off any number of thieves, but ripe fruit does not keep for ever.
    fn let_one_go_bad(&mut self, view: &View) {
        let is_due = self.haste() > FRESH_HASTE && self.round.stalled_ticks.is_multiple_of(ticks(*self.stand_off_s));
        let oldest = view.fruit.iter().find(|fruit| fruit.cluster.ripeness == Ripeness::Ripe);
        self.round.overripe = oldest.filter(|_| is_due).map(|fruit| fruit.cluster.number);
        self.round.giants_go_bad = is_due && view.fruit.is_empty();
    }

    fn turn_the_wave(&mut self) -> Option<What> {
        let round = &mut self.round;
        round.wave_ticks += 1;
        let lasts_s = if round.calm { *self.calm_s * round.luck.gift(Gift::LongCalms) } else { *self.rush_s };
        let is_steady = *self.calm_s == 0.0 || round.is_last_rush || round.phase.follows_the_jar();
        if is_steady || round.wave_ticks < ticks(lasts_s) {
            return None;
        }
        (round.calm, round.wave_ticks) = (!round.calm, 0);
        Some(if round.calm { What::CalmBegan } else { What::RushBegan })
    }

    /// Guards at every entrance could keep the foxes out for ever, but not a raven.
    fn end_a_stand_off(&mut self, view: &View) -> Option<Order> {
        let round = &mut self.round;
        let standing = (view.press.jar_ml, round.spare);
        round.quiet_ticks =
            if std::mem::replace(&mut round.standing, standing) == standing { round.quiet_ticks + 1 } else { 0 };
        if *self.stand_off_s == 0.0 || *self.practice || round.quiet_ticks < ticks(*self.stand_off_s) {
            return None;
        }
        round.quiet_ticks = 0;
        round.thieves_made += 1;
        Some(Order::SendRaven { number: round.thieves_made })
    }

    fn send_raven(&mut self, view: &View) -> Option<Order> {
        let (haste, round) = (self.haste(), &mut self.round);
        if !round.ravens.wait(haste) || view.ravens.len() >= round.phase.ravens as usize || !is_tempting(view) {
            return None;
        }
        round.ravens.sent(|| ticks(round.phase.raven_every_s * self.dice.between(0.75, 1.25)));
        round.thieves_made += 1;
        Some(Order::SendRaven { number: round.thieves_made })
    }

    fn send_foxes(&mut self, view: &View, entrances: &[Point]) -> Vec<Orders> {
        let (haste, round, dice) = (self.haste(), &mut self.round, &mut self.dice);
        let phase = round.phase;
        let room = (phase.foxes as usize).saturating_sub(view.foxes.len());
        if !round.foxes.wait(haste) || room == 0 || !is_tempting(view) {
            return Vec::new();
        }
        round.foxes.sent(|| ticks(phase.fox_every_s * dice.between(0.75, 1.25)));
        let appeal = |entrance: &Point| {
            if view.players.iter().any(|player| player.at.distance(*entrance) < WATCHED_PX) { 1 } else { 20 }
        };
        let Some(first) = dice.pick(entrances, appeal).copied() else { return Vec::new() };
        let paired = room >= 2 && dice.chance(phase.pair_percent);
        let opposite = |entrance: &Point| {
            if paired && entrance.is_on_the_left() != first.is_on_the_left() { appeal(entrance) } else { 0 }
        };
        let second = dice.pick(entrances, opposite).copied();
        let decoy = second.is_some() && dice.chance(phase.decoy_percent);
        let mut has = |snag| round.luck.chance_of(snag).is_some_and(|percent| dice.chance(percent));
        let fox = Orders { speed_percent: phase.fox_speed_percent, stubborn: has(Snag::Stubborn), ..Orders::default() };
        let mut foxes = vec![Orders { entrance: first, decoy, ..fox }];
        foxes.extend(second.map(|entrance| Orders { entrance, ..fox }));
        foxes.extend(has(Snag::Cubs).then_some(Orders { entrance: first, cub: true, ..fox }));
        for fox in &mut foxes {
            round.thieves_made += 1;
            fox.number = round.thieves_made;
        }
        foxes
    }
}

fn is_tempting(view: &View) -> bool {
    view.fruit.iter().any(|fruit| fruit.cluster.ripeness != Ripeness::Blossom)
}
