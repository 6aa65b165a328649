//! Changes a pad's layout in the settings. Pads with the same name have the same layout.

use super::BUTTON_NAMES;
use super::binding::control_name;
use crate::storage::{PadInput, PadSettings, Settings};
use crate::toolbox::words::{Words, words};

/// Asks for left, right, jump and down in turn. It sets up an unknown pad, or remaps a known one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Calibration {
    name: String,
    inputs: Vec<PadInput>,
}

impl Calibration {
    pub(crate) fn new(name: &str) -> Calibration {
        Calibration { name: name.to_owned(), inputs: Vec::new() }
    }

    /// The control to ask for next, as an index into `BUTTON_NAMES`, or `None` when all four are known.
    pub(crate) fn wanted(&self) -> Option<usize> {
        Some(self.inputs.len()).filter(|&count| count < BUTTON_NAMES.len())
    }

    /// A line for the player, while there is something to ask for.
    pub(crate) fn prompt(&self) -> Option<Words> {
        self.wanted().map(|button| words!("bind-button", control = control_name(button)))
    }

    /// Takes a captured input. The settings change only with the fourth, so giving up halfway costs nothing.
    /// The `Err` is a line for the player, who is then asked for the same control again.
    pub(crate) fn take(&mut self, settings: &mut Settings, name: &str, input: PadInput) -> Result<(), Words> {
        if self.wanted().is_none() {
            return Ok(());
        }
        if name != self.name {
            return Err(words!("notice-other-pad"));
        }
        if let Some(button) = self.inputs.iter().position(|&taken| taken == input) {
            return Err(words!("notice-button-taken", control = control_name(button)));
        }
        self.inputs.push(input);
        if let Ok(inputs) = self.inputs.as_slice().try_into() {
            settings.pads.insert(self.name.clone(), PadSettings { buttons: Some(inputs), ..PadSettings::default() });
        }
        Ok(())
    }

    /// After the four controls, takes the pad's Start button. One of those four means that it has none.
    pub(crate) fn take_start(&self, settings: &mut Settings, name: &str, input: PadInput) -> Result<(), Words> {
        if name != self.name {
            return Err(words!("notice-other-pad"));
        }
        if let Some(pad) = settings.pads.get_mut(name) {
            pad.start =
                Some(input).filter(|input| matches!(input, PadInput::Button(_)) && !self.inputs.contains(input));
        }
        Ok(())
    }
}

/// Has the game take no notice of a pad, or listen to it again.
pub(crate) fn ignore_pad(settings: &mut Settings, name: &str, ignored: bool) {
    settings.pads.entry(name.to_owned()).or_default().ignored = ignored;
}

/// Splits a pad between two people, or makes it whole. Only a mapped pad has halves that we can tell apart.
pub(crate) fn share_pad(settings: &mut Settings, name: &str, shared: bool) {
    settings.pads.entry(name.to_owned()).or_default().shared = shared;
}

/// Forgets all that was chosen for a pad.
pub(crate) fn reset_pad(settings: &mut Settings, name: &str) {
    settings.pads.remove(name);
}
