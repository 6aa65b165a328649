//! What the devices tell the rest of the game.

use super::KeyPress;
use crate::storage::PadInput;
use crate::toolbox::controls::{Controls, SEATS};
use crate::toolbox::words::Words;

/// Every menu must work with the first four alone: they are all that a key set has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuKey {
    Left,
    Right,
    /// A key set's jump key, or up on a pad.
    Up,
    Down,
    /// A pad's jump button.
    Jump,
    /// A pad's B. It jumps too, but in a menu it goes back.
    Cancel,
    /// Enter or a pad's Start.
    Pick,
    /// Esc or a pad's Select.
    Back,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Signal {
    /// A press. The four directions repeat while they are held.
    Menu {
        key: MenuKey,
        seat: Option<usize>,
    },
    /// A pad's Start, sent straight after its `Pick`, so that play can pause on it.
    Start,
    /// It begins the harvest from the lobby. Anywhere else it is a key that a child hits.
    Space,
    /// A letter or a digit that is in no key set.
    Stray,
    /// The text of a key press, while typing.
    Typed(String),
    /// Backspace, while typing.
    Erase,
    Joined {
        seat: usize,
    },
    /// The seat's pad was unplugged. The seat is kept.
    PadLost {
        seat: usize,
    },
    PadBack {
        seat: usize,
    },
    /// A button was pressed on a pad that can do nothing, not even steer a menu, until it is calibrated.
    UnknownPad {
        name: String,
    },
    /// The answer to `Devices::capture`.
    Captured(Captured),
    /// One short line for the player.
    Notice(Words),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Captured {
    /// A key's W3C code, for `bind_key`.
    Key(String),
    /// For `Calibration::take`.
    Pad { name: String, input: PadInput },
    /// Esc, or a known pad's Start or Select.
    Cancelled,
}

/// One tick's worth of input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Poll {
    /// `None` where nobody sits.
    pub controls: [Option<Controls>; SEATS],
    /// Oldest first.
    pub(crate) signals: Vec<Signal>,
    /// How many of the last signals are repeats of held keys, and not presses.
    pub(crate) repeats: usize,
    /// Every key that went down, whether or not it means anything.
    pub(crate) keys: Vec<KeyPress>,
    /// Any key or button went down.
    pub(crate) touched: bool,
}
