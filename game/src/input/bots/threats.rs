//! What is after the crop, and where and how soon it can be stopped. Only this file knows about foxes.

use crate::level::Layout;
use crate::run::{Fruit, View};
use crate::scripts::Ripeness;
use crate::scripts::fox::Mood;
use crate::toolbox::geometry::{Point, cheapest};

/// A player's guess at how long a fox tugs.
const TUG_TICKS: u32 = 70;
/// A chaser runs for where the fox will be this much later.
const LEAD_TICKS: f32 = 20.0;

#[derive(Clone, Copy, Debug)]
pub struct Threat {
    /// Tells it from the others from one tick to the next.
    pub number: u32,
    at: Point,
    heading: f32,
    kind: Kind,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    /// Its target is marked on the screen. A decoy looks just the same until it taunts.
    Hunter { target: Fruit, tugged_ticks: u32 },
    /// It has ripe fruit. Unripe fruit is lost whatever anyone does.
    Thief,
}

/// A way to stop a threat: be `at` a place within `ticks`.
#[derive(Clone, Copy, Debug)]
pub struct Chance {
    pub at: Point,
    pub ticks: u32,
}

impl Threat {
    pub fn all_in(view: &View) -> impl Iterator<Item = Threat> {
        view.foxes.iter().filter_map(|fox| {
            let kind = match fox.mood {
                Mood::Hunting => Kind::Hunter { target: *view.fruit(fox.target?)?, tugged_ticks: 0 },
                Mood::Tugging => Kind::Hunter { target: *view.fruit(fox.target?)?, tugged_ticks: fox.mood_ticks },
                Mood::Carrying if fox.carrying?.ripeness == Ripeness::Ripe => Kind::Thief,
                _ => return None,
            };
            Some(Threat { number: fox.number, at: fox.at, heading: fox.body.speed.x, kind })
        })
    }

    pub fn chance(&self, layout: &Layout) -> Option<Chance> {
        let trip = |to: Point| layout.fox_routes.ticks_between(self.at, to);
        match self.kind {
            Kind::Hunter { target, tugged_ticks } => {
                // Ripe fruit can still be won back on its way out.
                let grace = if target.cluster.ripeness == Ripeness::Ripe { TUG_TICKS / 2 } else { 0 };
                let ticks = trip(target.stand)? + (TUG_TICKS + grace).saturating_sub(tugged_ticks);
                Some(Chance { at: target.stand, ticks })
            }
            Kind::Thief => {
                let ahead = layout.entrances.iter().filter(|exit| (exit.x - self.at.x) * self.heading >= 0.0);
                let exits = ahead.filter_map(|exit| Some(Chance { at: *exit, ticks: trip(*exit)? }));
                cheapest(exits, |exit| exit.ticks as f32)
            }
        }
    }

    /// Where a player at `from` should run: straight at a fox on the same platform, or else to head it off.
    pub fn meeting_place(&self, from: Point, chance: Chance, layout: &Layout) -> Point {
        let routes = &layout.player_routes;
        let stretch = |at: Point| routes.spot_under(at).map(|spot| routes.spots[spot].stretch);
        let ahead = self.at.moved(self.heading * LEAD_TICKS, 0.0);
        let level_with_me = (self.at.y - from.y).abs() < 8.0 && stretch(ahead) == stretch(from);
        if level_with_me { ahead } else { chance.at }
    }
}
