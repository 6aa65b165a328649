//! Machines and visitors: few enough, within reach, and able to do what their designer meant.

use super::parts::{count, nodes};
use super::places::footing;
use super::{Problem, players_can_fetch};
use crate::place;
use crate::run::{Layout, MachineKind, View, scripted};
use crate::scripts::{
    Boar, Chute, Director, Giant, Gleaner, Happening, OldRusset, Swarm, Vine, Well, giant, winepress,
};
use crate::toolbox::geometry::{Point, SCREEN};
use crate::toolbox::words::words;
use fyrox::scene::{graph::Graph, node::Node};
use fyrox::script::ScriptTrait;
use strum::IntoEnumIterator;

const MOST_OF_A_KIND: usize = 8;
const MOST_SCARECROWS: usize = 16;

pub(super) fn check(graph: &Graph, layout: &Layout, problems: &mut Vec<Problem>) {
    let mut view = View::default();
    view.look(graph);
    for kind in MachineKind::iter() {
        let nodes = view.machines().filter(|machine| machine.kind == kind).map(|machine| &graph[machine.node]);
        let most = if kind == MachineKind::Scarecrow { MOST_SCARECROWS } else { MOST_OF_A_KIND };
        placed(nodes.collect(), kind.as_ref(), most, layout, problems);
    }
    placed(nodes::<Boar>(graph), "boar", MOST_OF_A_KIND, layout, problems);
    placed(nodes::<OldRusset>(graph), "Old Russet", 1, layout, problems);
    count(nodes::<Swarm>(graph), "swarm", 0, MOST_OF_A_KIND, problems);

    let vines: Vec<Point> = scripted::<Vine>(graph).map(|(node, _)| place::position(node)).collect();
    for (node, well) in scripted::<Well>(graph).take(MOST_OF_A_KIND) {
        if vines.iter().all(|vine| vine.distance(place::position(node)) > *well.reach_px) {
            problems.push(Problem::warning(node, "has no vine to water. Move it nearer to one, or raise Reach Px"));
        }
    }
    for (node, chute) in scripted::<Chute>(graph).take(MOST_OF_A_KIND) {
        let (end, lip) = (chute.end(place::position(node)), chute.lip(place::position(node)));
        if !SCREEN.contains(end) || layout.resting_place(lip).distance(end) > 16.0 {
            let fault = words!("check-chute-end");
            problems.push(Problem::error(node, fault));
        } else if layout.leads_away(place::position(node), end) {
            problems
                .push(Problem::warning(node, "takes fruit farther from the press than it was. Drag its end nearer"));
        }
    }
    for (node, _) in scripted::<Giant>(graph).take(MOST_OF_A_KIND) {
        if !giant::can_be_hauled(place::position(node), layout.press.moved(winepress::VAT_OFFSET, 0.0), layout) {
            problems.push(Problem::error(node, words!("check-giant-way")));
        }
    }
    walker::<Gleaner>(graph, &vines, layout, problems);
    called::<Gleaner>(graph, Happening::Gleaner, problems);
    walker::<Boar>(graph, &vines, layout, problems);
    called::<Boar>(graph, Happening::Boar, problems);

    called::<Swarm>(graph, Happening::Swarm, problems);
}

/// What all of them need.
fn placed(nodes: Vec<&Node>, name: &str, most: usize, layout: &Layout, problems: &mut Vec<Problem>) {
    for node in nodes.iter().take(most) {
        let at = place::position(node);
        let fault = footing(at, layout).or_else(|| (!players_can_fetch(layout, at)).then(|| words!("check-cut-off")));
        problems.extend(fault.map(|fault| Problem::error(node, fault)));
    }
    count(nodes, name, 0, most, problems);
}

/// A visitor that keeps to level ground.
fn walker<S: ScriptTrait>(graph: &Graph, vines: &[Point], layout: &Layout, problems: &mut Vec<Problem>) {
    for (node, _) in scripted::<S>(graph).take(MOST_OF_A_KIND) {
        let floor = layout.floor_at(place::position(node));
        if !vines.iter().any(|vine| floor.holds(*vine)) {
            problems.push(Problem::warning(node, "cannot walk to any vine. Put it on the same level ground as one"));
        }
    }
}

/// A visitor comes only when the Director calls it, and the Director can only call one that is there.
fn called<S: ScriptTrait>(graph: &Graph, happening: Happening, problems: &mut Vec<Problem>) {
    let Some((node, director)) = scripted::<Director>(graph).next() else { return };
    let is_booked = director.year.books(happening);
    let is_drawn = director.phases.iter().chain([&director.year.round]).any(|phase| phase.happenings.of(happening) > 0);
    let name = happening.as_ref();
    match scripted::<S>(graph).next() {
        Some((visitor, _)) if !is_booked && !is_drawn => {
            problems.push(Problem::warning(visitor, &format!("never comes. Raise {name} in a phase's Happenings")));
        }
        None if is_booked => {
            problems.push(Problem::warning(
                node,
                &format!("has a {name} in its Marks or Timetable, and the level has none. Drag one in"),
            ));
        }
        _ => {}
    }
}
