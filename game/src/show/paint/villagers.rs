//! Picks each villager's pose.

use super::{charms, effects::Effects};
use crate::run::{Board, Event, Seen, View, What};
use crate::scripts::Stage;
use crate::scripts::player::PlayerState;
use crate::sprites::{Painter, atlas};
use crate::toolbox::controls::SEATS;
use crate::toolbox::geometry::{Point, point};
use crate::toolbox::mover::Ground;

/// The middle of a carried cluster is this far above the feet.
pub(super) const CARRY_HEIGHT: f32 = 35.0;
/// Nearer than this to a thief, a villager may as well have scared it as their scarecrow.
const SHOUTING_PX: f32 = 56.0;

/// Feet stay purple for this long after a stroke.
const PURPLE_TICKS: u32 = 600;
/// Someone who has stood for this long clowns about, for so long, and then again.
const BORED_TICKS: u32 = 300;
const ANTIC_TICKS: u32 = 120;

/// By seat.
#[derive(Debug, Default)]
pub(crate) struct Villagers([Villager; SEATS]);

#[derive(Clone, Copy, Debug, Default)]
struct Villager {
    /// A brief pose, and the ticks that it has left.
    brief: (Pose, u32),
    purple_ticks: u32,
    still_ticks: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, strum_macros::AsRefStr)]
#[strum(serialize_all = "lowercase")]
enum Pose {
    #[default]
    Idle,
    Run,
    Stretch,
    Rise,
    Fall,
    Land,
    Shoo,
    Throw,
    Reach,
    Tuck,
    Duck,
    Dance,
    Rest,
    Antic,
}

pub fn sprite(seat: usize, pose: &str) -> String {
    format!("villager{}_{pose}", seat + 1)
}

/// Who is seen to scare a thief. A scarecrow's winder gets the credit too, but may be far away and know nothing of it.
pub(super) fn scarer(Event { what, at }: Event, view: &View) -> Option<&Seen<PlayerState>> {
    let What::Scared { seat, .. } = what else { return None };
    let by_machine = view.guard_over(at).is_some_and(|(credited, _)| credited.is_some());
    view.player(seat).filter(|player| !by_machine || player.at.distance(at) < SHOUTING_PX)
}

pub(super) fn has_hands_up(player: &PlayerState) -> bool {
    player.carrying.is_some() || player.jug > 0 || player.bearing
}

impl Villagers {
    pub(crate) fn tick(&mut self, view: &View, effects: &mut Effects) {
        for player in &view.players {
            let Villager { brief, purple_ticks, still_ticks } = &mut self.0[player.seat];
            (brief.1, *purple_ticks) = (brief.1.saturating_sub(1), purple_ticks.saturating_sub(1));
            *still_ticks = if player.body.speed == Point::default() { *still_ticks + 1 } else { 0 };
            let is_on_firm_ground = matches!(player.body.ground, Some(Ground::Wall | Ground::Ledge));
            if *purple_ticks % 7 == 1 && *still_ticks == 0 && is_on_firm_ground {
                effects.once("footprint", player.at.moved(0.0, 1.0));
            }
        }
    }

    pub(crate) fn react(&mut self, what: What) {
        match what {
            What::Jumped { seat } => self.0[seat].brief = (Pose::Stretch, 5),
            What::Landed { seat } => self.0[seat].brief = (Pose::Land, 6),
            What::Scared { seat, .. } => self.0[seat].brief = (Pose::Shoo, 24),
            What::Tossed { seat, .. } => self.0[seat].brief = (Pose::Throw, 16),
            What::Bounced { seat, on } => (self.0[seat].brief, self.0[on].brief) = ((Pose::Tuck, 22), (Pose::Duck, 12)),
            What::Stroke { seat, juice_ml: 1.., .. } => self.0[seat].purple_ticks = PURPLE_TICKS,
            _ => {}
        }
    }

    fn pose(&self, player: &PlayerState, stage: Stage) -> Pose {
        let Villager { brief: (brief, ticks_left), still_ticks, .. } = self.0[player.seat];
        let has_hands_free = !has_hands_up(player);
        match player.body.ground {
            _ if ticks_left > 0 && (has_hands_free || matches!(brief, Pose::Land | Pose::Tuck | Pose::Duck)) => brief,
            _ if player.incoming.is_some() && has_hands_free => Pose::Reach,
            None if player.body.speed.y < 0.0 => Pose::Rise,
            None if player.body.air_ticks > 3 => Pose::Fall,
            _ if player.body.speed.x.abs() > 0.3 => Pose::Run,
            _ if stage == Stage::Won && has_hands_free => Pose::Dance,
            _ if stage == Stage::Lost && has_hands_free => Pose::Rest,
            _ if still_ticks % (BORED_TICKS + ANTIC_TICKS) >= BORED_TICKS && has_hands_free => Pose::Antic,
            _ => Pose::Idle,
        }
    }

    pub(crate) fn paint(&self, painter: &mut Painter, board: &Board) {
        for player in board.view.players.iter().rev() {
            let pose = self.pose(player, board.view.round.stage);
            let hands = if has_hands_up(player) { "carry_" } else { "" };
            let name = format!("{hands}{}", pose.as_ref());
            if player.body.ground.is_some() {
                painter.sprite("shadow", player.at);
            } else {
                paint_shadow_below(painter, board, player.at);
            }
            // Each seat is a little out of step with the others.
            let (Villager { purple_ticks, still_ticks, .. }, left) = (self.0[player.seat], player.body.facing_left);
            let ticks = match pose {
                Pose::Antic => still_ticks % (BORED_TICKS + ANTIC_TICKS) - BORED_TICKS,
                _ => painter.ticks + 11 * player.seat as u32,
            };
            painter.villager(player.seat, &name, player.at, ticks, left);
            let feet = sprite(player.seat, &format!("{name}_feet"));
            if purple_ticks > 0 && painter.costume.is_none() && atlas::sprite(&feet, painter.hour).is_some() {
                painter.pose(&feet, player.at, ticks, left);
            }
            charms::paint_worn(painter, player, &board.view);
            if let Some(cluster) = player.carrying {
                let sunk = if matches!(pose, Pose::Land | Pose::Duck) { 3.0 } else { 0.0 };
                // It is small, so that four at the press can be told apart.
                let sprite = if cluster.golden { "carried_golden" } else { "carried_ripe" };
                painter.sprite(sprite, player.at.moved(0.0, sunk + 4.0 - CARRY_HEIGHT));
            }
        }
    }
}

/// Shows a jumper where they will come down.
pub(crate) fn paint_shadow_below(painter: &mut Painter, board: &Board, feet: Point) {
    let terrain = &board.layout.terrain;
    let decks = terrain.ferries.iter().map(|ferry| ferry.deck(ferry.at(board.view.round.clock)));
    let under = terrain
        .walls
        .iter()
        .chain(&terrain.ledges)
        .copied()
        .chain(decks)
        .filter(|top| (top.left..top.right).contains(&feet.x));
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
