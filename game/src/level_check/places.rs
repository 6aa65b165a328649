//! Everything on the screen, out of the walls and standing on something, with room to work the pistons.

use super::Problem;
use crate::place;
use crate::run::{Layout, scripted};
use crate::scripts::{FoxEntrance, Piston, Platform, PlatformKind, PlayerStart, Vine, Winepress, piston, winepress};
use crate::toolbox::TICK;
use crate::toolbox::geometry::{Area, Point, SCREEN, SCREEN_WIDTH, point};
use crate::toolbox::mover::{BODY_HEIGHT, BODY_WIDTH, on_screen};
use crate::toolbox::routes::SPOT_WIDTH;
use crate::toolbox::words::{Words, words};
use fyrox::scene::{graph::Graph, node::Node};
use fyrox::script::ScriptTrait;

/// Something this few pixels above a platform still counts as standing on it.
const HOVER_PX: f32 = 2.0;
/// An entrance may be this far from its edge of the screen.
const ENTRANCE_PX: f32 = 32.0;
/// A fox walks this far past the edge before it is gone.
const OFF_STAGE_PX: f32 = 20.0;

pub(super) fn check(graph: &Graph, layout: &Layout, problems: &mut Vec<Problem>) {
    standing::<Winepress>(graph, layout, problems);
    standing::<Piston>(graph, layout, problems);
    standing::<Vine>(graph, layout, problems);

    standing::<PlayerStart>(graph, layout, problems);
    for (node, _) in scripted::<FoxEntrance>(graph) {
        let inside = on_screen(place::position(node));
        let fault = footing(inside, layout).or_else(|| way_out(inside, layout));
        problems.extend(fault.map(|fault| Problem::error(node, fault)));
    }
    for (node, _) in scripted::<Winepress>(graph) {
        let at = place::position(node);
        if footing(at, layout).is_none() && footing(at.moved(winepress::VAT_OFFSET, 0.0), layout).is_some() {
            problems.push(Problem::error(node, words!("check-vat-ground")));
        }
    }
    for (node, _) in scripted::<Platform>(graph) {
        if !place::area(node).overlaps(SCREEN) {
            problems.push(Problem::warning(node, "is off the screen. Move it inside the frame, or delete it"));
        } else if node.side_vector().y.abs() > 0.01 * node.side_vector().norm() {
            problems.push(Problem::warning(node, "is rotated, but platforms are always level. Set Rotation to 0"));
        }
    }
    pistons(graph, layout, problems);
}

pub(super) fn standing<S: ScriptTrait>(graph: &Graph, layout: &Layout, problems: &mut Vec<Problem>) {
    for (node, _) in scripted::<S>(graph).filter(|(node, _)| !super::ferries::is_riding(graph, node)) {
        problems.extend(footing(place::position(node), layout).map(|fault| Problem::error(node, fault)));
    }
}

/// What is wrong with standing at `feet`, if anything.
pub(super) fn footing(feet: Point, layout: &Layout) -> Option<Words> {
    let body = Area::standing_at(feet, BODY_WIDTH, BODY_HEIGHT);
    let routes = &layout.player_routes;
    let on_spot = |at: Point| at.y - feet.y <= HOVER_PX && (at.x - feet.x).abs() <= SPOT_WIDTH / 2.0;
    if !SCREEN.contains(point(body.left, body.top)) || !SCREEN.contains(point(body.right, body.bottom)) {
        Some(words!("check-off-screen"))
    } else if layout.terrain.wall_at(feet).is_some() {
        Some(words!("check-in-wall"))
    } else if !routes.spot_under(feet).is_some_and(|spot| on_spot(routes.spots[spot].at)) {
        Some(words!("check-not-standing"))
    } else {
        None
    }
}

/// What stops a fox at this entrance from walking out of sight, if anything.
fn way_out(at: Point, layout: &Layout) -> Option<Words> {
    let (terrain, floor) = (&layout.terrain, layout.on_ground(at).y);
    let (edge, outward) = if at.is_on_the_left() { (0.0, -1.0) } else { (SCREEN_WIDTH, 1.0) };
    let to_edge = (edge - at.x).abs();
    let steps = |length: f32| (0..=length as u32).map(move |step| point(at.x + outward * step as f32, floor));
    let platforms = || terrain.walls.iter().chain(&terrain.ledges);
    if to_edge > ENTRANCE_PX {
        Some(words!("check-entrance-far"))
    } else if !steps(to_edge).all(|step| platforms().any(|area| area.top == floor && area.contains(step))) {
        Some(words!("check-entrance-short"))
    } else if steps(to_edge + OFF_STAGE_PX).any(|step| terrain.wall_at(step).is_some()) {
        Some(words!("check-entrance-wall"))
    } else {
        None
    }
}

fn pistons(graph: &Graph, layout: &Layout, problems: &mut Vec<Problem>) {
    let pair: Vec<(&Node, &Piston)> = scripted(graph).collect();
    if let [(first, _), (second, _)] = pair[..]
        && (place::position(first).x - place::position(second).x).abs() < piston::WIDTH + BODY_WIDTH
    {
        problems.push(Problem::error(second, words!("check-pistons-close")));
    }
    for (node, piston) in pair {
        let (foot, gait) = (place::position(node), layout.player_routes.gait);
        let raised = piston::LOW + *piston.travel_px;
        // A jump from a rising piston keeps the piston's speed.
        let take_off = (2.0 * gait.gravity * gait.jump_height).sqrt() + *piston.travel_px * TICK / *piston.travel_s;
        let highest = raised + take_off * take_off / (2.0 * gait.gravity);
        let column = |height: f32| Area::standing_at(foot, piston::WIDTH, height);
        for (above, platform) in scripted::<Platform>(graph) {
            let (area, name) = (place::area(above), super::tidy(node.name()));
            let is_wall = *platform.kind == PlatformKind::Solid;
            let top_within = |height: f32| column(height).overlaps(Area { bottom: area.top + 0.5, ..area });
            if is_wall && column(raised + 2.0 * BODY_HEIGHT).overlaps(area) || top_within(raised + BODY_HEIGHT) {
                let fault = words!("check-piston-room", name = name);
                problems.push(Problem::error(above, fault));
            } else if !is_wall && top_within(highest) {
                let fault = format!("catches whoever jumps on \"{name}\". Move it aside or higher");
                problems.push(Problem::warning(above, &fault));
            }
        }
    }
}
