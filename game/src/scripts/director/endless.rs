//! The endless harvest: one round that cannot be won. Vines bud for ever, and the foxes grow bolder every second.

use super::{Director, Round, Stage};
use crate::run::{Setup, View, What};
use crate::scripts::Phase;
use crate::scripts::prelude::*;
use crate::toolbox::ticks;

#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e40")]
#[visit(optional)]
pub struct Endless {
    /// The run ends when thieves have got away with this many clusters.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub thefts: u32,

    /// Seconds for the pressure to rise from one row of the table to the next.
    #[reflect(min_value = 10.0, max_value = 600.0, step = 5.0)]
    pub phase_every_s: f32,

    /// How many clusters fill a jar. A full one is cheered, and an empty one takes its place.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub jar_clusters: u32,
}

impl Default for Endless {
    fn default() -> Endless {
        Endless { thefts: 12, phase_every_s: 100.0, jar_clusters: 10 }
    }
}

impl Round {
    pub(crate) fn jars_bottled(&self) -> u32 {
        self.bottled_ml / (self.goal_ml - self.bottled_ml).max(1)
    }
}

impl Director {
    /// Takes the place of `judge`: raises the pressure, changes jars and counts thefts.
    pub(super) fn judge_endless(&mut self, view: &View, setup: &Setup) -> Option<What> {
        let (endless, played) = (*self.endless, self.round.stage_ticks);
        let span = ticks(endless.phase_every_s).max(1);
        let number = setup.phase + played / span;
        let [from, to] = [number, number + 1].map(|number| self.phase(number, setup));

        let round = &mut self.round;
        (round.number, round.phase) = (number, between(from, to, (played % span) as f32 / span as f32));
        // The crop never runs out. Only the first few buds, which come quickly, are counted.
        round.unbudded = round.unbudded.max(1 + round.phase.growing);
        round.spare = endless.thefts as i32 - 1 - round.stolen as i32;
        if round.spare < 0 && !setup.cannot_lose && !*self.practice {
            self.enter(Stage::Lost);
            return Some(What::RunLost);
        }
        (view.press.jar_ml >= round.goal_ml).then(|| {
            round.bottled_ml = round.goal_ml;
            round.goal_ml += endless.jar_clusters.max(1) * view.press.cluster_ml;
            What::JarFilled
        })
    }
}

/// The phase that is `share` of the way from one row to the next.
fn between(from: Phase, to: Phase, share: f32) -> Phase {
    let mix = |from: f32, to: f32| from + (to - from) * share;
    let whole = |from: u32, to: u32| mix(from as f32, to as f32).round() as u32;
    Phase {
        vines: whole(from.vines, to.vines),
        growing: whole(from.growing, to.growing),
        bud_every_s: mix(from.bud_every_s, to.bud_every_s),
        blossom_s: mix(from.blossom_s, to.blossom_s),
        unripe_s: mix(from.unripe_s, to.unripe_s),
        foxes: whole(from.foxes, to.foxes),
        fox_every_s: mix(from.fox_every_s, to.fox_every_s),
        fox_speed_percent: whole(from.fox_speed_percent, to.fox_speed_percent),
        pair_percent: whole(from.pair_percent, to.pair_percent),
        decoy_percent: whole(from.decoy_percent, to.decoy_percent),
        ravens: whole(from.ravens, to.ravens),
        raven_every_s: mix(from.raven_every_s, to.raven_every_s),
        ..from
    }
}
