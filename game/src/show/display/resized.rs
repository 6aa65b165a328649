//! A copy of the picture at the window's size. It is kept, so only the picture's changes are drawn on it again.

use crate::toolbox::geometry::{Area, SCREEN, SCREEN_HEIGHT, SCREEN_WIDTH};
use fyrox::core::algebra::{Matrix4, Vector2, Vector3};
use fyrox::core::{ImmutableString, color::Color, math::Rect, math::TriangleDefinition};
use fyrox::graphics::{buffer::BufferUsage, error::FrameworkError, geometry_buffer::GpuGeometryBuffer};
use fyrox::graphics::{framebuffer::Attachment, gpu_texture::PixelKind};
use fyrox::graphics::{framebuffer::DrawCallStatistics, framebuffer::GpuFrameBuffer, server::GraphicsServer};
use fyrox::renderer::cache::shader::{PropertyGroup, RenderMaterial, binding, property};
use fyrox::renderer::{SceneRenderPassContext, framework::GeometryBufferExt};
use fyrox::scene::mesh::buffer::{TriangleBuffer, VertexBuffer};
use fyrox::scene::{dim2::rectangle::RectangleVertex, mesh::surface::SurfaceData};

/// The picture at one size of the window.
pub(crate) struct Resized {
    pub place: Rect<i32>,
    sheet: GpuFrameBuffer,
    patches: GpuGeometryBuffer,
}

impl Resized {
    pub(crate) fn new(server: &dyn GraphicsServer, place: Rect<i32>) -> Result<Resized, FrameworkError> {
        let corners = VertexBuffer::new(4, corners(SCREEN).to_vec()).expect("the layout is this vertex's own");
        let shape = SurfaceData::new(corners, TriangleBuffer::default());
        let patches = GpuGeometryBuffer::from_surface_data("Patches", &shape, BufferUsage::DynamicDraw, server)?;
        Ok(Resized { place, sheet: new_sheet(server, place.w().max(1), place.h().max(1))?, patches })
    }

    pub(crate) fn show(
        &self,
        picture: &GpuFrameBuffer,
        changes: &[Area],
        ctx: &mut SceneRenderPassContext,
    ) -> Result<DrawCallStatistics, FrameworkError> {
        // At a scale that is not whole, a window pixel on the edge of a change may belong to either side.
        let corners: Vec<_> = changes.iter().flat_map(|change| corners(change.grown(2.0))).collect();
        let halves = |first| [[first, first + 1, first + 2], [first, first + 2, first + 3]].map(TriangleDefinition);
        self.patches.set_buffer_data_of_type(0, &corners);
        self.patches.set_triangles(&(0..corners.len() as u32).step_by(4).flat_map(halves).collect::<Vec<_>>());

        let (resources, unmoved) = (ctx.renderer_resources, Matrix4::identity());
        let properties = PropertyGroup::from([property("worldViewProjection", &unmoved)]);
        let sampler =
            if is_shrunk(self.place) { &resources.linear_clamp_sampler } else { &resources.nearest_clamp_sampler };
        let material = RenderMaterial::from([
            binding("diffuseTexture", (&picture.color_attachments()[0].texture, sampler)),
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

/// Such a picture is smoothed, or whole rows of its letters would vanish.
pub(crate) fn is_shrunk(place: Rect<i32>) -> bool {
    place.w() < SCREEN_WIDTH as i32
}

/// Something to draw on.
pub(crate) fn new_sheet(
    server: &dyn GraphicsServer,
    width: i32,
    height: i32,
) -> Result<GpuFrameBuffer, FrameworkError> {
    #[cfg(target_os = "linux")]
    if super::llvmpipe::is_in_use(server) {
        return super::llvmpipe::new_sheet(server, width, height);
    }
    let texture = server.create_2d_render_target("Picture", PixelKind::RGBA8, width as usize, height as usize)?;
    server.create_frame_buffer(None, vec![Attachment::color(texture)])
}

/// A part of the picture, drawn upside down.
fn corners(part: Area) -> [RectangleVertex; 4] {
    part.corners().map(|at| {
        let (across, down) = ((at.x / SCREEN_WIDTH).clamp(0.0, 1.0), (at.y / SCREEN_HEIGHT).clamp(0.0, 1.0));
        let position = Vector3::new(2.0 * across - 1.0, 2.0 * down - 1.0, 0.0);
        RectangleVertex { position, tex_coord: Vector2::new(across, 1.0 - down), color: Color::WHITE }
    })
}
