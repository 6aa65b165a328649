//! Every kind of thief, seen as one kind of thing. Code that serves them all asks here, and names none of them.

use super::{Event, Rescue, View, What};
use crate::scripts::Cluster;
use crate::toolbox::geometry::Point;
use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum_macros::AsRefStr, strum_macros::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum ThiefKind {
    #[default]
    Fox,
    Raven,
    Boar,
    Swarm,
}

/// What all thieves have in common.
#[derive(Clone, Copy, Debug, Default)]
pub struct Thief {
    pub kind: ThiefKind,
    pub node: Handle<Node>,
    pub at: Point,
    /// Ticks since it came in.
    pub age: u32,
    /// The number of the cluster that it is after.
    pub target: Option<u32>,
    pub reaching_for: Option<u32>,
    pub carrying: Option<Cluster>,
}

impl ThiefKind {
    /// Announces that one took fright, at a player if there is a `seat`.
    pub(crate) fn scared(self, seat: Option<usize>, rescue: Rescue, at: Point, events: &mut Vec<Event>) {
        events.push(seat.map_or(What::Shooed, |seat| What::Scared { thief: self, seat, rescue }).at(at));
    }
}

impl View {
    /// Kind by kind, oldest first. The checksum, who takes a cluster and the count of clusters all rely on this.
    pub fn thieves(&self) -> impl Iterator<Item = Thief> {
        // With no `..`, a new part of the view does not compile until it is listed here, as a thief or not.
        let View {
            foxes,
            ravens,
            swarms,
            boars,
            round: _,
            press: _,
            pistons: _,
            players: _,
            scarecrows: _,
            dogs: _,
            wells: _,
            chutes: _,
            gleaners: _,
            giants: _,
            vines: _,
            drops: _,
            fruit: _,
        } = self;
        foxes
            .iter()
            .map(Thief::from)
            .chain(ravens.iter().map(Thief::from))
            .chain(swarms.iter().flat_map(|swarm| swarm.thieves()))
            .chain(boars.iter().filter_map(|boar| boar.thief()))
    }
}
