//! The real pads of the desktop, through gilrs.

use std::collections::BTreeMap;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Button, EventType, Gamepad, Gilrs, MappingSource};

use super::{Devices, PadInfo};

pub(crate) struct Gamepads {
    /// `None` where pads cannot be read. The keyboard still works.
    gilrs: Option<Gilrs>,
    /// Whether the pads that were plugged in before launch have been passed on.
    announced: bool,
    /// By pad. A rumble stops as soon as its effect is dropped.
    rumbles: BTreeMap<usize, Effect>,
}

impl Gamepads {
    pub(crate) fn new() -> Gamepads {
        // The page reads a browser's pads, for `Devices::read_pads`.
        let gilrs = if cfg!(target_arch = "wasm32") { None } else { Gilrs::new().ok() };
        Gamepads { gilrs, announced: false, rumbles: BTreeMap::new() }
    }

    /// Passes on everything that the pads have done. Call it before each poll.
    pub(crate) fn pump(&mut self, devices: &mut Devices) {
        let Some(gilrs) = &mut self.gilrs else { return };
        if !std::mem::replace(&mut self.announced, true) {
            for (id, pad) in gilrs.gamepads() {
                devices.pad(id.into(), &describe(&pad), EventType::Connected);
            }
        }
        while let Some(event) = gilrs.next_event() {
            devices.pad(event.id.into(), &describe(&gilrs.gamepad(event.id)), event.event);
        }
    }

    /// Shakes a seat's pad, with a strength from 0 to 1, if the pad can and the options allow it.
    pub(crate) fn rumble(&mut self, devices: &Devices, seat: usize, strength: f32, ms: u32) {
        let (Some(gilrs), Some(wanted)) = (&mut self.gilrs, devices.pad_to_rumble(seat)) else { return };
        let found = gilrs.gamepads().find(|(id, pad)| usize::from(*id) == wanted && pad.is_ff_supported());
        let Some((id, _)) = found.filter(|_| ms > 0) else { return };
        let length = Ticks::from_ms(ms);
        let shake = BaseEffect {
            kind: BaseEffectType::Strong { magnitude: (strength.clamp(0.0, 1.0) * f32::from(u16::MAX)) as u16 },
            scheduling: Replay { play_for: length, ..Replay::default() },
            ..BaseEffect::default()
        };
        let effect = EffectBuilder::new().add_effect(shake).repeat(Repeat::For(length)).gamepads(&[id]).finish(gilrs);
        // A rumble that fails is not worth interrupting anyone for.
        if let Some(effect) = effect.ok().filter(|effect| effect.play().is_ok()) {
            self.rumbles.insert(wanted, effect);
        }
    }
}

impl Default for Gamepads {
    fn default() -> Self {
        Gamepads::new()
    }
}

fn describe(pad: &Gamepad<'_>) -> PadInfo {
    let clues = Clues {
        listed: pad.mapping_source() == MappingSource::SdlMappings,
        has_south: pad.button_code(Button::South).is_some(),
        has_uuid: pad.uuid() != [0; 16],
    };
    let system = std::env::consts::OS;
    PadInfo {
        name: name_on(system, pad.name(), pad.vendor_id().zip(pad.product_id())),
        mapped: clues.is_mapped_on(system),
    }
}

/// Windows gives unlike pads one name, and a set-up goes by the name. Their numbers are added as a browser adds them.
pub(super) fn name_on(system: &str, name: &str, numbers: Option<(u16, u16)>) -> String {
    let numbers = numbers.filter(|_| system == "windows");
    numbers.map_or(name.to_owned(), |(vendor, product)| format!("{name} (Vendor: {vendor:04x} Product: {product:04x})"))
}

/// gilrs claims that the driver maps every pad that is missing from its list. These say whether that is so.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clues {
    pub listed: bool,
    pub has_south: bool,
    pub has_uuid: bool,
}

impl Clues {
    pub(crate) fn is_mapped_on(self, system: &str) -> bool {
        self.listed
            || match system {
                // Only here do drivers name the buttons. Elsewhere gilrs calls the first one South, whatever it is.
                "linux" => self.has_south,
                // gilrs gives no UUID to a pad that Windows itself knows.
                "windows" => !self.has_uuid,
                _ => false,
            }
    }
}
