//! The quickest way between any two places on a level's platforms.
//!
//! Platforms are cut into spots 8 pixels apart. Neighbours are joined by walking, and platforms by
//! the hops that worked when rehearsed with the real mover.

mod docks;

use crate::toolbox::geometry::{Area, Point, SCREEN_HEIGHT, SCREEN_WIDTH, cheapest, point};
use crate::toolbox::hop::{Hop, Move, rehearse};
use crate::toolbox::mover::{BODY_HEIGHT, BODY_WIDTH, Crossing, Gait, Terrain};
use pathfinding::prelude::dijkstra_all;
use std::sync::OnceLock;

pub(crate) const SPOT_WIDTH: f32 = 8.0;
const COLUMNS: usize = (SCREEN_WIDTH / SPOT_WIDTH) as usize;
const AIMS: [f32; 9] = [0.0, -24.0, 24.0, -56.0, 56.0, -96.0, 96.0, -160.0, 160.0];
const MOVES: [Move; 4] =
    [Move::WalkOff, Move::DropThrough, Move::Jump { hold_ticks: 5 }, Move::Jump { hold_ticks: 40 }];
/// Added to each hop, so that a route does not jump to save a tick or two.
const HOP_BOTHER_TICKS: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub at: Point,
    /// Spots of one stretch can be walked between. A slow patch is a stretch of its own, so that routes hop over it.
    pub(crate) stretch: usize,
}

/// The first leg of the way from a spot to a goal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub to: usize,
    pub hop: Option<Hop>,
    /// The time of the whole way.
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    from: usize,
    hop: Option<Hop>,
    ticks: u32,
}

#[derive(Debug, Default)]
pub struct Routes {
    pub gait: Gait,
    pub spots: Vec<Spot>,
    /// Their docks are numbered on from the last spot, two to a ferry.
    pub(crate) ferries: Vec<Crossing>,
    /// For each column of the screen, its spots from the top down.
    columns: Vec<Vec<usize>>,
    /// For each spot, the links that end there.
    arrivals: Vec<Vec<Link>>,
    /// For each goal, every spot's first leg. Worked out when that goal is first asked for.
    legs: Vec<OnceLock<Vec<Option<Leg>>>>,
}

impl Routes {
    pub(crate) fn new(terrain: &Terrain, gait: Gait) -> Routes {
        let spots = find_spots(terrain);
        let mut columns = vec![Vec::new(); COLUMNS];
        for (index, spot) in spots.iter().enumerate() {
            columns[column(spot.at.x)].push(index);
        }
        let (ferries, places) = (terrain.ferries.clone(), spots.len() + 2 * terrain.ferries.len());
        let (arrivals, legs) = (vec![Vec::new(); places], vec![OnceLock::new(); places]);
        let mut routes = Routes { gait, spots, ferries, columns, arrivals, legs };
        for from in 0..routes.spots.len() {
            for (to, link) in routes.links_from(from, terrain) {
                routes.arrivals[to].push(link);
            }
        }
        for (to, link) in routes.links_by_ferry(terrain) {
            routes.arrivals[to].push(link);
        }
        routes
    }

    fn links_from(&self, from: usize, terrain: &Terrain) -> Vec<(usize, Link)> {
        let spot = self.spots[from];
        let speed = self.gait.speed * terrain.pace_at(spot.at, &self.gait);
        let walk = Link { from, hop: None, ticks: (SPOT_WIDTH / speed).ceil() as u32 };
        let mut links: Vec<(usize, Link)> = [from.wrapping_sub(1), from + 1]
            .into_iter()
            .filter(|to| self.spots.get(*to).is_some_and(|next| are_neighbours(spot.at, next.at)))
            .map(|to| (to, walk))
            .collect();
        // Every other spot is take-off enough, and halves the time that a level takes to load.
        if links.len() == 2 && column(spot.at.x) % 2 == 1 {
            return links;
        }
        for how in MOVES {
            for aim in AIMS {
                let hop = Hop { how, aim_x: spot.at.x + aim };
                if let Some((to, ticks)) = self.dependable_landing(spot, hop, terrain, |feet| self.spot_under(feet)) {
                    links.push((to, Link { from, hop: Some(hop), ticks: ticks + HOP_BOTHER_TICKS }));
                }
            }
        }
        links
    }

    /// Where a hop leads, if it reaches another stretch whichever way the body was running.
    fn dependable_landing(
        &self,
        spot: Spot,
        hop: Hop,
        terrain: &Terrain,
        spot_at: impl Fn(Point) -> Option<usize>,
    ) -> Option<(usize, u32)> {
        let land = |off: f32, run_up: f32| {
            let from = Some(spot.at.moved(off, 0.0)).filter(|from| terrain.wall_at(*from).is_none());
            // Steering stops a little to either side of its aim, which misses the very end of a ledge.
            let hop = Hop { aim_x: hop.aim_x + off * 0.75, ..hop };
            let (feet, ticks) = rehearse(hop, from.unwrap_or(spot.at), run_up, &self.gait, terrain)?;
            Some((spot_at(feet)?, ticks))
        };
        let (to, ticks) = land(0.0, 0.0)?;
        let stretch = self.spot(to).stretch;
        let agrees = |side: f32| {
            land(side * SPOT_WIDTH / 2.0, side * self.gait.speed)
                .is_some_and(|(other, _)| self.spot(other).stretch == stretch)
        };
        (stretch != spot.stretch && agrees(-1.0) && agrees(1.0)).then_some((to, ticks))
    }

