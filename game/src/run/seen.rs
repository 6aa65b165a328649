//! A copy of one script's state, and how the view takes such copies from the scene.

use super::checksum::sum_of;
use super::{Machine, MachineKind};
use crate::place;
use crate::toolbox::geometry::Point;
use fyrox::core::pool::Handle;
use fyrox::scene::{graph::Graph, node::Node};
use fyrox::script::ScriptTrait;
use std::any::TypeId;
use std::ops::Deref;

/// A script's state, with the node that it is on and the place where that is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seen<T> {
    pub node: Handle<Node>,
    pub at: Point,
    pub state: T,
}

impl<T> Deref for Seen<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.state
    }
}

impl<T> Seen<T> {
    pub(crate) fn new(node: Handle<Node>, at: Point, state: T) -> Seen<T> {
        Seen { node, at, state }
    }

    /// A machine that does nothing for others yet.
    pub(crate) fn as_machine(&self, kind: MachineKind, memory: impl IntoIterator<Item = u32>) -> Machine<'_> {
        Machine { kind, node: self.node, at: self.at, memory: sum_of(memory), ..Machine::default() }
    }
}

/// Every enabled node that has a script, by the script's type. The level check allows one script to a node.
pub(super) struct Scripts<'a>(Vec<(TypeId, &'a Node)>);

impl<'a> Scripts<'a> {
    pub(crate) fn of(graph: &'a Graph) -> Scripts<'a> {
        let mut found = Vec::with_capacity(graph.node_count() as usize);
        for node in graph.linear_iter().filter(|node| node.script_count() > 0 && node.is_globally_enabled()) {
            found.extend(node.scripts().map(|script| (script.as_any_ref().type_id(), node)));
        }
        Scripts(found)
    }

    pub(crate) fn all<S: ScriptTrait>(&self) -> impl Iterator<Item = (&S, &Node)> {
        let nodes = self.0.iter().filter(|(kind, _)| *kind == TypeId::of::<S>());
        nodes.filter_map(|(_, node)| Some((node.try_get_script()?, *node)))
    }

    /// Refills `list` from scripts whose nodes stay where they were put, left to right.
    pub(crate) fn placed<S: ScriptTrait, T>(&self, list: &mut Vec<Seen<T>>, state: impl Fn(&S) -> T) {
        self.copy(list, |script, node| Seen::new(node.handle(), place::position(node), state(script)));
        list.sort_by(|a, b| a.at.reading_order(b.at));
    }

    /// Refills `list` from scripts that keep their own place. The caller sorts it.
    pub(crate) fn moving<S: ScriptTrait, T>(
        &self,
        list: &mut Vec<Seen<T>>,
        place_and_state: impl Fn(&S) -> (Point, T),
    ) {
        self.copy(list, |script, node| {
            let (at, state) = place_and_state(script);
            Seen::new(node.handle(), at, state)
        });
    }

    /// Refills `list` from scripts that work out what is seen from where their nodes were put. The caller sorts it.
    pub(crate) fn with_homes<S: ScriptTrait, T>(&self, list: &mut Vec<T>, seen: impl Fn(&S, Handle<Node>, Point) -> T) {
        self.copy(list, |script, node| seen(script, node.handle(), place::position(node)));
    }

    fn copy<S: ScriptTrait, T>(&self, list: &mut Vec<T>, see: impl Fn(&S, &Node) -> T) {
        list.clear();
        list.extend(self.all().map(|(script, node)| see(script, node)));
    }
}
