//! How the scene stood when this tick began.
//!
//! Scripts look at this copy, not at each other. Fyrox runs scripts in the order of their nodes, which
//! editing changes, and the copy is the same whoever runs first.

use crate::place;
use crate::scripts::boar::{Boar, BoarState};
use crate::scripts::chute::{Chute, ChuteState};
use crate::scripts::director::Round;
use crate::scripts::dog::{Dog, DogState};
use crate::scripts::dropped_grapes::Fall;
use crate::scripts::fox::FoxState;
use crate::scripts::giant::{Giant, GiantState};
use crate::scripts::gleaner::{Gleaner, GleanerState};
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
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node};
use std::ops::Deref;

/// A script's state, with the node that it is on and the place where that is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seen<T> {
    pub node: Handle<Node>,
    pub at: Point,
    pub state: T,
}

impl<T> Deref for Seen<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.state
    }
}

impl<T> Seen<T> {
    pub fn new(node: Handle<Node>, at: Point, state: T) -> Seen<T> {
        Seen { node, at, state }
    }
}

/// A cluster that hangs on a vine or lies on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fruit {
    pub cluster: Cluster,
    pub at: Point,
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
    pub scarecrows: Vec<Seen<ScarecrowState>>,
    pub dogs: Vec<Seen<DogState>>,
    /// These go by where they were put, left to right.
    pub wells: Vec<Seen<WellState>>,
    pub chutes: Vec<Seen<ChuteState>>,
    pub gleaners: Vec<Seen<GleanerState>>,
    pub giants: Vec<Seen<GiantState>>,
    pub swarms: Vec<Seen<SwarmState>>,
    pub boars: Vec<Seen<BoarState>>,
    /// Nearest to the press first.
    pub vines: Vec<Seen<VineState>>,
    pub drops: Vec<Seen<Fall>>,
    /// The clusters of `vines` and `drops` together, oldest first.
    pub fruit: Vec<Fruit>,
}

impl View {
    pub fn look(&mut self, graph: &Graph) {
        self.pistons.clear();
        self.players.clear();
        self.foxes.clear();
        self.ravens.clear();
        self.scarecrows.clear();
        self.dogs.clear();
        self.wells.clear();
        self.chutes.clear();
        self.gleaners.clear();
        self.giants.clear();
        self.swarms.clear();
        self.boars.clear();
        self.vines.clear();
        self.drops.clear();
        for (handle, node) in
            graph.pair_iter().filter(|(_, node)| node.script_count() > 0 && node.is_globally_enabled())
        {
            self.note(handle, node);
        }
        let press = self.press.at;
        self.pistons.sort_by(|a, b| a.at.reading_order(b.at));
        self.players.sort_by_key(|player| player.seat);
        self.foxes.sort_by_key(|fox| fox.number);
        self.ravens.sort_by_key(|raven| raven.number);
        self.scarecrows.sort_by(|a, b| a.at.reading_order(b.at));
        self.vines.sort_by(|a, b| a.at.distance(press).total_cmp(&b.at.distance(press)).then(a.at.reading_order(b.at)));
        self.wells.sort_by(|a, b| a.at.reading_order(b.at));
        self.chutes.sort_by(|a, b| a.at.reading_order(b.at));
        self.gleaners.sort_by(|a, b| a.home.reading_order(b.home));
        self.giants.sort_by(|a, b| a.home.reading_order(b.home));
        self.swarms.sort_by(|a, b| a.at.reading_order(b.at));
        self.boars.sort_by(|a, b| a.home.reading_order(b.home));
        self.drops.sort_by_key(|drop| drop.cluster.number);
        self.fruit.clear();
        self.fruit.extend(self.vines.iter().filter_map(|vine| vine.fruit(vine.at)));
        self.fruit.extend(self.drops.iter().map(|drop| drop.fruit()));
        self.fruit.sort_by_key(|fruit| fruit.cluster.number);
    }

