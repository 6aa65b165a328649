//! How much a level can make the game draw, with each picture as large as any animation ever makes it.

use super::Problem;
use crate::place::TILE;
use crate::scripts::in_acts::lineage;
use crate::sprites::{Picture, atlas};
use crate::toolbox::geometry::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::toolbox::words::words;
use fyrox::core::{
    algebra::Vector2,
    math::curve::{Curve, CurveKeyKind},
    pool::Handle,
};
use fyrox::generic_animation::value::ValueBinding;

use fyrox::scene::{animation::AnimationPlayer, dim2::rectangle::Rectangle, graph::Graph, node::Node};
use std::collections::HashMap;

const MAX_SPRITES: u32 = 20_000;
/// How many times over all the pictures together may cover the screen.
const MAX_SCREENS: u32 = 40;
/// A filled picture is drawn this far beyond the screen.
const MARGIN_PX: f32 = 320.0;

/// No point of a curve is farther from 0 than this.
fn reach(curve: &Curve) -> f32 {
    let most = |numbers: &mut dyn Iterator<Item = f32>| {
        numbers.fold(0.0, |most: f32, it| if it.is_nan() { f32::INFINITY } else { most.max(it.abs()) })
    };
    let slopes = curve.keys().iter().flat_map(|key| match key.kind {
        CurveKeyKind::Cubic { left_tangent, right_tangent } => [left_tangent, right_tangent],
        _ => [0.0; 2],
    });
    let (value, slope) = (most(&mut curve.keys().iter().map(|key| key.value)), most(&mut { slopes }));
    value * (1.0 + slope)
}

fn largest_scales(graph: &Graph) -> HashMap<Handle<Node>, Vector2<f32>> {
    let mut scales = HashMap::new();
    let players = graph.linear_iter().filter_map(|node| node.cast::<AnimationPlayer>());
    for animation in players.flat_map(|player| player.animations().iter()) {
        let data = animation.tracks_data().data_ref();
        let tracks = data.as_loaded_ref().into_iter().flat_map(|data| data.tracks());
        for track in tracks.filter(|track| *track.value_binding() == ValueBinding::Scale) {
            let Some(binding) = animation.track_bindings().get(&track.id()) else { continue };
            let along = |axis| track.data_container().curve(axis).map_or(0.0, reach);
            let largest: &mut Vector2<f32> = scales.entry(binding.target()).or_default();
            *largest = largest.sup(&Vector2::new(along(0), along(1)));
        }
    }
    scales
}

pub(super) fn check(graph: &Graph, problems: &mut Vec<Problem>) {
    let (animated, mut sprites, mut screens) = (largest_scales(graph), 0.0, 0.0);
    for node in graph.linear_iter() {
        let grown = |size: Vector2<f32>, above: &Node| {
            let (rest, is_upright) = (above.local_transform().scale().xy().abs(), above.side_vector().y == 0.0);
            let size = if is_upright { size } else { Vector2::repeat(size.max()) };
            size.component_mul(&animated.get(&above.handle()).map_or(rest, |largest| largest.sup(&rest)))
        };
        let spanned = || {
            let size = lineage(graph, node.handle()).fold(Vector2::repeat(TILE), grown);
            [size.x.min(SCREEN_WIDTH + 2.0 * MARGIN_PX), size.y.min(SCREEN_HEIGHT + 2.0 * MARGIN_PX)]
        };
        let picture = node.cast::<Picture>();
        let ([width, height], pieces) =
            match picture.and_then(|it| atlas::sprite(&it.sprite, 1).filter(|_| it.own.is_none())) {
                Some(sprite) if picture.is_some_and(|it| *it.fill) => {
                    let ([left, top, right, bottom], [width, height]) = (sprite.border, spanned());
                    let repeats = |length: f32, size: f32, borders: f32| {
                        ((length - borders) / (size - borders)).ceil().max(0.0) + if borders > 0.0 { 2.0 } else { 0.0 }
                    };
                    (
                        [width, height],
                        repeats(width, sprite.size[0], left + right) * repeats(height, sprite.size[1], top + bottom),
                    )
                }
                Some(sprite) => (sprite.size, 1.0),
                None if picture.is_some() || node.cast::<Rectangle>().is_some() => (spanned(), 1.0),
                None => continue,
            };
        sprites += pieces;
        screens += (width / SCREEN_WIDTH).min(1.0) * (height / SCREEN_HEIGHT).min(1.0);
        if sprites > MAX_SPRITES as f32 {
            return problems.push(Problem::error(node, words!("check-many-sprites", most = MAX_SPRITES)));
        } else if screens > MAX_SCREENS as f32 {
            return problems.push(Problem::error(node, words!("check-many-screens", most = MAX_SCREENS)));
        }
    }
}
