//! When the next thief of one kind is due: when the jar has called one, or else when the clock says so.

/// Those that the jar calls come at least this far apart, so that each can be seen coming.
const GAP_TICKS: u32 = 30;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Queue {
    /// How many the jar has called that have not come yet.
    pub owed: f32,
    /// Until the clock sends one.
    pub clock_ticks: u32,
    gap_ticks: u32,
}

impl Queue {
    pub(super) fn first_after(clock_ticks: u32) -> Queue {
        Queue { clock_ticks, ..Queue::default() }
    }

    /// Waits for a tick, which counts `haste` times on the clock. Returns whether a thief is due.
    pub(super) fn wait(&mut self, haste: u32) -> bool {
        self.clock_ticks = self.clock_ticks.saturating_sub(haste);
        self.gap_ticks = self.gap_ticks.saturating_sub(1);
        self.clock_ticks == 0 || self.owed >= 1.0 && self.gap_ticks == 0
    }

    /// One has been sent. If it was the clock's, the next of those comes after `again`.
    pub(super) fn sent(&mut self, again: impl FnOnce() -> u32) {
        self.gap_ticks = GAP_TICKS;
        if self.clock_ticks == 0 {
            self.clock_ticks = again();
        } else {
            self.owed -= 1.0;
        }
    }
}