    /// The spot that a body at `at` stands on, or would fall to.
    pub(crate) fn spot_under(&self, at: Point) -> Option<usize> {
        let middle = column(at.x);
        let near = &self.columns[middle.saturating_sub(2)..(middle + 3).min(COLUMNS)];
        let below =
            near.iter().filter_map(|spots| spots.iter().copied().find(|spot| self.spots[*spot].at.y >= at.y - 0.5));
        cheapest(below, |spot| {
            let to = self.spots[*spot].at;
            // Standing on the very end of a platform counts as being on it; passing above it does not.
            let missed = to.y - at.y > 0.5 && column(to.x) != middle;
            (to.x - at.x).abs() + 10.0 * (to.y - at.y) + if missed { 10_000.0 } else { 0.0 }
        })
    }

    /// Like [`Self::spot_under`], but finds one over a pit too.
    pub(crate) fn spot_near(&self, at: Point) -> Option<usize> {
        self.spot_under(at).or_else(|| cheapest(0..self.spots.len(), |spot| self.spots[*spot].at.distance(at)))
    }

    /// The first leg from one spot to another, or nothing if there is no way.
    pub(crate) fn leg(&self, from: usize, goal: usize) -> Option<Leg> {
        self.legs[goal].get_or_init(|| self.legs_to(goal))[from]
    }

    /// How long the way between two places takes, or nothing if there is none.
    pub fn ticks_between(&self, from: Point, goal: Point) -> Option<u32> {
        self.spots_for(from).filter_map(|from| Some(self.first_leg(from, goal)?.1.ticks)).min()
    }

    /// The same as [`Self::leg`], toward a place. It comes with the spot that the way ends at.
    pub(crate) fn first_leg(&self, from: usize, goal: Point) -> Option<(usize, Leg)> {
        self.spots_for(goal).filter_map(|end| Some((end, self.leg(from, end)?))).min_by_key(|(_, leg)| leg.ticks)
    }

    fn legs_to(&self, goal: usize) -> Vec<Option<Leg>> {
        let backward = |to: &usize| self.arrivals[*to].iter().map(|link| (link.from, link.ticks));
        let mut ticks = vec![None; self.arrivals.len()];
        for (spot, (_, cost)) in dijkstra_all(&goal, backward) {
            ticks[spot] = Some(cost);
        }
        ticks[goal] = Some(0);
        // Legs are chosen here, in spot order, so that no hash map's order ever breaks a tie.
        let mut legs = vec![None; self.arrivals.len()];
        legs[goal] = Some(Leg { to: goal, hop: None, ticks: 0 });
        for (to, links) in self.arrivals.iter().enumerate() {
            for link in links {
                if let Some(total) =
                    ticks[to].map(|rest| rest + link.ticks).filter(|total| ticks[link.from] == Some(*total))
                {
                    legs[link.from].get_or_insert(Leg { to, hop: link.hop, ticks: total });
                }
            }
        }
        legs
    }
}

fn are_neighbours(a: Point, b: Point) -> bool {
    a.y == b.y && (a.x - b.x).abs() == SPOT_WIDTH
}

fn column(x: f32) -> usize {
    ((x / SPOT_WIDTH) as usize).min(COLUMNS - 1)
}

/// Every place on the screen where a body can stand, from the top down and left to right.
fn find_spots(terrain: &Terrain) -> Vec<Spot> {
    let platforms = || terrain.walls.iter().chain(&terrain.ledges);
    let mut heights: Vec<f32> =
        platforms().map(|area| area.top).filter(|y| (0.0..=SCREEN_HEIGHT).contains(y)).collect();
    heights.sort_by(f32::total_cmp);
    heights.dedup();
    let is_slow = |feet: Point| {
        terrain.patches.iter().any(|patch| patch.area.overlaps(Area::standing_at(feet, BODY_WIDTH, BODY_HEIGHT)))
    };
    let mut spots: Vec<Spot> = Vec::new();
    for y in heights {
        for column in 0..COLUMNS {
            let at = point((column as f32 + 0.5) * SPOT_WIDTH, y);
            let held_up = platforms().any(|area| area.top == y && area.left <= at.x && at.x <= area.right);
            if held_up && terrain.wall_at(at).is_none() {
                let joins = |last: &Spot| are_neighbours(last.at, at) && is_slow(last.at) == is_slow(at);
                let stretch = spots.last().map_or(0, |last| last.stretch + usize::from(!joins(last)));
                spots.push(Spot { at, stretch });
            }
        }
    }
    spots
}
