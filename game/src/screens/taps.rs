//! A short press of down, which works a stand in the lobby. A long one is the way to the menu, and does no more.

use super::Input;
use crate::toolbox::controls::SEATS;

const LONGEST_TICKS: u32 = 40;

/// For how long each seat has held down.
#[derive(Debug, Default)]
pub(super) struct Taps([u32; SEATS]);

impl Taps {
    /// The seats that have just let go after a short press.
    pub(super) fn update(&mut self, input: &Input) -> Vec<usize> {
        let mut tapped = Vec::new();
        for (seat, held) in self.0.iter_mut().enumerate() {
            let is_down = input.controls[seat].is_some_and(|controls| controls.down);
            tapped.extend((!is_down && (1..=LONGEST_TICKS).contains(held)).then_some(seat));
            *held = if is_down { *held + 1 } else { 0 };
        }
        tapped
    }
}
