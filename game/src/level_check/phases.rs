//! The Director's tables: rounds that can be won, a timetable in order, and signs that do something.

use super::Problem;
use crate::run::{MAX_START_PHASE, scripted};
use crate::scripts::{Director, Vine};
use crate::toolbox::words::words;
use fyrox::scene::{graph::Graph, node::Node};

pub(super) fn check(graph: &Graph, problems: &mut Vec<Problem>) {
    for (node, director) in scripted::<Director>(graph) {
        check_one(graph, node, director, problems);
    }
}

fn check_one(graph: &Graph, node: &Node, director: &Director, problems: &mut Vec<Problem>) {
    let rows = director.phases.len();
    if !(1..=MAX_START_PHASE as usize).contains(&rows) {
        return problems.push(Problem::error(node, words!("check-phases", rows = rows, most = MAX_START_PHASE)));
    }
    for (number, phase) in (1..).zip(director.phases.iter()) {
        let (crop, goal) = (phase.crop_clusters, phase.goal_clusters);
        if phase.growing > phase.vines {
            let fault = format!("keeps {} clusters on {} vines in phase {number}", phase.growing, phase.vines);
            problems.push(Problem::warning(node, &format!("{fault}. Lower Growing or raise Vines")));
        }
        if crop < goal {
            problems.push(Problem::error(node, words!("check-small-crop", crop = crop, number = number, goal = goal)));
        }
    }
    if director.year.round.crop_clusters < director.year.round.goal_clusters {
        problems.push(Problem::error(node, words!("check-small-year-crop")));
    }
    if !director.year.timetable.is_sorted_by(|first, second| first.at_s <= second.at_s) {
        problems.push(Problem::warning(node, "has a Timetable that is out of order, so some rows come late. Sort it"));
    }
    let year = director.year.round;
    for (rate, most, kind) in
        [(year.foxes_per_cluster, year.foxes, "Foxes"), (year.ravens_per_cluster, year.ravens, "Ravens")]
    {
        if rate > 0.0 && most == 0 {
            let fault = format!("has {kind} Per Cluster in its Year's round, but room for none. Raise {kind}");
            problems.push(Problem::warning(node, &fault));
        }
    }
    if director.signs.len() % 2 == 1 {
        problems.push(Problem::warning(node, "has an odd number of Signs, so one is left out of each run. Add one"));
    }
    if let Some(row) = director.signs.iter().position(|sign| sign.gift_percent == 0 || sign.snag_percent == 0) {
        let fault = format!("has a sign, in row {}, whose gift or snag does nothing. Raise its percentage", row + 1);
        problems.push(Problem::warning(node, &fault));
    }
    let (planted, used) = (scripted::<Vine>(graph).count(), director.phases.iter().map(|phase| phase.vines).max());
    if let Some(used) = used.filter(|used| (*used as usize) < planted) {
        let fault = format!("uses at most {used} of the {planted} vines, so the farthest stay bare");
        problems.push(Problem::warning(node, &format!("{fault}. Raise Vines in a phase")));
    }
}
