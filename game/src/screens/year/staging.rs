//! The green behind a level's stars: a dance and sulking foxes, or else the foxes' picnic. New hats drop onto heads.

use crate::couch::Couch;
use crate::run::Run;
use crate::screens::hillside::{self, GROUND};
use crate::show::hats;
use crate::sprites::Painter;
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};

pub(super) const HAT_FALL_TICKS: u32 = 30;
const MIDDLE: f32 = SCREEN_WIDTH / 2.0;

pub(crate) fn paint_green(painter: &mut Painter, run: &Run) {
    let view = &run.board.view;
    hillside::paint_sky(painter);
    painter.fill("bunting", Area::new(0.0, 0.0, SCREEN_WIDTH, 14.0));
    if run.stars().jar {
        hillside::paint_green(painter);
        for (index, x) in (0..).zip([470.0, 566.0, 604.0]) {
            painter.pose("fox_sulk", point(x, GROUND), painter.ticks + 17 * index, false);
        }
    } else {
        hillside::paint_green_and_picnic(painter, run);
    }
    let filled = view.press.jar_ml as f32 / view.round.goal_ml.max(1) as f32;
    hillside::paint_jar(painter, point(MIDDLE, GROUND), filled.min(1.0));
}

/// Each new hat, with the seat that it is for. Bare heads come first.
pub(super) fn hats_and_heads(couch: &Couch, new: Vec<u8>) -> Vec<(u8, usize)> {
    let (mut people, worn) = (couch.players.people(), couch.settings().hats);
    people.sort_by_key(|seat| worn[*seat] != 0 && !new.contains(&worn[*seat]));
    new.into_iter().zip(people).collect()
}

/// `falling` is the ticks since the hats began to fall.
pub(super) fn paint_team(couch: &Couch, painter: &mut Painter, new: Vec<u8>, falling: Option<u32>) {
    let (run, worn) = (&couch.session.run, painter.hats);
    let (players, gifts) = (&run.board.view.players, hats_and_heads(couch, new));
    for (index, player) in players.iter().enumerate() {
        let feet = point(hillside::place(index, players.len()), GROUND);
        match gifts.iter().find(|(_, seat)| *seat == player.seat).zip(falling) {
            Some(((hat, _), ticks @ ..HAT_FALL_TICKS)) => {
                painter.sprite(&hats::sprite(*hat), feet.moved(0.0, -24.0 - 2.0 * (HAT_FALL_TICKS - ticks) as f32));
            }
            Some(((hat, _), _)) => {
                painter.hats[player.seat] = *hat;
                painter.sprite("sparkle", feet.moved(10.0, -38.0));
            }
            None => {}
        }
        let pose = if run.stars().jar { "dance" } else { "rest" };
        painter.villager(player.seat, pose, feet, painter.ticks + 9 * index as u32, feet.x > MIDDLE);
    }
    painter.hats = worn;
}
