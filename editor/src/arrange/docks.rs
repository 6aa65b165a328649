//! The handle at a ferry's far dock, or at a chute's end. The near end is the thing itself.

use super::shape::is_in_sight;
use crate::desk::{Desk, Steps, change, select};
use crate::magnet;
use fyrox::core::{pool::Handle, variable::InheritableVariable};
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node};
use vineguard_game::place;
use vineguard_game::scripts::{Chute, Ferry};
use vineguard_game::toolbox::geometry::Point;

const REACH_PX: f32 = 8.0;

type Pixels = InheritableVariable<f32>;

pub struct FarDock {
    node: Handle<Node>,
    /// How far to the right and down it was.
    was: [Pixels; 2],
}

fn to_right(node: &mut Node) -> Option<&mut Pixels> {
    match node.has_script::<Ferry>() {
        true => Some(&mut node.try_get_script_mut::<Ferry>()?.to_right_px),
        false => Some(&mut node.try_get_script_mut::<Chute>()?.end_right_px),
    }
}

fn to_down(node: &mut Node) -> Option<&mut Pixels> {
    match node.has_script::<Ferry>() {
        true => Some(&mut node.try_get_script_mut::<Ferry>()?.to_down_px),
        false => Some(&mut node.try_get_script_mut::<Chute>()?.end_down_px),
    }
}

impl FarDock {
    pub fn at(desk: &Desk, at: Point) -> Option<FarDock> {
        desk.nodes().filter(|node| is_in_sight(node)).find_map(|node| {
            let of_a_ferry = node.try_get_script::<Ferry>().map(|it| [it.to_right_px.clone(), it.to_down_px.clone()]);
            let was = of_a_ferry
                .or(node.try_get_script::<Chute>().map(|it| [it.end_right_px.clone(), it.end_down_px.clone()]))?;
            (place::position(node).moved(*was[0], *was[1]).distance(at) <= REACH_PX)
                .then(|| FarDock { node: node.handle(), was })
        })
    }

    fn swap_in(&self, graph: &mut Graph, [right, down]: [Pixels; 2]) -> Option<[f32; 2]> {
        let node = graph.try_get_node_mut(self.node).ok()?;
        Some([*std::mem::replace(to_right(node)?, right), *std::mem::replace(to_down(node)?, down)])
    }

    /// A chute's end is drawn to the ground.
    pub fn pull(&self, graph: &mut Graph, right: f32, down: f32) {
        let Ok(node) = graph.try_get_node(self.node) else { return };
        let near = place::position(node);
        let far = near.moved(*self.was[0] + right, *self.was[1] + down);
        let far = if node.has_script::<Chute>() {
            magnet::pulled(far, magnet::platforms(graph, &[]).into_iter())
        } else {
            far
        };
        self.swap_in(graph, [far.x - near.x, far.y - near.y].map(Pixels::new_modified));
    }

    /// Puts it back, and returns the steps that move it.
    pub fn let_go(self, graph: &mut Graph) -> Steps {
        let Some([right, down]) = self.swap_in(graph, self.was.clone()) else { return Steps::new() };
        vec![
            change(self.node, to_right, move |px| *px = right),
            change(self.node, to_down, move |px| *px = down),
            select(vec![self.node]),
        ]
    }
}
