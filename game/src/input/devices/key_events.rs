//! What a key press does: it is captured, or it types, or it steers.

use super::binding::playable;
use super::key_names::{ARROWS, is_character};
use super::{Captured, Devices, KeyPress, MenuKey, Signal, Source, Waiting};
use crate::storage::Settings;
use crate::toolbox::words::words;

impl Devices {
    pub fn key(&mut self, key: KeyPress) {
        self.keyboard.learn_label(&key);
        self.keys.extend((key.pressed && !key.repeat).then(|| key.clone()));
        if !key.pressed {
            if self.keyboard.down.remove(&key.code) {
                self.key_set_changed(&key.code);
            }
        } else if self.capture.is_some() {
            if !key.repeat {
                self.end_capture(if key.code == "Escape" { Captured::Cancelled } else { Captured::Key(key.code) });
            }
        } else if self.typing && key.code == "Backspace" {
            self.send(Signal::Erase);
        } else if self.typing && (key.printable().is_some() || is_character(&key.code)) {
            // An accent key types nothing until the next key, but it must not steer either.
            if let Some(text) = key.printable() {
                self.send(Signal::Typed(text.to_owned()));
            }
        } else if !key.repeat {
            self.steer(&key.code);
        }
    }

    /// While typing, keys that type do nothing else. Arrows, Enter, Esc and pads still steer.
    pub(crate) fn set_typing(&mut self, typing: bool) {
        if typing && !self.typing {
            self.queues.values_mut().for_each(|queue| queue.stop_repeating());
        }
        self.typing = typing;
    }

    /// Short keycap text. It shows the layout's own letter once that key has been pressed.
    pub(crate) fn key_label(&self, set: usize, button: usize) -> String {
        self.keyboard.code(set, button).and_then(|code| self.keyboard.label(code)).unwrap_or_default()
    }

    pub(crate) fn key_held(&self, set: usize, button: usize) -> bool {
        self.keyboard.code(set, button).is_some_and(|code| self.keyboard.down.contains(code))
    }

    /// How many keys of the four sets are down. Many keyboards cannot report more than a few.
    pub(crate) fn keys_held(&self) -> usize {
        self.keyboard.sets.as_flattened().iter().filter(|&code| self.keyboard.down.contains(code)).count()
    }

    /// Whether the game acts on a key, so that a browser must not.
    pub(crate) fn uses_key(&self, code: &str) -> bool {
        self.keyboard.set_of(code).is_some()
            || ARROWS.contains(&code)
            || menu_key(code).is_some()
            || code == "Space"
            || (self.typing && code == "Backspace")
            || ((self.typing || self.capture.is_some()) && is_character(code))
    }

    pub(super) fn configure_keys(&mut self, settings: &Settings) {
        let sets = playable(&settings.keys);
        if sets != settings.keys && settings.keys != self.settings.keys {
            self.send(Signal::Notice(words!("notice-keys-replaced")));
        }
        if sets != self.keyboard.sets {
            self.keyboard.sets = sets;
            self.keyboard.down.clear();
            self.queues.retain(|source, _| matches!(source, Some(Source::Pad { .. } | Source::Touch(_))));
        }
    }

    fn steer(&mut self, code: &str) {
        if let Some(key) = menu_key(code) {
            self.send(Signal::Menu { key, seat: None });
        } else if self.uses_key(code) && self.keyboard.down.insert(code.to_owned()) {
            let (source, key) = self.key_set_changed(code);
            self.waiting.push(Waiting::Press { source, key, start: false });
        } else if code == "Space" {
            self.send(Signal::Space);
        } else if !self.uses_key(code) && is_character(code) {
            self.send(Signal::Stray);
        }
    }

    /// Returns the key's set, and the menu key that has just gone down on it.
    fn key_set_changed(&mut self, code: &str) -> (Option<Source>, Option<MenuKey>) {
        let set = self.keyboard.set_of(code);
        let source = set.map(Source::Keys);
        (source, self.hold(source, self.keyboard.held(set)))
    }
}

/// The keys that belong to everyone.
fn menu_key(code: &str) -> Option<MenuKey> {
    match code {
        "Enter" | "NumpadEnter" => Some(MenuKey::Pick),
        "Escape" => Some(MenuKey::Back),
        _ => None,
    }
}
