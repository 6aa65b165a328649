//! Draws Fyrox's Rectangles in the editor as the game will: pixel for pixel, and in their layers.

use super::own_art::{box_of, turned};
use super::{Layer, Motion, Picture, Quad, Sheet, batches};
use crate::toolbox::geometry::Area;
use crate::toolbox::{Ink, TICKS_PER_SECOND};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::material::MaterialResource;
use fyrox::renderer::bundle::RenderContext;
use fyrox::resource::texture::TextureResource;
use fyrox::scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node};
use std::collections::BTreeMap;
use std::sync::Mutex;

/// One for each texture, and kept, because Fyrox never forgets a material.
static MATERIALS: Mutex<BTreeMap<u64, MaterialResource>> = Mutex::new(BTreeMap::new());

/// A Rectangle has no Layer, so it takes that of the nearest Picture that it is under.
pub(crate) fn layer_above(graph: &Graph, node: Handle<Node>) -> Layer {
    let parent = |node: &Node| graph.try_get_node(node.parent()).ok();
    let above = std::iter::successors(graph.try_get_node(node).ok(), |node| parent(node)).skip(1);
    let mut pictures = above.filter_map(|node| node.cast::<Picture>()).filter(|picture| !picture.sprite.is_empty());
    pictures.next().map_or(Layer::Props, |picture| *picture.layer)
}

/// The picture that a Rectangle was given.
pub fn texture_of(rectangle: &Rectangle) -> Option<TextureResource> {
    let material = Some(&**rectangle.material()).filter(|material| material.is_ok() && material.kind().is_embedded());
    material?.data_ref().texture("diffuseTexture")
}

/// Adds every Rectangle that has a picture to the frame, as the work of the node `drawer`.
pub fn submit_rectangles(drawer: Handle<Node>, ctx: &mut RenderContext) {
    let Ok(mut materials) = MATERIALS.lock() else { return };
    for node in ctx.graph.linear_iter().filter(|node| node.global_visibility() && node.is_globally_enabled()) {
        let Some(rectangle) = node.cast::<Rectangle>() else { continue };
        let Some((texture, mut quad)) = texture_of(rectangle).and_then(|it| Some((it.clone(), quad(rectangle, &it)?)))
        else {
            continue;
        };
        let (by, _) = Motion::of(node).after((ctx.elapsed_time * TICKS_PER_SECOND as f32) as u32);
        quad.to = Area::new(quad.to.left + by.x, quad.to.top + by.y, quad.to.width(), quad.to.height());
        let Some(usual) = batches::material(Sheet::Atlas) else { return };
        let material = materials.entry(texture.key()).or_insert_with(|| {
            let mut material = usual.data_ref().clone();
            material.bind("diffuseTexture", texture);
            MaterialResource::new_embedded(material)
        });
        batches::submit_with(material, quad, layer_above(ctx.graph, node.handle()).order() + 1, drawer, ctx);
    }
}

fn quad(rectangle: &Rectangle, texture: &TextureResource) -> Option<Quad> {
    let size = texture.data_ref().as_loaded_ref()?.kind().rectangle_size()?.cast::<f32>();
    let (part, colour) = (rectangle.uv_rect(), rectangle.color());
    let edge = |share: f32, length: f32| (share.clamp(0.0, 1.0) * length).round();
    let [mut left, mut right] = [part.x(), part.x() + part.w()].map(|share| edge(share, size.x));
    let [mut top, mut bottom] = [part.y(), part.y() + part.h()].map(|share| edge(share, size.y));
    if rectangle.is_flip_x() {
        (left, right) = (right, left);
    }
    if rectangle.is_flip_y() {
        (top, bottom) = (bottom, top);
    }
    let ink = Ink(u32::from_be_bytes([0, colour.r, colour.g, colour.b]));
    Some(Quad { to: box_of(rectangle), from: turned(Area { left, top, right, bottom }, rectangle), ink })
}
