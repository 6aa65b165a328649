//! The options that the game remembers, and what they start as.
//!
//! To add one, give it a field and a default here. If it is a number, give it a range too.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::scripts::Difficulty;

/// The lowest and highest value of each number.
pub(super) const RANGES: [(&str, u32, u32); 7] = [
    ("music_volume", 0, 10),
    ("effects_volume", 0, 10),
    ("stick_sensitivity", 2, 8),
    ("speed_percent", 50, 100),
    ("start_phase", 1, u32::MAX),
    ("hats", 0, u8::MAX as u32),
    ("phases_reached", 0, u32::MAX),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to 10.
    pub music_volume: u8,
    /// From 0 to 10.
    pub effects_volume: u8,
    pub(crate) fullscreen: bool,
    /// Scale the picture by whole numbers only, instead of filling the window.
    pub(crate) whole_pixels: bool,
    pub(crate) shake: bool,
    pub(crate) flashes: bool,
    pub high_contrast: bool,
    pub large_text: bool,
    pub(crate) rumble: bool,
    /// From 2 to 8. A higher one needs less of a push.
    pub(crate) stick_sensitivity: u8,
    pub verses: bool,
    /// From 50 to 100.
    pub speed_percent: u8,
    pub gentle_foxes: bool,
    pub cannot_lose: bool,
    /// 1 or more.
    pub(crate) start_phase: u32,
    /// By seat.
    pub hold_to_hop: [bool; 4],
    /// By seat.
    pub little_ones: [bool; 4],
    /// The one that was last chosen on the Year's map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// By seat. 0 is no hat.
    pub hats: [u8; 4],
    /// The highest phase reached, by level. It only ever goes up.
    pub(crate) phases_reached: BTreeMap<String, u32>,
    /// The last team name used.
    pub team: String,
    /// The level that was last chosen: a shipped one's name, or the path of a file.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) level: String,
    /// The code of the language that was chosen. With none, the game follows the system.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub language: String,
    /// For each key set, the W3C codes of left, right, jump and down.
    pub keys: [[String; 4]; 4],
    /// By the pad's name.
    pub pads: BTreeMap<String, PadSettings>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PadSettings {
    /// Two people hold one end each.
    pub(crate) shared: bool,
    /// Left, right, jump and down, or `None` for the pad's usual layout.
    pub(crate) buttons: Option<[PadInput; 4]>,
    /// The Start button of a pad that does not say which that is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<PadInput>,
    /// Nothing that it sends counts.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) ignored: bool,
}

/// A button, or one direction of a stick, by the raw code that the pad sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PadInput {
    Button(u32),
    AxisUp(u32),
    AxisDown(u32),
}

impl Settings {
    /// Being a little one includes it.
    pub(crate) fn holds_to_hop(&self, seat: usize) -> bool {
        self.hold_to_hop[seat] || self.little_ones[seat]
    }

    /// A household that needed gentler foxes starts on Gentle, which takes their place in the Year.
    pub(crate) fn usual_difficulty(&self) -> Difficulty {
        self.difficulty.or(self.gentle_foxes.then_some(Difficulty::Gentle)).unwrap_or_default()
    }
}

impl Default for Settings {
    fn default() -> Self {
        let keys = [
            ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
            ["KeyA", "KeyD", "KeyW", "KeyS"],
            ["KeyG", "KeyJ", "KeyY", "KeyH"],
            ["KeyL", "Quote", "KeyP", "Semicolon"],
        ];
        Self {
            music_volume: 7,
            effects_volume: 8,
            fullscreen: false,
            // A browser's toolbars leave a laptop just under 720 rows, where whole pixels would halve the picture.
            whole_pixels: cfg!(not(target_arch = "wasm32")),
            shake: true,
            flashes: true,
            high_contrast: false,
            large_text: false,
            rumble: true,
            stick_sensitivity: 5,
            verses: true,
            speed_percent: 100,
            gentle_foxes: false,
            cannot_lose: false,
            start_phase: 1,
            hold_to_hop: [false; 4],
            little_ones: [false; 4],
            difficulty: None,
            hats: [0; 4],
            phases_reached: BTreeMap::new(),
            team: String::new(),
            level: String::new(),
            language: String::new(),
            keys: keys.map(|set| set.map(String::from)),
            pads: BTreeMap::new(),
        }
    }
}
