//! A shortcut for Linux computers with no graphics card, where Mesa's llvmpipe draws on the processor.
//!
//! Enlarging the whole picture into the window is half of a frame there. So an enlarged picture is kept, only its
//! changes are drawn again, and it is copied to the window as it is. What is seen is the same.

mod byte_order;
mod discard;
mod shaders;

pub use byte_order::{is_in_use, new_sheet};
pub use discard::discard_drawing;
pub use shaders::drop_shaders;

use crate::toolbox::geometry::{Area, SCREEN, SCREEN_HEIGHT, SCREEN_WIDTH};
use fyrox::core::algebra::{Matrix4, Vector2, Vector3};
use fyrox::core::{ImmutableString, color::Color, math::Rect, math::TriangleDefinition};
use fyrox::graphics::{buffer::BufferUsage, error::FrameworkError, geometry_buffer::GpuGeometryBuffer};
use fyrox::graphics::{framebuffer::DrawCallStatistics, framebuffer::GpuFrameBuffer, server::GraphicsServer};
use fyrox::renderer::cache::shader::{PropertyGroup, RenderMaterial, binding, property};
use fyrox::renderer::{SceneRenderPassContext, framework::GeometryBufferExt};
use fyrox::scene::mesh::buffer::{TriangleBuffer, VertexBuffer};
use fyrox::scene::{dim2::rectangle::RectangleVertex, mesh::surface::SurfaceData};

/// The picture at one size of the window.
pub struct Enlarged {
    pub place: Rect<i32>,
    sheet: GpuFrameBuffer,
    patches: GpuGeometryBuffer,
}

impl Enlarged {
    pub fn new(server: &dyn GraphicsServer, place: Rect<i32>) -> Result<Enlarged, FrameworkError> {
        let corners = VertexBuffer::new(4, corners(SCREEN).to_vec()).expect("the layout is this vertex's own");
        let shape = SurfaceData::new(corners, TriangleBuffer::default());
        let patches = GpuGeometryBuffer::from_surface_data("Patches", &shape, BufferUsage::DynamicDraw, server)?;
        Ok(Enlarged { place, sheet: new_sheet(server, place.w().max(1), place.h().max(1))?, patches })
    }

    pub fn show(
        &self,
        picture: &GpuFrameBuffer,
        changes: &[Area],
        ctx: &mut SceneRenderPassContext,
    ) -> Result<DrawCallStatistics, FrameworkError> {
        // At a scale that is not whole, a window pixel on the edge of a change may belong to either side.
        let corners: Vec<_> = changes.iter().flat_map(|change| corners(change.grown(1.0))).collect();
        let halves = |first| [[first, first + 1, first + 2], [first, first + 2, first + 3]].map(TriangleDefinition);
        self.patches.set_buffer_data_of_type(0, &corners);
        self.patches.set_triangles(&(0..corners.len() as u32).step_by(4).flat_map(halves).collect::<Vec<_>>());

        let (resources, unmoved) = (ctx.renderer_resources, Matrix4::identity());
        let properties = PropertyGroup::from([property("worldViewProjection", &unmoved)]);
        let material = RenderMaterial::from([
            binding("diffuseTexture", (&picture.color_attachments()[0].texture, &resources.nearest_clamp_sampler)),
            binding("properties", &properties),
        ]);
        let (width, height) = (self.place.w(), self.place.h());
        let statistics = resources.shaders.blit.run_pass(
            1,
            &ImmutableString::new("Primary"),
            &self.sheet,
            &self.patches,
            Rect::new(0, 0, width, height),
            &material,
            ctx.uniform_buffer_cache,
            Default::default(),
            None,
        )?;
        // The sheet is upside down, like the window's own rows. Turning it over here is therefore a plain copy.
        let (window, x, y) = (ctx.server.back_buffer(), self.place.x(), self.place.y());
        self.sheet.blit_to(&window, 0, 0, width, height, x, y + height, x + width, y, true, false, false);
        Ok(statistics)
    }
}

/// A part of the picture, drawn upside down.
fn corners(part: Area) -> [RectangleVertex; 4] {
    part.corners().map(|at| {
        let (across, down) = ((at.x / SCREEN_WIDTH).clamp(0.0, 1.0), (at.y / SCREEN_HEIGHT).clamp(0.0, 1.0));
        let position = Vector3::new(2.0 * across - 1.0, 2.0 * down - 1.0, 0.0);
        RectangleVertex { position, tex_coord: Vector2::new(across, 1.0 - down), color: Color::WHITE }
    })
}
