//! One connected pad, and what is held on it.

use std::collections::BTreeMap;

use gilrs::Button;

use super::pad_layout::{Layout, Part};
use super::pad_sticks::Lean;
use super::pad_watch::Watch;
use super::queue::Held;
use super::{Half, MenuKey};
use crate::storage::PadInput;

/// A push starts this much further out than it ends, so that a stick on the edge does not flutter.
const FLUTTER: f32 = 0.05;

/// A stick that leans no further than this is at rest. It is half way by default: worn sticks drift a long way.
pub(super) fn dead_zone(sensitivity: u8) -> f32 {
    1.0 - f32::from(sensitivity) / 10.0
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadInfo {
    pub name: String,
    /// Whether we know which button is which.
    pub mapped: bool,
}

/// A pad as the options screen lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConnectedPad {
    pub(crate) id: usize,
    pub(crate) name: String,
    pub(crate) mapped: bool,
    pub(crate) shared: bool,
    pub calibrated: bool,
    pub(crate) ignored: bool,
}

/// Where an axis is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zone {
    Low,
    Middle,
    High,
}

impl Zone {
    pub(crate) fn of(value: f32, before: Option<Zone>, dead_zone: f32) -> Zone {
        let side = if value < 0.0 { Zone::Low } else { Zone::High };
        let edge = if before == Some(side) { dead_zone } else { dead_zone + FLUTTER };
        if value.abs() > edge { side } else { Zone::Middle }
    }

    pub(crate) fn input(self, code: u32) -> Option<PadInput> {
        match self {
            Zone::Low => Some(PadInput::AxisDown(code)),
            Zone::Middle => None,
            Zone::High => Some(PadInput::AxisUp(code)),
        }
    }
}

#[derive(Debug)]
pub(super) struct Pad {
    pub info: PadInfo,
    pub layout: Layout,
    /// The inputs that are down and steering.
    pub down: BTreeMap<PadInput, Part>,
    /// By raw code. An axis is missing until it first moves.
    pub zones: BTreeMap<u32, Zone>,
    pub leans: BTreeMap<u32, Lean>,
    /// The axes that are pushed towards down, steeply or not.
    pub dipping: Vec<u32>,
    pub watch: Watch,
    /// Whether any button has been heard from yet.
    pub touched: bool,
}

impl Pad {
    pub(crate) fn new(info: PadInfo, layout: Layout, now: u64) -> Pad {
        let (down, zones, leans, dipping) = Default::default();
        Pad { info, layout, down, zones, leans, dipping, watch: Watch::new(now), touched: false }
    }

    /// Whether there is a hand behind it that we listen to.
    pub(crate) fn is_heard(&self) -> bool {
        self.layout != Layout::Ignored && !self.watch.muted && self.watch.echo_of.is_none()
    }

    pub(crate) fn plays(&self) -> bool {
        self.is_heard() && self.layout != Layout::Unknown
    }

    /// The zones are kept, so a stick that is still leaning has to be pushed afresh.
    pub(crate) fn release_all(&mut self) {
        self.down.clear();
        self.dipping.clear();
    }

    pub(crate) fn held(&self, half: Half) -> Held {
        let mut held = Held::default();
        for (&input, &part) in self.down.iter().filter(|&(_, &part)| self.layout.half_of(part) == half) {
            if let Some(meaning) = self.layout.meaning(input, part) {
                held.add(meaning);
            }
        }
        held
    }

    /// Start and Select work in every layout, on a pad where we know which they are.
    pub(crate) fn menu_button(&self, input: PadInput, part: Part) -> Option<MenuKey> {
        match part {
            _ if matches!(self.layout, Layout::Calibrated(own) if own.start == Some(input)) => Some(MenuKey::Pick),
            Part::Button(Button::Start) if self.info.mapped => Some(MenuKey::Pick),
            Part::Button(Button::Select) if self.info.mapped => Some(MenuKey::Back),
            _ => None,
        }
    }
}
