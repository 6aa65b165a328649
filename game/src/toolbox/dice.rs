//! Seeded dice that roll the same on every platform.

use fyrox::rand::RngCore;
use rand_pcg::Pcg32;

/// Everyone rolls their own dice, so that a sparkle or a bot can never change what a fox does.
#[derive(Clone, Copy, Debug)]
pub enum Roller {
    Director,
    /// A fox or a raven. No two share a number.
    Thief(u32),
    Bot(usize),
    Effects,
    Sound,
    Daily,
    Happenings,
    Signs,
}

#[derive(Clone, Debug)]
pub struct Dice(Pcg32);

impl Default for Dice {
    fn default() -> Dice {
        Dice::new(0, Roller::Director)
    }
}

impl Dice {
    pub fn new(seed: u64, roller: Roller) -> Dice {
        let stream = match roller {
            Roller::Director => 0,
            Roller::Effects => 1,
            Roller::Sound => 2,
            Roller::Daily => 3,
            Roller::Happenings => 4,
            Roller::Signs => 5,
            Roller::Bot(seat) => 10 + seat as u64,
            Roller::Thief(number) => 100 + u64::from(number),
        };
        Dice(Pcg32::new(seed, stream))
    }

    /// A whole number from 0 to `sides - 1`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(sides)) >> 32) as u32
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.roll(100) < percent
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.roll(1 << 16) as f32 / 65536.0
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.roll(last as u32 + 1) as usize));
    }

    /// Picks an item, the heavier ones more often. Weightless items are never picked.
    pub fn pick<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> u32) -> Option<&'a T> {
        let mut rolled = self.roll(items.iter().map(&weight).sum());
        items.iter().find(|item| match rolled.checked_sub(weight(item)) {
            Some(rest) => {
                rolled = rest;
                false
            }
            None => true,
        })
    }
}
