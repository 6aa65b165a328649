//! Picks each villager's pose.

// This is its public path.
pub use super::badges::paint_badges;

use super::Painter;
use crate::run::{Board, Event, Seen, View, What};
use crate::scripts::Stage;
use crate::scripts::player::PlayerState;
use crate::toolbox::controls::SEATS;
use crate::toolbox::geometry::{Point, point};

/// The middle of a carried cluster is this far above the feet.
const CARRY_HEIGHT: f32 = 33.0;
/// Nearer than this to a thief, a villager may as well have scared it as their scarecrow.
const SHOUTING_PX: f32 = 56.0;

/// For each seat, a brief pose and the ticks that it has left.
#[derive(Debug, Default)]
pub struct Villagers([(&'static str, u32); SEATS]);

pub fn sprite(seat: usize, pose: &str) -> String {
    format!("villager{}_{pose}", seat + 1)
}

/// Who is seen to scare a thief. A scarecrow's winder gets the credit too, but may be far away and know nothing of it.
pub(super) fn scarer(Event { what, at }: Event, view: &View) -> Option<&Seen<PlayerState>> {
    let What::Scared { seat, .. } = what else { return None };
    view.player(seat).filter(|player| view.scarecrow_over(at).is_none() || player.at.distance(at) < SHOUTING_PX)
}

impl Villagers {
    pub fn tick(&mut self) {
        self.0.iter_mut().for_each(|(_, ticks)| *ticks = ticks.saturating_sub(1));
    }

    pub fn react(&mut self, what: What) {
        match what {
            What::Jumped { seat } => self.0[seat] = ("stretch", 5),
            What::Landed { seat } => self.0[seat] = ("land", 6),
            What::Scared { seat, .. } => self.0[seat] = ("shoo", 24),
            _ => {}
        }
    }

    fn pose(&self, player: &PlayerState, stage: Stage) -> &'static str {
        let (brief, ticks_left) = self.0[player.seat];
        let has_hands_free = player.carrying.is_none();
        match player.body.ground {
            _ if ticks_left > 0 && (has_hands_free || brief == "land") => brief,
            None if player.body.speed.y < 0.0 => "rise",
            None if player.body.air_ticks > 3 => "fall",
            _ if player.body.speed.x.abs() > 0.3 => "run",
            _ if stage == Stage::Won && has_hands_free => "cheer",
            _ if stage == Stage::Lost && has_hands_free => "rest",
            _ => "idle",
        }
    }

    pub fn paint(&self, painter: &mut Painter, board: &Board) {
        for player in board.view.players.iter().rev() {
            let pose = self.pose(player, board.view.round.stage);
            let name =
                sprite(player.seat, &if player.carrying.is_some() { format!("carry_{pose}") } else { pose.into() });
            if player.body.ground.is_some() {
                painter.sprite("shadow", player.at);
            } else {
                paint_shadow_below(painter, board, player.at);
            }
            // Each seat is a little out of step with the others.
            painter.pose(&name, player.at, painter.ticks + 11 * player.seat as u32, player.body.facing_left);
            if player.carrying.is_some() {
                let at = player.at.moved(0.0, if pose == "land" { 3.0 } else { 0.0 } - CARRY_HEIGHT);
                super::fruit::paint_ripe(painter, at);
            }
        }
    }
}

/// Shows a jumper where they will come down.
pub fn paint_shadow_below(painter: &mut Painter, board: &Board, feet: Point) {
    let terrain = &board.layout.terrain;
    let under = terrain.walls.iter().chain(&terrain.ledges).filter(|top| (top.left..top.right).contains(&feet.x));
    if let Some(y) = under.map(|area| area.top).filter(|y| *y >= feet.y).min_by(f32::total_cmp) {
        painter.sprite("shadow", point(feet.x, y));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::{Rescue, ThiefKind};
    use crate::scripts::testing::{FLOOR, player_at, view, wound_scarecrow};

    #[test]
    fn a_villager_far_from_their_scarecrow_does_not_shout_when_it_scares_a_fox() {
        let scare = What::Scared { thief: ThiefKind::Fox, seat: 0, rescue: Rescue::Saved }.at(point(100.0, FLOOR));
        let mut view = view();
        view.scarecrows.push(wound_scarecrow(point(120.0, FLOOR)));
        for (x, shouts) in [(130.0, true), (500.0, false)] {
            view.players = vec![player_at(point(x, FLOOR))];
            assert_eq!(scarer(scare, &view).is_some(), shouts);
        }
    }
}
