//! Draws the level in the editor as the game does, over the washed-out picture that Fyrox's 3D pipeline makes.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::graphics::error::FrameworkError;
use fyrox::renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext};
use fyrox::scene::Scene;
use std::any::TypeId;
use vineguard_game::show::{Ink, draw_pass, is_painted};

#[derive(Default)]
pub struct TrueColours {
    /// The scene being edited. The asset browser's previews are scenes too.
    pub scene: Handle<Scene>,
    /// Puts a tile map's own drawing on top, which has the brush and the stroke in progress.
    pub painting_tiles: bool,
}

impl TrueColours {
    fn draw_level(&self, ctx: &mut SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        let (frame, viewport, graph) = (ctx.framebuffer, ctx.observer.viewport, &ctx.scene.graph);
        frame.clear(viewport, Some(Ink::DARK.into()), Some(1.0), None);
        let mut drawn = draw_pass(ctx, frame, viewport, "Pixel", |bundle| is_painted(bundle) || self.painting_tiles)?;
        // That covered the arrows that move and scale things, and a designer's own pictures.
        let is_covered = |node| graph.try_get_node(node).is_ok_and(|node| node.is_mesh() || node.is_rectangle());
        drawn += draw_pass(ctx, frame, viewport, "Forward", |bundle| {
            bundle.instances.iter().any(|instance| is_covered(instance.node_handle))
        })?;
        Ok(drawn)
    }
}

impl SceneRenderPass for TrueColours {
    fn on_ldr_render(&mut self, mut ctx: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        let drawn = if ctx.scene_handle == self.scene { self.draw_level(&mut ctx) } else { Ok(Default::default()) };
        // Fyrox empties its batches only once a frame, so each scene would show the pictures of those before it.
        ctx.dynamic_surface_cache.clear();
        drawn
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
