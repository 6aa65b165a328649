//! Hands a painter's rectangles to Fyrox's renderer. A sheet has one material, so it takes few batches.

use super::own_art::MAX_SIDE;
use super::{Layer, OwnSheet, Quad, Sheet, atlas_picture};
use crate::assets::Assets;
use crate::place;
use crate::toolbox::Ink;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::algebra::{Vector2, Vector3};
use fyrox::core::parking_lot::Mutex;
use fyrox::core::{SafeLock, color::Color, math::TriangleDefinition, pool::Handle, value_as_u8_slice};
use fyrox::material::{Material, MaterialResource, shader::Shader, shader::ShaderResource};
use fyrox::renderer::bundle::{RenderContext, RenderDataBundle, RenderDataBundleStorage, RenderDataBundleStorageTrait};
use fyrox::renderer::{SceneRenderPassContext, cache::DynamicSurfaceCache, is_shadow_pass};
use fyrox::resource::texture::{
    Texture, TextureKind, TextureMagnificationFilter, TextureMinificationFilter, TexturePixelKind, TextureResource,
};
use fyrox::scene::mesh::buffer::{TriangleBufferRefMut, VertexBufferRefMut, VertexTrait};
use fyrox::scene::{base::Base, dim2::rectangle::RectangleVertex, mesh::RenderPath, node::Node};
use std::collections::{BTreeMap, btree_map::Entry};
use std::sync::OnceLock;

/// Kept here and not in each node, so that a designer never has a material to assign.
static ART: OnceLock<Art> = OnceLock::new();

struct Art {
    assets: Assets,
    shader: ShaderResource,
    /// Each is made once, because Fyrox never forgets a material.
    materials: Mutex<BTreeMap<Sheet, MaterialResource>>,
}

/// Until this is called nothing is drawn, which suits a headless run.
pub fn install_art(assets: &Assets, resources: &ResourceManager) {
    let shader = || resources.request::<Shader>("data/art/pixel.shader");
    ART.get_or_init(|| Art { assets: assets.clone(), shader: shader(), materials: Mutex::default() });
}

/// A sheet is decoded when it is first asked for. In a browser, a page may not have arrived yet.
pub(super) fn material(sheet: Sheet) -> Option<MaterialResource> {
    let art = ART.get()?;
    let mut materials = art.materials.safe_lock();
    if let Entry::Vacant(place) = materials.entry(sheet) {
        let mut material = Material::from_shader(art.shader.clone());
        if let Some(file) = sheet.file() {
            let (width, bytes) = atlas_picture::decode(&art.assets.read(file)?).ok()?;
            material.bind("diffuseTexture", crisp_texture(width, bytes)?);
        }
        place.insert(MaterialResource::new_embedded(material));
    }
    materials.get(&sheet).cloned()
}

pub fn texture(sheet: Sheet) -> Option<TextureResource> {
    material(sheet)?.data_ref().texture("diffuseTexture")
}

/// `bytes` are rows of red, green, blue and alpha.
pub fn crisp_texture(width: usize, bytes: Vec<u8>) -> Option<TextureResource> {
    let kind = TextureKind::Rectangle { width: width as u32, height: (bytes.len() / 4 / width) as u32 };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes)?;
    texture.set_minification_filter(TextureMinificationFilter::Nearest);
    texture.set_magnification_filter(TextureMagnificationFilter::Nearest);
    Some(TextureResource::new_embedded(texture))
}

/// From now on, quads of a level's own pictures are cut from this sheet.
pub(crate) fn install_own_art(sheet: &OwnSheet) {
    if let Some((material, texture)) = material(Sheet::Own).zip(crisp_texture(MAX_SIDE, sheet.bytes.clone())) {
        material.data_ref().bind("diffuseTexture", texture);
    }
}

fn by_sheet(quads: &[Quad]) -> impl Iterator<Item = &[Quad]> {
    quads.chunk_by(|one, next| one.sheet() == next.sheet())
}

pub(crate) fn has_art_for(quads: &[Quad]) -> bool {
    by_sheet(quads).all(|batch| material(batch[0].sheet()).is_some())
}

/// Whether a part of the frame was made by a painter. A tile map's own drawing is not, and knows nothing of layers.
pub fn is_painted(bundle: &RenderDataBundle) -> bool {
    ART.get().is_some_and(|art| art.materials.safe_lock().values().any(|material| *material == bundle.material))
}

/// Adds a node's rectangles to what the stock pipeline or the editor draws. Those of a higher `order` are drawn later.
pub(crate) fn submit(quads: &[Quad], order: u64, node: &Base, ctx: &mut RenderContext) {
    if !is_shadow_pass(ctx.render_pass_name) {
        by_sheet(quads).for_each(|batch| add(batch, order, node.handle(), ctx.storage, ctx.dynamic_surface_cache));
    }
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

/// These rectangles alone, as a batch for each change of sheet. Call it once a frame.
pub(crate) fn only(quads: &[Quad], ctx: &mut SceneRenderPassContext) -> RenderDataBundleStorage {
    let mut storage = RenderDataBundleStorage::new_empty(ctx.observer.position.clone());
    // Fyrox has a buffer for each order, so these take ones that no layer has.
    for (order, batch) in (Layer::EditorOnly.order() + 1..).zip(by_sheet(quads)) {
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
    let Some(material) = material(quads[0].sheet()) else { return };
    let mut fill =
        |vertices: VertexBufferRefMut, triangles: TriangleBufferRefMut| push(quads, order, vertices, triangles);
    storage.push_triangles(cache, RectangleVertex::layout(), &material, RenderPath::Forward, order, node, &mut fill);
}

fn push(quads: &[Quad], order: u64, mut vertices: VertexBufferRefMut, mut triangles: TriangleBufferRefMut) {
    // A click in the editor picks the nearest thing, so each layer stands a hair before the last.
    let nearer = Vector3::z() * order as f32 / 256.0;
    let top = quads[0].sheet().top();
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
