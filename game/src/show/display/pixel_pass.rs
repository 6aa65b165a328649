//! Draws the scene into a 640×360 picture and copies that to the window, enlarged. The picture is kept, so a
//! frame draws only what changed.
//!
//! It does all of the drawing that is seen. `stock_pipeline.rs` says why Fyrox's own does none.

use super::changes::{self, Fingerprint};
#[cfg(target_os = "linux")]
use super::llvmpipe;
use super::resized::{self, Resized};
use super::{Canvas, batches, stage};
use crate::sprites::{OwnSheet, Painter, Quad};
use crate::toolbox::geometry::{Area, Point, SCREEN, SCREEN_HEIGHT, SCREEN_WIDTH, point};
use crate::toolbox::{Ink, TICKS_PER_SECOND};
use fyrox::core::{ImmutableString, color::Color, math::Rect};
use fyrox::graphics::{error::FrameworkError, framebuffer::GpuFrameBuffer};
use fyrox::renderer::bundle::{BundleRenderContext, RenderDataBundle, RenderDataBundleStorage};
use fyrox::renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext};
use fyrox::scene::graph::Graph;
use std::any::TypeId;
use std::sync::Arc;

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
    pub(crate) fn picture(self) -> Area {
        let (width, height) = (self.window.0 as f32, self.window.1 as f32);
        let fitting = (width / SCREEN_WIDTH).min(height / SCREEN_HEIGHT);
        let scale = if self.whole_pixels && fitting >= 1.0 { fitting.floor() } else { fitting };
        let size = point(SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale).rounded();
        Area::new(((width - size.x) / 2.0).floor(), ((height - size.y) / 2.0).floor(), size.x, size.y)
    }

    /// The game pixel under a point of the window.
    pub(crate) fn game_pixel(self, at: Point) -> Point {
        let picture = self.picture();
        let scale = SCREEN_WIDTH / picture.width().max(1.0);
        point((at.x - picture.left) * scale, (at.y - picture.top) * scale)
    }
}

#[derive(Default)]
pub struct PixelPass {
    pub framing: Framing,
    picture: Option<GpuFrameBuffer>,
    /// What the picture holds, if the next frame can build on it.
    drawn: Option<Fingerprint>,
    /// The level's own pictures that the graphics card has.
    own_sheet: Option<Arc<OwnSheet>>,
    resized: Option<Resized>,
    /// The next frame, if it has been painted ahead.
    next: Option<Painter>,
    /// The rectangles of the last one that was.
    last: Vec<Quad>,
}

impl PixelPass {
    /// Paints the next frame ahead of drawing it, and tells whether it can differ from the last.
    pub(crate) fn prepare(&mut self, framing: Framing, graph: &Graph, seconds: f32) -> bool {
        let next = paint(graph, seconds);
        let same_art = next.own_sheet.as_ref().is_none_or(|sheet| self.has(sheet));
        let at_rest = self.drawn.is_some() && stage::stands_at_rest(graph);
        let same = at_rest && same_art && framing == self.framing && next.quads == self.last;
        self.last.clone_from(&next.quads);
        (self.framing, self.next) = (framing, Some(next));
        !same
    }

    fn has(&self, sheet: &Arc<OwnSheet>) -> bool {
        self.own_sheet.as_ref().is_some_and(|had| Arc::ptr_eq(had, sheet))
    }

