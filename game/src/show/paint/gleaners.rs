//! Gleaners, what they ask for, and the ring that they guard.

use super::hazards;
use crate::run::View;
use crate::scripts::gleaner::GleanerMood;
use crate::sprites::Painter;

pub(crate) fn paint(painter: &mut Painter, view: &View) {
    for her in view.gleaners.iter().filter(|her| !her.is_away()) {
        let pose = match her.mood {
            _ if her.is_walking => "gleaner_walk",
            GleanerMood::Thanking => "gleaner_thank",
            GleanerMood::Guarding => "gleaner_guard",
            _ => "gleaner_wait",
        };
        painter.sprite("shadow", her.at);
        painter.pose(pose, her.at, painter.ticks, her.facing_left);
        if her.mood == GleanerMood::Guarding {
            hazards::paint_ring(painter, her.at, her.radius);
        }
    }
}

pub(crate) fn paint_cues(painter: &mut Painter, view: &View) {
    for her in view.gleaners.iter().filter(|her| her.is_asking()) {
        painter.sprite("cue_gleaner", her.at.moved(0.0, -42.0));
        hazards::paint_gauge(painter, her.at.moved(19.0, -42.0), her.time_left);
    }
}
