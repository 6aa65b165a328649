//! Keyboards and pads, boiled down to four controls a seat. Nothing here knows about the engine.
//!
//! Events arrive whenever they like, and `poll` hands them over once a tick:
//! - `keyboard` and `pad` remember what is held; `key_names` and `pad_layout` say what it means.
//! - `queue` keeps quick taps, and repeats held menu keys.
//! - `seats` says who plays with what, and `hop` is the hold-to-hop assist.
//! - `capture` listens for a new key or button; `binding` and `calibration` put it in the settings.
//! - `gamepads` hears the desktop's pads, and `browser_pads` a browser's. `pad_watch` tells a hand from an echo.
//! - `touch` hears the buttons that a web page draws on a touch screen.

mod binding;
mod browser_pads;
mod calibration;
mod capture;
mod gamepads;
mod hop;
mod key_events;
mod key_names;
mod keyboard;
mod pad;
mod pad_events;
mod pad_layout;
mod pad_sticks;
mod pad_watch;
mod queue;
mod seats;
mod signal;
#[cfg(test)]
mod tests;
mod touch;

use std::collections::BTreeMap;

pub(crate) use binding::{BUTTON_NAMES, bind_key, reset_keys};
pub use browser_pads::PadReading;
pub(crate) use calibration::{Calibration, ignore_pad, reset_pad, share_pad};
pub(crate) use gamepads::Gamepads;
pub use keyboard::KeyPress;
pub(crate) use pad::ConnectedPad;
pub use pad::PadInfo;
pub(crate) use seats::Half;
pub use seats::Source;
pub(crate) use signal::{Captured, MenuKey, Poll, Signal};

use crate::storage::Settings;
use crate::toolbox::controls::{Controls, SEATS};
use capture::Capture;
use hop::Hop;
use keyboard::Keyboard;
use pad::Pad;
use queue::{Held, Queue};
use seats::Seats;

/// Something that happened since the last poll.
#[derive(Debug)]
enum Waiting {
    /// A fresh press. Only the poll knows whether it takes a seat or sends its signals.
    Press {
        source: Option<Source>,
        key: Option<MenuKey>,
        start: bool,
    },
    Signal(Signal),
}

#[derive(Debug, Default)]
pub struct Devices {
    settings: Settings,
    keyboard: Keyboard,
    pads: BTreeMap<usize, Pad>,
    browser_pads: Vec<browser_pads::Seen>,
    touch: touch::Touch,
    /// How many polls there have been.
    ticks: u64,
    /// The queue under `None` is for arrow keys that are in no key set: they still steer menus.
    queues: BTreeMap<Option<Source>, Queue>,
    seats: Seats,
    hops: [Hop; SEATS],
    waiting: Vec<Waiting>,
    keys: Vec<KeyPress>,
    capture: Option<Capture>,
    typing: bool,
}

impl Devices {
    pub fn new(settings: &Settings) -> Devices {
        let mut devices = Devices::default();
        devices.configure(settings);
        devices
    }

    /// Call this whenever the settings change. Everyone keeps their seat, unless their half of a pad is taken away.
    pub(crate) fn configure(&mut self, settings: &Settings) {
        self.configure_keys(settings);
        self.configure_pads(settings);
        self.settings = settings.clone();
    }

    /// Lets go of everything. A window without the focus is never told that a key came up.
    pub(crate) fn release_all(&mut self) {
        self.keyboard.release_all();
        self.pads.values_mut().for_each(Pad::release_all);
        self.queues.clear();
        self.waiting.retain(|waiting| matches!(waiting, Waiting::Signal(_)));
    }

