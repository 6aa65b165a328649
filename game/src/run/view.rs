//! How the scene stood when this tick began.
//!
//! Scripts look at this copy, not at each other. Fyrox runs scripts in the order of their nodes, which
//! editing changes, and the copy is the same whoever runs first.

use super::seen::{Scripts, Seen};
use crate::place;
use crate::scripts::boar::{Boar, BoarState};
use crate::scripts::chute::{Chute, ChuteState};
use crate::scripts::director::Round;
use crate::scripts::dog::{Dog, DogState};
use crate::scripts::dropped_grapes::Fall;
use crate::scripts::fox::FoxState;
use crate::scripts::giant::{Giant, GiantState};
use crate::scripts::gleaner::{Gleaner, GleanerState};
use crate::scripts::old_russet::{OldRusset, RussetState};
use crate::scripts::piston::PistonState;
use crate::scripts::player::PlayerState;
use crate::scripts::raven::RavenState;
use crate::scripts::scarecrow::ScarecrowState;
use crate::scripts::swarm::{Swarm, SwarmState};
use crate::scripts::vine::VineState;
use crate::scripts::well::{Well, WellState};
use crate::scripts::winepress::PressState;
use crate::scripts::{Cluster, Director, DroppedGrapes, Fox, Piston, Player, Raven, Scarecrow, Stage, Vine, Winepress};
use crate::toolbox::geometry::Point;
use fyrox::core::pool::Handle;
use fyrox::scene::{graph::Graph, node::Node};

/// A cluster that hangs on a vine or lies on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fruit {
    pub cluster: Cluster,
    pub(crate) at: Point,
    /// Where to stand to take it.
    pub stand: Point,
    pub dropped: bool,
}

#[derive(Clone, Debug, Default)]
pub struct View {
    pub round: Seen<Round>,
    pub press: Seen<PressState>,
    /// Left to right.
    pub pistons: Vec<Seen<PistonState>>,
    /// By seat.
    pub players: Vec<Seen<PlayerState>>,
    /// Oldest first.
    pub foxes: Vec<Seen<FoxState>>,
    pub ravens: Vec<Seen<RavenState>>,
    /// Left to right.
    pub(crate) scarecrows: Vec<Seen<ScarecrowState>>,
    pub(crate) dogs: Vec<Seen<DogState>>,
    /// These go by where they were put, left to right.
    pub wells: Vec<Seen<WellState>>,
    pub chutes: Vec<Seen<ChuteState>>,
    pub gleaners: Vec<Seen<GleanerState>>,
    pub giants: Vec<Seen<GiantState>>,
    pub(crate) swarms: Vec<Seen<SwarmState>>,
    pub(crate) boars: Vec<Seen<BoarState>>,
    /// There is one at most.
    pub(crate) russets: Vec<Seen<RussetState>>,
    /// Nearest to the press first.
    pub vines: Vec<Seen<VineState>>,
    pub drops: Vec<Seen<Fall>>,
    /// The clusters of `vines` and `drops` together, oldest first.
    pub fruit: Vec<Fruit>,
}

