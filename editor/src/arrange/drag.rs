//! One drag of the mouse, from the press to letting go. The level changes as it goes, and the steps come at the end.

use super::copies::{Transforms, moves_since, transforms, unlocked};
use super::docks::FarDock;
use super::shape::{is_stretchy, move_to, spot, stretch, things, with_riders};
use crate::desk::{Desk, Nodes, Steps, select};
use crate::settings::GRID_PX;
use crate::{looks, magnet};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::node::Node;
use vineguard_game::place;
use vineguard_game::scripts::{Platform, PlatformKind};
use vineguard_game::toolbox::geometry::{Area, Point};

/// An edge is caught from this far away, and a press that strays less is a click.
const REACH_PX: f32 = 4.0;

pub struct Drag {
    from: Point,
    to: Point,
    has_moved: bool,
    /// Ctrl is held, so the selection is added to.
    adding: bool,
    before: Transforms,
    /// What is selected by the drag. Whatever stands on that only goes along.
    held: Nodes,
    grip: Grip,
}

enum Grip {
    /// Each node with where it was. The first is the one under the pointer.
    Bodies(Vec<(Handle<Node>, Point)>),
    /// With what stands on it, and where that was.
    Edges(Handle<Node>, Area, Edges, Vec<(Handle<Node>, Point)>),
    NewPlatform(Handle<Node>),
    Dock(FarDock),
    Box,
}

/// Left, top, right and bottom.
pub type Edges = [bool; 4];

fn is_ledge(node: &Node) -> bool {
    node.try_get_script::<Platform>().is_some_and(|platform| *platform.kind == PlatformKind::Ledge)
}

/// The one selected node, if it can be resized, and which of its edges can be pulled. A ledge keeps its thickness.
pub fn resizable(desk: &Desk) -> Option<(Handle<Node>, Area, Edges)> {
    let [handle] = unlocked(desk)[..] else { return None };
    let node = Some(&desk.scene.graph[handle]).filter(|node| is_stretchy(node))?;
    Some((handle, place::area(node), [true, !is_ledge(node), true, !is_ledge(node)]))
}

/// The edges that a press at `at` would pull.
pub fn edges_at(desk: &Desk, at: Point) -> Option<(Handle<Node>, Area, Edges)> {
    let (node, area, free) = resizable(desk).filter(|(_, area, _)| area.grown(REACH_PX).contains(at))?;
    // A thin thing keeps its middle for dragging.
    let (across, down) = (REACH_PX.min(area.width() / 4.0), REACH_PX.min(area.height() / 4.0));
    let near =
        [at.x < area.left + across, at.y < area.top + down, at.x > area.right - across, at.y > area.bottom - down];
    let caught: Edges = std::array::from_fn(|edge| near[edge] && free[edge]);
    caught.contains(&true).then_some((node, area, caught))
}

impl Drag {
    pub fn begin(desk: &Desk, at: Point, adding: bool) -> Drag {
        let (graph, under) = (&desk.scene.graph, things(desk, |area| area.contains(at)));
        let selected = unlocked(desk);
        let holds = |group: &Handle<Node>| graph.traverse_iter(*group).any(|(inner, _)| under.contains(&inner));
        let mut held = Nodes::new();
        let places = |nodes: &[Handle<Node>]| nodes.iter().map(|node| (*node, spot(graph, *node))).collect();
        let grip = if let Some(dock) = FarDock::at(desk, at) {
            Grip::Dock(dock)
        } else if let Some((node, area, edges)) = edges_at(desk, at) {
            held.push(node);
            Grip::Edges(node, area, edges, places(&with_riders(desk, &held)[1..]))
        } else if under.is_empty() {
            Grip::Box
        } else {
            held = match selected.iter().find(|node| holds(node)) {
                Some(first) => [first].into_iter().chain(selected.iter().filter(|n| *n != first)).copied().collect(),
                None => vec![under[0]],
            };
            Grip::Bodies(places(&with_riders(desk, &held)))
        };
        Drag {
            from: at,
            to: at,
            has_moved: false,
            adding,
            before: transforms(graph, &with_riders(desk, &held)),
            held,
            grip,
        }
    }

    pub fn draw(desk: &mut Desk, at: Point, kind: PlatformKind) -> Result<Drag, String> {
        let grip = Grip::NewPlatform(looks::new_platform(desk, kind)?);
        let mut drag =
            Drag { from: at, to: at, has_moved: true, adding: false, before: Vec::new(), held: Nodes::new(), grip };
        drag.follow(desk, at, true);
        Ok(drag)
    }

