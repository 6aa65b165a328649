//! Which keys are down, and what is printed on them.
//!
//! Keys are known by their position, so the same four work on any layout.

use std::collections::{BTreeMap, BTreeSet};

use super::binding::{KeySets, place_of};
use super::key_names::{ARROWS, is_character, usual_label};
use super::queue::{FOUR_BUTTONS, Held};
use crate::storage::Settings;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyPress {
    /// The W3C name of the key's position, such as "KeyA".
    pub code: String,
    pub pressed: bool,
    /// The system is repeating a held key.
    pub repeat: bool,
    pub text: Option<String>,
}

impl KeyPress {
    /// What the key types. Enter, Esc and Backspace come with text too, but not of a kind that can be shown.
    pub(crate) fn printable(&self) -> Option<&str> {
        self.text.as_deref().filter(|text| !text.is_empty() && !text.contains(char::is_control))
    }
}

#[derive(Debug)]
pub(super) struct Keyboard {
    pub sets: KeySets,
    /// The keys that are down and steering.
    pub down: BTreeSet<String>,
    /// Shift and its like, which change what other keys type.
    modifiers: BTreeSet<String>,
    labels: BTreeMap<String, char>,
}

impl Default for Keyboard {
    fn default() -> Self {
        let sets = Settings::default().keys;
        Keyboard { sets, down: BTreeSet::new(), modifiers: BTreeSet::new(), labels: BTreeMap::new() }
    }
}

impl Keyboard {
    pub(crate) fn release_all(&mut self) {
        self.down.clear();
        self.modifiers.clear();
    }

    pub(crate) fn set_of(&self, code: &str) -> Option<usize> {
        place_of(&self.sets, code).map(|(set, _)| set)
    }

    pub(crate) fn code(&self, set: usize, button: usize) -> Option<&str> {
        Some(self.sets.get(set)?.get(button)?)
    }

    /// What a key set holds, or with `None`, the arrow keys that are in no set.
    pub(crate) fn held(&self, set: Option<usize>) -> Held {
        let codes = set.map_or(ARROWS, |set| self.sets[set].each_ref().map(String::as_str));
        let mut held = Held::default();
        for (code, meaning) in codes.into_iter().zip(FOUR_BUTTONS) {
            if self.down.contains(code) && self.set_of(code) == set {
                held.add(meaning);
            }
        }
        held
    }

    /// The only way to find out what is printed on a key is to see what it types.
    pub(crate) fn learn_label(&mut self, key: &KeyPress) {
        if ["Shift", "Alt", "Control"].iter().any(|modifier| key.code.starts_with(modifier)) {
            if key.pressed {
                self.modifiers.insert(key.code.clone());
            } else {
                self.modifiers.remove(&key.code);
            }
        }
        if !self.modifiers.is_empty() || !is_character(&key.code) {
            return;
        }
        if let Some(typed) = key.printable().and_then(|text| only(text.trim().chars())) {
            // The capital of ß is two letters, and its key shows ß.
            self.labels.insert(key.code.clone(), only(typed.to_uppercase()).unwrap_or(typed));
        }
    }

    pub(crate) fn label(&self, code: &str) -> Option<String> {
        self.labels.get(code).map(char::to_string).or_else(|| usual_label(code))
    }
}

fn only(mut letters: impl Iterator<Item = char>) -> Option<char> {
    letters.next().filter(|_| letters.next().is_none())
}
