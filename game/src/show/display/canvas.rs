//! The node that shows whatever is not part of the level's scenery.

use super::batches::submit;
use crate::sprites::{Layer, OwnSheet, Quad};
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::renderer::bundle::RenderContext;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};
use fyrox::scene::{base::Base, collider::BitMask};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

/// What moves and what is written. It is painted afresh for each frame, and never saved.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e20")]
#[reflect(derived_type = "Node")]
pub struct Canvas {
    base: Base,
    /// Villagers, foxes, fruit and the press: in front of the vines, and behind the front layer.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) action: Vec<Quad>,
    /// Cues, text and menus: in front of everything.
    #[visit(skip)]
    #[reflect(hidden)]
    pub overlay: Vec<Quad>,
    /// The look of the day that the level's pictures take.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) hour: u32,
    /// The own pictures of a level that the overlay shows, as the level picker does.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) own_sheet: Option<Arc<OwnSheet>>,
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
        if ctx.render_mask != BitMask::none() {
            submit(&self.action, Layer::Vines.order() + 1, self, ctx);
            submit(&self.overlay, Layer::Front.order() + 1, self, ctx);
        }
        RdcControlFlow::Continue
    }
}
