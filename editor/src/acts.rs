//! The editor shows one act at a time, and can keep the selection to that act.

use crate::desk::{Desk, Steps};
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyroxed_base::command::Command;
use fyroxed_base::scene::commands::graph::LinkNodesCommand;
use vineguard_game::scripts::InActs;
use vineguard_game::scripts::in_acts::is_in_act;
use vineguard_game::sprites::{Picture, Showing};

/// Acts are counted from 0. What is hidden is never saved so.
pub fn show(graph: &mut Graph, act: usize) {
    let nodes: Vec<_> = graph.pair_iter().map(|(node, _)| (node, is_in_act(graph, node, act))).collect();
    for (node, is_in) in nodes {
        if let Some(picture) = graph[node].cast_mut::<Picture>() {
            picture.showing = if is_in { Showing::AsUsual } else { Showing::Hidden };
        }
    }
}

/// Puts the selection in a new group that is only in this act. The group's own ticks can then add others.
pub fn keep_to(desk: &mut Desk, act: usize) -> Result<Steps, String> {
    if desk.selected.is_empty() {
        return Err("Select something first.".to_owned());
    }
    let group = desk.instantiate("in_acts", desk.root)?;
    desk.scene.graph[group].set_name("In Acts");
    desk.number(group);
    if let Some(acts) = desk.scene.graph[group].try_get_script_mut::<InActs>() {
        for (other, tick) in [&mut acts.first, &mut acts.second, &mut acts.third].into_iter().enumerate() {
            tick.set_value_and_mark_modified(other == act);
        }
    }
    let members = desk.selected.clone();
    let mut steps = desk.added_and_selected(vec![group]);
    steps.extend(members.into_iter().map(|node| Command::new(LinkNodesCommand::new(node, group))));
    Ok(steps)
}
