//! A giant cluster: swelling, dragged by one, or swinging from its pole between two.

use super::hazards;
use crate::run::View;
use crate::sprites::Painter;
use crate::toolbox::geometry::Area;

const HEIGHT: f32 = 42.0;

pub(crate) fn paint(painter: &mut Painter, view: &View) {
    for giant in view.giants.iter().filter(|giant| giant.grown > 0.0) {
        painter.sprite("shadow", giant.at);
        if !giant.is_ripe {
            // It rises out of its leaves.
            let at = giant.at.moved(0.0, HEIGHT * (1.0 - giant.grown));
            painter.clipped(Area::standing_at(giant.at, 64.0, 64.0), |painter| painter.sprite("giant", at));
            painter.sprite("bush", giant.at);
            continue;
        }
        let step = if giant.bearers > 0 { (painter.ticks / 6 % 2) as f32 } else { 0.0 };
        let lift = step + if giant.bearers >= 2 { 6.0 } else { 0.0 };
        painter.sprite("giant", giant.at.moved(0.0, -lift));
        painter.sprite("giant_pole", giant.at.moved(0.0, -lift - if giant.bearers >= 2 { 16.0 } else { 12.0 }));
    }
}

pub(crate) fn paint_cues(painter: &mut Painter, view: &View) {
    for giant in view.giants.iter().filter(|giant| giant.grown > 0.0 && giant.bearers < 2 && !giant.at_the_vat) {
        if giant.is_ripe {
            painter.sprite("cue_two", giant.at.moved(0.0, -HEIGHT - 16.0));
            let arrow = if giant.way < 0.0 { "icon_left" } else { "icon_right" };
            painter.sprite(arrow, giant.at.moved(giant.way * (22 + painter.ticks / 8 % 3) as f32, -HEIGHT - 16.0));
        } else {
            hazards::paint_gauge(painter, giant.at.moved(0.0, -HEIGHT - 8.0), giant.grown);
        }
    }
}
