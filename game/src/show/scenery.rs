//! Paints a level's own pictures, for the pixel pass and for wherever a level is shown without being in the scene.

use super::{Layer, Painter, Picture, Quad, daylight};
use crate::level::Level;
use fyrox::scene::{collider::BitMask, graph::Graph, node::Node, node::NodeTrait, tilemap::TileMap};
use fyrox::{core::pool::Handle, graph::SceneGraph};

impl Painter {
    /// The pictures of the `wanted` layers, back to front.
    pub fn scenery(&mut self, level: &Level, wanted: impl Fn(Layer) -> bool) {
        self.pictures(&level.scene.graph, wanted);
    }

    /// All that players see: the level's pictures, with the `action` among them and the `overlay` on top.
    pub(super) fn whole_screen(&mut self, graph: &Graph, action: &[Quad], overlay: &[Quad]) {
        self.pictures(graph, |layer| layer.order() < Layer::Front.order());
        self.quads.extend(action);
        self.pictures(graph, |layer| layer == Layer::Front);
        self.quads.extend(overlay);
    }

    fn pictures(&mut self, graph: &Graph, wanted: impl Fn(Layer) -> bool) {
        let mut pictures = shown_pictures(graph);
        let (phase, night) = (self.hour, daylight::has_night_sky(&pictures));
        pictures.retain(|picture| wanted(*picture.layer));
        pictures.sort_by_key(|picture| picture.layer.order());
        for picture in pictures {
            self.hour = daylight::hour(phase, night && !daylight::is_night_sky(picture));
            match graph.try_get_node(picture.parent()).ok().and_then(|parent| parent.cast::<TileMap>()) {
                Some(map) => self.tiles(&picture.sprite, map),
                None => picture.paint(self),
            }
        }
        self.hour = phase;
    }
}

pub(super) fn shown_pictures(graph: &Graph) -> Vec<&Picture> {
    let mut pictures = Vec::new();
    gather(graph, graph.get_root(), &mut pictures);
    pictures
}

/// From the top of the editor's list down, as Fyrox draws them. Its own `traverse_iter` takes the last child first.
fn gather<'a>(graph: &'a Graph, node: Handle<Node>, pictures: &mut Vec<&'a Picture>) {
    pictures.extend(graph[node].cast::<Picture>().filter(|picture| picture.should_be_rendered(None, BitMask::all())));
    graph[node].children().iter().for_each(|child| gather(graph, *child, pictures));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::show::Ink;
    use crate::toolbox::geometry::SCREEN;
    use fyrox::scene::base::BaseBuilder;

    #[test]
    fn pictures_go_by_layer_then_by_their_place_in_the_list_with_the_action_among_them() {
        let mut graph = Graph::new();
        let listed =
            [("basket", Layer::Front), ("bush", Layer::Props), ("barrel", Layer::Props), ("cypress", Layer::Sky)];
        for (sprite, layer) in listed.into_iter().chain([("cart", Layer::EditorOnly)]) {
            graph.add_node(Node::new(Picture::new(BaseBuilder::new(), sprite, layer)));
        }
        graph.update_hierarchical_data();
        let (mut screen, mut expected) = (Painter::new(1, 0), Painter::new(1, 0));
        let at = crate::place::to_pixels(Default::default());
        ["cypress", "bush", "barrel"].into_iter().for_each(|sprite| expected.sprite(sprite, at));
        expected.rectangle(SCREEN, Ink::RED);
        expected.sprite("basket", at);
        screen.whole_screen(&graph, &expected.quads[3..4], &[]);
        let places = |painter: &Painter| painter.quads.iter().map(|quad| quad.to).collect::<Vec<_>>();
        assert_eq!(places(&screen), places(&expected));
    }
}
