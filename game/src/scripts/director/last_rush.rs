//! The climax of a round: as the jar nears its brim, the thieves come thickest.

use super::Director;
use crate::run::{Mode, Setup, View, What};
use crate::scripts::Phase;
use crate::scripts::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e73")]
#[visit(optional)]
pub struct LastRush {
    /// How much of the jar it takes up, in percent. With 0 there is no last rush.
    #[reflect(min_value = 0.0, max_value = 50.0)]
    pub jar_percent: u32,

    /// How many thieves come in it, as a percentage of the round's usual number. It opens with a pack as well.
    #[reflect(min_value = 100.0, max_value = 400.0)]
    pub thieves_percent: u32,
}

impl Default for LastRush {
    fn default() -> LastRush {
        LastRush { jar_percent: 0, thieves_percent: 200 }
    }
}

impl Director {
    /// How much is in the jar when it begins. A jar that decides nothing has no last rush.
    pub(super) fn last_rush_ml(&self, goal_ml: u32, setup: &Setup) -> Option<u32> {
        let has_one = self.last_rush.jar_percent > 0 && setup.mode != Mode::Endless && !*self.practice;
        has_one.then(|| goal_ml - (u64::from(goal_ml) * u64::from(self.last_rush.jar_percent) / 100) as u32)
    }

    pub(super) fn begin_the_last_rush(&mut self, view: &View) -> Option<What> {
        let round = &mut self.round;
        round.last_rush_ml.filter(|ml| view.press.jar_ml >= *ml && !round.is_last_rush)?;
        let (usual, percent) = (round.phase, self.last_rush.thieves_percent);
        let room = |most: u32| (most * percent).div_ceil(100);
        round.phase = Phase { foxes: room(usual.foxes), ravens: room(usual.ravens), ..usual.with_thieves(percent) };
        (round.is_last_rush, round.calm, round.wave_ticks) = (true, false, 0);
        round.foxes.owed += usual.pack as f32;
        round.ravens.owed += 1.0;
        Some(What::LastRushBegan)
    }
}