    /// Call this once a tick. With `joining`, a press on an unused key set or pad takes a free seat.
    pub fn poll(&mut self, joining: bool) -> Poll {
        self.finish_stick_capture();
        self.judge_dips();
        self.watch_pads();
        self.ticks += 1;
        let (mut signals, keys) = (Vec::new(), std::mem::take(&mut self.keys));
        let touched = !keys.is_empty() || self.waiting.iter().any(|waiting| matches!(waiting, Waiting::Press { .. }));
        for waiting in std::mem::take(&mut self.waiting) {
            match waiting {
                Waiting::Signal(signal) => signals.push(signal),
                Waiting::Press { source, key, start } => {
                    // The press that takes a seat does nothing else, or joining with Start would pause the game.
                    if let Some(signal) = source.and_then(|source| self.sit_down(source, joining)) {
                        signals.push(signal);
                        continue;
                    }
                    if source.is_some_and(|source| self.is_a_stranger(source)) {
                        continue;
                    }
                    let seat = source.and_then(|source| self.seats.seat_of(source));
                    signals.extend(key.map(|key| Signal::Menu { key, seat }));
                    signals.extend(start.then_some(Signal::Start));
                }
            }
        }
        let presses = signals.len();
        for (source, queue) in &mut self.queues {
            let seat = source.and_then(|source| self.seats.seat_of(source));
            signals.extend(queue.tick().map(|key| Signal::Menu { key, seat }));
        }
        let repeats = signals.len() - presses;
        Poll { controls: std::array::from_fn(|seat| self.controls(seat)), signals, repeats, keys, touched }
    }

    /// Newcomers take the lowest empty seat, and a helper's only when there is none.
    pub(crate) fn prefer_seats(&mut self, taken_by_helpers: [bool; SEATS]) {
        self.seats.helpers = taken_by_helpers;
    }

    /// Frees a seat. Whatever its player still holds does not join again; a fresh press does.
    pub(crate) fn leave(&mut self, seat: usize) {
        let Some(left) = self.seats.leave(seat) else { return };
        self.waiting.retain(|waiting| !matches!(waiting, Waiting::Press { source, .. } if *source == Some(left)));
        self.stop_repeating(left);
    }

    /// What a seat is played with. A seat whose pad was unplugged still names that pad.
    pub fn seat_source(&self, seat: usize) -> Option<Source> {
        self.seats.source(seat)
    }

    /// Whether a seat is waiting for a pad to be plugged in.
    pub(crate) fn pad_lost(&self, seat: usize) -> bool {
        self.seats.is_lost(seat)
    }

    /// The arrows, or a touch screen's first side: the controls that go with Enter and Esc.
    fn is_common(&self, source: Source) -> bool {
        source == Source::Touch(0) || self.keyboard.set_of("ArrowDown").map(Source::Keys) == Some(source)
    }

    /// The seat that is played with those, if one is.
    pub(crate) fn common_seat(&self) -> Option<usize> {
        (0..SEATS).find(|seat| self.seats.source(*seat).is_some_and(|source| self.is_common(source)))
    }

    /// Once somebody is playing, a key set or a pad that has no seat has no say.
    fn is_a_stranger(&self, source: Source) -> bool {
        let has_company = (0..SEATS).any(|seat| self.seats.source(seat).is_some());
        has_company && self.seats.seat_of(source).is_none() && !self.is_common(source)
    }

    fn sit_down(&mut self, source: Source, joining: bool) -> Option<Signal> {
        if self.seats.seat_of(source).is_some() || !self.is_present(source) {
            return None;
        }
        let signal = match self.seats.adopt_any(source) {
            Some(seat) => Signal::PadBack { seat },
            None if joining => Signal::Joined { seat: self.seats.join(source)? },
            None => return None,
        };
        self.stop_repeating(source);
        Some(signal)
    }

    /// A pad can be unplugged, or split in two, between a press and the poll.
    fn is_present(&self, source: Source) -> bool {
        match source {
            Source::Keys(_) | Source::Touch(_) => true,
            Source::Pad { id, half } => self.pads.get(&id).is_some_and(|pad| pad.layout.halves().contains(&half)),
        }
    }

    fn stop_repeating(&mut self, source: Source) {
        if let Some(queue) = self.queues.get_mut(&Some(source)) {
            queue.stop_repeating();
        }
    }

    fn controls(&mut self, seat: usize) -> Option<Controls> {
        let source = self.seats.source(seat)?;
        let queue = self.queues.get(&Some(source)).filter(|_| !self.seats.is_lost(seat));
        let mut controls = queue.map_or(Controls::NONE, Queue::controls);
        if self.settings.holds_to_hop(seat) {
            controls.jump = self.hops[seat].tick(controls.jump);
        }
        Some(controls)
    }

    /// Notes what a source holds now, and returns the menu key that has just gone down.
    fn hold(&mut self, source: Option<Source>, held: Held) -> Option<MenuKey> {
        self.queues.entry(source).or_default().hold(held)
    }

    fn send(&mut self, signal: Signal) {
        self.waiting.push(Waiting::Signal(signal));
    }
}
