//! The surprises of a round, and how likely each is. The director announces one, and then sets it going.

use super::prelude::*;
use crate::run::View;
use crate::toolbox::geometry::Point;
use strum_macros::{AsRefStr, EnumIter, EnumString, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    TypeUuidProvider,
    serde::Serialize,
    AsRefStr,
    EnumIter,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e50")]
#[serde(rename_all = "lowercase")]
pub enum Happening {
    /// A cluster that is worth three ripens far away.
    #[default]
    Golden,
    /// Every vine bears ripe fruit at once, and thieves stay under cover.
    Shower,
    /// A pack of foxes comes from one side.
    Raid,
    /// Small, slow foxes come instead of grown ones.
    Cubs,
    /// One of the level's gleaners walks in.
    Gleaner,
    /// The level's swarm settles on the vines.
    Swarm,
    /// One of the level's boars comes out.
    Boar,
}

/// A phase's list of happenings. One of 2 comes twice as often as one of 1, and one of 0 never comes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e51")]
#[visit(optional)]
pub struct Odds {
    /// A cluster that is worth three ripens far away.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub golden: u32,

    /// Every vine bears ripe fruit at once.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub shower: u32,

    /// A pack of foxes comes from one side.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub raid: u32,

    /// Small, slow foxes come instead of grown ones.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub cubs: u32,

    /// A gleaner walks in, if the level has one.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub gleaner: u32,

    /// The swarm settles on the vines, if the level has one.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub swarm: u32,

    /// A boar comes out, if the level has one.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub boar: u32,
}

impl Odds {
    pub fn of(&self, happening: Happening) -> u32 {
        match happening {
            Happening::Golden => self.golden,
            Happening::Shower => self.shower,
            Happening::Raid => self.raid,
            Happening::Cubs => self.cubs,
            Happening::Gleaner => self.gleaner,
            Happening::Swarm => self.swarm,
            Happening::Boar => self.boar,
        }
    }
}

impl Happening {
    pub fn is_good(self) -> bool {
        match self {
            Happening::Golden | Happening::Shower | Happening::Gleaner => true,
            Happening::Raid | Happening::Cubs | Happening::Swarm | Happening::Boar => false,
        }
    }

    /// Each place where it could happen, in an order that owes nothing to the level's file.
    pub(crate) fn places(self, view: &View, entrances: &[Point]) -> Vec<Point> {
        match self {
            Happening::Golden => {
                let in_use = &view.vines[..view.vines.len().min(view.round.phase.vines as usize)];
                in_use[in_use.len() * 2 / 3..].iter().map(|vine| vine.at).collect()
            }
            Happening::Shower => vec![view.press.at],
            Happening::Raid | Happening::Cubs => entrances.to_vec(),
            Happening::Gleaner => view.gleaners.iter().filter(|her| her.is_away()).map(|her| her.home).collect(),
            Happening::Boar => view.boars.iter().map(|boar| boar.home).collect(),
            Happening::Swarm => view.swarms.iter().map(|swarm| swarm.at).collect(),
        }
    }

    /// Whether anything of it is still going on. No other begins until then.
    pub(crate) fn lingers(self, view: &View) -> bool {
        match self {
            Happening::Golden => view.vines.iter().any(|vine| vine.cluster.is_some_and(|cluster| cluster.golden)),
            Happening::Shower => false,
            Happening::Raid | Happening::Cubs => view.foxes.iter().any(|fox| fox.of_a_pack),
            Happening::Gleaner => view.gleaners.iter().any(|her| her.is_asking()),
            Happening::Boar => view.boars.iter().any(|boar| boar.thief().is_some()),
            Happening::Swarm => view.swarms.iter().any(|swarm| !swarm.bands.is_empty()),
        }
    }
}

/// The happening that has been announced, or is going on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Afoot {
    pub what: Happening,
    pub(crate) at: Point,
    /// Ticks since it began. Below 0 it has only been announced.
    pub(crate) ticks: i32,
}

impl View {
    /// Whether the visitor that lives at `home` is called in just now.
    pub(crate) fn calls(&self, what: Happening, home: Point) -> bool {
        self.round.happening == Some(Afoot { what, at: home, ticks: 0 })
    }
}
