//! Changes which keys make up the key sets. Every control always has one key, and no key has two jobs.

use super::key_names::usual_label;
use crate::storage::Settings;
use crate::toolbox::words::{Words, words};

/// The four controls, in the order of a key set.
pub(crate) const BUTTON_NAMES: [&str; 4] = ["left", "right", "jump", "down"];

pub(super) fn control_name(button: usize) -> Words {
    words!(format!("control-{}", BUTTON_NAMES[button]))
}

pub(super) type KeySets = [[String; 4]; 4];

/// Gives a control a new key. If another control had that key, the two swap, and the `Ok` says so.
/// The `Err` is a line for the player too, and then nothing has changed.
pub(crate) fn bind_key(settings: &mut Settings, set: usize, button: usize, code: &str) -> Result<Option<Words>, Words> {
    if matches!(code, "Escape" | "Enter" | "NumpadEnter" | "Space") {
        return Err(words!("notice-key-for-menus"));
    }
    if usual_label(code).is_none() {
        return Err(words!("notice-key-for-computer"));
    }
    let mut keys = playable(&settings.keys);
    let owner = place_of(&keys, code).filter(|&place| place != (set, button));
    let slot = keys.get_mut(set).and_then(|set| set.get_mut(button)).ok_or("There is no such control.")?;
    let old = std::mem::replace(slot, code.to_owned());
    let message = owner.map(|(set, button)| {
        keys[set][button] = old;
        words!("notice-keys-swapped", control = control_name(button), number = set + 1)
    });
    settings.keys = keys;
    Ok(message)
}

/// Puts all four key sets back as they started.
pub(crate) fn reset_keys(settings: &mut Settings) {
    settings.keys = Settings::default().keys;
}

/// The set and the button that a key belongs to.
pub(super) fn place_of(keys: &KeySets, code: &str) -> Option<(usize, usize)> {
    keys.as_flattened().iter().position(|key| key == code).map(|index| (index / 4, index % 4))
}

/// Mends key sets from a file that someone edited. A key that is unknown, kept or used twice gives way
/// to the control's usual key, or to another free one.
pub(super) fn playable(wanted: &KeySets) -> KeySets {
    let mut keys = KeySets::default();
    for (index, code) in wanted.as_flattened().iter().enumerate() {
        if usual_label(code).is_some() && place_of(&keys, code).is_none() {
            keys.as_flattened_mut()[index].clone_from(code);
        }
    }
    let usual = Settings::default().keys;
    let usual = usual.as_flattened();
    // Every gap is offered its own usual key first, then the next one along, and so on.
    for along in 0..usual.len() {
        for index in 0..usual.len() {
            let spare = &usual[(index + along) % usual.len()];
            if keys.as_flattened()[index].is_empty() && place_of(&keys, spare).is_none() {
                keys.as_flattened_mut()[index].clone_from(spare);
            }
        }
    }
    keys
}
