//! The watchdog.

use super::villagers;
use crate::run::Board;
use crate::sprites::Painter;

pub(crate) fn paint(painter: &mut Painter, board: &Board) {
    for dog in &board.view.dogs {
        let pose = match dog.body.ground {
            _ if dog.bark_ticks > 0 => "dog_bark",
            Some(_) if dog.body.speed.x == 0.0 => "dog_sit",
            _ => "dog_trot",
        };
        villagers::paint_shadow_below(painter, board, dog.at);
        painter.pose(pose, dog.at, painter.ticks, dog.body.facing_left);
    }
}
