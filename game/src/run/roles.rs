//! Every kind of thief seen as one kind of thing, and every kind of machine as another.
//! Code that serves them all asks here, and names none of them.

use super::{Event, Rescue, View, What};
use crate::scripts::Cluster;
use crate::toolbox::geometry::{Area, Point};
use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;
use strum_macros::{AsRefStr, EnumIter};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, AsRefStr, EnumIter, serde::Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum ThiefKind {
    #[default]
    Fox,
    Raven,
    Boar,
    Swarm,
    Russet,
}

/// The dog and the gleaner work for the team as machines do, so they count too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum MachineKind {
    #[default]
    Scarecrow,
    Dog,
    Gleaner,
    Chute,
    Well,
    #[strum(serialize = "giant cluster")]
    Giant,
    /// Old Russet, once he is ready for a gift.
    Russet,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Thief {
    pub(crate) kind: ThiefKind,
    pub(crate) node: Handle<Node>,
    pub(crate) at: Point,
    /// Ticks since it came in.
    pub(crate) age: u32,
    /// The number of the cluster that it is after.
    pub(crate) target: Option<u32>,
    pub(crate) reaching_for: Option<u32>,
    pub(crate) carrying: Option<Cluster>,
    /// It is on its way out with nothing.
    pub(crate) is_fleeing: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Machine<'a> {
    pub kind: MachineKind,
    pub node: Handle<Node>,
    pub at: Point,
    /// All that it remembers, summed up for the checksum.
    pub memory: u32,
    /// It scares thieves just now.
    pub guard: Option<Guard>,
    /// It has run down, and after a touch it would guard this far. Bots go and touch it.
    pub slack_px: Option<f32>,
    /// A cluster that is carried into this is handed to it.
    pub mouth: Option<Area>,
    /// The clusters that are inside it, each with the ticks since it went in.
    pub holding: &'a [(Cluster, u32)],
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Guard {
    pub middle: Point,
    pub radius: f32,
    /// Who gets the credit for its scares.
    pub seat: Option<usize>,
}

impl ThiefKind {
    /// Announces that one took fright, at a player if there is a `seat`.
    pub(crate) fn scared(self, seat: Option<usize>, rescue: Rescue, at: Point, events: &mut Vec<Event>) {
        events.push(seat.map_or(What::Shooed, |seat| What::Scared { thief: self, seat, rescue }).at(at));
    }
}

impl MachineKind {
    pub(crate) fn worked(self, seat: Option<usize>) -> What {
        What::Worked { machine: self, seat }
    }
}

impl Machine<'_> {
    pub(crate) fn guards(&self, place: Point) -> bool {
        self.guard.is_some_and(|guard| guard.middle.distance(place) <= guard.radius)
    }
}

impl View {
    /// Kind by kind, oldest first.
    pub fn thieves(&self) -> impl Iterator<Item = Thief> {
        self.roles().0
    }

    /// The thieves that may still do harm.
    pub fn threats(&self) -> impl Iterator<Item = Thief> {
        self.thieves().filter(|thief| !thief.is_fleeing)
    }

    /// Kind by kind, left to right.
    pub(crate) fn machines(&self) -> impl Iterator<Item = Machine<'_>> {
        self.roles().1
    }

    /// The order settles who wins a tie, and is in the checksum. So a new kind goes at the end.
    fn roles(&self) -> (impl Iterator<Item = Thief>, impl Iterator<Item = Machine<'_>>) {
        // With no `..`, a new part of the view does not compile until it is listed here. `_` is for one that has no role.
        let View {
            foxes,
            ravens,
            swarms,
            boars,
            russets,
            scarecrows,
            dogs,
            gleaners,
            chutes,
            wells,
            giants,
            round: _,
            press: _,
            pistons: _,
            players: _,
            vines: _,
            drops: _,
            fruit: _,
        } = self;
        let thieves = foxes.iter().map(Thief::from).chain(ravens.iter().map(Thief::from));
        let thieves = thieves.chain(swarms.iter().flat_map(|swarm| swarm.thieves()));
        let thieves = thieves.chain(boars.iter().filter_map(|boar| boar.thief()));

        let thieves = thieves.chain(russets.iter().map(|him| him.thief()));

        let machines = scarecrows.iter().map(|scarecrow| scarecrow.machine());
        let machines = machines.chain(dogs.iter().map(|dog| dog.machine()));
        let machines = machines.chain(gleaners.iter().map(|her| her.machine()));
        let machines = machines.chain(chutes.iter().map(|chute| chute.machine()));
        let machines = machines.chain(wells.iter().map(|well| well.machine()));
        let machines = machines.chain(giants.iter().map(|giant| giant.machine()));
        let machines = machines.chain(russets.iter().filter_map(|him| him.machine()));
        (thieves, machines)
    }
}
