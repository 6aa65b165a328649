//! The ways by ferry. Each dock is one more spot, which can be stepped or hopped onto only while its ferry waits there.

use super::{AIMS, HOP_BOTHER_TICKS, Link, MOVES, Routes, SPOT_WIDTH, Spot};
use crate::toolbox::geometry::Point;
use crate::toolbox::hop::Hop;
use crate::toolbox::mover::{BODY_WIDTH, Terrain};

/// No hop onto a deck is tried from farther to the side than this.
const BOARDING_PX: f32 = 140.0;

impl Routes {
    pub(crate) fn dock(&self, ferry: usize, end: usize) -> usize {
        self.spots.len() + 2 * ferry + end
    }

    /// If this spot is a dock: its ferry, and which end of the crossing it is.
    pub(crate) fn as_dock(&self, spot: usize) -> Option<(usize, usize)> {
        spot.checked_sub(self.spots.len()).map(|dock| (dock / 2, dock % 2))
    }

    /// A dock is a stretch of its own.
    pub(crate) fn spot(&self, spot: usize) -> Spot {
        match self.as_dock(spot) {
            Some((ferry, end)) => Spot { at: self.ferries[ferry].docks[end], stretch: spot },
            None => self.spots[spot],
        }
    }

    /// The spot that is just at these feet, and not somewhere below them.
    pub(crate) fn firm_spot(&self, feet: Point) -> Option<usize> {
        let is_here = |at: Point| at.y == feet.y && (at.x - feet.x).abs() <= SPOT_WIDTH / 2.0;
        self.spot_under(feet).filter(|spot| is_here(self.spots[*spot].at))
    }

    /// The ferry that is the only thing to stand on here.
    pub(crate) fn ferry_at(&self, feet: Point) -> Option<usize> {
        self.ferries.iter().position(|ferry| ferry.passes(feet)).filter(|_| self.firm_spot(feet).is_none())
    }

    /// Where a way to or from a place ends: at the spot under it, or at either dock of the ferry that it is on.
    pub(super) fn spots_for(&self, at: Point) -> impl Iterator<Item = usize> {
        let ends = match self.ferry_at(at) {
            Some(ferry) => [0, 1].map(|end| Some(self.dock(ferry, end))),
            None => [self.spot_near(at), None],
        };
        ends.into_iter().flatten()
    }

    pub(super) fn links_by_ferry(&self, terrain: &Terrain) -> Vec<(usize, Link)> {
        let mut links = Vec::new();
        for (index, ferry) in self.ferries.iter().enumerate() {
            for end in 0..2 {
                let (dock, mut docked) = (self.dock(index, end), terrain.clone());
                docked.ledges.push(ferry.deck(ferry.docks[end]));
                // Whoever comes at any old time waits for about half of a round trip, less its stay.
                let wait = |link: Link| (dock, Link { ticks: link.ticks + ferry.travel_ticks, ..link });
                links.extend((0..self.spots.len()).filter_map(|from| self.boarding(from, dock, &docked)).map(wait));
                links.extend(self.landings(dock, &docked));
                links.push((self.dock(index, 1 - end), Link { from: dock, hop: None, ticks: ferry.leg_ticks() }));
            }
        }
        links
    }

    /// How long it takes to walk between a spot and a dock, if the deck comes up to it.
    fn gangway(&self, spot: usize, dock: usize) -> Option<u32> {
        let (at, middle) = (self.spots[spot].at, self.spot(dock).at);
        let (gap, width) = ((at.x - middle.x).abs(), self.ferries[self.as_dock(dock)?.0].width);
        (at.y == middle.y && gap <= width / 2.0 + SPOT_WIDTH).then(|| 1 + (gap / self.gait.speed) as u32)
    }

    fn boarding(&self, from: usize, dock: usize, docked: &Terrain) -> Option<Link> {
        if let Some(ticks) = self.gangway(from, dock) {
            return Some(Link { from, hop: None, ticks });
        }
        let (spot, middle) = (self.spots[from], self.spot(dock).at);
        let reach = (self.ferries[self.as_dock(dock)?.0].width - BODY_WIDTH) / 2.0;
        let aboard = |feet: Point| (feet.y == middle.y && (feet.x - middle.x).abs() <= reach).then_some(dock);
        let hops = MOVES.map(|how| Hop { how, aim_x: middle.x }).into_iter();
        hops.filter(|_| (spot.at.x - middle.x).abs() <= BOARDING_PX)
            .filter_map(|hop| Some((hop, self.dependable_landing(spot, hop, docked, aboard)?.1)))
            .map(|(hop, ticks)| Link { from, hop: Some(hop), ticks: ticks + HOP_BOTHER_TICKS })
            .min_by_key(|link| link.ticks)
    }

    fn landings(&self, from: usize, docked: &Terrain) -> Vec<(usize, Link)> {
        let walk = |to| Some((to, Link { from, hop: None, ticks: self.gangway(to, from)? }));
        let (mut links, dock): (Vec<_>, _) = ((0..self.spots.len()).filter_map(walk).collect(), self.spot(from));
        for hop in MOVES.into_iter().flat_map(|how| AIMS.map(|aim| Hop { how, aim_x: dock.at.x + aim })) {
            if let Some((to, ticks)) = self.dependable_landing(dock, hop, docked, |feet| self.firm_spot(feet)) {
                links.push((to, Link { from, hop: Some(hop), ticks: ticks + HOP_BOTHER_TICKS }));
            }
        }
        links
    }
}
