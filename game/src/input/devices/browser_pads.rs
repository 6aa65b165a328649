//! Pads as a browser shows them: no events, only how each one stands now.
//!
//! gilrs can read them too, but it takes every pad for a standard one, names a pad after the first that had its
//! slot, and cuts off the value at which a hat rests.

use gilrs::{Axis, Button};
use serde::Deserialize;

use super::pad::Zone;
use super::pad_layout::Part;
use super::{Devices, PadInfo};
use crate::storage::PadInput;

/// The standard layout. The numbers are gilrs's codes, by which players' layouts are stored.
const BUTTONS: [(Button, u32); 17] = [
    (Button::South, 12),
    (Button::East, 13),
    (Button::West, 16),
    (Button::North, 15),
    (Button::LeftTrigger, 18),
    (Button::RightTrigger, 19),
    (Button::LeftTrigger2, 20),
    (Button::RightTrigger2, 21),
    (Button::Select, 22),
    (Button::Start, 23),
    (Button::LeftThumb, 25),
    (Button::RightThumb, 26),
    (Button::DPadUp, 27),
    (Button::DPadDown, 28),
    (Button::DPadLeft, 29),
    (Button::DPadRight, 30),
    (Button::Mode, 24),
];
const AXES: [(Axis, u32); 4] =
    [(Axis::LeftStickX, 0), (Axis::LeftStickY, 1), (Axis::RightStickX, 3), (Axis::RightStickY, 4)];
const FIRST_OTHER_CODE: u32 = 31;
/// A hat's directions, clockwise from the top.
const HAT: [(Button, u32); 4] =
    [(Button::DPadUp, 1000), (Button::DPadRight, 1001), (Button::DPadDown, 1002), (Button::DPadLeft, 1003)];
/// Chromium puts a hat on this axis, which is then the last.
const USUAL_HAT: usize = 9;
/// No stick goes this far. A hat at rest does.
const BEYOND_ANY_STICK: f32 = 1.1;

/// One entry of `navigator.getGamepads()`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct PadReading {
    pub(crate) slot: usize,
    pub(crate) name: String,
    /// Whether the browser knows the pad, and has put everything in its standard place.
    pub(crate) standard: bool,
    pub(crate) buttons: Vec<bool>,
    pub(crate) axes: Vec<f32>,
    /// It is no pad, but the buttons on one side of a touch screen. The slot says which side.
    #[serde(default)]
    pub(crate) on_screen: bool,
}

/// The family that a pad belongs to, told from what it has.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Make {
    Standard,
    /// The plain USB pad, whose whole D-pad is one axis.
    WithHat {
        axis: usize,
    },
    /// An Xbox pad as Linux shows it: 11 buttons, triggers on axes 2 and 5, and the D-pad on 6 and 7.
    RawXbox,
    Unknown,
}

/// A pad as it was last read.
#[derive(Debug)]
pub(super) struct Seen {
    reading: PadReading,
    make: Make,
}

impl Make {
    fn of(pad: &PadReading) -> Make {
        let resting_hat = pad.axes.iter().position(|value| *value > BEYOND_ANY_STICK);
        match (
            resting_hat.or((pad.axes.len() == USUAL_HAT + 1).then_some(USUAL_HAT)),
            pad.buttons.len(),
            pad.axes.len(),
        ) {
            _ if pad.standard => Make::Standard,
            (Some(axis), ..) => Make::WithHat { axis },
            (None, 11, 8) => Make::RawXbox,
            _ => Make::Unknown,
        }
    }

    fn button(self, index: usize) -> (Button, u32) {
        let (usual, code) = BUTTONS.get(index).copied().unwrap_or((Button::Unknown, index as u32 + FIRST_OTHER_CODE));
        let button = match (self, index) {
            (Make::Standard, _) | (Make::WithHat { .. }, ..10) | (Make::RawXbox, ..6) => usual,
            (Make::RawXbox, 6) => Button::Select,
            (Make::RawXbox, 7) => Button::Start,
            _ => Button::Unknown,
        };
        (button, code)
    }

