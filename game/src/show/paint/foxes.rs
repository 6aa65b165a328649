//! Picks each fox's pose, and marks what it is up to.

use super::{fruit, villagers};
use crate::run::{Board, View};
use crate::scripts::fox::{FoxState, Mood};
use crate::sprites::Painter;
use crate::toolbox::geometry::{SCREEN_WIDTH, point};

pub(crate) fn paint(painter: &mut Painter, board: &Board) {
    for fox in &board.view.foxes {
        let (ticks, left) = (fox.mood_ticks, fox.body.facing_left);
        let sprite = format!("{}_{}", if fox.cub { "cub" } else { "fox" }, pose(fox));
        if fox.mood == Mood::Peeking {
            // It slides in from behind the edge.
            let hidden = 20_u32.saturating_sub(2 * ticks) as f32;
            painter.pose(&sprite, point(if left { SCREEN_WIDTH + hidden } else { -hidden }, fox.at.y), ticks, left);
            continue;
        }
        villagers::paint_shadow_below(painter, board, fox.at);
        if fox.body.ground.is_none() && fox.mood != Mood::Startled {
            painter.frame(&sprite, u32::from(fox.body.speed.y > 0.0), fox.at, left);
        } else {
            painter.pose(&sprite, fox.at, ticks, left);
        }
        if let Some(cluster) = fox.carrying {
            // A gloating fox tosses it up, so that its face can be seen.
            let toss = [0.0, 3.0, 4.0, 3.0][ticks as usize / 6 % 4];
            let at = if fox.is_gloating { fox.mouth().moved(0.0, -22.0 - toss) } else { fox.mouth() };
            fruit::paint_cluster(painter, cluster, at);
        }
    }
}

fn pose(fox: &FoxState) -> &'static str {
    match (fox.mood, fox.body.ground) {
        (Mood::Peeking, _) => "peek",
        (Mood::Startled, _) if fox.frozen_ticks > 0 => "freeze",
        (Mood::Startled, _) if fox.tumbles_to.is_none() => "startle",
        (Mood::Startled, None) => "tumble",
        (Mood::Startled, _) => "dizzy",
        (Mood::Carrying, _) if fox.is_gloating => "gloat",
        (Mood::Carrying, None) => "carry_leap",
        (_, None) => "leap",
        (Mood::Carrying, _) => "carry",
        (Mood::Tugging, _) => "tug",
        (Mood::Taunting, _) => "taunt",
        (Mood::Fleeing, _) => "flee",
        (Mood::Hunting | Mood::Leaving, _) => "trot",
    }
}

pub(crate) fn paint_cues(painter: &mut Painter, view: &View, bold: &str) {
    for fox in &view.foxes {
        let above = point(fox.at.x.clamp(12.0, SCREEN_WIDTH - 12.0), fox.at.y - 32.0);
        match fox.mood {
            Mood::Peeking => painter.sprite(&format!("cue_alert{bold}"), above),
            Mood::Carrying => {
                let clear_of_the_fruit = if fox.is_gloating { 0.7 * (fox.at.x - fox.mouth().x) } else { 0.0 };
                painter.sprite(&format!("cue_thief{bold}"), above.moved(clear_of_the_fruit, 0.0))
            }
            Mood::Startled if fox.body.ground.is_none() => painter.sprite("sweat", above.moved(0.0, 4.0)),
            Mood::Startled | Mood::Fleeing if fox.stubborn => painter.sprite("cue_grumble", above),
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
