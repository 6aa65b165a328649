//! Picks each fox's pose, and marks what it is up to.

use super::{Painter, fruit, villagers};
use crate::run::{Board, View};
use crate::scripts::fox::{FoxState, Mood};
use crate::toolbox::geometry::{SCREEN_WIDTH, point};

pub fn paint(painter: &mut Painter, board: &Board) {
    for fox in &board.view.foxes {
        let (ticks, left) = (fox.mood_ticks, fox.body.facing_left);
        if fox.mood == Mood::Peeking {
            // It slides in from behind the edge.
            let hidden = 20_u32.saturating_sub(2 * ticks) as f32;
            painter.pose("fox_peek", point(if left { SCREEN_WIDTH + hidden } else { -hidden }, fox.at.y), ticks, left);
            continue;
        }
        villagers::paint_shadow_below(painter, board, fox.at);
        match pose(fox) {
            leap @ ("fox_leap" | "fox_carry_leap") => {
                painter.frame(leap, u32::from(fox.body.speed.y > 0.0), fox.at, left)
            }
            pose => painter.pose(pose, fox.at, ticks, left),
        }
        if let Some(cluster) = fox.carrying {
            fruit::paint_cluster(painter, cluster.ripeness, fox.mouth());
        }
    }
}

fn pose(fox: &FoxState) -> &'static str {
    match (fox.mood, fox.body.ground) {
        (Mood::Startled, _) => "fox_startle",
        (Mood::Carrying, None) => "fox_carry_leap",
        (_, None) => "fox_leap",
        (Mood::Carrying, _) => "fox_carry",
        (Mood::Tugging, _) => "fox_tug",
        (Mood::Taunting, _) => "fox_taunt",
        (Mood::Fleeing, _) => "fox_flee",
        (Mood::Peeking | Mood::Hunting | Mood::Leaving, _) => "fox_trot",
    }
}

pub fn paint_cues(painter: &mut Painter, view: &View, bold: &str) {
    for fox in &view.foxes {
        let above = point(fox.at.x.clamp(12.0, SCREEN_WIDTH - 12.0), fox.at.y - 32.0);
        match fox.mood {
            Mood::Peeking => painter.sprite(&format!("cue_alert{bold}"), above),
            Mood::Carrying => painter.sprite(&format!("cue_thief{bold}"), above),
            Mood::Startled => painter.sprite("sweat", above.moved(0.0, 4.0)),
            _ => {}
        }
        if let Some(fruit) = fox.target.and_then(|number| view.fruit(number)) {
            // The mark beats faster once the fox has its teeth in.
            let haste = if fox.mood == Mood::Hunting { 1 } else { 3 };
            painter.pose(&format!("cue_target{bold}"), fruit.at, painter.ticks * haste, false);
            painter.sprite("cue_paw", fruit.at.moved(0.0, -20.0));
        }
    }
}
