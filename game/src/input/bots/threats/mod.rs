//! What is after the crop, and where and how soon it can be stopped. Each kind of thief has a file here.

mod boar;
mod fox;
mod raven;
mod russet;
mod swarm;

use crate::run::{Fruit, Layout, ThiefKind, View};
use crate::scripts::Ripeness;
use crate::toolbox::geometry::{Point, cheapest, point};
use strum::IntoEnumIterator;

/// A player's guess at how long a fox tugs.
const TUG_TICKS: u32 = 70;
/// A chaser runs for where the fox will be this much later.
const LEAD_TICKS: f32 = 20.0;
/// A player's guess at a raven's climb, in pixels a tick.
const CLIMB_SPEED: f32 = 0.7;
/// A raven this far above the feet, and this far to the side, is worth a jump.
const JUMP_REACH: Point = point(30.0, 120.0);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Threat {
    pub thief: ThiefKind,
    /// Tells it from the others from one tick to the next.
    pub number: u32,
    /// Chasing it is one of the good jobs.
    pub is_for_people: bool,
    at: Point,
    heading: f32,
    kind: Kind,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    /// Its target is marked on the screen. A decoy looks just the same until it taunts.
    Hunter { target: Fruit, tugged_ticks: u32 },
    /// It has ripe fruit. Unripe fruit is lost whatever anyone does.
    Thief { gloat_ticks: u32 },
    /// It can be jumped at from the ground under `over`, for `ticks` more. With `None`, until it has climbed too high.
    Flyer { over: Point, ticks: Option<u32> },
    /// It stays until someone goes and stands in its way.
    Standing,
    /// It is reached from the head of a friend who stands under it.
    Perched { face: Point },
}

/// A way to stop a threat: be `at` a place within `ticks`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chance {
    pub at: Point,
    pub ticks: u32,
}

impl Threat {
    /// `number` tells it from the others of its kind.
    fn new(thief: ThiefKind, number: u32, at: Point, kind: Kind) -> Threat {
        let number = number + ((thief as u32) << 24);
        Threat { thief, number, is_for_people: false, at, heading: 0.0, kind }
    }

    pub(crate) fn list(view: &View, threats: &mut Vec<Threat>) {
        threats.clear();
        for thief in ThiefKind::iter() {
            match thief {
                ThiefKind::Fox => threats.extend(view.foxes.iter().filter_map(|it| fox::threat(it, view))),
                ThiefKind::Raven => threats.extend(view.ravens.iter().filter_map(|it| raven::threat(it, view))),
                ThiefKind::Boar => threats.extend(boar::threats(view)),
                ThiefKind::Russet => threats.extend(russet::threats(view)),
                ThiefKind::Swarm => threats.extend(view.swarms.iter().flat_map(|it| swarm::threats(it, view))),
            }
        }
    }

    /// Whether it is worth dropping everything for.
    pub(crate) fn is_urgent(&self) -> bool {
        matches!(self.kind, Kind::Standing | Kind::Perched { .. })
    }

    /// Where to bounce to, if that is how it is reached.
    pub(crate) fn perch(&self) -> Option<Point> {
        if let Kind::Perched { face } = self.kind { Some(face) } else { None }
    }

    /// Whether it is a flyer that a jump from `feet` would reach.
    pub(crate) fn is_overhead(&self, feet: Point) -> bool {
        matches!(self.kind, Kind::Flyer { .. })
            && (self.at.x - feet.x).abs() < JUMP_REACH.x
            && (0.0..JUMP_REACH.y).contains(&(feet.y - self.at.y))
    }

    pub(crate) fn chance(&self, layout: &Layout) -> Option<Chance> {
        let trip = |to: Point| layout.fox_routes.ticks_between(self.at, to);
        match self.kind {
            Kind::Hunter { target, tugged_ticks } => {
                // Ripe fruit can still be won back on its way out.
                let grace = if target.cluster.ripeness == Ripeness::Ripe { TUG_TICKS / 2 } else { 0 };
                let ticks = trip(target.stand)? + (TUG_TICKS + grace).saturating_sub(tugged_ticks);
                Some(Chance { at: target.stand, ticks })
            }
            Kind::Standing | Kind::Perched { .. } => Some(Chance { at: self.at, ticks: u32::MAX }),
            Kind::Thief { gloat_ticks } => {
                let ahead = layout.entrances.iter().filter(|exit| (exit.x - self.at.x) * self.heading >= 0.0);
                let exits = ahead.filter_map(|exit| Some(Chance { at: *exit, ticks: trip(*exit)? + gloat_ticks }));
                cheapest(exits, |exit| exit.ticks as f32)
            }
            Kind::Flyer { over, ticks } => {
                let at = layout.on_ground(over);
                let in_reach = JUMP_REACH.y - (at.y - self.at.y);
                let ticks = ticks.or((in_reach > 0.0).then_some((in_reach / CLIMB_SPEED) as u32))?;
                Some(Chance { at, ticks })
            }
        }
    }

    /// Where a player at `from` should run: straight at a fox on the same platform, or else to head it off.
    pub(crate) fn meeting_place(&self, from: Point, chance: Chance, layout: &Layout) -> Point {
        let routes = &layout.player_routes;
        let stretch = |at: Point| routes.spot_under(at).map(|spot| routes.spots[spot].stretch);
        let ahead = self.at.moved(self.heading * LEAD_TICKS, 0.0);
        let level_with_me = (self.at.y - from.y).abs() < 8.0 && stretch(ahead) == stretch(from);
        if level_with_me && !matches!(self.kind, Kind::Flyer { .. }) { ahead } else { chance.at }
    }
}
