//! What makes a level playable. `vineguard check`, the editor's panel and the level loader all ask here.
//!
//! The checks come in three steps, and each relies on the one before: sound [`values`] and all the [`parts`], then
//! things standing in their [`places`], and last the [`ways`] between them, which are slow to work out.

mod acts;
mod drawing;
mod ferries;
mod hazards;
mod mechanisms;
mod oddities;
mod own_nodes;
mod parts;
mod phases;
mod places;
pub mod values;
mod ways;
pub mod year;

pub(crate) use own_nodes::NO_PICTURE;
pub use parts::is_usable_kind;
pub(crate) use parts::{MAX_NODES, MAX_TILE_MAPS, register_usable_kinds};
pub use ways::players_can_fetch;

use crate::run::Layout;
use crate::scripts::in_acts::set_act;
use crate::toolbox::words::{Words, upsets_a_line, words};
use fyrox::core::pool::Handle;
use fyrox::scene::{graph::Graph, node::Node};
use serde::Serialize;
use std::sync::Arc;

/// A longer name than this is cut short in messages.
const MAX_NAME_LETTERS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The game refuses the level.
    Error,
    /// The level plays, but probably not as its designer meant.
    Warning,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Problem {
    pub severity: Severity,
    /// The node's name. Empty when the problem is with the level as a whole.
    pub node: String,
    #[serde(skip)]
    pub handle: Handle<Node>,
    /// One line that names the node, the fault and the fix. Players see only errors, so warnings are plain English.
    pub message: Words,
}

impl Problem {
    /// `fault` carries on from the node's name, as in "is off the screen. Move it".
    pub(crate) fn new(severity: Severity, name: &str, handle: Handle<Node>, fault: impl Into<Words>) -> Problem {
        let node = tidy(name);
        Problem { severity, message: words!("check-node", node = &node, fault = fault), node, handle }
    }

    /// An error that is no one node's fault.
    pub fn of_level(message: impl Into<Words>) -> Problem {
        Problem { severity: Severity::Error, node: String::new(), handle: Handle::NONE, message: message.into() }
    }

    fn error(node: &Node, fault: Words) -> Problem {
        Problem::new(Severity::Error, node.name(), node.handle(), fault)
    }

    fn warning(node: &Node, fault: &str) -> Problem {
        Problem::new(Severity::Warning, node.name(), node.handle(), fault)
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// Text from a level's file, made fit for a one-line message.
pub(crate) fn tidy(text: &str) -> String {
    text.chars().take(MAX_NAME_LETTERS).map(|letter| if upsets_a_line(letter) { ' ' } else { letter }).collect()
}

/// The problems of a level in each of its acts, and its layout if it was sound enough to have one.
/// It is left with its first act enabled.
pub fn survey(graph: &mut Graph) -> (Vec<Problem>, Option<Layout>) {
    let count = acts::count(graph);
    let mut found: Vec<_> = (0..count)
        .rev()
        .map(|act| {
            set_act(graph, act);
            survey_one_act(graph)
        })
        .collect();
    found.reverse();
    let (in_each, layouts): (Vec<_>, Vec<_>) = found.into_iter().unzip();
    let mut problems = acts::together(&in_each);
    acts::check(graph, &mut problems);
    year::check(graph, &mut problems);
    problems.sort_by_key(|problem| problem.severity);
    let mut layouts = layouts.into_iter().collect::<Option<Vec<Layout>>>().into_iter().flatten();
    (problems, layouts.next().map(|first| Layout { later: layouts.map(Arc::new).collect(), ..first }))
}

fn survey_one_act(graph: &Graph) -> (Vec<Problem>, Option<Layout>) {
    let mut problems = Vec::new();
    values::check(graph, &mut problems);
    parts::check(graph, &mut problems);
    ferries::check_count(graph, &mut problems);
    phases::check(graph, &mut problems);
    own_nodes::check(graph, &mut problems);
    if !problems.iter().any(Problem::is_error) {
        drawing::check(graph, &mut problems);
    }
    let mut layout = None;
    if !problems.iter().any(Problem::is_error) {
        match Layout::read(graph) {
            Ok(read) => layout = Some(read),
            Err(cause) => problems.push(Problem::of_level(cause)),
        }
    }
    if let Some(layout) = &layout {
        places::check(graph, layout, &mut problems);
        hazards::check(graph, layout, &mut problems);
        ferries::check(graph, layout, &mut problems);
        mechanisms::check(graph, layout, &mut problems);
        oddities::check(graph, layout, &mut problems);
        if !problems.iter().any(Problem::is_error) {
            ways::check(graph, layout, &mut problems);
        }
    }
    (problems, layout)
}
