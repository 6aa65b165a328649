//! A group of nodes that is in only some of a level's acts, and how it is seen to come and go.

use super::director::SceneChange;
use super::prelude::*;
use crate::toolbox::geometry::{Point, point};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// It is on its way in, or out, for this long.
pub(crate) const PASSAGE_TICKS: i32 = 50;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e82")]
pub enum Way {
    #[default]
    Below,
    Above,
    Left,
    Right,
    /// It is just there, or just gone.
    Nowhere,
}

/// Everything under this node is in the acts that are ticked. The game switches the node's Enabled to suit.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e81")]
#[visit(optional)]
pub struct InActs {
    /// Whether it is there as the level opens.
    pub first: InheritableVariable<bool>,

    /// Whether it is there from the Director's Second Act Percent on.
    pub second: InheritableVariable<bool>,

    /// Whether it is there from the Director's Third Act Percent on.
    pub third: InheritableVariable<bool>,

    /// Where it is seen to come from.
    pub comes_from: InheritableVariable<Way>,

    /// Where it is seen to go. It trembles first.
    pub goes_to: InheritableVariable<Way>,

    /// How far it comes or goes. A flood need rise only a little.
    #[reflect(min_value = 0.0, max_value = 700.0, step = 8.0)]
    pub distance_px: InheritableVariable<f32>,
}

impl Default for InActs {
    fn default() -> InActs {
        InActs {
            first: true.into(),
            second: true.into(),
            third: true.into(),
            comes_from: Way::Below.into(),
            goes_to: Way::Below.into(),
            distance_px: 360.0.into(),
        }
    }
}

impl InActs {
    /// Acts are counted from 0.
    pub fn has(&self, act: usize) -> bool {
        [*self.first, *self.second, *self.third][act]
    }

    /// How far from its place it is seen, while it comes or goes. It has come as the act begins, and goes only then.
    pub(crate) fn shift(&self, SceneChange { from, to, ticks }: SceneChange) -> Option<Point> {
        let share = ticks as f32 / PASSAGE_TICKS as f32;
        let away = share * share * *self.distance_px;
        let toward = |way| match way {
            Way::Below => Some(point(0.0, away)),
            Way::Above => Some(point(0.0, -away)),
            Way::Left => Some(point(-away, 0.0)),
            Way::Right => Some(point(away, 0.0)),
            Way::Nowhere => None,
        };
        let shift = match (self.has(from), self.has(to)) {
            (true, false) if ticks < 0 => Some(point([0.0, 1.0, 0.0, -1.0][(ticks / 3).rem_euclid(4) as usize], 0.0)),
            (true, false) => toward(*self.goes_to),
            (false, true) if (-PASSAGE_TICKS..0).contains(&ticks) => toward(*self.comes_from),
            _ => None,
        };
        shift.map(Point::rounded)
    }
}

impl ScriptTrait for InActs {}

/// A node, and each that it is under.
pub fn lineage(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = &Node> {
    std::iter::successors(graph.try_get_node(node).ok(), |node| graph.try_get_node(node.parent()).ok())
}

pub fn is_in_act(graph: &Graph, node: Handle<Node>, act: usize) -> bool {
    lineage(graph, node).filter_map(|node| node.try_get_script::<InActs>()).all(|group| group.has(act))
}

/// Enables what is in this act, and nothing else.
pub fn set_act(graph: &mut Graph, act: usize) {
    for node in graph.linear_iter_mut() {
        if let Some(is_in) = node.try_get_script::<InActs>().map(|group| group.has(act)) {
            node.set_enabled(is_in);
        }
    }
    graph.update_hierarchical_data();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_goes_trembles_and_then_falls_and_what_comes_is_in_place_as_the_act_begins() {
        let shifts =
            |group: InActs| [-177, -25, -1, 25].map(|ticks| group.shift(SceneChange { from: 0, to: 1, ticks }));
        let at = |x, y| Some(point(x, y));
        assert_eq!(
            shifts(InActs { second: false.into(), ..InActs::default() }),
            [at(1.0, 0.0), at(0.0, 0.0), at(0.0, 0.0), at(0.0, 90.0)]
        );
        let from_above = InActs { first: false.into(), comes_from: Way::Above.into(), ..InActs::default() };
        assert_eq!(shifts(from_above), [None, at(0.0, -90.0), at(0.0, 0.0), None]);
        assert_eq!(shifts(InActs::default()), [None; 4]);
    }
}
