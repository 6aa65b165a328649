//! Paints a level's own pictures, for wherever it is shown without being in the scene.

use super::{Layer, Painter, Picture};
use crate::level::Level;
use fyrox::graph::SceneGraph;
use fyrox::scene::tilemap::TileMap;

impl Painter {
    /// The pictures of the `wanted` layers, back to front.
    pub fn scenery(&mut self, level: &Level, wanted: impl Fn(Layer) -> bool) {
        let graph = &level.scene.graph;
        let nodes = graph.traverse_iter(graph.get_root()).map(|(_, node)| node).filter(|node| node.global_visibility());
        let mut pictures: Vec<&Picture> = nodes.filter_map(|node| node.cast::<Picture>()).collect();
        pictures.sort_by_key(|picture| picture.layer.order());
        for picture in pictures.into_iter().filter(|picture| wanted(*picture.layer)) {
            match graph.try_get_node(picture.parent()).ok().and_then(|parent| parent.cast::<TileMap>()) {
                Some(map) => self.tiles(&picture.sprite, map),
                None => picture.paint(self),
            }
        }
    }
}
