//! Which look of the day a level takes. Under the night sky it is dark in every phase, and only that sky moves on.

use super::{Picture, atlas::HOURS};
use crate::level::Level;

const NIGHT_SKY: &str = "garden_sky";

pub fn is_night_sky(picture: &Picture) -> bool {
    *picture.sprite == NIGHT_SKY
}

pub fn is_night(level: &Level) -> bool {
    let mut pictures = level.scene.graph.linear_iter().filter_map(|node| node.cast::<Picture>());
    pictures.any(|picture| is_night_sky(picture) && picture.global_visibility() && picture.is_globally_enabled())
}

/// The look that everything but the night sky has in a phase.
pub fn hour(phase: u32, night: bool) -> u32 {
    if night { HOURS } else { phase }
}
