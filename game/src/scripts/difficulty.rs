//! Gentle, Hearty and Wild. A level's own numbers are Hearty's, and the other two bend them.

use super::Phase;
use super::prelude::*;
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Visit,
    Reflect,
    TypeUuidProvider,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e70")]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    /// Fewer and slower thieves
    Gentle,
    /// The vineyard needs guarding
    #[default]
    Hearty,
    /// More thieves, and a twist in every level
    Wild,
}

impl Difficulty {
    /// From the easiest up. Challenge codes hold a place in this list.
    pub const ALL: [Difficulty; 3] = [Difficulty::Gentle, Difficulty::Hearty, Difficulty::Wild];

    pub(crate) fn gentler(self) -> Option<Difficulty> {
        Difficulty::ALL.into_iter().rfind(|other| *other < self)
    }

    pub(crate) fn wilder(self) -> Option<Difficulty> {
        Difficulty::ALL.into_iter().find(|other| *other > self)
    }
}

/// How Gentle or Wild differs from Hearty.
#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e71")]
#[visit(optional)]
pub struct Grade {
    /// How many foxes and ravens come, as a percentage of Hearty's.
    #[reflect(min_value = 10.0, max_value = 400.0)]
    pub thieves_percent: u32,

    /// How fast foxes trot and tug, as a percentage of Hearty's speed.
    #[reflect(min_value = 50.0, max_value = 200.0)]
    pub pace_percent: u32,

    /// How many clusters there are to spare, as a percentage of Hearty's.
    #[reflect(min_value = 25.0, max_value = 200.0)]
    pub spare_percent: u32,

    /// How many more clusters than on Hearty may be lost for the second star.
    #[reflect(min_value = 0.0, max_value = 50.0)]
    pub more_lost: u32,
}

impl Grade {
    pub(super) const GENTLE: Grade = Grade { thieves_percent: 50, pace_percent: 80, spare_percent: 100, more_lost: 2 };
    pub(super) const WILD: Grade = Grade { thieves_percent: 150, pace_percent: 110, spare_percent: 100, more_lost: 0 };

    pub(super) fn bend(self, phase: Phase) -> Phase {
        let share = |number: u32, percent: u32| (number * percent + 50) / 100;
        let spare = phase.crop_clusters.saturating_sub(phase.goal_clusters);
        Phase {
            crop_clusters: phase.goal_clusters + share(spare, self.spare_percent),
            pack: share(phase.pack, self.thieves_percent).max(1),
            ..phase.with_thieves(self.thieves_percent).with_pace(self.pace_percent)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grade_bends_the_thieves_and_the_spare_but_never_the_jar() {
        let hearty = Phase { foxes_per_cluster: 1.0, fox_every_s: 20.0, fox_speed_percent: 100, ..Phase::default() };
        let bent = Grade { thieves_percent: 50, pace_percent: 80, spare_percent: 120, more_lost: 0 }.bend(hearty);
        assert_eq!((bent.foxes_per_cluster, bent.fox_every_s, bent.fox_speed_percent, bent.pack), (0.5, 40.0, 80, 2));
        assert_eq!((bent.goal_clusters, bent.crop_clusters), (16, 28));
    }

    #[test]
    fn there_is_nothing_gentler_than_gentle_or_wilder_than_wild() {
        use Difficulty::*;
        assert_eq!(Difficulty::ALL.map(Difficulty::gentler), [None, Some(Gentle), Some(Hearty)]);
        assert_eq!(Difficulty::ALL.map(Difficulty::wilder), [Some(Hearty), Some(Wild), None]);
    }
}
