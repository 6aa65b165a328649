//! The signs of the festival. Each pairs a gift with a snag, and those that the team takes add up over a run.

use super::Phase;
use super::prelude::*;
use crate::language::{id, say};
use serde::{Deserialize, Serialize};
use strum::EnumCount;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// However many signs are taken, no gift or snag grows past this.
const MOST_PERCENT: u32 = 200;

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
    Serialize,
    Deserialize,
    AsRefStr,
    EnumString,
    VariantNames,
    strum_macros::EnumCount,
    strum_macros::EnumIter,
)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e52")]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Gift {
    /// Any percentage brings one.
    #[default]
    Watchdog,
    SpringyBoots,
    QuickFeet,
    JuicyGrapes,
    EarlyRipening,
    LoudVoices,
    MoreToSpare,
    OiledPress,
    ToughStalks,
    LongCalms,
    GoldenDays,
    HeavyBunches,
}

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
    Serialize,
    Deserialize,
    AsRefStr,
    EnumString,
    VariantNames,
    strum_macros::EnumCount,
    strum_macros::EnumIter,
)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e53")]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Snag {
    #[default]
    Pairs,
    Ravens,
    SwiftFoxes,
    BiggerJar,
    LessToSpare,
    SlowRipening,
    MoreFoxes,
    Raids,
    BoldFoxes,
    FarFields,
    /// The percentage is the chance that a fox brings a decoy.
    Decoys,
    /// The percentage is the chance that a fox comes back once after a scare.
    Stubborn,
    QuickTeeth,
    /// The percentage is the chance that a fox brings a cub.
    Cubs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, Serialize, Deserialize)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e54")]
#[visit(optional)]
pub struct Sign {
    /// What gets better for the rest of the run.
    pub gift: Gift,

    /// How much better, in percent.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub(crate) gift_percent: u32,

    /// What gets harder for the rest of the run.
    pub snag: Snag,

    /// How much harder, in percent.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub(crate) snag_percent: u32,
}

impl Gift {
    pub fn words(self) -> String {
        say!(id("gift", self))
    }
}

impl Snag {
    /// They follow "but".
    pub fn words(self) -> String {
        say!(id("snag", self))
    }
}

/// What the signs taken so far add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Luck {
    gifts: [u32; Gift::COUNT],
    snags: [u32; Snag::COUNT],
}

impl Luck {
    pub(crate) fn with(mut self, sign: &Sign) -> Luck {
        let add = |total: &mut u32, percent: u32| *total = total.saturating_add(percent).min(MOST_PERCENT);
        add(&mut self.gifts[sign.gift as usize], sign.gift_percent);
        add(&mut self.snags[sign.snag as usize], sign.snag_percent);
        self
    }

    pub(crate) fn has(&self, gift: Gift) -> bool {
        self.gifts[gift as usize] > 0
    }

    /// The chance of a snag that is one, in percent. Without the snag there is nothing to roll for.
    pub(crate) fn chance_of(&self, snag: Snag) -> Option<u32> {
        Some(self.snags[snag as usize]).filter(|percent| *percent > 0)
    }

    /// What to multiply by. It is exactly 1 without the gift.
    pub(crate) fn gift(&self, gift: Gift) -> f32 {
        1.0 + self.gifts[gift as usize] as f32 / 100.0
    }

    pub(crate) fn snag(&self, snag: Snag) -> f32 {
        1.0 + self.snags[snag as usize] as f32 / 100.0
    }

    /// Changes a row of the director's table. The other gifts and snags are read by the scripts that they concern.
    pub(crate) fn bend(&self, mut phase: Phase) -> Phase {
        let times = |number: u32, by: f32| (number as f32 * by).round() as u32;
        let spare = phase.crop_clusters.saturating_sub(phase.goal_clusters);
        phase.goal_clusters = times(phase.goal_clusters, self.snag(Snag::BiggerJar));
        phase.crop_clusters =
            phase.goal_clusters + times(spare, self.gift(Gift::MoreToSpare) / self.snag(Snag::LessToSpare));
        phase.unripe_s *= self.snag(Snag::SlowRipening) / self.gift(Gift::EarlyRipening);
        phase.fox_every_s /= self.snag(Snag::MoreFoxes);
        phase.foxes_per_cluster *= self.snag(Snag::MoreFoxes);
        phase.fox_speed_percent =
            times(phase.fox_speed_percent, self.snag(Snag::SwiftFoxes)).min(Phase::FASTEST_FOX_PERCENT);
        phase.pack = times(phase.pack, self.snag(Snag::Raids));
        phase.happenings.golden = times(phase.happenings.golden, self.gift(Gift::GoldenDays));
        if let Some(percent) = self.chance_of(Snag::Pairs) {
            phase.foxes += 1;
            phase.pair_percent = (phase.pair_percent + percent).min(100);
        }
        if let Some(percent) = self.chance_of(Snag::Decoys) {
            phase.foxes += 1;
            (phase.pair_percent, phase.decoy_percent) = ((phase.pair_percent + percent).min(100), 100);
        }
        if self.snags[Snag::Ravens as usize] > 0 {
            (phase.ravens, phase.raven_every_s) = (phase.ravens.max(1), phase.raven_every_s / self.snag(Snag::Ravens));
            phase.ravens_per_cluster *= self.snag(Snag::Ravens);
        }
        phase
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_signs_a_phase_is_as_it_was_and_signs_add_up() {
        let phase = Phase { goal_clusters: 20, crop_clusters: 30, ..Phase::default() };
        assert_eq!(Luck::default().bend(phase), phase);
        let sign = Sign { gift: Gift::MoreToSpare, gift_percent: 20, snag: Snag::BiggerJar, snag_percent: 10 };
        let twice = Luck::default().with(&sign).with(&sign).bend(phase);
        assert_eq!((twice.goal_clusters, twice.crop_clusters), (24, 38));
    }

    #[test]
    fn a_stored_sign_of_any_size_stays_within_bounds() {
        let sign = Sign { gift: Gift::QuickFeet, gift_percent: u32::MAX, ..Sign::default() };
        assert_eq!(Luck::default().with(&sign).with(&sign).gift(Gift::QuickFeet), 3.0);
    }
}
