//! On stilts. Whoever stands at his boots holds him, and he stoops to look. A friend can then bounce up to his face.

use super::mind::Meddling;
use super::{Mood, OldRusset};
use crate::run::{Layout, View};
use crate::toolbox::approach;
use crate::toolbox::mover::BODY_HEIGHT;

/// Each foiling knocks off one length. When he has lost them all, he builds them again.
pub(crate) const LENGTH_PX: f32 = 32.0;
/// He has one more in each act.
const FIRST_LENGTHS: u32 = 3;
const FACE_PX: f32 = 52.0;
const HOLDING_PX: f32 = 30.0;
const STARTLING_PX: f32 = 52.0;
/// He stands this far to the side of his cluster.
const ASIDE_PX: f32 = 44.0;

/// He keeps this far from the pistons, where nobody can bounce.
const CLEAR_PX: f32 = 60.0;

impl OldRusset {
    /// His height, and what is being done about him.
    pub(super) fn on_stilts(&mut self, view: &View) -> (f32, Meddling) {
        let him = &mut self.state;
        if him.lengths == 0 && him.mood != Mood::Foiled || view.round.act_is_new {
            him.lengths = FIRST_LENGTHS + view.round.act as u32;
        }
        let (boots, face) = (him.home.moved(him.x, 0.0), him.feet().moved(0.0, -FACE_PX));
        him.posts = [boots, face];
        let here = || view.players.iter().filter(|player| player.away_ticks == 0);
        let holder = here()
            .find(|it| it.body.ground.is_some() && it.seems(it.at.distance(boots)) <= HOLDING_PX)
            .map(|it| it.seat);
        let flyer = here()
            .filter(|it| it.body.ground.is_none())
            .find(|it| it.seems(it.at.moved(0.0, -BODY_HEIGHT).distance(face)) <= STARTLING_PX)
            .map(|it| it.seat);
        let effort = f32::from(u8::from(holder.or(flyer).is_some()));
        (LENGTH_PX * him.lengths as f32, Meddling { parts: [holder, flyer], effort })
    }

    /// Where he makes for, counted from his home. He keeps to level ground, and cannot walk while he is held.
    pub(super) fn stride_to(&self, fruit_x: f32, view: &View, layout: &Layout) -> f32 {
        let (him, floor) = (&self.state, layout.floor_at(self.state.home));
        let mut beside = approach(fruit_x, him.feet().x, ASIDE_PX).clamp(floor.left, floor.right);
        for x in view.pistons.iter().map(|piston| piston.at.x) {
            beside = if x < him.home.x { beside.max(x + CLEAR_PX) } else { beside.min(x - CLEAR_PX) };
        }
        let is_there = (beside - him.feet().x).abs() < 1.0;
        if is_there || him.manned[0].is_some() { him.x } else { beside - him.home.x }
    }
}
