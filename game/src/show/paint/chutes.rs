//! Chutes, and what rolls down them.

use super::fruit;
use crate::run::View;
use crate::sprites::Painter;
use crate::toolbox::geometry::Point;

const BRACE_PX: usize = 32;

/// A slope is a row of upright slivers, because pixels may not be turned. A steep one needs wider pieces.
pub(crate) fn paint_trough(painter: &mut Painter, top: Point, bottom: Point) {
    let (across, down) = ((bottom.x - top.x).abs().ceil(), bottom.y - top.y);
    let (pieces, frame) = if 2.0 * across >= down { (across.max(1.0), 1) } else { (down, 0) };
    let at = |piece: usize| top.toward(bottom, piece as f32 / pieces);
    (0..=pieces as usize)
        .step_by(if frame == 1 { 1 } else { 4 })
        .for_each(|piece| painter.frame("chute_piece", frame, at(piece), false));
    (BRACE_PX / 2..pieces as usize).step_by(BRACE_PX).for_each(|piece| painter.sprite("chute_brace", at(piece)));
}

pub(crate) fn paint(painter: &mut Painter, view: &View) {
    for chute in &view.chutes {
        let (top, bottom) = (chute.at.moved(0.0, -8.0), chute.end.moved(0.0, -8.0));
        paint_trough(painter, top, bottom);
        painter.sprite("chute_end", chute.end);
        painter.sprite("chute_mouth", chute.at);
        for (cluster, ticks) in &chute.rolling {
            let at = top.toward(bottom, *ticks as f32 / chute.full_ticks.max(1) as f32);
            fruit::paint_cluster(painter, *cluster, at.moved(0.0, -12.0 - (ticks / 4 % 2) as f32));
        }
    }
}

pub(crate) fn paint_cues(painter: &mut Painter, view: &View, bold: &str) {
    for chute in &view.chutes {
        if view.players.iter().any(|player| player.carrying.is_some() && player.at.y < chute.end.y - 32.0) {
            painter.sprite(&format!("cue_load{bold}"), chute.at.moved(0.0, -36.0));
        }
    }
}
