//! Which look of the day a level takes. Under the night sky it is dark in every phase, and only that sky moves on.

use super::{Picture, atlas::HOURS, scenery};
use crate::level::Level;

const NIGHT_SKY: &str = "garden_sky";

pub fn is_night_sky(picture: &Picture) -> bool {
    *picture.sprite == NIGHT_SKY
}

pub fn has_night_sky(pictures: &[&Picture]) -> bool {
    pictures.iter().any(|picture| is_night_sky(picture))
}

pub fn is_night(level: &Level) -> bool {
    has_night_sky(&scenery::shown_pictures(&level.scene.graph))
}

/// The look that everything but the night sky has in a phase.
pub fn hour(phase: u32, night: bool) -> u32 {
    if night { HOURS } else { phase }
}
