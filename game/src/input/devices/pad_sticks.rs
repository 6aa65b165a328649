//! What a moving axis does.
//!
//! A thumb that runs along a stick strays downwards, and down drops through a ledge. So down is judged once a tick,
//! when both of the stick's axes have been heard, and only a steep push counts.

use gilrs::Axis;

use super::pad::{Pad, Zone, dead_zone};
use super::pad_layout::Part;
use super::{Devices, MenuKey};
use crate::storage::PadInput;

/// How far down a stick must be for each step sideways: the tangent of 50 degrees to begin, and of 45 to go on.
const STEEP: f32 = 1.19;
const STILL_STEEP: f32 = 1.0;

/// The way that one axis leans, however slightly.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lean {
    input: PadInput,
    part: Part,
    size: f32,
}

impl Pad {
    fn key_of(&self, input: PadInput, part: Part) -> Option<MenuKey> {
        self.layout.meaning(input, part).map(|(_, key)| key)
    }

    fn is_steep(&self, code: u32) -> bool {
        let Some(down) = self.leans.get(&code) else { return false };
        let sideways = self.leans.values().filter(|lean| {
            let same_thumb = self.layout.half_of(lean.part) == self.layout.half_of(down.part);
            same_thumb && matches!(self.key_of(lean.input, lean.part), Some(MenuKey::Left | MenuKey::Right))
        });
        let needed = if self.down.contains_key(&down.input) { STILL_STEEP } else { STEEP };
        down.size > needed * sideways.map(|lean| lean.size).fold(0.0, f32::max)
    }
}

impl Devices {
    /// `ends` are the parts at the axis's low and high ends.
    pub(super) fn axis(&mut self, id: usize, ends: [Part; 2], code: u32, value: f32) {
        let Some(pad) = self.pads.get_mut(&id) else { return };
        let before = pad.zones.get(&code).copied();
        let zone = Zone::of(value, before, dead_zone(self.settings.stick_sensitivity));
        let (input, part) =
            if value < 0.0 { (PadInput::AxisDown(code), ends[0]) } else { (PadInput::AxisUp(code), ends[1]) };
        pad.zones.insert(code, zone);
        pad.leans.insert(code, Lean { input, part, size: value.abs() });
        if let Some(capture) = self.capture.as_mut().filter(|_| pad.is_heard()) {
            return capture.axis_moved(id, code, before, zone, value);
        }
        if before == Some(zone) {
            return;
        }
        // An axis with no job may be a trigger resting at one end, so it must not even join.
        let key = pad.key_of(input, part).filter(|_| zone != Zone::Middle);
        let dips = key == Some(MenuKey::Down) && !ends.contains(&Part::Low(Axis::DPadY));
        pad.dipping.retain(|dipping| *dipping != code);
        pad.dipping.extend(dips.then_some(code));
        if let Some(input) = before.and_then(|zone| zone.input(code)) {
            self.release(id, input);
        }
        if key.is_some() && !dips {
            self.push(id, input, part);
        }
    }

    /// Presses or lets go of down, for each stick that is below the middle.
    pub(super) fn judge_dips(&mut self) {
        let dips = self.pads.iter().flat_map(|(&id, pad)| {
            let judge = move |code| Some((id, *pad.leans.get(code)?, pad.is_steep(*code)));
            pad.dipping.iter().filter_map(judge).filter(|(_, lean, steep)| *steep != pad.down.contains_key(&lean.input))
        });
        for (id, Lean { input, part, .. }, steep) in dips.collect::<Vec<_>>() {
            if steep { self.push(id, input, part) } else { self.release(id, input) }
        }
    }

    fn push(&mut self, id: usize, input: PadInput, part: Part) {
        let Some(pad) = self.pads.get_mut(&id) else { return };
        pad.watch.note_press(input, self.ticks);
        if pad.plays() {
            self.press(id, input, part);
        } else {
            pad.dipping.clear();
        }
    }
}
