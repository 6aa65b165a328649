//! Hands a painter's rectangles to Fyrox's renderer. Everything shares one material, so it takes few batches.

use super::own_art::{MAX_SIDE, SHEET_TOP};
use super::{Layer, OwnSheet, Quad};
use crate::place;
use crate::toolbox::Ink;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::algebra::{Vector2, Vector3};
use fyrox::core::{color::Color, math::TriangleDefinition, pool::Handle, value_as_u8_slice};
use fyrox::material::{Material, MaterialResource, shader::Shader};
use fyrox::renderer::bundle::{RenderContext, RenderDataBundle, RenderDataBundleStorage, RenderDataBundleStorageTrait};
use fyrox::renderer::{SceneRenderPassContext, cache::DynamicSurfaceCache, is_shadow_pass};
use fyrox::resource::texture::{Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource};
use fyrox::scene::mesh::buffer::{TriangleBufferRefMut, VertexBufferRefMut, VertexTrait};
use fyrox::scene::{base::Base, dim2::rectangle::RectangleVertex, mesh::RenderPath, node::Node};
use std::sync::OnceLock;

/// Kept here and not in each node, so that a designer never has a material to assign.
static MATERIAL: OnceLock<MaterialResource> = OnceLock::new();

/// The same for a level's own pictures. There is only one, because Fyrox never forgets a material.
static OWN_MATERIAL: OnceLock<MaterialResource> = OnceLock::new();

/// Starts loading the art. Until this is called nothing is drawn, which suits a headless run.
pub fn install_art(resources: &ResourceManager) {
    MATERIAL.get_or_init(|| material(resources, resources.request::<Texture>("data/art/atlas.png")));
}

/// The same, but the atlas is decoded here and now. In a browser that is several times quicker.
#[cfg(target_arch = "wasm32")]
pub(crate) fn install_art_from(png: &[u8], resources: &ResourceManager) -> Result<(), String> {
    let (width, bytes) = super::atlas_picture::decode(png)?;
    let kind = TextureKind::Rectangle { width: width as u32, height: (bytes.len() / 4 / width) as u32 };
    let mut atlas = Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes).ok_or("the atlas is damaged")?;
    atlas.set_minification_filter(TextureMinificationFilter::Nearest);
    atlas.set_magnification_filter(fyrox::resource::texture::TextureMagnificationFilter::Nearest);
    MATERIAL.get_or_init(|| material(resources, TextureResource::new_embedded(atlas)));
    Ok(())
}

fn material(resources: &ResourceManager, atlas: TextureResource) -> MaterialResource {
    let mut material = Material::from_shader(resources.request::<Shader>("data/art/pixel.shader"));
    material.bind("diffuseTexture", atlas);
    MaterialResource::new_embedded(material)
}

/// From now on, quads of a level's own pictures are cut from this sheet.
pub(crate) fn install_own_art(sheet: &OwnSheet) {
    let kind = TextureKind::Rectangle { width: MAX_SIDE as u32, height: sheet.rows() as u32 };
    let texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, sheet.bytes.clone());
    let Some((usual, mut texture)) = MATERIAL.get().zip(texture) else { return };
    texture.set_minification_filter(TextureMinificationFilter::Nearest);
    let material = OWN_MATERIAL.get_or_init(|| MaterialResource::new_embedded(usual.data_ref().clone()));
    material.data_ref().bind("diffuseTexture", TextureResource::new_embedded(texture));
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

pub(super) fn atlas_material() -> Option<&'static MaterialResource> {
    MATERIAL.get()
}

/// The same as [`submit`], for a rectangle that is cut from another texture.
pub(super) fn submit_with(
    material: &MaterialResource,
    quad: Quad,
    order: u64,
    node: Handle<Node>,
    ctx: &mut RenderContext,
) {
    if !is_shadow_pass(ctx.render_pass_name) {
        let (cache, layout) = (&mut *ctx.dynamic_surface_cache, RectangleVertex::layout());
        let mut fill =
            |vertices: VertexBufferRefMut, triangles: TriangleBufferRefMut| push(&[quad], order, vertices, triangles);
        ctx.storage.push_triangles(cache, layout, material, RenderPath::Forward, order, node, &mut fill);
    }
}

/// These rectangles alone, as one batch unless a level's own pictures come between them. Call it once a frame.
pub(crate) fn only(quads: &[Quad], ctx: &mut SceneRenderPassContext) -> RenderDataBundleStorage {
    let mut storage = RenderDataBundleStorage::new_empty(ctx.observer.position.clone());
    // Fyrox has a buffer for each order, so these take ones that no layer has.
    for (order, batch) in
        (Layer::EditorOnly.order() + 1..).zip(quads.chunk_by(|one, next| one.is_own() == next.is_own()))
    {
        add(batch, order, Handle::NONE, &mut storage, ctx.dynamic_surface_cache);
    }
    storage
}

fn add(
    quads: &[Quad],
    order: u64,
    node: Handle<Node>,
    storage: &mut dyn RenderDataBundleStorageTrait,
    cache: &mut DynamicSurfaceCache,
) {
    let material = quads.first().and_then(|quad| if quad.is_own() { OWN_MATERIAL.get() } else { MATERIAL.get() });
    let Some(material) = material else { return };
    let mut fill =
        |vertices: VertexBufferRefMut, triangles: TriangleBufferRefMut| push(quads, order, vertices, triangles);
    storage.push_triangles(cache, RectangleVertex::layout(), material, RenderPath::Forward, order, node, &mut fill);
}

fn push(quads: &[Quad], order: u64, mut vertices: VertexBufferRefMut, mut triangles: TriangleBufferRefMut) {
    // A click in the editor picks the nearest thing, so each layer stands a hair before the last.
    let nearer = Vector3::z() * order as f32 / 256.0;
    let top = if quads.first().is_some_and(Quad::is_own) { SHEET_TOP as f32 } else { 0.0 };
    for Quad { to, from, ink } in quads {
        let (first, color) = (vertices.vertex_count(), Color::from(*ink));
        for (at, source) in to.corners().into_iter().zip(from.corners()) {
            let (position, tex_coord) = (place::to_world(at) - nearer, Vector2::new(source.x, source.y - top));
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
