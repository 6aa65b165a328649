//! Chutes, and what rolls down them.

use super::fruit;
use crate::run::View;
use crate::sprites::Painter;

const PIECE_PX: f32 = 4.0;

pub(crate) fn paint(painter: &mut Painter, view: &View) {
    for chute in &view.chutes {
        let (top, bottom) = (chute.at.moved(0.0, -8.0), chute.end.moved(0.0, -8.0));
        // A slope is a staircase of short level pieces, because pixels may not be turned.
        let pieces = ((bottom.x - top.x).abs().max(bottom.y - top.y) / PIECE_PX).ceil() as u32;
        (0..=pieces).for_each(|piece| painter.sprite("chute_piece", top.toward(bottom, piece as f32 / pieces as f32)));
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
