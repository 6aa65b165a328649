//! Turns one source's presses, which come at any time, into steady ticks.
//!
//! Each control changes at most once a tick. A tap that starts and ends between two ticks is
//! therefore down for one tick and up on the next, instead of being missed.

use super::MenuKey;
use crate::toolbox::controls::Controls;

const REPEAT_DELAY_TICKS: u32 = 24;
const REPEAT_EVERY_TICKS: u32 = 6;
/// A pile of presses from a long stall must not be played out afterwards.
const MAX_CHANGES: u8 = 4;

/// The meaning of everything that one source holds.
#[derive(Clone, Debug, Default)]
pub(super) struct Held {
    controls: Controls,
    menu: Vec<MenuKey>,
}

impl Held {
    pub(crate) fn add(&mut self, (controls, key): (Controls, MenuKey)) {
        self.controls = self.controls.with(controls);
        self.menu.push(key);
    }
}

/// The meaning of left, right, jump and down, for a source that has nothing else.
pub(super) const FOUR_BUTTONS: [(Controls, MenuKey); 4] = [
    (Controls::LEFT, MenuKey::Left),
    (Controls::RIGHT, MenuKey::Right),
    (Controls::JUMP, MenuKey::Up),
    (Controls::DOWN, MenuKey::Down),
];

#[derive(Debug, Default)]
pub(super) struct Queue {
    held: Held,
    /// The controls as the game has seen them so far.
    shown: Controls,
    /// For each control, how many times it has still to go down or up.
    changes: [u8; 4],
    /// The direction pressed last, and the ticks until it repeats.
    repeat: Option<(MenuKey, u32)>,
}

impl Queue {
    /// Notes what is held now, and returns the menu key that has just gone down.
    pub(crate) fn hold(&mut self, held: Held) -> Option<MenuKey> {
        let changed = self.held.controls.bits() ^ held.controls.bits();
        for (bit, changes) in self.changes.iter_mut().enumerate() {
            *changes += changed >> bit & 1;
            if *changes > MAX_CHANGES {
                // Dropping a press together with its release leaves the end result the same.
                *changes -= 2;
            }
        }
        let fresh = held.menu.iter().copied().find(|key| !self.held.menu.contains(key));
        self.repeat = match fresh {
            Some(MenuKey::Jump | MenuKey::Cancel) | None => self.repeat.filter(|(key, _)| held.menu.contains(key)),
            Some(key) => Some((key, REPEAT_DELAY_TICKS)),
        };
        self.held = held;
        fresh
    }

    /// Moves on one tick, and returns the menu key that repeats on it.
    pub(crate) fn tick(&mut self) -> Option<MenuKey> {
        for (bit, changes) in self.changes.iter_mut().enumerate() {
            if *changes > 0 {
                *changes -= 1;
                self.shown = Controls::from_bits(self.shown.bits() ^ 1 << bit);
            }
        }
        let (key, wait) = self.repeat.as_mut()?;
        let due = *wait == 0;
        *wait = if due { REPEAT_EVERY_TICKS } else { *wait } - 1;
        due.then_some(*key)
    }

    pub(crate) fn controls(&self) -> Controls {
        self.shown
    }

    pub(crate) fn stop_repeating(&mut self) {
        self.repeat = None;
    }
}
