//! Players and foxes can get to everything that they need, and back from anywhere that they can land.
//! The routes asked here are the ones that foxes and bots follow in play.

use super::{Problem, Severity};
use crate::place;
use crate::run::{Layout, prefab_script, scripted};
use crate::scripts::{Director, FoxEntrance, Piston, Platform, Player, PlayerStart, Vine};
use crate::toolbox::geometry::{Point, SCREEN_HEIGHT, SCREEN_WIDTH, point};
use crate::toolbox::mover::{BODY_HEIGHT, BODY_WIDTH, CORNER_SLIP};
use crate::toolbox::routes::{Routes, SPOT_WIDTH};
use crate::toolbox::words::{Words, words};
use fyrox::scene::{graph::Graph, node::Node};
use fyrox::script::ScriptTrait;

/// A piston's lift or a lucky corner can add this much to a jump.
const LUCK_PX: f32 = 56.0;

pub(super) fn check(graph: &Graph, layout: &Layout, problems: &mut Vec<Problem>) {
    let (players, foxes) = (&layout.player_routes, &layout.fox_routes);
    // Foxes need not reach the press. Their ways meet at the entrance that is easiest to get to.
    let ways_to = |at: &Point| foxes.spots.iter().filter(|spot| foxes.ticks_between(spot.at, *at).is_some()).count();
    let den = layout.entrances.iter().copied().max_by_key(ways_to).unwrap_or(layout.press);
    let for_players = |at| players_can_fetch(layout, at);
    let for_foxes = |at| both_ways(foxes, den, at);
    let cut_off = &words!("check-cut-off");
    linked::<PlayerStart>(graph, for_players, cut_off, problems);

    linked::<Piston>(graph, for_players, cut_off, problems);
    linked::<Vine>(graph, for_players, &words!("check-players-reach"), problems);
    linked::<Vine>(graph, for_foxes, &words!("check-foxes-reach"), problems);
    linked::<FoxEntrance>(graph, for_foxes, &words!("check-entrance-cut-off"), problems);

    let players_prefabs = scripted::<Director>(graph).filter_map(|(_, it)| prefab_script::<Player>(&it.player_prefab));
    let bounce_px = players_prefabs.map(|player| *player.bounce_px + BODY_HEIGHT).fold(0.0, f32::max);
    let (ceiling, with_a_bounce) = (highest_landing(layout, 0.0), highest_landing(layout, bounce_px));
    for (node, _) in scripted::<Platform>(graph).filter(|(node, _)| place::area(node).top >= with_a_bounce) {
        let is_too_high_for_foxes = place::area(node).top < ceiling;
        let traps = |routes: &Routes, home| spots_on(node, routes).any(|at| routes.ticks_between(at, home).is_none());
        let fault = if has_nook(node, layout) && !(0.0..=SCREEN_HEIGHT).contains(&place::area(node).top) {
            words!("check-out-of-sight")
        } else if has_nook(node, layout) {
            words!("check-nook")
        } else if traps(players, layout.press) {
            words!("check-traps-players")
        } else if traps(foxes, den) && !is_too_high_for_foxes {
            words!("check-traps-foxes")
        } else {
            continue;
        };
        // A level that was sound before there was a bounce must still open.
        let severity = if is_too_high_for_foxes { Severity::Warning } else { Severity::Error };
        problems.push(Problem::new(severity, node.name(), node.handle(), fault));
    }
}

/// Whether players can get from the winepress to `at`, and back.
pub fn players_can_fetch(layout: &Layout, at: Point) -> bool {
    both_ways(&layout.player_routes, layout.press, at)
}

fn both_ways(routes: &Routes, home: Point, at: Point) -> bool {
    routes.ticks_between(at, home).is_some() && routes.ticks_between(home, at).is_some()
}

fn linked<S: ScriptTrait>(graph: &Graph, has_way: impl Fn(Point) -> bool, fault: &Words, problems: &mut Vec<Problem>) {
    for (node, _) in scripted::<S>(graph).filter(|(node, _)| !has_way(place::position(node))) {
        problems.push(Problem::error(node, fault.clone()));
    }
}

fn spots_on<'a>(platform: &Node, routes: &'a Routes) -> impl Iterator<Item = Point> + use<'a> {
    let area = place::area(platform);
    routes.spots.iter().map(|spot| spot.at).filter(move |at| at.y == area.top && area.contains(*at))
}

/// Nobody can land above this y. Routes hold only the dependable hops, and a startled fox or a daring player
/// makes others, so anything that is low enough counts as a place to land.
fn highest_landing(layout: &Layout, bounce_px: f32) -> f32 {
    let spring = layout.terrain.springs.iter().map(|spring| spring.height).fold(0.0, f32::max);
    let jump = spring + layout.player_routes.gait.jump_height.max(layout.fox_routes.gait.jump_height) + LUCK_PX;
    let jump = jump.max(bounce_px + CORNER_SLIP);
    let highest_start = layout.starts.iter().chain(&layout.entrances).map(|at| at.y).fold(SCREEN_HEIGHT, f32::min);
    let upward = layout.player_routes.spots.iter().rev().map(|spot| spot.at.y);
    upward.fold(highest_start, |reached, y| if y >= reached - jump { reached.min(y) } else { reached }) - jump
}

/// Whether a body can stand somewhere on this platform that the routes know nothing about.
fn has_nook(platform: &Node, layout: &Layout) -> bool {
    let (area, routes, half) = (place::area(platform), &layout.fox_routes, BODY_WIDTH / 2.0);
    let is_open = |x: f32| layout.terrain.wall_at(point(x, area.top)).is_none();
    let is_known = |feet: Point| {
        let spot = routes.spot_under(feet).map(|spot| routes.spots[spot].at);
        spot.is_some_and(|at| at.y == feet.y && (at.x - feet.x).abs() <= 2.0 * SPOT_WIDTH)
    };
    let (first, last) = ((area.left - half + 1.0).max(half), (area.right + half - 1.0).min(SCREEN_WIDTH - half));
    let mut across = (first as i32..=last as i32).map(|x| point(x as f32, area.top));
    area.top <= SCREEN_HEIGHT + 2.0 * BODY_HEIGHT && across.any(|feet| is_open(feet.x) && !is_known(feet))
}
