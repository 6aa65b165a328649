//! Draws the level in the editor as the game does, over the washed-out picture that Fyrox's 3D pipeline makes.

use fyrox::core::{math::aabb::AxisAlignedBoundingBox, pool::Handle};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::graph::SceneGraph;
use fyrox::graphics::error::FrameworkError;
use fyrox::renderer::bundle::{RenderContext, RenderDataBundle};
use fyrox::renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext};
use fyrox::scene::Scene;
use fyrox::scene::{
    base::Base,
    node::{Node, NodeTrait, RdcControlFlow},
};
use std::any::TypeId;
use std::ops::{Deref, DerefMut};
use vineguard_game::show::draw_pass;
use vineguard_game::sprites::batches::is_painted;
use vineguard_game::sprites::rectangles::submit_rectangles;
use vineguard_game::toolbox::Ink;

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
        let is_from = |bundle: &RenderDataBundle, kind: fn(&Node) -> bool| {
            bundle.instances.iter().any(|instance| graph.try_get_node(instance.node_handle).is_ok_and(kind))
        };
        let is_own = |node: &Node| node.cast::<OwnPictures>().is_some();
        let mut drawn = draw_pass(ctx, frame, viewport, "Pixel", |bundle| {
            is_painted(bundle) || is_from(bundle, is_own) || self.painting_tiles
        })?;
        // That covered the arrows that move and scale things.
        drawn += draw_pass(ctx, frame, viewport, "Forward", |bundle| is_from(bundle, Node::is_mesh))?;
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

/// One of the editor's own nodes. It draws the level's Rectangles, which Fyrox would blur and put in no layer.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b6a1f0d4-7c1e-4f55-8a39-2d7e5c90a4b1")]
#[reflect(derived_type = "Node")]
pub struct OwnPictures {
    base: Base,
}

impl Deref for OwnPictures {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for OwnPictures {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

impl NodeTrait for OwnPictures {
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
        submit_rectangles(self.handle(), ctx);
        RdcControlFlow::Continue
    }
}
