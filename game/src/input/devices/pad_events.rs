//! What a gilrs event does: pads come and go, and their buttons go down and up.

use crate::toolbox::words::words;
use gilrs::EventType;

use super::pad::Pad;
use super::pad_layout::{Layout, Part};
use super::{Captured, ConnectedPad, Devices, MenuKey, PadInfo, Signal, Source, Waiting};
use crate::storage::{PadInput, Settings};

impl Devices {
    /// A pad does not have to say `Connected` first: one that was plugged in before launch never does.
    pub fn pad(&mut self, id: usize, info: &PadInfo, event: EventType) {
        match event {
            EventType::Connected => self.connect(id, info),
            EventType::Disconnected => self.disconnect(id),
            EventType::ButtonPressed(button, code) | EventType::ButtonReleased(button, code) => {
                self.connect(id, info);
                let pressed = matches!(event, EventType::ButtonPressed(..));
                self.button(id, PadInput::Button(code.into_u32()), Part::Button(button), pressed);
            }
            EventType::AxisChanged(axis, value, code) => {
                self.connect(id, info);
                self.axis(id, Part::ends(axis), code.into_u32(), value);
            }
            _ => {}
        }
    }

    pub fn connected_pads(&self) -> Vec<ConnectedPad> {
        let describe = |(&id, pad): (&usize, &Pad)| ConnectedPad {
            id,
            name: pad.info.name.clone(),
            mapped: pad.info.mapped,
            shared: pad.layout == Layout::Shared,
            calibrated: matches!(pad.layout, Layout::Calibrated(_)),
            ignored: pad.layout == Layout::Ignored,
        };
        self.pads.iter().map(describe).collect()
    }

    /// The pad to shake for a seat, if it has one and rumble is on.
    pub(super) fn pad_to_rumble(&self, seat: usize) -> Option<usize> {
        match self.seat_source(seat)? {
            Source::Pad { id, .. } if self.settings.rumble && !self.pad_lost(seat) => Some(id),
            _ => None,
        }
    }

    pub(super) fn configure_pads(&mut self, settings: &Settings) {
        for (&id, pad) in &mut self.pads {
            let layout = Layout::choose(&pad.info, settings);
            if layout != pad.layout {
                for &half in pad.layout.halves() {
                    self.queues.remove(&Some(Source::Pad { id, half }));
                }
                self.seats.regroup(id, pad.layout.halves(), layout.halves());
                pad.release_all();
                pad.layout = layout;
            }
        }
    }

    pub(super) fn connect(&mut self, id: usize, info: &PadInfo) {
        if self.pads.get(&id).is_some_and(|pad| pad.info == *info) {
            return;
        }
        // Another pad may have had this number.
        self.disconnect(id);
        let layout = Layout::choose(info, &self.settings);
        self.pads.insert(id, Pad::new(info.clone(), layout, self.ticks));
        if layout == Layout::Ignored {
            return;
        }
        let Some(&half) = layout.halves().first() else {
            return self.send(Signal::Notice(words!("notice-unknown-pad")));
        };
        let mut seats: Vec<usize> =
            layout.halves().iter().filter_map(|&half| self.seats.adopt_own(id, half, &info.name)).collect();
        if seats.is_empty() {
            seats.extend(self.seats.adopt_any(Source::Pad { id, half }));
        }
        for seat in seats {
            self.send(Signal::PadBack { seat });
        }
    }

    pub(super) fn disconnect(&mut self, id: usize) {
        let Some(pad) = self.pads.remove(&id) else { return };
        for &half in pad.layout.halves() {
            let source = Source::Pad { id, half };
            self.queues.remove(&Some(source));
            if let Some(seat) = self.seats.lose(source, &pad.info.name) {
                self.send(Signal::PadLost { seat });
            }
        }
    }

    pub(super) fn button(&mut self, id: usize, input: PadInput, part: Part, pressed: bool) {
        let Some(pad) = self.pads.get_mut(&id) else { return };
        // A browser hides a pad until a button is down, so all we hear of that first press is its end.
        let first = !std::mem::replace(&mut pad.touched, true);
        if !pressed && !first {
            return self.release(id, input);
        }
        pad.watch.note_press(input, self.ticks);
        if pad.layout == Layout::Ignored {
            if first {
                let notice = words!("notice-pad-ignored", pad = format!("{:.40}", pad.info.name));
                self.send(Signal::Notice(notice));
            }
        } else if self.capture.is_some() {
            if pressed && pad.is_heard() {
                let captured = Captured::Pad { name: pad.info.name.clone(), input };
                let cancelled = pad.info.mapped && pad.menu_button(input, part).is_some();
                self.end_capture(if cancelled { Captured::Cancelled } else { captured });
            }
        } else if !pad.plays() {
            if !pad.watch.muted {
                pad.watch.doubt(self.ticks);
            }
        } else if pressed {
            self.press(id, input, part);
        } else {
            let source = Some(Source::Pad { id, half: pad.layout.half_of(part) });
            self.waiting.push(Waiting::Press { source, key: None, start: false });
        }
    }

    pub(super) fn press(&mut self, id: usize, input: PadInput, part: Part) {
        let Some(pad) = self.pads.get_mut(&id) else { return };
        if pad.down.insert(input, part).is_some() {
            return;
        }
        let half = pad.layout.half_of(part);
        let source = Some(Source::Pad { id, half });
        let menu_button = pad.menu_button(input, part).filter(|_| pad.layout.meaning(input, part).is_none());
        let (held, may_steer) = (pad.held(half), pad.watch.may_steer());
        let key = self.hold(source, held).or(menu_button).filter(|_| may_steer);
        self.waiting.push(Waiting::Press { source, key, start: key == Some(MenuKey::Pick) });
    }

    pub(super) fn release(&mut self, id: usize, input: PadInput) {
        let Some(pad) = self.pads.get_mut(&id) else { return };
        let Some(part) = pad.down.remove(&input) else { return };
        let half = pad.layout.half_of(part);
        let held = pad.held(half);
        self.hold(Some(Source::Pad { id, half }), held);
    }
}
