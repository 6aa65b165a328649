//! The node that levels are painted with: one sprite of the atlas, picked by name and snapped to whole pixels.

use super::{Motion, OwnArt, Painter, atlas, batches};
use crate::place::{self, TILE};
use crate::toolbox::geometry::{Point, SCREEN_WIDTH};
use crate::toolbox::{Ink, TICKS_PER_SECOND};
use fyrox::core::{algebra::Vector3, math::aabb::AxisAlignedBoundingBox, variable::InheritableVariable};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::graph::{SceneGraph, constructor::ConstructorProvider};
use fyrox::renderer::bundle::RenderContext;
use fyrox::scene::base::{Base, BaseBuilder};
use fyrox::scene::collider::BitMask;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow, constructor::NodeConstructor};
use fyrox::scene::{graph::Graph, tilemap::TileMap};
use std::ops::{Deref, DerefMut};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What a picture is drawn in front of. Each layer covers the ones before it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e21")]
pub enum Layer {
    Sky,
    Clouds,
    Trees,
    Posts,
    #[default]
    Props,
    Ground,
    Vines,
    /// In front of the villagers and the foxes.
    Front,
    /// Shows a designer where something is. The game draws the real thing.
    EditorOnly,
}

impl Layer {
    /// Odd numbers are left for the canvas.
    pub(crate) fn order(self) -> u64 {
        2 * self as u64
    }
}

/// What the acts and the marks do to a picture. It is never saved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Showing {
    #[default]
    AsUsual,
    /// It is coming or going, and is seen this far from its place whether or not it is enabled.
    Shifted(Point),
    /// It waits for its mark, or it is not in the act that the editor shows.
    Hidden,
}

#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e22")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Picture {
    base: Base,

    /// The name of a sprite in data/art/atlas.json.
    pub sprite: InheritableVariable<String>,

    /// What it is drawn in front of. Each layer covers the ones before it.
    pub layer: InheritableVariable<Layer>,

    /// Repeats the sprite over the node's scale, in tiles, as for a wall or a string of bunting.
    pub fill: InheritableVariable<bool>,

    /// Swaps left and right. A filled picture ignores it.
    pub mirrored: InheritableVariable<bool>,

    /// Floats to the right by this many pixels a second, and comes round again. For clouds and birds.
    #[reflect(min_value = -100.0, max_value = 100.0, step = 0.5)]
    pub drift_px_per_s: InheritableVariable<f32>,

    /// Its frames turn as it moves, and not with time. For a ferry's wheels.
    pub rolls: InheritableVariable<bool>,

    /// The game sets this from the phase. It stays 0 in the editor.
    #[visit(skip)]
    #[reflect(hidden)]
    pub hour: u32,

    #[visit(skip)]
    #[reflect(hidden)]
    pub showing: Showing,

    /// In the game, a level's Rectangle is a picture that shows this in place of a sprite.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) own: Option<OwnArt>,
}

impl Picture {
    pub fn new(base: BaseBuilder, sprite: &str, layer: Layer) -> Picture {
        Picture { base: base.build_base(), sprite: sprite.to_owned().into(), layer: layer.into(), ..Picture::default() }
    }

    pub fn is_shown(&self, mask: BitMask) -> bool {
        match self.showing {
            Showing::AsUsual => self.should_be_rendered(None, mask),
            Showing::Shifted(_) => self.global_visibility() && mask != BitMask::none(),
            Showing::Hidden => false,
        }
    }

    pub(crate) fn paint(&self, painter: &mut Painter) {
        let first = painter.quads.len();
        self.paint_in_its_place(painter);
        let (by, is_turned) = Motion::of(self).after(painter.ticks);
        painter.shift_from(first, by);
        if let (true, [only]) = (is_turned, &mut painter.quads[first..]) {
            std::mem::swap(&mut only.from.left, &mut only.from.right);
        }
        if let Showing::Shifted(by) = self.showing {
            painter.shift_from(first, by);
        }
    }

    fn paint_in_its_place(&self, painter: &mut Painter) {
        if let Some(art) = &self.own {
            return art.paint(self, painter);
        }
        let Some(sprite) = painter.find(&self.sprite) else { return };
        let mut at = place::position(self);
        // Neighbours start at different points of their loop, so that leaves do not sway in step.
        let mut ticks = painter.ticks.wrapping_add(at.x.abs() as u32 % 64 * 7);
        if *self.rolls {
            ticks = 3 * (at.x + at.y).abs() as u32;
        }
        if *self.fill {
            return painter.fill_with(sprite, sprite.frame_after(ticks), place::area(self));
        }
        if *self.drift_px_per_s != 0.0 {
            let (width, drifted) =
                (sprite.size[0], *self.drift_px_per_s * painter.ticks as f32 / TICKS_PER_SECOND as f32);
            at.x = (at.x + drifted + width).rem_euclid(SCREEN_WIDTH + 2.0 * width) - width;
        }
        painter.put(sprite, sprite.frame_after(ticks), at, *self.mirrored, Ink::WHITE);
    }
}

impl Deref for Picture {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for Picture {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

impl ConstructorProvider<Node, Graph> for Picture {
    fn constructor() -> NodeConstructor {
        let bush = |_: &mut Graph| {
            Node::new(Picture::new(BaseBuilder::new().with_name("Picture"), "bush", Layer::Props)).into()
        };
        NodeConstructor::new::<Self>().with_variant("Picture", bush).with_group("Vineguard")
    }
}

impl NodeTrait for Picture {
    /// What a click in the editor has to hit.
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        let Some(sprite) = atlas::sprite(&self.sprite, 1).filter(|_| !*self.fill) else {
            return AxisAlignedBoundingBox::unit();
        };
        let depth = 0.5;
        let top_left = Vector3::new(sprite.anchor[0] / TILE, sprite.anchor[1] / TILE, depth);
        let size = Vector3::new(sprite.size[0] / TILE, sprite.size[1] / TILE, 2.0 * depth);
        AxisAlignedBoundingBox::from_min_max(top_left - size, top_left)
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounding_box().transform(&self.global_transform())
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        let hidden = *self.layer == Layer::EditorOnly && self.hour > 0;
        if !hidden && self.own.is_none() && self.is_shown(ctx.render_mask) {
            let mut painter = Painter::new(self.hour, (ctx.elapsed_time * TICKS_PER_SECOND as f32) as u32);
            match ctx.graph.try_get_node(self.parent()).ok().and_then(|parent| parent.cast::<TileMap>()) {
                Some(map) => painter.tiles(&self.sprite, map),
                None => self.paint(&mut painter),
            }
            batches::submit(&painter.quads, self.layer.order(), self, ctx);
        }
        RdcControlFlow::Continue
    }
}