    /// The parts at an axis's low and high ends.
    fn ends(self, index: usize) -> [Part; 2] {
        match (self, index) {
            (Make::Standard, ..4) | (Make::WithHat { .. } | Make::RawXbox, ..2) => Part::ends(AXES[index].0),
            (Make::RawXbox, 6) => Part::ends(Axis::DPadX),
            (Make::RawXbox, 7) => [Part::High(Axis::DPadY), Part::Low(Axis::DPadY)],
            _ => Part::ends(Axis::Unknown),
        }
    }
}

impl PadReading {
    fn is_same_pad(&self, other: &PadReading) -> bool {
        let shape = |pad: &PadReading| (pad.slot, pad.standard, pad.buttons.len(), pad.axes.len());
        self.name == other.name && shape(self) == shape(other)
    }

    /// An axis's code and value. On a stick up is positive, as it is on the desktop.
    fn axis(&self, index: usize) -> (u32, f32) {
        match AXES.get(index) {
            Some((Axis::LeftStickY | Axis::RightStickY, code)) => (*code, -self.axes[index]),
            Some((_, code)) => (*code, self.axes[index]),
            None => ((index + self.buttons.len()) as u32 + FIRST_OTHER_CODE, self.axes[index]),
        }
    }
}

/// Which of [`HAT`] are held. A hat has eight places, clockwise from -1 at the top to 1, and rests at any other value.
fn hat_directions(value: f32) -> [bool; 4] {
    let place = (0..8).find(|place| (value - (2 * place - 7) as f32 / 7.0).abs() < 0.05);
    [0, 2, 4, 6].map(|straight| place.is_some_and(|place| matches!((place + 8 - straight) % 8, 7 | 0 | 1)))
}

impl Devices {
    /// Takes in every pad that a browser shows. Call it before each poll.
    pub fn read_pads(&mut self, readings: Vec<PadReading>) {
        let (sides, readings): (Vec<_>, Vec<_>) = readings.into_iter().partition(|reading| reading.on_screen);
        self.read_touch(sides);
        let mut before = std::mem::take(&mut self.browser_pads);
        for gone in before.extract_if(.., |seen| !readings.iter().any(|now| now.is_same_pad(&seen.reading))) {
            self.disconnect(gone.reading.slot);
        }
        for reading in readings {
            let seen = before.iter().find(|seen| seen.reading.slot == reading.slot);
            // A hat that was held when we first looked shows what it is only when it is let go.
            let make = seen.map(|seen| seen.make).filter(|make| *make != Make::Unknown).unwrap_or(Make::of(&reading));
            match seen {
                Some(seen) if seen.make == make => self.pass_on_changes(&seen.reading, &reading, make),
                _ => self.meet(&reading, make),
            }
            self.browser_pads.push(Seen { reading, make });
        }
    }

    /// An axis that is at one end already may be a trigger at rest, so it does not count as pushed.
    fn meet(&mut self, reading: &PadReading, make: Make) {
        self.connect(reading.slot, &PadInfo { name: reading.name.clone(), mapped: make != Make::Unknown });
        let dead_zone = super::pad::dead_zone(self.settings.stick_sensitivity);
        let axes = (0..reading.axes.len()).map(|index| reading.axis(index));
        let zones = axes.map(|(code, value)| (code, Zone::of(value, None, dead_zone)));
        if let Some(pad) = self.pads.get_mut(&reading.slot) {
            pad.zones.extend(zones.filter(|(_, zone)| *zone != Zone::Middle));
        }
    }

    fn pass_on_changes(&mut self, before: &PadReading, now: &PadReading, make: Make) {
        let mut buttons: Vec<_> = (0..now.buttons.len())
            .map(|index| (make.button(index), before.buttons[index], now.buttons[index]))
            .collect();
        for index in (0..now.axes.len()).filter(|&index| before.axes[index] != now.axes[index]) {
            if make == (Make::WithHat { axis: index }) {
                let [was, is] = [before, now].map(|pad| hat_directions(pad.axes[index]));
                buttons.extend((0..HAT.len()).map(|way| (HAT[way], was[way], is[way])));
            } else {
                let (code, value) = now.axis(index);
                self.axis(now.slot, make.ends(index), code, value);
            }
        }
        for ((button, code), _, pressed) in buttons.into_iter().filter(|(_, was, is)| was != is) {
            self.button(now.slot, PadInput::Button(code), Part::Button(button), pressed);
        }
    }
}
