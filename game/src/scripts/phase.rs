//! One row of the director's table: what a round asks for, and what it sends against the team.

use super::Odds;
use super::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e0b")]
#[visit(optional)]
pub struct Phase {
    /// How many vines are in use, counted outward from the winepress.
    #[reflect(min_value = 1.0, max_value = 500.0)]
    pub vines: u32,

    /// How many clusters will bud in the round. What it has over the goal is what the team can spare.
    #[reflect(min_value = 1.0, max_value = 2000.0)]
    pub crop_clusters: u32,

    /// How many clusters fill the jar.
    #[reflect(min_value = 1.0, max_value = 2000.0)]
    pub goal_clusters: u32,

    /// How many clusters are kept on the vines. When one is taken, another buds. With 0, buds go by the clock alone.
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub growing: u32,

    /// Seconds from one bud to the next, while a vine is bare.
    #[reflect(min_value = 0.05, max_value = 60.0, step = 0.1)]
    pub bud_every_s: f32,

    /// Seconds as a blossom, which nobody can take. A round's first buds take less, so that it opens with no wait.
    #[reflect(min_value = 0.1, max_value = 120.0, step = 0.5)]
    pub blossom_s: f32,

    /// Seconds as unripe fruit, which only thieves can take.
    #[reflect(min_value = 0.1, max_value = 120.0, step = 0.5)]
    pub unripe_s: f32,

    /// The most foxes in the vineyard at once.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub foxes: u32,

    /// Seconds from one fox, or pair, to the next, give or take a quarter.
    #[reflect(min_value = 0.05, max_value = 120.0, step = 0.1)]
    pub fox_every_s: f32,

    /// How many foxes, or pairs, each cluster in the jar calls, besides those that come by the clock.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub foxes_per_cluster: f32,

    /// How fast foxes trot and tug, as a percentage of the fox prefab's own values.
    #[reflect(min_value = 40.0, max_value = 200.0)]
    pub fox_speed_percent: u32,

    /// The chance, in percent, that a second fox comes from the opposite edge.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub pair_percent: u32,

    /// The chance, in percent, that the first fox of a pair is a decoy, which only pretends to steal.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub decoy_percent: u32,

    /// The most ravens in the sky at once. With 0 there are none.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub ravens: u32,

    /// Seconds from one raven to the next, give or take a quarter.
    #[reflect(min_value = 0.5, max_value = 120.0, step = 0.5)]
    pub raven_every_s: f32,

    /// How many ravens each cluster in the jar calls, besides those that come by the clock.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub ravens_per_cluster: f32,

    /// Seconds from one happening to the next, give or take a fifth. The first comes in half the time.
    #[reflect(min_value = 10.0, max_value = 300.0, step = 5.0)]
    pub happening_every_s: f32,

    /// How likely each happening is. If all are 0, nothing happens.
    pub happenings: Odds,

    /// How many foxes come in a raid, and how many cubs in a litter.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub pack: u32,
}

impl Default for Phase {
    fn default() -> Phase {
        Phase {
            vines: 6,
            crop_clusters: 26,
            goal_clusters: 16,
            growing: 0,
            bud_every_s: 6.0,
            blossom_s: 4.0,
            unripe_s: 5.0,
            foxes: 1,
            fox_every_s: 10.0,
            foxes_per_cluster: 0.0,
            fox_speed_percent: 80,
            pair_percent: 0,
            decoy_percent: 0,
            ravens: 0,
            raven_every_s: 20.0,
            ravens_per_cluster: 0.0,
            happening_every_s: 55.0,
            happenings: Odds::default(),
            pack: 4,
        }
    }
}

impl Phase {
    /// The inspector's limits, which later phases, signs and assists keep to as well.
    const SLOWEST_FOX_PERCENT: u32 = 40;
    pub(super) const FASTEST_FOX_PERCENT: u32 = 200;

    /// Phase `number`, counted from 1. Past the table's end, its last row gets harder every time.
    pub fn from_table(table: &[Phase], number: u32) -> Phase {
        let rows = table.len() as u32;
        let row = table.get(number.min(rows).saturating_sub(1) as usize).copied().unwrap_or_default();
        (rows..number).fold(row, |phase, _| phase.harder())
    }

    fn harder(self) -> Phase {
        Phase {
            crop_clusters: self.crop_clusters.saturating_sub(1).max(self.goal_clusters),
            foxes: (self.foxes + 1).min(100),
            fox_every_s: (self.fox_every_s * 0.88).max(0.05),
            fox_speed_percent: (self.fox_speed_percent + 5).min(Phase::FASTEST_FOX_PERCENT),
            raven_every_s: (self.raven_every_s * 0.88).max(0.5),
            ..self
        }
    }

    /// Whether the jar sets the pace, and the clock sends only a trickle.
    pub(crate) fn follows_the_jar(&self) -> bool {
        self.foxes_per_cluster > 0.0 || self.ravens_per_cluster > 0.0
    }

    /// With this percentage of its foxes and ravens, however they are called.
    pub(super) fn with_thieves(self, percent: u32) -> Phase {
        let times = percent as f32 / 100.0;
        Phase {
            fox_every_s: self.fox_every_s / times,
            foxes_per_cluster: self.foxes_per_cluster * times,
            raven_every_s: self.raven_every_s / times,
            ravens_per_cluster: self.ravens_per_cluster * times,
            ..self
        }
    }

    pub(super) fn with_pace(self, percent: u32) -> Phase {
        let speed = self.fox_speed_percent * percent / 100;
        Phase { fox_speed_percent: speed.clamp(Phase::SLOWEST_FOX_PERCENT, Phase::FASTEST_FOX_PERCENT), ..self }
    }

    /// With the gentler foxes assist.
    pub(crate) fn gentler(self) -> Phase {
        Phase {
            fox_every_s: self.fox_every_s * 1.6,
            foxes_per_cluster: self.foxes_per_cluster / 1.6,
            raven_every_s: self.raven_every_s * 1.6,
            ravens_per_cluster: self.ravens_per_cluster / 1.6,
            ..self.with_pace(75)
        }
    }
}
