//! How the game stands, for `window.vineguard.state()`. Places are game pixels from the top left.

use crate::modes::{Mode, Twist};
use crate::scripts::{Ripeness, fox::Mood, raven::RavenMood};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Snapshot {
    pub screen: &'static str,
    pub paused: bool,
    pub tick: u32,
    pub phase: u32,
    pub juice_ml: u32,
    pub vat_ml: u32,
    pub spare: i32,
    pub level: String,
    pub mode: Mode,
    pub twist: Option<Twist>,
    pub to_beat_ml: Option<u32>,
    pub seed: u64,
    pub checksum: u32,
    pub notice: Option<String>,
    /// The row that the cursor is on, in a menu.
    pub selected: Option<String>,
    pub players: Vec<Player>,
    pub foxes: Vec<Fox>,
    pub ravens: Vec<Raven>,
    pub grapes: Vec<Grapes>,
    pub pistons: Vec<Piston>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Player {
    pub seat: usize,
    pub x: f32,
    pub y: f32,
    pub carrying: bool,
    pub bot: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Fox {
    pub x: f32,
    pub y: f32,
    pub mood: Mood,
    pub carrying: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Raven {
    pub x: f32,
    pub y: f32,
    pub mood: RavenMood,
    pub carrying: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Grapes {
    pub x: f32,
    pub y: f32,
    pub stage: Ripeness,
    pub dropped: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Piston {
    pub x: f32,
    pub y: f32,
    pub up: bool,
}
