//! Listens for the next key or pad input, for the screens that change the controls.
//!
//! Keys and buttons are reported as they go down. An axis is harder: a pad does not say where one
//! rests, and a trigger at rest looks just like a stick held to the left. So an axis is reported
//! only after it has been pushed, let go, and seen to lie still.

use std::collections::BTreeMap;

use super::pad::Zone;
use super::{Captured, Devices, Signal};
use crate::storage::PadInput;

const STILL_TICKS: u32 = 10;
/// An axis that wobbles less than this is lying still.
const WOBBLE: f32 = 0.1;

#[derive(Debug, Default)]
pub(super) struct Capture {
    /// By pad and raw code.
    journeys: BTreeMap<(usize, u32), Journey>,
}

/// Where one axis has been since the capture began.
#[derive(Debug, Default)]
struct Journey {
    /// `None` if the axis had never moved before.
    start: Option<Zone>,
    zones: Vec<Zone>,
    still_at: f32,
    still_ticks: u32,
}

impl Journey {
    /// The way that the axis was pushed, if it is back at rest.
    fn pushed(&self) -> Option<Zone> {
        let (&now, earlier) = self.zones.split_last()?;
        let pushed = earlier.iter().copied().find(|&zone| zone != Zone::Middle && zone != now)?;
        let came_back = self.start.or(earlier.first().copied()) == Some(now);
        // An on-off trigger says nothing until it is all the way in.
        let clicked = self.start.is_none() && self.zones == [Zone::High, Zone::Low];
        (now == Zone::Middle || came_back || clicked).then_some(pushed)
    }
}

impl Capture {
    pub(crate) fn axis_moved(&mut self, id: usize, code: u32, before: Option<Zone>, zone: Zone, value: f32) {
        let journey = self.journeys.entry((id, code)).or_insert(Journey { start: before, ..Journey::default() });
        if before != Some(zone) {
            journey.zones.push(zone);
        }
        if before != Some(zone) || (value - journey.still_at).abs() > WOBBLE {
            journey.still_at = value;
            journey.still_ticks = 0;
        }
    }

    /// Moves on one tick, and returns a pad and its axis once one has been pushed and let go.
    fn tick(&mut self) -> Option<(usize, PadInput)> {
        self.journeys.iter_mut().find_map(|(&(id, code), journey)| {
            journey.still_ticks = journey.still_ticks.saturating_add(1);
            Some((id, journey.pushed().filter(|_| journey.still_ticks >= STILL_TICKS)?.input(code)?))
        })
    }
}

impl Devices {
    /// The next key or pad input comes back as one `Signal::Captured`, and does nothing else.
    pub(crate) fn capture(&mut self) {
        if self.capture.is_none() {
            self.release_all();
            self.capture = Some(Capture::default());
        }
    }

    pub(crate) fn is_capturing(&self) -> bool {
        self.capture.is_some()
    }

    /// Stops listening, without a signal.
    pub(crate) fn cancel_capture(&mut self) {
        self.capture = None;
    }

    pub(super) fn end_capture(&mut self, captured: Captured) {
        self.capture = None;
        self.send(Signal::Captured(captured));
    }

    pub(super) fn finish_stick_capture(&mut self) {
        let Some(capture) = &mut self.capture else { return };
        capture.journeys.retain(|(id, _), _| self.pads.contains_key(id));
        if let Some((id, input)) = capture.tick() {
            self.end_capture(Captured::Pad { name: self.pads[&id].info.name.clone(), input });
        }
    }
}
