//! The way that a ferry goes, to and fro. Where it is depends on the clock alone, so anyone can tell when it will come.

use super::{BODY_WIDTH, Ground, Lift};
use crate::toolbox::geometry::{Area, Point, point};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Crossing {
    /// The middle of its deck, at each of its two docks.
    pub docks: [Point; 2],
    pub width: f32,
    pub(crate) travel_ticks: u32,
    pub(crate) wait_ticks: u32,
}

impl Crossing {
    /// From arriving at one dock to arriving at the other.
    pub(crate) fn leg_ticks(&self) -> u32 {
        (self.wait_ticks + self.travel_ticks).max(1)
    }

    /// The dock that it last arrived at, and how long ago.
    fn last_dock(&self, clock: u32) -> (usize, u32) {
        ((clock / self.leg_ticks() % 2) as usize, clock % self.leg_ticks())
    }

    /// The dock that it is at or is making for, and the ticks until it is there.
    pub(crate) fn next_dock(&self, clock: u32) -> (usize, u32) {
        match self.last_dock(clock) {
            (dock, since) if since < self.wait_ticks => (dock, 0),
            (dock, since) => (1 - dock, self.leg_ticks() - since),
        }
    }

    /// For how much longer it waits at this dock.
    pub(crate) fn stays_for(&self, dock: usize, clock: u32) -> u32 {
        let (last, since) = self.last_dock(clock);
        if last == dock { self.wait_ticks.saturating_sub(since) } else { 0 }
    }

    /// It starts and stops gently, and keeps to whole pixels so that a rider does not seem to slide.
    pub fn at(&self, clock: u32) -> Point {
        let (dock, since) = self.last_dock(clock);
        let along = since.saturating_sub(self.wait_ticks) as f32 / self.travel_ticks.max(1) as f32;
        let eased = along * along * (3.0 - 2.0 * along);
        self.between(if dock == 0 { eased } else { 1.0 - eased }).rounded()
    }

    /// A share of the way from the first dock to the second.
    pub fn between(&self, share: f32) -> Point {
        let [from, to] = self.docks;
        point(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
    }

    pub fn deck(&self, middle: Point) -> Area {
        Area::new(middle.x - self.width / 2.0, middle.y, self.width, 8.0)
    }

    /// Whether someone with their feet here could be standing on it, at some time.
    pub(crate) fn passes(&self, feet: Point) -> bool {
        let ([from, to], reach) = (self.docks, (self.width + BODY_WIDTH) / 2.0);
        if from.y == to.y {
            return feet.y == from.y && (from.x.min(to.x) - reach..=from.x.max(to.x) + reach).contains(&feet.x);
        }
        let share = (feet.y - from.y) / (to.y - from.y);
        (0.0..=1.0).contains(&share) && (feet.x - self.between(share).x).abs() <= reach
    }

    pub(super) fn lift(&self, index: usize, clock: u32) -> Lift {
        let (now, next) = (self.at(clock), self.at(clock + 1));
        let Area { left, right, .. } = self.deck(next);
        Lift { left, right, top: now.y, next_top: next.y, carry: next.x - now.x, ground: Ground::Ferry(index) }
    }
}