    pub fn follow(&mut self, desk: &mut Desk, to: Point, snapping: bool) {
        self.to = to;
        self.has_moved |= self.from.distance(to) >= REACH_PX;
        let (graph, step) = (&mut desk.scene.graph, if snapping { GRID_PX } else { 1.0 });
        let snap = |pixels: f32| (pixels / step).round() * step;
        let (right, down) = (to.x - self.from.x, to.y - self.from.y);
        if !self.has_moved || self.before.iter().any(|(node, _)| !graph.is_valid_handle(*node)) {
            return;
        }
        match &self.grip {
            Grip::Bodies(held) => {
                let (first, was) = held[0];
                move_to(graph, first, was.moved(snap(right), snap(down)));
                if snapping {
                    magnet::settle(graph, first, &held.iter().map(|(node, _)| *node).collect::<Nodes>());
                }
                let now = spot(graph, first);
                held.iter().for_each(|(node, at)| move_to(graph, *node, at.moved(now.x - was.x, now.y - was.y)));
            }
            Grip::Edges(node, was, [left, top, right_edge, bottom], riders) => {
                let pulled = |caught: &bool, edge: f32, by: f32| if *caught { snap(edge + by) } else { edge };
                let area = Area {
                    left: pulled(left, was.left, right).min(was.left.max(was.right - GRID_PX)),
                    top: pulled(top, was.top, down).min(was.top.max(was.bottom - GRID_PX)),
                    right: pulled(right_edge, was.right, right).max(was.right.min(was.left + GRID_PX)),
                    bottom: pulled(bottom, was.bottom, down).max(was.bottom.min(was.top + GRID_PX)),
                };
                stretch(graph, *node, area);
                riders.iter().for_each(|(rider, at)| move_to(graph, *rider, at.moved(0.0, area.top - was.top)));
            }
            Grip::NewPlatform(node) => {
                let swept = self.swept();
                let (left, top) = (snap(swept.left), snap(swept.top));
                let width = (snap(swept.right) - left).max(GRID_PX);
                let area = match is_ledge(&graph[*node]) {
                    true => Area::new(left, snap(self.from.y), width, place::area(&graph[*node]).height()),
                    false => Area::new(left, top, width, (snap(swept.bottom) - top).max(GRID_PX)),
                };
                stretch(graph, *node, area);
            }
            Grip::Dock(dock) => dock.pull(graph, snap(right), snap(down)),
            Grip::Box => {}
        }
    }

    fn swept(&self) -> Area {
        let (a, b) = (self.from, self.to);
        Area { left: a.x.min(b.x), top: a.y.min(b.y), right: a.x.max(b.x), bottom: a.y.max(b.y) }
    }

    /// The box that is being drawn round things to select them.
    pub fn selection_box(&self) -> Option<Area> {
        (self.has_moved && matches!(self.grip, Grip::Box)).then(|| self.swept())
    }

    pub fn finish(self, desk: &mut Desk) -> Steps {
        let swept = self.swept();
        let mut chosen = match self.grip {
            Grip::NewPlatform(node) if swept.width() < GRID_PX => {
                desk.scene.graph.remove_node(node);
                return Steps::new();
            }
            Grip::NewPlatform(node) => return desk.added_and_selected(vec![node]),
            Grip::Dock(dock) => return dock.let_go(&mut desk.scene.graph),
            _ if !self.has_moved => return self.click(desk),
            Grip::Box => things(desk, |area| area.corners().iter().all(|corner| swept.contains(*corner))),
            Grip::Bodies(_) | Grip::Edges(..) => self.held.clone(),
        };
        // Delete works in the middle of a drag too.
        chosen.retain(|node| desk.scene.graph.is_valid_handle(*node));
        let (old, new): (Nodes, Nodes) = desk.selected.iter().partition(|node| chosen.contains(node));
        let is_same = new.is_empty() && old.len() == chosen.len();
        chosen.extend(new.into_iter().filter(|_| self.adding));
        moves_since(&desk.scene.graph, self.before).into_iter().chain((!is_same).then(|| select(chosen))).collect()
    }

    /// Selects what is under the pointer, or what is behind that if it is selected already.
    fn click(&self, desk: &Desk) -> Steps {
        let under = things(desk, |area| area.contains(self.from));
        let mut chosen = desk.selected.clone();
        if !self.adding {
            let next = under.iter().position(|node| chosen == [*node]).map_or(0, |index| (index + 1) % under.len());
            chosen = under.get(next).copied().into_iter().collect();
        } else if let Some(index) = chosen.iter().position(|node| under.first() == Some(node)) {
            chosen.remove(index);
        } else {
            chosen.extend(under.first());
        }
        if chosen == desk.selected { Steps::new() } else { vec![select(chosen)] }
    }
}
