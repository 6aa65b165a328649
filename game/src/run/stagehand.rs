//! Between two ticks, puts the scene as the director has called it: the act's ground, each ferry in its place, and
//! the pictures that the marks call.
//! It is done here and not during a tick, so that every script sees the change at once.

use super::{Board, Layout};
use crate::place;
use crate::scripts::director::SceneChange;
use crate::scripts::in_acts::{is_in_act, lineage, set_act};
use crate::scripts::{Director, Ferry, InActs, Mark};
use crate::sprites::{Picture, Showing};
use crate::toolbox::mover::Crossing;
use crate::toolbox::{geometry::point, ticks};
use fyrox::core::{algebra::Vector3, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node};
use std::sync::Arc;

/// A picture that a mark calls drops into its place for this long.
const DROP_TICKS: u32 = 16;

#[derive(Debug)]
pub(super) struct Stagehand {
    layouts: Vec<Arc<Layout>>,
    act: usize,
    /// Each with the local position that it was saved with.
    ferries: Vec<(Handle<Node>, Crossing, Vector3<f32>)>,
    /// The pictures that are in only some acts.
    pieces: Vec<Handle<Node>>,
    was_changing: bool,
    /// The marks that call a picture, each with the ticks since it did.
    cues: Vec<(Mark, Option<u32>)>,
}

impl Stagehand {
    pub(super) fn of(graph: &Graph, root: Handle<Node>, layout: &Arc<Layout>) -> Stagehand {
        let nodes = || graph.traverse_iter(root);
        let ferry = |(handle, node): (Handle<Node>, &Node)| {
            Some((
                handle,
                node.try_get_script::<Ferry>()?.crossing(place::position(node)),
                **node.local_transform().position(),
            ))
        };
        let is_a_piece = |handle: &Handle<Node>| lineage(graph, *handle).any(|node| node.has_script::<InActs>());
        let marks = nodes().filter_map(|(_, node)| node.try_get_script::<Director>()).flat_map(|it| &it.year.marks);
        Stagehand {
            layouts: layout.acts().cloned().collect(),
            act: 0,
            ferries: nodes().filter_map(ferry).collect(),
            pieces: nodes().map(|(handle, _)| handle).filter(is_a_piece).collect(),
            was_changing: false,
            cues: marks.filter(|mark| mark.picture.is_some()).map(|mark| (*mark, None)).collect(),
        }
    }

    pub(super) fn work(&mut self, graph: &mut Graph, board: &mut Board) {
        let director =
            graph.try_get_node(board.view.round.node).ok().and_then(|node| node.try_get_script::<Director>());
        let Some(round) = director.map(|director| &director.round) else { return };
        let (act, change, clock) = (round.act, round.change, round.clock);
        if std::mem::replace(&mut self.act, act) != act {
            set_act(graph, act);
            board.layout = self.layouts[act].clone();
        }
        for (node, crossing, home) in &self.ferries {
            let moved = place::to_world(crossing.at(clock)) - place::to_world(crossing.docks[0]);
            graph[*node].local_transform_mut().set_position(home + moved);
            graph.update_hierarchical_data_for_descendants(*node);
        }
        if std::mem::replace(&mut self.was_changing, change.is_some()) || change.is_some() {
            self.pieces.iter().for_each(|piece| show(graph, *piece, change));
        }
        self.show_cues(graph, board);
    }

    fn show_cues(&mut self, graph: &mut Graph, board: &Board) {
        for (mark, age) in &mut self.cues {
            *age = age.map(|age| age + 1).or(mark.is_cued(board).then_some(0));
        }
        let is_up = |(mark, age): &&(Mark, Option<u32>)| {
            age.is_some_and(|age| mark.shown_s == 0.0 || age < ticks(mark.shown_s))
        };
        for (Mark { picture, .. }, _) in &self.cues {
            let age =
                self.cues.iter().filter(is_up).find(|(other, _)| other.picture == *picture).and_then(|(_, age)| *age);
            if let Some(picture) = graph.try_get_mut_of_type::<Picture>(*picture).ok().filter(|it| it.own.is_some()) {
                picture.showing = match age {
                    None => Showing::Hidden,
                    Some(age @ ..DROP_TICKS) => Showing::Shifted(point(0.0, -((DROP_TICKS - age).pow(2) as f32))),
                    Some(_) => Showing::AsUsual,
                };
            }
        }
    }
}

fn show(graph: &mut Graph, piece: Handle<Node>, change: Option<SceneChange>) {
    let shift = change
        .filter(|it| is_in_act(graph, piece, it.from) != is_in_act(graph, piece, it.to))
        .and_then(|change| lineage(graph, piece).find_map(|node| node.try_get_script::<InActs>()?.shift(change)));
    if let Some(picture) = graph[piece].cast_mut::<Picture>() {
        picture.showing = shift.map_or(Showing::AsUsual, Showing::Shifted);
    }
}
