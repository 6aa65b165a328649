//! Hands a painter's rectangles to Fyrox's renderer. Everything shares one material, so it takes few batches.

use super::{Ink, Layer, Quad};
use crate::place;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::algebra::{Vector2, Vector3};
use fyrox::core::{color::Color, math::TriangleDefinition, pool::Handle, value_as_u8_slice};
use fyrox::material::{Material, MaterialResource, shader::Shader};
use fyrox::renderer::bundle::{RenderContext, RenderDataBundle, RenderDataBundleStorage, RenderDataBundleStorageTrait};
use fyrox::renderer::{SceneRenderPassContext, cache::DynamicSurfaceCache, is_shadow_pass};
use fyrox::resource::texture::Texture;
use fyrox::scene::mesh::buffer::{TriangleBufferRefMut, VertexBufferRefMut, VertexTrait};
use fyrox::scene::{base::Base, dim2::rectangle::RectangleVertex, mesh::RenderPath, node::Node};
use std::sync::OnceLock;

/// Kept here and not in each node, so that a designer never has a material to assign.
static MATERIAL: OnceLock<MaterialResource> = OnceLock::new();

/// Starts loading the art. Until this is called nothing is drawn, which suits a headless run.
pub fn install_art(resources: &ResourceManager) {
    MATERIAL.get_or_init(|| {
        let mut material = Material::from_shader(resources.request::<Shader>("data/art/pixel.shader"));
        material.bind("diffuseTexture", resources.request::<Texture>("data/art/atlas.png"));
        MaterialResource::new_embedded(material)
    });
}

pub(crate) fn has_art() -> bool {
    MATERIAL.get().is_some()
}

/// Whether a part of the frame was made by a painter. A tile map's own drawing is not, and knows nothing of layers.
pub fn is_painted(bundle: &RenderDataBundle) -> bool {
    MATERIAL.get() == Some(&bundle.material)
}

/// Adds a node's rectangles to what the stock pipeline or the editor draws. Those of a higher `order` are drawn later.
pub(crate) fn submit(quads: &[Quad], order: u64, node: &Base, ctx: &mut RenderContext) {
    if !is_shadow_pass(ctx.render_pass_name) {
        add(quads, order, node.handle(), ctx.storage, ctx.dynamic_surface_cache);
    }
}

/// These rectangles alone, as one batch. Call it once a frame.
pub(crate) fn only(quads: &[Quad], ctx: &mut SceneRenderPassContext) -> RenderDataBundleStorage {
    let mut storage = RenderDataBundleStorage::new_empty(ctx.observer.position.clone());
    // Fyrox has a buffer for each order, so this takes one that no layer has.
    add(quads, Layer::EditorOnly.order() + 1, Handle::NONE, &mut storage, ctx.dynamic_surface_cache);
    storage
}

fn add(
    quads: &[Quad],
    order: u64,
    node: Handle<Node>,
    storage: &mut dyn RenderDataBundleStorageTrait,
    cache: &mut DynamicSurfaceCache,
) {
    let Some(material) = MATERIAL.get().filter(|_| !quads.is_empty()) else { return };
    let mut fill =
        |vertices: VertexBufferRefMut, triangles: TriangleBufferRefMut| push(quads, order, vertices, triangles);
    storage.push_triangles(cache, RectangleVertex::layout(), material, RenderPath::Forward, order, node, &mut fill);
}

fn push(quads: &[Quad], order: u64, mut vertices: VertexBufferRefMut, mut triangles: TriangleBufferRefMut) {
    // A click in the editor picks the nearest thing, so each layer stands a hair before the last.
    let nearer = Vector3::z() * order as f32 / 256.0;
    for Quad { to, from, ink } in quads {
        let (first, color) = (vertices.vertex_count(), Color::from(*ink));
        for (at, source) in to.corners().into_iter().zip(from.corners()) {
            let (position, tex_coord) = (place::to_world(at) - nearer, Vector2::new(source.x, source.y));
            let vertex = RectangleVertex { position, tex_coord, color };
            vertices.push_vertex_raw(value_as_u8_slice(&vertex)).expect("the layout is this vertex's own");
        }
        triangles.push_triangles_iter_with_offset(first, [[0, 1, 2], [0, 2, 3]].map(TriangleDefinition).into_iter());
    }
}

impl From<Ink> for Color {
    fn from(ink: Ink) -> Color {
        let [_, red, green, blue] = ink.0.to_be_bytes();
        Color::opaque(red, green, blue)
    }
}
