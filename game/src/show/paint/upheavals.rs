//! Dust along whatever ground comes or goes with an act, so that the eye is drawn to it in time.

use super::effects::Effects;
use crate::run::{Board, Layout};
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};
use std::sync::Arc;

/// The layouts of a level's acts.
#[derive(Debug, Default)]
pub(super) struct Upheavals(pub Vec<Arc<Layout>>);

fn ground(layout: &Layout) -> impl Iterator<Item = Area> {
    let terrain = &layout.terrain;
    terrain.walls.iter().chain(&terrain.ledges).copied().chain(terrain.patches.iter().map(|patch| patch.area))
}

impl Upheavals {
    pub(super) fn raise_dust(&self, effects: &mut Effects, board: &Board) {
        let Some(change) = board.view.round.change.filter(|change| change.ticks <= 0 && change.ticks % 6 == 0) else {
            return;
        };
        let (Some(from), Some(to)) = (self.0.get(change.from), self.0.get(change.to)) else { return };
        let only_in = |one, other| ground(one).filter(move |area| !ground(other).any(|same| same == *area));
        for area in only_in(from, to).chain(only_in(to, from)) {
            let along = (area.left.max(0.0) as i32..area.right.min(SCREEN_WIDTH) as i32).step_by(12);
            for (place, x) in (0..).zip(along) {
                if change.ticks == 0 && place % 2 == 0 {
                    effects.once("poof", point(x as f32 + 6.0, area.top));
                } else if (place * 2 + change.ticks / 6) % 5 == 0 {
                    effects.once("dust", point(x as f32 + 6.0, area.top - 2.0));
                }
            }
        }
    }
}
