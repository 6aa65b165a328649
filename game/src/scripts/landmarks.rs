//! Scripts that only mark a place. The level's layout is read from them when it loads.

use super::prelude::*;
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e01")]
pub enum PlatformKind {
    /// Can be jumped up through, and dropped down through.
    #[default]
    Ledge,
    /// Blocks from every side.
    Solid,
}

/// Something to stand on. The node's scale is its size in tiles.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e02")]
#[visit(optional)]
pub struct Platform {
    /// A ledge can be jumped up through and dropped down through. A solid blocks from every side.
    pub kind: InheritableVariable<PlatformKind>,

    /// Above 0 it is springy, and a jump from it goes this many pixels higher than usual.
    #[reflect(min_value = 0.0, max_value = 160.0, step = 4.0)]
    pub spring_px: InheritableVariable<f32>,
}

impl ScriptTrait for Platform {}

/// Mud, water or brambles: slows whoever touches it. The node's scale is its size in tiles.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e32")]
#[visit(optional)]
pub(crate) struct SlowPatch {
    /// Speed through it, as a percentage of the usual speed.
    #[reflect(min_value = 25.0, max_value = 95.0)]
    pub speed_percent: InheritableVariable<u32>,

    /// Whether foxes are slowed as well. They slip through brambles.
    pub slows_foxes: InheritableVariable<bool>,
}

impl Default for SlowPatch {
    fn default() -> SlowPatch {
        SlowPatch { speed_percent: 45.into(), slows_foxes: true.into() }
    }
}

impl ScriptTrait for SlowPatch {}

/// Where a player appears. A level has four, and seats take them from left to right.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e03")]
#[visit(optional)]
pub struct PlayerStart {}

impl ScriptTrait for PlayerStart {}

/// Where foxes come and go. It stands on a platform that reaches the left or right edge of the screen.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e04")]
#[visit(optional)]
pub struct FoxEntrance {}

impl ScriptTrait for FoxEntrance {}
