//! The acts: their order, what may come and go with them, and which of them a problem is in.

use super::Problem;
use crate::run::scripted;
use crate::scripts::in_acts::lineage;
use crate::scripts::{Director, Giant, InActs, Piston, PlayerStart, Winepress};
use crate::words;
use fyrox::scene::graph::Graph;

pub(super) fn count(graph: &Graph) -> usize {
    1 + scripted::<Director>(graph).next().map_or(0, |(_, director)| director.act_percents().len())
}

/// Each problem once. One that is not in every act says the first that it is in.
pub(super) fn together(in_each: &[Vec<Problem>]) -> Vec<Problem> {
    let mut all = Vec::new();
    for (act, problems) in in_each.iter().enumerate() {
        for problem in problems.iter().filter(|it| !in_each[..act].iter().any(|earlier| earlier.contains(it))) {
            let message = match in_each.iter().all(|others| others.contains(problem)) {
                true => problem.message.clone(),
                false => words!("check-in-act", act = act + 1, fault = problem.message.clone()),
            };
            all.push(Problem { message, ..problem.clone() });
        }
    }
    all
}

pub(super) fn check(graph: &Graph, problems: &mut Vec<Problem>) {
    let count = count(graph);
    for (node, director) in scripted::<Director>(graph) {
        let (second, third) = (*director.second_act_percent, *director.third_act_percent);
        if third > 0 && !(1..third).contains(&second) {
            problems.push(Problem::error(node, words!("check-act-order")));
        }
        if director.year.thieves_from_act as usize > count {
            problems.push(Problem::error(node, words!("check-act-thieves")));
        }
    }
    for node in graph.linear_iter() {
        let must_stay = node.has_script::<Director>()
            || node.has_script::<Winepress>()
            || node.has_script::<Piston>()
            || node.has_script::<PlayerStart>()
            || node.has_script::<Giant>();
        if must_stay && lineage(graph, node.handle()).any(|above| above.has_script::<InActs>()) {
            problems.push(Problem::error(node, words!("check-must-stay")));
        }
        if node.try_get_script::<InActs>().is_some_and(|group| !(0..count).any(|act| group.has(act))) {
            let fault = "is in none of the level's acts. Tick one, or raise the Director's Second Act Percent";
            problems.push(Problem::warning(node, fault));
        }
    }
}