    fn note(&mut self, handle: Handle<Node>, node: &Node) {
        if let Some(vine) = node.try_get_script::<Vine>() {
            self.vines.push(Seen::new(handle, place::position(node), vine.seen()));
        } else if let Some(fox) = node.try_get_script::<Fox>() {
            self.foxes.push(Seen::new(handle, fox.state.body.feet, fox.state));
        } else if let Some(player) = node.try_get_script::<Player>() {
            self.players.push(Seen::new(handle, player.state.body.feet, player.state));
        } else if let Some(piston) = node.try_get_script::<Piston>() {
            self.pistons.push(Seen::new(handle, place::position(node), piston.seen()));
        } else if let Some(drop) = node.try_get_script::<DroppedGrapes>() {
            self.drops.push(Seen::new(handle, drop.state.at, drop.state));
        } else if let Some(raven) = node.try_get_script::<Raven>() {
            self.ravens.push(Seen::new(handle, raven.state.at, raven.state));
        } else if let Some(scarecrow) = node.try_get_script::<Scarecrow>() {
            self.scarecrows.push(Seen::new(handle, place::position(node), scarecrow.seen()));
        } else if let Some(dog) = node.try_get_script::<Dog>() {
            self.dogs.push(Seen::new(handle, dog.state.body.feet, dog.state));
        } else if let Some(press) = node.try_get_script::<Winepress>() {
            self.press = Seen::new(handle, place::position(node), press.seen());
        } else if let Some(director) = node.try_get_script::<Director>() {
            self.round = Seen::new(handle, place::position(node), director.round);
        } else if let Some(well) = node.try_get_script::<Well>() {
            self.wells.push(Seen::new(handle, place::position(node), well.state.clone()));
        } else if let Some(chute) = node.try_get_script::<Chute>() {
            self.chutes.push(chute.seen(handle, place::position(node)));
        } else if let Some(gleaner) = node.try_get_script::<Gleaner>() {
            self.gleaners.push(gleaner.seen(handle, place::position(node)));
        } else if let Some(giant) = node.try_get_script::<Giant>() {
            self.giants.push(giant.seen(handle, place::position(node)));
        } else if let Some(boar) = node.try_get_script::<Boar>() {
            self.boars.push(boar.seen(handle, place::position(node)));
        } else if let Some(swarm) = node.try_get_script::<Swarm>() {
            self.swarms.push(Seen::new(handle, place::position(node), swarm.state.clone()));
        }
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

    /// If a running scarecrow guards `place`, the seat that wound it and where it stands.
    pub fn scarecrow_over(&self, place: Point) -> Option<(usize, Point)> {
        let guard = self.scarecrows.iter().find(|scarecrow| scarecrow.guards(place));
        guard.map(|scarecrow| (scarecrow.winder, scarecrow.at))
    }

    /// If anything but a player guards `place`, where that stands, and the seat that gets the credit if one does.
    pub fn guard_over(&self, place: Point) -> Option<(Option<usize>, Point)> {
        let dog = || self.dogs.iter().find(|dog| dog.guards(place)).map(|dog| (None, dog.at));
        let gleaner = || self.gleaners.iter().find(|her| her.guards(place)).map(|her| (None, her.at));
        self.scarecrow_over(place).map(|(seat, at)| (Some(seat), at)).or_else(dog).or_else(gleaner)
    }

    /// What a player is handing a cluster to, if it is not the vat or a friend. Only that may take it.
    pub(crate) fn receiver(&self, player: &PlayerState) -> Option<Handle<Node>> {
        let body = Some(player.body.area()).filter(|_| self.is_playing() && self.can_hand_over(player))?;
        let gleaner = self.gleaners.iter().find(|her| her.is_asking() && her.area().overlaps(body)).map(|her| her.node);
        gleaner.or_else(|| self.chutes.iter().find(|chute| chute.mouth().overlaps(body)).map(|chute| chute.node))
    }

    /// Who gets a cluster that several reach for at once: players, then thieves, each in the view's order.
    pub fn taker(&self, cluster: Cluster) -> Option<Handle<Node>> {
        let players = self.players.iter().map(|player| (player.node, player.reaching_for));
        let thieves = self.thieves().map(|thief| (thief.node, thief.reaching_for));
        let first = players.chain(thieves).find(|(_, wanted)| *wanted == Some(cluster.number));
        first.map(|(node, _)| node).filter(|_| self.is_playing())
    }

    /// Every cluster that is growing, lying, rolling, flying or being carried.
    pub fn clusters(&self) -> impl Iterator<Item = Cluster> {
        let carried = self.players.iter().map(|player| player.load());
        let carried = carried.chain(self.thieves().map(|thief| thief.carrying));
        let rolling = self.chutes.iter().flat_map(|chute| &chute.rolling).map(|(cluster, _)| *cluster);
        self.fruit.iter().map(|fruit| fruit.cluster).chain(carried.flatten()).chain(rolling)
    }
}