    /// Brings the picture up to date, and tells which parts of it that touched.
    fn draw(
        &mut self,
        picture: &GpuFrameBuffer,
        ctx: &mut SceneRenderPassContext,
    ) -> Result<(Vec<Area>, RenderPassStatistics), FrameworkError> {
        let viewport = Rect::new(0, 0, WIDTH, HEIGHT);
        let Painter { mut quads, own_sheet, .. } =
            self.next.take().unwrap_or_else(|| paint(&ctx.scene.graph, ctx.elapsed_time));
        if let Some(sheet) = own_sheet.filter(|sheet| !self.has(sheet)) {
            batches::install_own_art(&sheet);
            (self.own_sheet, self.drawn) = (Some(sheet), None);
        }
        // The art may be among the files, and then the same rectangles do not give the same pixels.
        let has_loaded = batches::has_art_for(&quads) && ctx.resource_manager.state().count_pending_resources() == 0;
        let steady = has_loaded && stage::is_at_rest(ctx.observer);
        let before = std::mem::replace(&mut self.drawn, steady.then(|| Fingerprint::of(&quads)));
        let changes = if let (Some(before), Some(now)) = (before, &self.drawn) {
            let changes = now.changes_since(&before);
            quads = changes::cut_to(&quads, &changes);
            changes
        } else {
            picture.clear(viewport, Some(Ink::DARK.into()), None, None);
            vec![SCREEN]
        };
        let batch = batches::only(&quads, ctx);
        Ok((changes, draw_batches(&batch, ctx, picture, viewport, "Pixel", |_| true)?))
    }

    /// Draws, and shows the picture by way of a resized copy.
    fn show_resized(
        &mut self,
        picture: &GpuFrameBuffer,
        ctx: &mut SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let (place, (width, height)) = (self.place(), self.framing.window);
        let window = Rect::new(0, 0, width as i32, height as i32);
        if place != window {
            ctx.server.back_buffer().clear(window, Some(Ink::DARK.into()), None, None);
        }
        let (changes, mut statistics) = self.draw(picture, ctx)?;
        statistics += match &self.resized {
            Some(kept) if kept.place == place => kept.show(picture, &changes, ctx)?,
            _ => self.resized.insert(Resized::new(ctx.server, place)?).show(picture, &[SCREEN], ctx)?,
        };
        Ok(statistics)
    }

    /// Where the picture goes. OpenGL counts rows from the bottom.
    fn place(&self) -> Rect<i32> {
        let (to, height) = (self.framing.picture(), self.framing.window.1 as i32);
        Rect::new(to.left as i32, height - to.bottom as i32, to.width() as i32, to.height() as i32)
    }
}

/// Every rectangle of the frame, back to front.
fn paint(graph: &Graph, seconds: f32) -> Painter {
    let Some(canvas) = graph.linear_iter().find_map(|node| node.cast::<Canvas>()) else { return Painter::default() };
    let mut painter = Painter::new(canvas.hour, (seconds * TICKS_PER_SECOND as f32) as u32);
    // This covers what was there before, in a level that has no sky.
    painter.rectangle(SCREEN, Ink::DARK);
    painter.whole_screen(graph, &canvas.action, &canvas.overlay);
    Painter { own_sheet: canvas.own_sheet.clone().or(painter.own_sheet), ..painter }
}

impl SceneRenderPass for PixelPass {
    fn on_ldr_render(&mut self, mut ctx: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        let (picture, to) =
            (self.picture.take().map_or_else(|| resized::new_sheet(ctx.server, WIDTH, HEIGHT), Ok)?, self.place());
        self.picture = Some(picture.clone());
        #[cfg(target_os = "linux")]
        if llvmpipe::is_in_use(ctx.server) {
            llvmpipe::discard_drawing(ctx.server, false);
            let statistics = self.show_resized(&picture, &mut ctx);
            // Nothing that Fyrox draws between now and the next picture is seen.
            llvmpipe::discard_drawing(ctx.server, true);
            return statistics;
        }
        if resized::is_shrunk(to) {
            return self.show_resized(&picture, &mut ctx);
        }
        self.resized = None;
        let (_, statistics) = self.draw(&picture, &mut ctx)?;
        let (window, from, until) = (ctx.server.back_buffer(), to.left_top_corner(), to.right_bottom_corner());
        picture.blit_to(&window, 0, 0, WIDTH, HEIGHT, from.x, from.y, until.x, until.y, true, false, false);
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<PixelPass>()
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
    draw_batches(ctx.bundle_storage, ctx, frame_buffer, viewport, pass, wanted)
}

fn draw_batches(
    batches: &RenderDataBundleStorage,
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
    batches.render_to_frame_buffer(ctx.server, geometry, shaders, wanted, |_| true, context)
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
