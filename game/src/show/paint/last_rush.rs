//! The light of the last rush: the sun goes down, the edges of the screen glow, and eyes look in from the dark.

use crate::run::View;
use crate::sprites::{Painter, atlas};
use crate::toolbox::geometry::{Area, SCREEN_HEIGHT, SCREEN_WIDTH, point};

const SUNSET: u32 = 5;
const GLOW_PX: f32 = 24.0;
/// The sky hurries through each hour on its way in this long.
const TICKS_AN_HOUR: u32 = 12;

/// The time of day, which would be `usual` but for the rush.
pub(super) fn hour(usual: u32, view: &View) -> u32 {
    let hurried = usual + view.round.wave_ticks / TICKS_AN_HOUR;
    match usual {
        _ if !view.round.is_last_rush => usual,
        ..SUNSET => hurried.min(SUNSET),
        SUNSET => atlas::HOURS,
        // At dusk the sky flares up once more.
        _ => SUNSET,
    }
}

/// Behind the actors.
pub(super) fn paint(painter: &mut Painter, view: &View) {
    if !view.round.is_last_rush || !view.is_playing() {
        return;
    }
    let hidden = (GLOW_PX - view.round.wave_ticks as f32).max(0.0);
    painter.fill("rush_edge", Area::new(-hidden, 0.0, GLOW_PX, SCREEN_HEIGHT));
    painter.fill("rush_edge_right", Area::new(SCREEN_WIDTH - GLOW_PX + hidden, 0.0, GLOW_PX, SCREEN_HEIGHT));
    for (index, y) in (0..).zip([70.0, 96.0, 128.0, 164.0, 196.0, 236.0]) {
        let x = if index % 2 == 0 { 9.0 - hidden } else { SCREEN_WIDTH - 9.0 + hidden };
        painter.pose("rush_eyes", point(x, y), painter.ticks + 23 * index, false);
    }
}
