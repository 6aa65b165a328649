//! In a basket that ravens tow. While he fishes, the press is a springboard: one lands, and the other flies.

use super::mind::Meddling;
use super::{Act, Mood, OldRusset};
use crate::run::{Event, View, What};
use crate::toolbox::geometry::Area;
use crate::toolbox::mover::Ground;
use crate::toolbox::ticks;

/// His feet are this far above his home, and sag so much when he is foiled.
const FLYING_PX: f32 = 208.0;
const SAG_PX: f32 = 40.0;
const FLING_PX: f32 = 224.0;
/// What a flyer has to touch, and how far its bottom is under his feet.
const BASKET: (f32, f32) = (124.0, 96.0);
const BOTTOM_PX: f32 = 24.0;
/// How far from the press he ventures in each act.
const ROAMING_PX: [f32; 3] = [64.0, 116.0, 156.0];
/// A stroke that flings nobody shoots a cork at him, which is worth this much of one player's effort.
const CORK_S: f32 = 1.0;

impl OldRusset {
    /// His height, and what is being done about him.
    pub(super) fn in_the_basket(
        &mut self,
        view: &View,
        events: &mut Vec<Event>,
        acts: &mut Vec<Act>,
    ) -> (f32, Meddling) {
        let him = &mut self.state;
        let height = FLYING_PX - if him.mood == Mood::Foiled { SAG_PX } else { 0.0 };
        let ([left, right], true) = (view.pistons.as_slice(), him.is_at_work() && view.is_playing()) else {
            return (height, Meddling::default());
        };
        let (low, high) = if left.up { (1, 0) } else { (0, 1) };
        him.posts = [low, high].map(|side| [left, right][side].top());
        let mut meddling = Meddling::default();
        if let Some(lander) = view.players.iter().find(|player| player.landed_on_piston == Some(high)) {
            let riders = || view.players.iter().filter(|player| player.body.ground == Some(Ground::Lift(low)));
            acts.extend(riders().map(|rider| Act::Fling { px: FLING_PX, seat: rider.seat }));
            events.push(if riders().count() > 0 { What::Flung } else { What::CorkShot }.at(him.posts[0]));
            him.flinger = Some(lander.seat);
            if riders().count() == 0 {
                meddling = Meddling { parts: [Some(lander.seat), None], effort: ticks(CORK_S) as f32 };
            }
        }
        let basket = Area::standing_at(him.feet().moved(0.0, BOTTOM_PX), BASKET.0, BASKET.1);
        if let Some(flyer) = view.players.iter().find(|player| player.is_flung && player.body.area().overlaps(basket)) {
            meddling.parts = [him.flinger, Some(flyer.seat)];
        }
        (height, meddling)
    }

    /// Where he makes for, counted from his home.
    pub(super) fn drift_to(&self, fruit_x: f32, view: &View) -> f32 {
        let (middle, roams) = (view.press.at.x, ROAMING_PX[view.round.act.min(ROAMING_PX.len() - 1)]);
        fruit_x.clamp(middle - roams, middle + roams) - self.state.home.x
    }
}
