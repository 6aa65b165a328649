//! A node that hands a painter's rectangles to Fyrox's renderer. Everything shares one material, so a whole
//! frame is a handful of draw calls.

use super::{Layer, Quad};
use crate::place;
use crate::toolbox::geometry::point;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::math::{TriangleDefinition, aabb::AxisAlignedBoundingBox};
use fyrox::core::{
    algebra::{Vector2, Vector3},
    color::Color,
    value_as_u8_slice,
};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::material::{Material, MaterialResource, shader::Shader};
use fyrox::renderer::{bundle::RenderContext, bundle::RenderDataBundle, is_shadow_pass};
use fyrox::resource::texture::Texture;
use fyrox::scene::base::Base;
use fyrox::scene::dim2::rectangle::RectangleVertex;
use fyrox::scene::mesh::{RenderPath, buffer::VertexTrait};
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};
use std::ops::{Deref, DerefMut};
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
    ctx.storage.push_triangles(
        cache,
        layout,
        material,
        RenderPath::Forward,
        order,
        node.handle(),
        &mut |mut vertices, mut triangles| {
            for Quad { to, from, ink } in quads {
                let [_, red, green, blue] = ink.0.to_be_bytes();
                let first = vertices.vertex_count();
                for (x, y, u, v) in [
                    (to.left, to.top, from.left, from.top),
                    (to.right, to.top, from.right, from.top),
                    (to.right, to.bottom, from.right, from.bottom),
                    (to.left, to.bottom, from.left, from.bottom),
                ] {
                    // A click in the editor picks the nearest thing, so each layer stands a hair before the last.
                    let position = place::to_world(point(x, y)) - Vector3::z() * order as f32 / 256.0;
                    let color = Color::opaque(red, green, blue);
                    let vertex = RectangleVertex { position, tex_coord: Vector2::new(u, v), color };
                    vertices.push_vertex_raw(value_as_u8_slice(&vertex)).expect("the layout is this vertex's own");
                }
                triangles
                    .push_triangles_iter_with_offset(first, [[0, 1, 2], [0, 2, 3]].map(TriangleDefinition).into_iter());
            }
        },
    );
}

/// What moves and what is written. It is painted afresh for each frame, and never saved.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e20")]
#[reflect(derived_type = "Node")]
pub struct Canvas {
    base: Base,
    /// Villagers, foxes, fruit and the press: in front of the vines, and behind the front layer.
    #[visit(skip)]
    #[reflect(hidden)]
    pub action: Vec<Quad>,
    /// Cues, text and menus: in front of everything.
    #[visit(skip)]
    #[reflect(hidden)]
    pub overlay: Vec<Quad>,
}

impl Deref for Canvas {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for Canvas {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

impl NodeTrait for Canvas {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        submit(&self.action, Layer::Vines.order() + 1, self, ctx);
        submit(&self.overlay, Layer::Front.order() + 1, self, ctx);
        RdcControlFlow::Continue
    }
}
