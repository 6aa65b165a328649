//! Scarecrows, and the splashes of whoever wades through a slow patch.

use super::effects::Effects;
use crate::run::{Board, View};
use crate::scripts::scarecrow;
use crate::sprites::Painter;
use crate::toolbox::geometry::{Point, SCREEN};

const RING_DOTS: u32 = 24;
const GAUGE_FRAMES: u32 = 8;

pub(crate) fn paint(painter: &mut Painter, view: &View) {
    for scarecrow in &view.scarecrows {
        if scarecrow.ticks_left == 0 {
            painter.sprite("scarecrow", scarecrow.at);
            painter.sprite("cue_key", scarecrow.at.moved(0.0, -52.0));
            continue;
        }
        painter.sprite("scarecrow_wound", scarecrow.at);
        let left = (scarecrow.ticks_left - 1) as f32 / scarecrow.full_ticks.max(1) as f32;
        paint_gauge(painter, scarecrow.at.moved(0.0, -52.0), left);
        paint_ring(painter, scarecrow::middle(scarecrow.at), scarecrow.radius);
    }
}

/// A little clock face, which is `share` full.
pub(crate) fn paint_gauge(painter: &mut Painter, at: Point, share: f32) {
    painter.frame("cue_gauge", ((share * GAUGE_FRAMES as f32) as u32).min(GAUGE_FRAMES - 1), at, false);
}

/// Dots that march round whatever is guarded.
pub(crate) fn paint_ring(painter: &mut Painter, middle: Point, radius: f32) {
    for dot in 0..RING_DOTS {
        let turn = (dot as f32 + (painter.ticks % 40) as f32 / 40.0) / RING_DOTS as f32;
        let (down, across) = (turn * std::f32::consts::TAU).sin_cos();
        let at = middle.moved(across * radius, down * radius);
        if SCREEN.contains(at) {
            painter.sprite("cue_ring_dot", at);
        }
    }
}

pub(crate) fn splash(effects: &mut Effects, board: &Board, ticks: u32) {
    let players = board.view.players.iter().map(|player| (player.body, &board.layout.player_routes.gait));
    let foxes = board.view.foxes.iter().map(|fox| (fox.body, &board.layout.fox_routes.gait));
    for (body, gait) in players.chain(foxes).filter(|(body, _)| ticks.is_multiple_of(12) && body.speed.x != 0.0) {
        if board.layout.terrain.pace_at(body.feet, gait) < 1.0 {
            effects.once("wade", body.feet.moved(0.0, -9.0));
        }
    }
}
