//! Looks on as bots play, and measures what a report does not hold: how lively each round was.

use std::collections::BTreeMap;
use vineguard_game::run::{Run, View, What};
use vineguard_game::scripts::{Happening, Ripeness};
use vineguard_game::toolbox::controls::SEATS;
use vineguard_game::toolbox::{TICKS_PER_SECOND, geometry::Point};

/// The vines get this long to bear before anyone expects ripe fruit.
const OPENING_TICKS: u32 = 15 * TICKS_PER_SECOND;

/// So many out of so many.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share(u64, u64);

impl Share {
    fn count(&mut self, yes: bool) {
        *self = Share(self.0 + u64::from(yes), self.1 + 1);
    }

    pub fn plus(self, other: Share) -> Share {
        Share(self.0 + other.0, self.1 + other.1)
    }

    pub fn percent(self) -> Option<f64> {
        (self.1 > 0).then(|| 100.0 * self.0 as f64 / self.1 as f64)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Liveliness {
    /// The ticks in which a player is just where they were a tick before.
    pub still: Share,
    pub ripe: Share,
    /// The ticks with a thief on screen that is not fleeing, and those with three or more players at the press.
    pub threatened: Share,
    pub crowded: Share,
    /// Such thieves for each tick of the jar's first fifth, and of its last.
    pub first_fifth: Share,
    pub last_fifth: Share,
    pub tosses: u32,
    pub bounces: u32,
    /// Clusters that were stolen or spoilt.
    pub lost: u32,
    /// Millilitres a second, for each cluster of a first round, from its first stroke to its last.
    pub press_rates: Vec<f64>,
}

impl Liveliness {
    pub fn add(&mut self, other: &Liveliness) {
        (self.still, self.ripe) = (self.still.plus(other.still), self.ripe.plus(other.ripe));
        (self.threatened, self.crowded) = (self.threatened.plus(other.threatened), self.crowded.plus(other.crowded));
        self.first_fifth = self.first_fifth.plus(other.first_fifth);
        self.last_fifth = self.last_fifth.plus(other.last_fifth);
        self.tosses += other.tosses;
        self.bounces += other.bounces;
        self.lost += other.lost;
        self.press_rates.extend(&other.press_rates);
    }
}

/// One second of a round.
#[derive(Clone, Copy, Debug, Default)]
pub struct Second {
    pub ripe: usize,
    pub growing: usize,
    pub thieves: usize,
    pub happening: Option<Happening>,
    pub calm: bool,
    pub still: [Share; SEATS],
}

#[derive(Default)]
pub struct Watch {
    pub liveliness: Liveliness,
    /// The first round, by its seconds.
    pub seconds: BTreeMap<u32, Second>,
    places: [Point; SEATS],
    /// The tick of this cluster's first stroke, and the juice that was left in it then.
    pressing: Option<(u32, u32)>,
}

impl Watch {
    pub fn note(&mut self, run: &Run) {
        let (view, seen) = (&run.board.view, &mut self.liveliness);
        if !view.is_playing() {
            return;
        }
        let ripe = view.fruit.iter().filter(|fruit| fruit.cluster.ripeness == Ripeness::Ripe).count();
        if view.round.stage_ticks > OPENING_TICKS {
            seen.ripe.count(ripe > 0);
        }
        let thieves = view.threats().count() as u64;
        seen.threatened.count(thieves > 0);
        seen.crowded.count(view.players.iter().filter(|player| is_at_the_press(player.at, view)).count() >= 3);
        match 5 * view.press.jar_ml / view.round.goal_ml.max(1) {
            0 => seen.first_fifth = seen.first_fifth.plus(Share(thieves, 1)),
            4.. => seen.last_fifth = seen.last_fifth.plus(Share(thieves, 1)),
            _ => {}
        }
        let (first, mut later) = (run.report.rounds.len() == 1, Second::default());
        let second =
            if first { self.seconds.entry(view.round.stage_ticks / TICKS_PER_SECOND).or_default() } else { &mut later };
        let (happening, calm) = (view.round.happening.map(|now| now.what), view.round.calm);
        *second =
            Second { ripe, growing: view.fruit.len(), thieves: view.thieves().count(), happening, calm, ..*second };
        for player in &view.players {
            let still = std::mem::replace(&mut self.places[player.seat], player.at) == player.at;
            seen.still.count(still);
            second.still[player.seat].count(still);
        }
        let now = run.report.ticks;
        for event in &run.board.events {
            match (event.what, self.pressing) {
                (What::Tossed { .. }, _) => seen.tosses += 1,
                (What::Bounced { .. }, _) => seen.bounces += 1,
                (what, _) if what.is_a_loss() => seen.lost += 1,
                (What::Stroke { juice_ml: 1.., .. }, None) if first => self.pressing = Some((now, view.press.vat_ml)),
                (What::ClusterPressed, Some((since, ml))) => {
                    seen.press_rates.extend((now > since).then(|| f64::from(ml) / seconds(now - since)));
                    self.pressing = None;
                }
                _ => {}
            }
        }
    }
}

/// Between the pistons or within 24 pixels of one, and no more than 96 pixels above them.
fn is_at_the_press(feet: Point, view: &View) -> bool {
    let [left, right] = view.pistons.as_slice() else { return false };
    (left.at.x - 24.0..=right.at.x + 24.0).contains(&feet.x) && (0.0..=96.0).contains(&(left.at.y - feet.y))
}

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

pub fn minutes(ticks: u32) -> f64 {
    seconds(ticks) / 60.0
}
