//! What each part of a pad does.
//!
//! | Layout | Run and drop | Jump |
//! |---|---|---|
//! | Whole | left stick or D-pad | any face button |
//! | Shared, left half | left stick or D-pad | up, or a left shoulder button |
//! | Shared, right half | right stick, or the face buttons as a D-pad | up, or a right shoulder button |
//! | Calibrated | the three inputs chosen | the input chosen |

use gilrs::{Axis, Button};

use super::queue::FOUR_BUTTONS;
use super::{Half, MenuKey, PadInfo};
use crate::storage::{PadInput, Settings};
use crate::toolbox::controls::Controls;

/// A button, or one end of an axis, by the name that gilrs gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Button(Button),
    Low(Axis),
    High(Axis),
}

impl Part {
    pub(crate) fn ends(axis: Axis) -> [Part; 2] {
        [Part::Low(axis), Part::High(axis)]
    }
}

/// The inputs that a player chose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Chosen {
    controls: [PadInput; 4],
    pub start: Option<PadInput>,
}

impl Chosen {
    /// Jump picks, as on any pad, and whatever is opposite down goes up a menu.
    fn meaning(self, input: PadInput, part: Part) -> Option<(Controls, MenuKey)> {
        let is_up = match (self.controls[3], input) {
            (PadInput::AxisDown(down), PadInput::AxisUp(up)) | (PadInput::AxisUp(down), PadInput::AxisDown(up)) => {
                down == up
            }
            _ => part == Part::Button(Button::DPadUp),
        };
        match self.controls.iter().position(|&own| own == input).map(|control| FOUR_BUTTONS[control]) {
            Some((Controls::JUMP, _)) => JUMP,
            None if is_up => UP,
            meaning => meaning,
        }
    }
}

const JUMP: Option<(Controls, MenuKey)> = Some((Controls::JUMP, MenuKey::Jump));
const UP: Option<(Controls, MenuKey)> = Some((Controls::NONE, MenuKey::Up));

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layout {
    Whole,
    Shared,
    Calibrated(Chosen),
    /// Guessing could make the player run off by themselves, so this does nothing.
    Unknown,
    Ignored,
}

impl Layout {
    pub(crate) fn choose(info: &PadInfo, settings: &Settings) -> Layout {
        // A set-up that was stored without the pad's numbers serves until it has one of its own.
        let unnumbered = || settings.pads.get(info.name.split_once(" (Vendor: ")?.0);
        let saved = settings.pads.get(&info.name).or_else(unnumbered).cloned().unwrap_or_default();
        match saved.buttons {
            _ if saved.ignored => Layout::Ignored,
            _ if saved.shared && info.mapped => Layout::Shared,
            // A file that someone edited may give one input two jobs.
            Some(inputs) if (1..4).all(|index| !inputs[..index].contains(&inputs[index])) => {
                Layout::Calibrated(Chosen { controls: inputs, start: saved.start })
            }
            _ if info.mapped => Layout::Whole,
            _ => Layout::Unknown,
        }
    }

    pub(crate) fn halves(self) -> &'static [Half] {
        match self {
            Layout::Whole | Layout::Calibrated(_) => &[Half::Whole],
            Layout::Shared => &[Half::Left, Half::Right],
            Layout::Unknown | Layout::Ignored => &[],
        }
    }

    /// Whose thumb is on a part.
    pub(crate) fn half_of(self, part: Part) -> Half {
        match self {
            Layout::Shared if is_on_the_left(part) => Half::Left,
            Layout::Shared => Half::Right,
            _ => Half::Whole,
        }
    }

    /// What an input does in play, and in a menu.
    pub(crate) fn meaning(self, input: PadInput, part: Part) -> Option<(Controls, MenuKey)> {
        match (self, part) {
            (Layout::Unknown | Layout::Ignored, _) => None,
            (Layout::Calibrated(chosen), _) => chosen.meaning(input, part),
            (Layout::Whole, Part::Button(Button::East)) => Some((Controls::JUMP, MenuKey::Cancel)),
            (Layout::Whole, Part::Button(button)) if button.is_action() => JUMP,
            (Layout::Whole, _) if is_on_the_left(part) => match direction(part)? {
                // A thumb that runs along a stick often strays upwards.
                (_, MenuKey::Up) => UP,
                meaning => Some(meaning),
            },
            (Layout::Whole, _) => None,
            (Layout::Shared, Part::Button(button)) if button.is_trigger() => JUMP,
            (Layout::Shared, _) => direction(part),
        }
    }
}

fn direction(part: Part) -> Option<(Controls, MenuKey)> {
    use Axis::{DPadX, DPadY, LeftStickX, LeftStickY, RightStickX, RightStickY};
    use Button::{DPadDown, DPadLeft, DPadRight, DPadUp, East, North, South, West};
    let [left, right, up, down] = FOUR_BUTTONS;
    match part {
        Part::Button(DPadLeft | West) | Part::Low(DPadX | LeftStickX | RightStickX) => Some(left),
        Part::Button(DPadRight | East) | Part::High(DPadX | LeftStickX | RightStickX) => Some(right),
        Part::Button(DPadUp | North) | Part::High(DPadY | LeftStickY | RightStickY) => Some(up),
        Part::Button(DPadDown | South) | Part::Low(DPadY | LeftStickY | RightStickY) => Some(down),
        _ => None,
    }
}

fn is_on_the_left(part: Part) -> bool {
    match part {
        Part::Button(Button::LeftTrigger | Button::LeftTrigger2 | Button::LeftThumb | Button::Select) => true,
        Part::Button(button) => button.is_dpad(),
        Part::Low(axis) | Part::High(axis) => {
            matches!(axis, Axis::LeftStickX | Axis::LeftStickY | Axis::DPadX | Axis::DPadY)
        }
    }
}
