//! What a body moves through: walls, ledges, slow patches, springs and ferries.

use super::{BODY_HEIGHT, BODY_WIDTH, Crossing, Gait, Lift};
use crate::toolbox::geometry::{Area, Point};

/// A box that slows whoever touches it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Patch {
    pub area: Area,
    /// The share of its speed that a body keeps.
    pub pace: f32,
    pub slows_slinkers: bool,
}

/// A platform whose top adds `height` pixels to a jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spring {
    pub area: Area,
    pub height: f32,
}

/// Everything that can be stood on or waded through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terrain {
    pub walls: Vec<Area>,
    pub ledges: Vec<Area>,
    pub(crate) patches: Vec<Patch>,
    /// Each is one of the walls or ledges too.
    pub(crate) springs: Vec<Spring>,
    pub ferries: Vec<Crossing>,
}

impl Terrain {
    /// The ferries' decks, as they move in this tick.
    pub fn lifts(&self, clock: u32) -> Vec<Lift> {
        self.ferries.iter().enumerate().map(|(index, ferry)| ferry.lift(index, clock)).collect()
    }

    pub fn wall_at(&self, feet: Point) -> Option<Area> {
        let body = Area::standing_at(feet, BODY_WIDTH, BODY_HEIGHT);
        // A hair's allowance, or rounding would catch a body that only touches a wall.
        self.walls.iter().copied().find(|wall| wall.overlaps(body.grown(-0.01)))
    }

    /// The share of its speed that a body keeps here. Where patches overlap, the slowest counts.
    pub(crate) fn pace_at(&self, feet: Point, gait: &Gait) -> f32 {
        let body = Area::standing_at(feet, BODY_WIDTH, BODY_HEIGHT);
        let felt = |patch: &&Patch| patch.area.overlaps(body) && (patch.slows_slinkers || !gait.slinks);
        self.patches.iter().filter(felt).map(|patch| patch.pace).fold(1.0, f32::min)
    }

    /// How many pixels the ground under `feet` adds to a jump.
    pub(crate) fn spring_at(&self, feet: Point) -> f32 {
        let under = |spring: &&Spring| spring.area.top == feet.y && spring.area.grown(BODY_WIDTH / 2.0).contains(feet);
        self.springs.iter().filter(under).map(|spring| spring.height).fold(0.0, f32::max)
    }
}
