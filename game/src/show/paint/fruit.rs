//! Clusters on the vine and on the ground.

use super::Painter;
use crate::run::View;
use crate::scripts::Ripeness;
use crate::scripts::fox::Mood;
use crate::toolbox::geometry::Point;

const BUD_TICKS: u32 = 40;

pub fn paint(painter: &mut Painter, view: &View) {
    for vine in &view.vines {
        let Some(fruit) = vine.fruit(vine.at) else { continue };
        let tugged = view.foxes.iter().any(|fox| fox.mood == Mood::Tugging && fox.target == Some(fruit.cluster.number));
        let sway = if tugged { [-1.0, 0.0, 1.0, 0.0][painter.ticks as usize / 3 % 4] } else { 0.0 };
        if fruit.cluster.ripeness == Ripeness::Blossom && vine.age < BUD_TICKS {
            painter.sprite("bud", fruit.at);
        } else {
            paint_cluster(painter, fruit.cluster.ripeness, fruit.at.moved(sway, 0.0));
        }
    }
    for drop in &view.drops {
        painter.sprite("shadow", drop.ground);
        paint_ripe(painter, drop.at.moved(0.0, -((painter.ticks / 15 % 2) as f32)));
    }
}

pub fn paint_cluster(painter: &mut Painter, ripeness: Ripeness, at: Point) {
    match ripeness {
        Ripeness::Blossom => painter.sprite("blossom", at),
        Ripeness::Unripe => painter.sprite("unripe", at),
        Ripeness::Ripe => paint_ripe(painter, at),
    }
}

/// The pale rim keeps dark grapes in sight against leaves and against the night.
pub fn paint_ripe(painter: &mut Painter, at: Point) {
    painter.sprite("ripe_glow", at);
    painter.sprite("ripe", at);
}

pub fn paint_cues(painter: &mut Painter, view: &View, bold: &str) {
    for fruit in view.fruit.iter().filter(|fruit| fruit.cluster.ripeness == Ripeness::Ripe) {
        if !bold.is_empty() {
            painter.sprite("cue_ripe_bold", fruit.at);
        }
        let ticks = painter.ticks + 17 * fruit.cluster.number;
        let (right, down) = [(-8.0, -6.0), (8.0, -2.0), (-6.0, 6.0), (6.0, -9.0)][ticks as usize / 25 % 4];
        painter.pose("sparkle", fruit.at.moved(right, down), ticks % 25, false);
    }
}
