//! The well, the jugs, and how thirsty each vine is.

use super::villagers::CARRY_HEIGHT;
use crate::run::View;
use crate::sprites::Painter;

pub(crate) fn paint(painter: &mut Painter, view: &View) {
    view.wells
        .iter()
        .for_each(|well| painter.pose(if well.is_a_spring { "spring" } else { "well" }, well.at, painter.ticks, false));
    for vine in view.thirsts() {
        if vine.is_wilted {
            painter.sprite("vine_dry", vine.foot);
        } else if !vine.is_thirsty {
            painter.sprite("vine_wet", vine.foot);
        }
    }
}

pub(crate) fn paint_cues(painter: &mut Painter, view: &View) {
    for vine in view.thirsts().filter(|vine| vine.is_thirsty) {
        // The drop beats faster once the vine is quite dry.
        let haste = if vine.water <= 0 { 3 } else { 1 };
        painter.pose("cue_thirsty", vine.foot.moved(-18.0, -44.0), painter.ticks * haste, false);
    }
    for well in view.wells.iter().filter(|_| view.thirsts().any(|vine| vine.is_thirsty)) {
        painter.sprite("jug", well.at.moved(0.0, -54.0 - (painter.ticks / 15 % 2) as f32));
    }
    for player in view.players.iter().filter(|player| player.jug > 0) {
        painter.sprite("jug", player.at.moved(0.0, 3.0 - CARRY_HEIGHT));
    }
}
