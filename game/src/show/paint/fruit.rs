//! Clusters on the vine and on the ground.

use crate::run::View;
use crate::scripts::fox::Mood;
use crate::scripts::{Cluster, Ripeness};
use crate::sprites::Painter;
use crate::toolbox::geometry::{Point, cheapest};

const BUD_TICKS: u32 = 40;
/// A villager who stands at a vine brushes its cluster this far aside, so that both can be seen.
const BRUSH_PX: f32 = 17.0;

pub(crate) fn paint(painter: &mut Painter, view: &View) {
    for vine in &view.vines {
        let Some(fruit) = vine.fruit(vine.at) else { continue };
        let tugged = view.foxes.iter().any(|fox| fox.mood == Mood::Tugging && fox.target == Some(fruit.cluster.number));
        let sway = if tugged { [-1.0, 0.0, 1.0, 0.0][painter.ticks as usize / 3 % 4] } else { 0.0 };
        let at = fruit.at.moved(sway + brushed_aside(vine.at, view), 0.0);
        if fruit.cluster.ripeness == Ripeness::Blossom && vine.age < BUD_TICKS {
            painter.sprite("bud", at);
        } else {
            paint_cluster(painter, fruit.cluster, at);
        }
    }
    for drop in &view.drops {
        painter.sprite("shadow", drop.ground);
        paint_cluster(painter, drop.cluster, drop.at.moved(0.0, -((painter.ticks / 15 % 2) as f32)));
    }
}

fn brushed_aside(foot: Point, view: &View) -> f32 {
    let in_front = view.players.iter().filter(|player| (player.at.y - foot.y).abs() < 12.0);
    let Some(player) = cheapest(in_front, |player| (foot.x - player.at.x).abs()) else { return 0.0 };
    let gap = foot.x - player.at.x;
    (BRUSH_PX - gap.abs()).max(0.0).copysign(gap)
}

pub(crate) fn paint_cluster(painter: &mut Painter, cluster: Cluster, at: Point) {
    // The pale rim keeps dark grapes in sight against leaves and against the night.
    let sprites: &[&str] = match cluster.ripeness {
        Ripeness::Blossom => &["blossom"],
        Ripeness::Unripe => &["unripe"],
        Ripeness::Ripe if cluster.golden => &["golden_glow", "golden"],
        Ripeness::Ripe => &["ripe_glow", "ripe"],
    };
    sprites.iter().for_each(|sprite| painter.sprite(sprite, at));
}

pub(crate) fn paint_cues(painter: &mut Painter, view: &View, bold: &str) {
    for fruit in view.fruit.iter().filter(|fruit| fruit.cluster.ripeness == Ripeness::Ripe) {
        if !bold.is_empty() {
            painter.sprite("cue_ripe_bold", fruit.at);
        }
        let ticks = painter.ticks + 17 * fruit.cluster.number;
        let (right, down) = [(-8.0, -6.0), (8.0, -2.0), (-6.0, 6.0), (6.0, -9.0)][ticks as usize / 25 % 4];
        painter.pose("sparkle", fruit.at.moved(right, down), ticks % 25, false);
    }
}
