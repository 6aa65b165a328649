//! Ferries: few enough, with a clear way, and carrying only what can ride.

use super::Problem;
use super::parts::{count, nodes};
use super::places::footing;
use crate::run::{Layout, scripted};
use crate::scripts::in_acts::lineage;
use crate::scripts::{Ferry, InActs, Piston, Vine, Winepress};
use crate::toolbox::geometry::{Point, SCREEN};
use crate::toolbox::mover::{BODY_HEIGHT, Crossing};
use crate::{place, words};
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node};

/// Each makes the routes longer to work out.
const MOST: usize = 8;
/// In pixels a tick. Any faster, and it would leave its riders in the air.
const TOP_SPEED: f32 = 2.5;

pub(super) fn check_count(graph: &Graph, problems: &mut Vec<Problem>) {
    count(nodes::<Ferry>(graph), "ferry", 0, MOST, problems);
}

pub(super) fn is_riding(graph: &Graph, node: &Node) -> bool {
    lineage(graph, node.parent()).any(|above| above.has_script::<Ferry>())
}

fn along(crossing: Crossing) -> impl Iterator<Item = Point> {
    (0..=100).map(move |step| crossing.between(step as f32 / 100.0).rounded())
}

pub(super) fn check(graph: &Graph, layout: &Layout, problems: &mut Vec<Problem>) {
    for (node, ferry) in scripted::<Ferry>(graph) {
        let crossing = ferry.crossing(place::position(node));
        let ([from, to], half) = (crossing.docks, crossing.width / 2.0 - 6.0);
        let is_clear = |feet: Point| {
            SCREEN.contains(feet)
                && SCREEN.contains(feet.moved(0.0, -BODY_HEIGHT))
                && layout.terrain.wall_at(feet).is_none()
        };
        if !along(crossing).flat_map(|at| [-half, 0.0, half].map(|right| at.moved(right, 0.0))).all(is_clear) {
            problems.push(Problem::error(node, words!("check-ferry-way")));
        } else if from.distance(to) > TOP_SPEED * crossing.travel_ticks as f32 {
            problems.push(Problem::error(node, words!("check-ferry-fast")));
        }
        let riders = graph.traverse_iter(node.handle()).skip(1).map(|(_, rider)| rider);
        let riders =
            riders.filter(|it| it.has_scripts_assigned() && !it.has_script::<InActs>() && it.is_globally_enabled());
        let (press, others): (Vec<&Node>, Vec<&Node>) =
            riders.partition(|rider| rider.has_script::<Winepress>() || rider.has_script::<Piston>());
        // The ways to the press are worked out on the ground, so its cart must never leave that.
        let rolls = |part: &&Node| {
            let at = place::position(part);
            along(crossing).all(|deck| footing(at.moved(deck.x - from.x, 0.0), layout).is_none()) && from.y == to.y
        };
        if !press.is_empty() && (press.len() != 3 || !press.iter().all(rolls)) {
            problems.push(Problem::error(node, words!("check-ferry-press")));
        }
        for rider in others {
            let at = place::position(rider);
            if !rider.has_script::<Vine>() {
                problems.push(Problem::error(rider, words!("check-cannot-ride")));
            } else if at.y != from.y || (at.x - from.x).abs() > half {
                problems.push(Problem::error(rider, words!("check-off-deck")));
            }
        }
    }
}
