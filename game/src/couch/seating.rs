//! Who is sitting where: people, and the helpers that fill in beside them.

use super::Couch;
use crate::toolbox::controls::SEATS;

impl Couch {
    /// The seats that people are in.
    pub fn people(&self) -> Vec<usize> {
        (0..SEATS).filter(|seat| self.devices.seat_source(*seat).is_some()).collect()
    }

    /// The seats that helpers are playing in.
    pub(crate) fn helping(&self) -> Vec<usize> {
        (0..SEATS).filter(|seat| self.helpers[*seat] && self.devices.seat_source(*seat).is_none()).collect()
    }

    /// Adds a helper for a `step` above 0, and removes one otherwise. Helpers sit at the far end of the couch.
    pub fn change_helpers(&mut self, step: i32) {
        let empty = (0..SEATS).rev().find(|seat| !self.helpers[*seat] && self.devices.seat_source(*seat).is_none());
        if let Some(seat) = if step > 0 { empty } else { self.helping().first().copied() } {
            self.helpers[seat] = step > 0;
        }
        self.devices.prefer_seats(self.helpers);
    }
}
