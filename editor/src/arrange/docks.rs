//! The handle at a ferry's far dock. Its near dock is the ferry itself.

use super::shape::is_in_sight;
use crate::desk::{Desk, Steps, change, select};
use fyrox::core::{pool::Handle, variable::InheritableVariable};
use fyrox::scene::{graph::Graph, node::Node};
use vineguard_game::place;
use vineguard_game::scripts::Ferry;
use vineguard_game::toolbox::geometry::Point;

const REACH_PX: f32 = 8.0;

pub struct FarDock {
    node: Handle<Node>,
    was: Ferry,
}

fn to_right(node: &mut Node) -> Option<&mut InheritableVariable<f32>> {
    node.try_get_script_mut::<Ferry>().map(|ferry| &mut ferry.to_right_px)
}

fn to_down(node: &mut Node) -> Option<&mut InheritableVariable<f32>> {
    node.try_get_script_mut::<Ferry>().map(|ferry| &mut ferry.to_down_px)
}

impl FarDock {
    pub fn at(desk: &Desk, at: Point) -> Option<FarDock> {
        desk.nodes().filter(|node| is_in_sight(node)).find_map(|node| {
            let ferry = node.try_get_script::<Ferry>()?;
            let is_caught = ferry.crossing(place::position(node)).docks[1].distance(at) <= REACH_PX;
            is_caught.then(|| FarDock { node: node.handle(), was: ferry.clone() })
        })
    }

    fn ferry<'a>(&self, graph: &'a mut Graph) -> Option<&'a mut Ferry> {
        use fyrox::graph::SceneGraph;
        graph.try_get_node_mut(self.node).ok()?.try_get_script_mut()
    }

    pub fn pull(&self, graph: &mut Graph, right: f32, down: f32) {
        if let Some(ferry) = self.ferry(graph) {
            (*ferry.to_right_px, *ferry.to_down_px) = (*self.was.to_right_px + right, *self.was.to_down_px + down);
        }
    }

    /// Puts it back, and returns the steps that move it.
    pub fn let_go(self, graph: &mut Graph) -> Steps {
        let Some(now) = self.ferry(graph).map(|ferry| std::mem::replace(ferry, self.was.clone())) else {
            return Steps::new();
        };
        let (right, down) = (*now.to_right_px, *now.to_down_px);
        vec![
            change(self.node, to_right, move |px| *px = right),
            change(self.node, to_down, move |px| *px = down),
            select(vec![self.node]),
        ]
    }
}