impl View {
    /// Each list is put in an order that owes nothing to the order of nodes.
    pub(crate) fn look(&mut self, graph: &Graph) {
        let scripts = Scripts::of(graph);
        for (director, node) in scripts.all::<Director>() {
            self.round = Seen::new(node.handle(), place::position(node), director.round);
        }
        for (press, node) in scripts.all::<Winepress>() {
            self.press = Seen::new(node.handle(), place::position(node), press.seen());
        }

        scripts.placed(&mut self.pistons, Piston::seen);
        scripts.placed(&mut self.scarecrows, Scarecrow::seen);
        scripts.placed(&mut self.wells, |well: &Well| WellState {
            vines: well.state.vines.clone(),
            is_a_spring: *well.is_a_spring,
        });
        scripts.placed(&mut self.swarms, |swarm: &Swarm| swarm.state.clone());
        scripts.placed(&mut self.vines, Vine::seen);
        let press = self.press.at;
        self.vines.sort_by(|a, b| a.at.distance(press).total_cmp(&b.at.distance(press)));

        scripts.moving(&mut self.players, |player: &Player| (player.state.body.feet, player.state));
        self.players.sort_by_key(|player| player.seat);
        scripts.moving(&mut self.foxes, |fox: &Fox| (fox.state.body.feet, fox.state));
        self.foxes.sort_by_key(|fox| fox.number);
        scripts.moving(&mut self.ravens, |raven: &Raven| (raven.state.at, raven.state));
        self.ravens.sort_by_key(|raven| raven.number);
        scripts.moving(&mut self.drops, |drop: &DroppedGrapes| (drop.state.at, drop.state));
        self.drops.sort_by_key(|drop| drop.cluster.number);
        // There is one at most.
        scripts.moving(&mut self.dogs, |dog: &Dog| (dog.state.body.feet, dog.state));

        scripts.with_homes(&mut self.chutes, Chute::seen);
        self.chutes.sort_by(|a, b| a.at.reading_order(b.at));
        scripts.with_homes(&mut self.gleaners, Gleaner::seen);
        self.gleaners.sort_by(|a, b| a.home.reading_order(b.home));
        scripts.with_homes(&mut self.giants, Giant::seen);
        self.giants.sort_by(|a, b| a.home.reading_order(b.home));
        scripts.with_homes(&mut self.boars, Boar::seen);
        self.boars.sort_by(|a, b| a.home.reading_order(b.home));

        scripts.with_homes(&mut self.russets, OldRusset::seen);

        self.fruit.clear();
        self.fruit.extend(self.vines.iter().filter_map(|vine| vine.fruit(vine.at)));
        self.fruit.extend(self.drops.iter().map(|drop| drop.fruit()));
        self.fruit.sort_by_key(|fruit| fruit.cluster.number);
    }

    pub fn is_playing(&self) -> bool {
        self.round.stage == Stage::Playing
    }

    pub fn player(&self, seat: usize) -> Option<&Seen<PlayerState>> {
        self.players.iter().find(|player| player.seat == seat)
    }

    pub fn fruit(&self, number: u32) -> Option<&Fruit> {
        let found = self.fruit.binary_search_by_key(&number, |fruit| fruit.cluster.number);
        found.ok().map(|index| &self.fruit[index])
    }

    /// If anything but a player guards `place`, where that stands, and the seat that gets the credit if one does.
    pub(crate) fn guard_over(&self, place: Point) -> Option<(Option<usize>, Point)> {
        self.machines()
            .find(|machine| machine.guards(place))
            .and_then(|machine| Some((machine.guard?.seat, machine.at)))
    }

    /// What a player is handing a cluster to, if it is not the vat or a friend. Only that may take it.
    pub(crate) fn receiver(&self, player: &PlayerState) -> Option<Handle<Node>> {
        let body = Some(player.body.area()).filter(|_| self.is_playing() && self.can_hand_over(player))?;
        self.machines()
            .find(|machine| machine.mouth.is_some_and(|mouth| mouth.overlaps(body)))
            .map(|machine| machine.node)
    }

    /// Who gets a cluster that several reach for at once: players, then thieves, each in the view's order.
    /// The director takes one that has gone bad.
    pub(crate) fn taker(&self, cluster: Cluster) -> Option<Handle<Node>> {
        let players = self.players.iter().map(|player| (player.node, player.reaching_for));
        let thieves = self.thieves().map(|thief| (thief.node, thief.reaching_for));
        let first = players
            .chain(thieves)
            .chain([(self.round.node, self.round.overripe)])
            .find(|(_, wanted)| *wanted == Some(cluster.number));
        first.map(|(node, _)| node).filter(|_| self.is_playing())
    }

    /// Every cluster that is growing, lying, rolling, flying or being carried.
    pub fn clusters(&self) -> impl Iterator<Item = Cluster> {
        let carried = self.players.iter().map(|player| player.load());
        let carried = carried.chain(self.thieves().map(|thief| thief.carrying));
        let inside = self.machines().flat_map(|machine| machine.holding).map(|(cluster, _)| *cluster);
        self.fruit.iter().map(|fruit| fruit.cluster).chain(carried.flatten()).chain(inside)
    }
}
