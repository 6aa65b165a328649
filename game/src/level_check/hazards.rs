//! Slow patches and scarecrows: few enough, and where they do what their designer meant.

use super::Problem;
use crate::place;
use crate::run::{Layout, scripted};
use crate::scripts::{Piston, Scarecrow, SlowPatch, Vine, piston, scarecrow};
use crate::toolbox::geometry::{Area, SCREEN_WIDTH};
use crate::toolbox::mover::{BODY_HEIGHT, BODY_WIDTH};
use crate::toolbox::routes::SPOT_WIDTH;
use crate::toolbox::words::words;
use fyrox::scene::graph::Graph;

pub(super) const MAX_PATCHES: usize = 32;

pub(super) fn check(graph: &Graph, layout: &Layout, problems: &mut Vec<Problem>) {
    let mut slow_px = 0.0;
    for (node, _) in scripted::<SlowPatch>(graph) {
        let area = place::area(node);
        let spots = layout.player_routes.spots.iter();
        let waded = spots.filter(|spot| area.overlaps(Area::standing_at(spot.at, BODY_WIDTH, BODY_HEIGHT))).count();
        let mut pistons = scripted::<Piston>(graph).map(|(piston, _)| place::position(piston));
        if waded == 0 {
            problems.push(Problem::warning(node, "is where nobody walks. Move it onto a platform"));
        } else if pistons.any(|foot| area.overlaps(Area::standing_at(foot, piston::WIDTH, BODY_HEIGHT))) {
            problems.push(Problem::warning(node, "covers a piston, and slows whoever works it. Move it aside"));
        }
        slow_px += waded as f32 * SPOT_WIDTH;
    }
    // With more, one trip could take so long that it cannot be told from being stuck.
    if slow_px > SCREEN_WIDTH {
        problems.push(Problem::of_level(words!("check-wide-patches")));
    }
    for (node, tuning) in scripted::<Scarecrow>(graph) {
        let middle = scarecrow::middle(place::position(node));
        if scripted::<Vine>(graph).all(|(vine, _)| place::position(vine).distance(middle) > *tuning.scare_radius_px) {
            problems.push(Problem::warning(node, "guards no vine. Move it nearer to one, or raise Scare Radius Px"));
        }
    }
}
