//! Paints a level's own pictures, for the pixel pass and for wherever a level is shown without being in the scene.

use super::daylight;
use crate::level::Level;
use crate::sprites::{Layer, Painter, Quad};
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, tilemap::TileMap};

impl Painter {
    /// The pictures of the `wanted` layers, back to front.
    pub fn scenery(&mut self, level: &Level, wanted: impl Fn(Layer) -> bool) {
        self.pictures(&level.scene.graph, wanted);
    }

    /// All that players see: the level's pictures, with the `action` among them and the `overlay` on top.
    pub(crate) fn whole_screen(&mut self, graph: &Graph, action: &[Quad], overlay: &[Quad]) {
        self.pictures(graph, |layer| layer.order() < Layer::Front.order());
        self.quads.extend(action);
        self.pictures(graph, |layer| layer == Layer::Front);
        self.quads.extend(overlay);
    }

    /// Whether any picture of a run's `graph` is not where, or what, its level's file says.
    pub(crate) fn scenery_has_changed(graph: &Graph, level: &Level) -> bool {
        let looks = |graph| {
            let seen =
                daylight::shown_pictures(graph).into_iter().filter(|picture| *picture.layer != Layer::EditorOnly);
            seen.map(|picture| (picture.global_transform(), &*picture.sprite, *picture.mirrored, picture.showing))
        };
        !looks(graph).eq(looks(&level.scene.graph))
    }

    pub(crate) fn pictures(&mut self, graph: &Graph, wanted: impl Fn(Layer) -> bool) {
        let mut pictures = daylight::shown_pictures(graph);
        let (phase, night) = (self.hour, pictures.iter().copied().any(daylight::is_night_sky));
        pictures.retain(|picture| wanted(*picture.layer));
        pictures.sort_by_key(|picture| picture.layer.order());
        for picture in pictures {
            self.hour = daylight::hour(phase, night && !daylight::is_night_sky(picture));
            match graph.try_get_node(picture.parent()).ok().and_then(|parent| parent.cast::<TileMap>()) {
                Some(map) if picture.own.is_none() => self.tiles(&picture.sprite, map),
                _ => picture.paint(self),
            }
        }
        self.hour = phase;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sprites::Picture;
    use crate::toolbox::Ink;
    use crate::toolbox::geometry::SCREEN;
    use fyrox::scene::{base::BaseBuilder, node::Node};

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
