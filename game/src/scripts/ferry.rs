//! A platform that travels between two places, and carries whoever stands on it: a raft, a lift or a cart.
//! A vine, or the press with its pistons, rides along if it is a child of the ferry's node.

use super::prelude::*;
use crate::toolbox::geometry::Point;
use crate::toolbox::mover::Crossing;
use crate::toolbox::ticks;

/// The node stands at the middle of the deck, where that sets out from.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e80")]
#[visit(optional)]
pub struct Ferry {
    /// How far to the right its other dock is. Below 0 is to the left.
    #[reflect(min_value = -640.0, max_value = 640.0, step = 8.0)]
    pub to_right_px: InheritableVariable<f32>,

    /// How far down its other dock is. Below 0 is up.
    #[reflect(min_value = -360.0, max_value = 360.0, step = 8.0)]
    pub to_down_px: InheritableVariable<f32>,

    /// How much of it can be stood on. Its picture stays as it is.
    #[reflect(min_value = 24.0, max_value = 240.0, step = 8.0)]
    pub width_px: InheritableVariable<f32>,

    /// Seconds from one dock to the other.
    #[reflect(min_value = 1.5, max_value = 30.0, step = 0.5)]
    pub travel_s: InheritableVariable<f32>,

    /// Seconds that it waits at each.
    #[reflect(min_value = 0.6, max_value = 10.0, step = 0.2)]
    pub wait_s: InheritableVariable<f32>,
}

impl Default for Ferry {
    fn default() -> Ferry {
        Ferry {
            to_right_px: 96.0.into(),
            to_down_px: 0.0.into(),
            width_px: 48.0.into(),
            travel_s: 3.0.into(),
            wait_s: 1.0.into(),
        }
    }
}

impl Ferry {
    pub fn crossing(&self, home: Point) -> Crossing {
        Crossing {
            docks: [home, home.moved(*self.to_right_px, *self.to_down_px).rounded()],
            width: *self.width_px,
            travel_ticks: ticks(*self.travel_s),
            wait_ticks: ticks(*self.wait_s),
        }
    }
}

impl ScriptTrait for Ferry {}
