//! Who is playing: people with their keys and pads, and the helpers that fill in beside them.

use crate::input::devices::{Devices, Source};
use crate::run::{Event, What};
use crate::storage::Settings;
use crate::toolbox::controls::SEATS;

pub struct Players {
    pub devices: Devices,
    /// A person may be sitting in a helper's seat. The helper returns when they leave.
    pub(crate) helpers: [bool; SEATS],
    /// The seat that last worked a menu, unless that was done with Enter or the mouse.
    pub(crate) steering: Option<usize>,
    /// Seats whose pads should rumble now, and how hard.
    pub(crate) rumbles: Vec<(usize, f32)>,
}

impl Players {
    pub(crate) fn new(settings: &Settings) -> Players {
        Players { devices: Devices::new(settings), helpers: [false; SEATS], steering: None, rumbles: Vec::new() }
    }

    pub(crate) fn are_all_helpers(&self) -> bool {
        self.people().is_empty() && self.helpers.contains(&true)
    }

    /// Whether someone plays with a touch screen's second side.
    pub(crate) fn has_a_second_side(&self) -> bool {
        (0..SEATS).any(|seat| self.devices.seat_source(seat) == Some(Source::Touch(1)))
    }

    pub(crate) fn has_a_pad(&self, seat: usize) -> bool {
        matches!(self.devices.seat_source(seat), Some(Source::Pad { .. }))
    }

    /// What the menu is being worked with.
    pub(crate) fn steered_with(&self) -> Option<Source> {
        self.devices.seat_source(self.steering?)
    }

    pub(super) fn feel(&mut self, events: &[Event]) {
        self.rumbles = events
            .iter()
            .filter_map(|event| match event.what {
                What::Stroke { seat, juice_ml: 1.., streak } => Some((seat, if streak > 0 { 0.7 } else { 0.35 })),
                What::Scared { seat, .. } => Some((seat, 0.5)),
                What::Routed { seat, .. } => Some((seat, 0.9)),
                _ => None,
            })
            .collect();
        let is_big = |event: &Event| {
            matches!(
                event.what,
                What::ActBegan | What::LastRushBegan | What::RoundWon | What::JarBurst | What::Foiled { .. }
            )
        };
        if events.iter().any(is_big) {
            self.rumbles = (0..SEATS).map(|seat| (seat, 1.0)).collect();
        }
    }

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
