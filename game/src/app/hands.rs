//! What one seat's hands have been doing, from which `manners.rs` tells a wish from an accident.

use crate::input::devices::MenuKey;
use crate::toolbox::controls::Controls;

/// After this many presses that a menu has ignored, they are taken to be mashing.
const STRIKES: u32 = 3;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hands {
    pub controls: Controls,
    /// For how long the controls have been as they are.
    pub held_ticks: u32,
    /// Since it last pressed anything that players press anyway, if it ever has.
    played_ticks: Option<u32>,
    /// It has stopped playing since this menu opened.
    pub has_rested: bool,
    strikes: u32,
    /// How much it has pressed of the combination that takes a menu, once that has been asked for.
    pub combination: Option<usize>,
}

impl Hands {
    pub(super) fn tick(&mut self, controls: Controls, mut pressed: impl Iterator<Item = MenuKey>) {
        self.held_ticks =
            if std::mem::replace(&mut self.controls, controls) == controls { self.held_ticks + 1 } else { 0 };
        self.played_ticks = if pressed.any(is_play) { Some(0) } else { self.played_ticks.map(|ticks| ticks + 1) };
    }

    pub(super) fn is_still_for(&self, ticks: u32) -> bool {
        self.played_ticks.is_none_or(|since| since >= ticks)
    }

    pub(super) fn begin_a_menu(&mut self) {
        (self.has_rested, self.strikes, self.combination) = (false, 0, None);
    }

    pub(super) fn was_ignored(&mut self, key: MenuKey) {
        self.strikes += u32::from(is_play(key));
    }

    /// They may be the hands that are hitting the whole keyboard.
    pub(super) fn suspect(&mut self) {
        self.strikes = self.strikes.max(STRIKES);
    }

    pub(super) fn is_mashing(&self) -> bool {
        self.strikes >= STRIKES
    }
}

/// Nobody presses the others to jump or to run.
fn is_play(key: MenuKey) -> bool {
    !matches!(key, MenuKey::Down | MenuKey::Pick | MenuKey::Back)
}
