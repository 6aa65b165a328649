//! Dug into the ground at the bottom of the screen: the clusters that can be spared, and the foxes' den beside them.
//! What leaves the one piles up in the other.

use super::hud;
use crate::run::{Board, Event, View, What};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN_HEIGHT, SCREEN_WIDTH, point};

const DEN_WIDTH: f32 = 116.0;
const HEIGHT: f32 = 29.0;
const FLOOR: f32 = SCREEN_HEIGHT - 1.0;
const PITCH: f32 = 9.0;
/// More than this many stand in two rows, and there is room for no more than those.
const IN_A_ROW: i32 = 12;
/// The rows of the pile, from the floor up.
const PILE: [u32; 4] = [8, 7, 6, 5];
const RUNNER_PX_PER_TICK: f32 = 3.0;

/// The x of each fox that is on its way home under the ground.
#[derive(Debug, Default)]
pub(crate) struct Den {
    runners: Vec<f32>,
}

fn places(view: &View) -> i32 {
    view.round.spare_at_first.max(view.round.spare).clamp(0, 2 * IN_A_ROW)
}

/// The basket, and the den to its right.
fn rooms(board: &Board) -> Option<(Area, Area)> {
    let width = (14.0 + PITCH * places(&board.view).min(IN_A_ROW) as f32).max(40.0);
    let left = (board.layout.den_x? - width).clamp(2.0, SCREEN_WIDTH - DEN_WIDTH - width - 4.0);
    Some((
        Area::new(left, FLOOR - HEIGHT, width, HEIGHT),
        Area::new(left + width + 2.0, FLOOR - HEIGHT, DEN_WIDTH, HEIGHT),
    ))
}

impl Den {
    pub(crate) fn note(&mut self, board: &Board) {
        let Some(home) = rooms(board).map(|(_, den)| den.left + 40.0) else { return };
        self.runners.retain(|x| (x - home).abs() > RUNNER_PX_PER_TICK && board.view.round.stolen > 0);
        self.runners.iter_mut().for_each(|x| *x += RUNNER_PX_PER_TICK.copysign(home - *x));
        let thefts = board.events.iter().filter(|event| event.what == What::Stolen);
        self.runners.extend(thefts.map(|Event { at, .. }| if at.is_on_the_left() { 0.0 } else { SCREEN_WIDTH }));
    }

    pub(crate) fn paint(&self, painter: &mut Painter, board: &Board) {
        let Some((basket, den)) = rooms(board).filter(|_| board.view.round.number > 0) else { return };
        let (view, round) = (&board.view, &board.view.round);
        if hud::is_critical(view) && !board.setup.cannot_lose {
            painter.rectangle(basket.grown(1.0), Ink::RED);
        }
        painter.fill("den_basket", basket);
        for place in 0..places(view) {
            let up = if places(view) > IN_A_ROW { 7.0 + 11.0 * (place / IN_A_ROW) as f32 } else { 13.0 };
            let at = point(basket.left + 11.0 + PITCH * (place % IN_A_ROW) as f32, FLOOR - up);
            painter.sprite(if place < round.spare { "den_grapes" } else { "den_grapes_gone" }, at);
        }
        painter.sprite("den", point(den.centre().x, FLOOR));
        let piled = round.stolen.saturating_sub(self.runners.len() as u32);
        let heap =
            (0_u8..).zip(PILE).flat_map(|(row, wide)| (0..wide).map(move |along| (f32::from(row), along as f32)));
        for (row, along) in heap.take(piled as usize) {
            painter.sprite("den_grapes", point(den.left + 12.0 + PITCH * (along + row / 2.0), FLOOR - 8.0 - 4.0 * row));
        }
        let fatness = u32::from(piled > 0) + u32::from(piled > 0 && 2 * round.spare < round.spare_at_first);
        painter.frame("den_fox", fatness, point(den.right - 18.0, FLOOR - 3.0), false);
        for x in &self.runners {
            painter.pose("den_runner", point(*x, FLOOR - 3.0), painter.ticks, *x > den.left + 40.0);
        }
    }
}
