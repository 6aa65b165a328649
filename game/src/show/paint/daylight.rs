//! Which look of the day a level takes. Under a night sky it is dark in every phase, and only that sky moves on.

use crate::level::Level;
use crate::sprites::{Picture, atlas};
use fyrox::core::pool::Handle;
use fyrox::scene::collider::BitMask;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;

pub fn is_night_sky(picture: &Picture) -> bool {
    atlas::sprite(&picture.sprite, 1).is_some_and(|sprite| sprite.night)
}

pub(crate) fn is_night(level: &Level) -> bool {
    shown_pictures(&level.scene.graph).into_iter().any(is_night_sky)
}

/// The look that everything but the night sky has in a phase.
pub fn hour(phase: u32, night: bool) -> u32 {
    if night { atlas::HOURS } else { phase }
}

pub(super) fn shown_pictures(graph: &Graph) -> Vec<&Picture> {
    let mut pictures = Vec::new();
    gather(graph, graph.get_root(), &mut pictures);
    pictures
}

/// From the top of the editor's list down, as Fyrox draws them. Its own `traverse_iter` takes the last child first.
fn gather<'a>(graph: &'a Graph, node: Handle<Node>, pictures: &mut Vec<&'a Picture>) {
    pictures.extend(graph[node].cast::<Picture>().filter(|picture| picture.is_shown(BitMask::all())));
    graph[node].children().iter().for_each(|child| gather(graph, *child, pictures));
}
