//! Hands a painter's rectangles to Fyrox's renderer, and reads them back. Everything shares one material, so a
//! whole layer is one batch.

use super::{Ink, Quad};
use crate::place;
use crate::toolbox::geometry::Area;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::algebra::{Vector2, Vector3};
use fyrox::core::{color::Color, math::TriangleDefinition, value_as_u8_slice};
use fyrox::material::{Material, MaterialResource, shader::Shader};
use fyrox::renderer::{bundle::RenderContext, bundle::RenderDataBundle, is_shadow_pass};
use fyrox::resource::texture::Texture;
use fyrox::scene::mesh::buffer::{TriangleBufferRefMut, VertexBufferRefMut, VertexTrait};
use fyrox::scene::{base::Base, dim2::rectangle::RectangleVertex, mesh::RenderPath};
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

/// Whether a part of the frame was made by a painter. A tile map's own drawing is not, and knows nothing of layers.
pub fn is_painted(bundle: &RenderDataBundle) -> bool {
    MATERIAL.get() == Some(&bundle.material)
}

/// Adds rectangles to the frame. Those of a higher `order` are drawn later.
pub(super) fn submit(quads: &[Quad], order: u64, node: &Base, ctx: &mut RenderContext) {
    let Some(material) = MATERIAL.get().filter(|_| !quads.is_empty() && !is_shadow_pass(ctx.render_pass_name)) else {
        return;
    };
    let (cache, layout) = (&mut *ctx.dynamic_surface_cache, RectangleVertex::layout());
    let mut fill =
        |vertices: VertexBufferRefMut, triangles: TriangleBufferRefMut| push(quads, order, vertices, triangles);
    ctx.storage.push_triangles(cache, layout, material, RenderPath::Forward, order, node.handle(), &mut fill);
}

/// Every rectangle that was submitted for a frame, back to front.
pub(super) fn submitted(bundles: &[RenderDataBundle]) -> Vec<Quad> {
    let mut quads = Vec::new();
    for bundle in bundles.iter().filter(|bundle| is_painted(bundle)) {
        let data = bundle.data.data_ref();
        let vertices: &[RectangleVertex] = data.vertex_buffer.cast_data_ref().unwrap_or_default();
        quads.extend(vertices.as_chunks().0.iter().map(|[first, _, last, _]| {
            let (start, end) = (place::to_pixels(first.position), place::to_pixels(last.position));
            let (from, until, Color { r, g, b, .. }) = (first.tex_coord, last.tex_coord, first.color);
            Quad {
                to: Area { left: start.x, top: start.y, right: end.x, bottom: end.y },
                from: Area { left: from.x, top: from.y, right: until.x, bottom: until.y },
                ink: Ink(u32::from_be_bytes([0, r, g, b])),
            }
        }));
    }
    quads
}

/// Makes a batch hold these rectangles and no others.
pub(super) fn refill(bundle: &RenderDataBundle, quads: &[Quad]) {
    let data = &mut *bundle.data.data_ref();
    let (mut vertices, mut triangles) = (data.vertex_buffer.modify(), data.geometry_buffer.modify());
    vertices.clear();
    triangles.clear();
    push(quads, 0, vertices, triangles);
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
