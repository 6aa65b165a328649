//! Hold-to-hop: holding jump hops again and again, so that a small child can pump.

/// The first press is left alone for this long, so that a full jump can still reach a ledge.
const FIRST_JUMP_TICKS: u32 = 24;
/// Shorter than the time for which a player remembers a jump. Whenever they land, a press is waiting.
const PRESS_EVERY_TICKS: u32 = 6;

#[derive(Debug, Default)]
pub(super) struct Hop {
    held_ticks: u32,
}

impl Hop {
    /// Whether jump is down on this tick.
    pub(crate) fn tick(&mut self, held: bool) -> bool {
        self.held_ticks = if held { self.held_ticks.wrapping_add(1) } else { 0 };
        match self.held_ticks.checked_sub(FIRST_JUMP_TICKS + 1) {
            None => held,
            Some(ticks) => ticks % PRESS_EVERY_TICKS >= PRESS_EVERY_TICKS / 2,
        }
    }
}
