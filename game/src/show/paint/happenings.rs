//! Announces each happening, and paints the weather of those that have any.

use crate::run::View;
use crate::scripts::Happening;
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN, SCREEN_WIDTH, point};

const MIDDLE: f32 = SCREEN_WIDTH / 2.0;
/// The herald stays this long after its happening has begun.
const LINGER_TICKS: i32 = 60;
const RAIN_TICKS: i32 = 330;

/// Behind the fruit and the actors.
pub(crate) fn paint(painter: &mut Painter, view: &View) {
    let Some(now) = view.round.happening else { return };
    match now.what {
        Happening::Shower if now.ticks > RAIN_TICKS => painter.sprite("rainbow", point(MIDDLE, 70.0)),
        Happening::Shower => {
            if now.ticks >= 0 {
                painter.fill("rain", SCREEN);
            }
            // The clouds roll down as the shower is announced, and lift as it ends.
            let hidden = (-now.ticks / 4).max(now.ticks + 40 - RAIN_TICKS).max(0) as f32;
            let drift = (painter.ticks / 4 % 64) as f32;
            for (left, top) in [(drift - 64.0, 14.0), (-drift, -2.0)] {
                painter.fill("rain_cloud", Area::new(left, top - hidden, SCREEN_WIDTH + 64.0, 24.0));
            }
        }
        Happening::Golden if now.ticks < 0 => painter.sprite("golden_glow", now.at.moved(0.0, -20.0)),
        _ => {}
    }
}

/// It hangs below any happening's card.
fn paint_the_coming_act(painter: &mut Painter, view: &View) {
    if view.round.change.is_some_and(|change| change.ticks < 0) {
        let is_below = view.round.happening.is_some_and(|now| now.ticks < LINGER_TICKS);
        let tremble = [0.0, 1.0, 0.0, -1.0][painter.ticks as usize / 3 % 4];
        let plate = Area::standing_at(point(MIDDLE + tremble, if is_below { 102.0 } else { 62.0 }), 36.0, 34.0);
        painter.rectangle(plate.grown(2.0), Ink::ORANGE);
        painter.fill("panel_dark", plate);
        painter.sprite("herald_act", plate.centre());
    }
}

pub(crate) fn paint_cues(painter: &mut Painter, view: &View, bold: &str) {
    paint_the_coming_act(painter, view);
    let Some(now) = view.round.happening.filter(|now| now.ticks < LINGER_TICKS) else { return };
    let bob = [0.0, 1.0, 2.0, 1.0][painter.ticks as usize / 6 % 4];
    let (herald, on_right) = (format!("herald_{}", now.what.as_ref().to_lowercase()), now.at.x > MIDDLE);
    let plate = Area::standing_at(point(MIDDLE, 62.0 + bob), 36.0, 34.0);
    // Good news is on a pale card and trouble on a dark one, so neither relies on colour.
    painter.rectangle(plate.grown(1.0), if now.what.is_good() { Ink::GOLD } else { Ink::RED });
    painter.fill(if now.what.is_good() { "card" } else { "panel_dark" }, plate);
    painter.sprite(&herald, plate.centre());
    match now.what {
        Happening::Shower => {}
        Happening::Raid => {
            let at = point(if on_right { SCREEN_WIDTH - 26.0 - 2.0 * bob } else { 26.0 + 2.0 * bob }, now.at.y - 46.0);
            painter.pose(&format!("cue_raid{bold}"), at, painter.ticks, on_right);
        }
        _ => {
            painter.sprite(&herald, point(now.at.x.clamp(16.0, SCREEN_WIDTH - 16.0), (now.at.y - 52.0).max(36.0) + bob))
        }
    }
}
