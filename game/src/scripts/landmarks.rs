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
}

impl ScriptTrait for Platform {}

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
