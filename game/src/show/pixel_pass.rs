//! Draws the scene into a 640×360 picture and copies that to the window, enlarged.
//!
//! Fyrox's own pipeline is made for 3D: it is slow without a graphics card, and its tone mapping changes our
//! colours. The scene therefore gets a tiny render target to keep that pipeline busy, and this pass does the drawing.

use super::is_painted;
use crate::toolbox::geometry::{Area, Point, SCREEN_HEIGHT, SCREEN_WIDTH, point};
use fyrox::core::{ImmutableString, algebra::Matrix4, color::Color, math::Rect};
use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer};
use fyrox::graphics::{error::FrameworkError, gpu_texture::PixelKind, server::GraphicsServer};
use fyrox::renderer::bundle::{BundleRenderContext, RenderDataBundle};
use fyrox::renderer::{CsmSettings, QualitySettings};
use fyrox::renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext};
use fyrox::scene::mesh::surface::SurfaceResource;
use std::any::TypeId;

const WIDTH: i32 = SCREEN_WIDTH as i32;
const HEIGHT: i32 = SCREEN_HEIGHT as i32;

/// How the picture sits in the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Framing {
    pub window: (u32, u32),
    pub whole_pixels: bool,
}

impl Framing {
    /// The part of the window that the picture covers.
    pub fn picture(self) -> Area {
        let (width, height) = (self.window.0 as f32, self.window.1 as f32);
        let fitting = (width / SCREEN_WIDTH).min(height / SCREEN_HEIGHT);
        let scale = if self.whole_pixels && fitting >= 1.0 { fitting.floor() } else { fitting };
        let size = point(SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale).rounded();
        Area::new(((width - size.x) / 2.0).floor(), ((height - size.y) / 2.0).floor(), size.x, size.y)
    }

    /// The game pixel under a point of the window.
    pub fn game_pixel(self, at: Point) -> Point {
        let picture = self.picture();
        let scale = SCREEN_WIDTH / picture.width().max(1.0);
        point((at.x - picture.left) * scale, (at.y - picture.top) * scale)
    }
}

/// The least work that the stock pipeline can be given. None of it is ever seen.
pub fn idle_quality() -> QualitySettings {
    let mut quality = QualitySettings::low();
    quality.csm_settings = CsmSettings { enabled: false, size: 1, ..quality.csm_settings };
    quality
}

#[derive(Default)]
pub struct PixelPass {
    pub framing: Framing,
    sheets: Option<Sheets>,
}

struct Sheets {
    picture: GpuFrameBuffer,
    /// The sky layer is over half of the drawing and seldom changes, so it is drawn once and then copied.
    sky: GpuFrameBuffer,
    sky_key: Option<SkyKey>,
}

/// Everything that decides how the sky layer looks.
#[derive(PartialEq)]
struct SkyKey {
    rectangles: Option<u64>,
    camera: Matrix4<f32>,
    /// The art may be among them.
    files_loading: usize,
}

impl SkyKey {
    fn of(sky: Option<&SurfaceResource>, ctx: &SceneRenderPassContext) -> SkyKey {
        SkyKey {
            rectangles: sky.map(|sky| sky.data_ref().vertex_buffer.content_hash()),
            camera: ctx.observer.position.view_projection_matrix,
            files_loading: ctx.resource_manager.state().count_pending_resources(),
        }
    }
}

fn new_sheet(server: &dyn GraphicsServer) -> Result<GpuFrameBuffer, FrameworkError> {
    let texture = server.create_2d_render_target("Picture", PixelKind::RGBA8, WIDTH as usize, HEIGHT as usize)?;
    server.create_frame_buffer(None, vec![Attachment::color(texture)])
}

impl std::fmt::Debug for PixelPass {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.framing.fmt(out)
    }
}

impl SceneRenderPass for PixelPass {
    fn on_ldr_render(&mut self, mut ctx: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        let server = ctx.server;
        let Sheets { picture, sky, sky_key } = match &mut self.sheets {
            Some(sheets) => sheets,
            none => none.insert(Sheets { picture: new_sheet(server)?, sky: new_sheet(server)?, sky_key: None }),
        };
        let viewport = Rect::new(0, 0, WIDTH, HEIGHT);
        // Each layer is one part, and the parts are sorted from back to front.
        let backmost = ctx.bundle_storage.bundles.iter().find(|part| is_painted(part)).map(|part| part.data.clone());
        let is_sky = |part: &RenderDataBundle| Some(&part.data) == backmost.as_ref();
        let key = Some(SkyKey::of(backmost.as_ref(), &ctx));
        if *sky_key != key {
            sky.clear(viewport, Some(Color::opaque(0x2a, 0x16, 0x33)), None, None);
            draw_pass(&mut ctx, sky, viewport, "Pixel", is_sky)?;
            *sky_key = key;
        }
        sky.blit_to(picture, 0, 0, WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT, true, false, false);
        let statistics = draw_pass(&mut ctx, picture, viewport, "Pixel", |part| is_painted(part) && !is_sky(part))?;
        // OpenGL counts rows from the bottom.
        let (to, height) = (self.framing.picture(), self.framing.window.1 as i32);
        let (left, right, bottom, top) =
            (to.left as i32, to.right as i32, height - to.bottom as i32, height - to.top as i32);
        picture.blit_to(&server.back_buffer(), 0, 0, WIDTH, HEIGHT, left, bottom, right, top, true, false, false);
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<crate::Game>()
    }
}

/// Draws the `wanted` parts of the scene with one pass of their shader. The pass "Pixel" gives true colours.
pub fn draw_pass(
    ctx: &mut SceneRenderPassContext,
    frame_buffer: &GpuFrameBuffer,
    viewport: Rect<i32>,
    pass: &str,
    wanted: impl FnMut(&RenderDataBundle) -> bool,
) -> Result<RenderPassStatistics, FrameworkError> {
    let context = BundleRenderContext {
        texture_cache: ctx.texture_cache,
        render_pass_name: &ImmutableString::new(pass),
        frame_buffer,
        viewport,
        uniform_memory_allocator: ctx.uniform_memory_allocator,
        resource_manager: ctx.resource_manager,
        use_pom: false,
        light_position: &Default::default(),
        ambient_light: Color::WHITE,
        scene_depth: None,
        renderer_resources: ctx.renderer_resources,
    };
    let (geometry, shaders) = (&mut *ctx.geometry_cache, &mut *ctx.shader_cache);
    ctx.bundle_storage.render_to_frame_buffer(ctx.server, geometry, shaders, wanted, |_| true, context)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_is_centred_and_its_pixels_are_square() {
        let framed = |window, whole_pixels| Framing { window, whole_pixels }.picture();
        assert_eq!(framed((1500, 900), true), Area::new(110.0, 90.0, 1280.0, 720.0));
        assert_eq!(framed((1600, 1000), false), Area::new(0.0, 50.0, 1600.0, 900.0));
        assert_eq!(framed((320, 500), true), Area::new(0.0, 160.0, 320.0, 180.0));
    }
}
