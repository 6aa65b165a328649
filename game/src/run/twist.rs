//! What makes a daily harvest different. A twist bends each row of the director's table, and nothing else.
//!
//! Past days must stay as they were, so never change a twist: add another.

use crate::scripts::Phase;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Twist {
    BumperCrop,
    Heatwave,
    SlowSummer,
    FarFields,
    SwiftFoxes,
    TwoByTwo,
    Tricksters,
    LeanYear,
}

impl Twist {
    pub(crate) fn bend(self, mut phase: Phase) -> Phase {
        let spare = phase.crop_clusters.saturating_sub(phase.goal_clusters);
        match self {
            Twist::BumperCrop => {
                phase.goal_clusters += phase.goal_clusters / 4;
                phase.crop_clusters = phase.goal_clusters + spare + spare / 2;
                phase.bud_every_s *= 0.75;
            }
            Twist::Heatwave => {
                phase.blossom_s *= 0.25;
                phase.unripe_s *= 0.25;
                phase.fox_every_s *= 0.8;
            }
            Twist::SlowSummer => {
                phase.unripe_s *= 2.0;
                phase.crop_clusters += spare / 2;
            }
            Twist::FarFields => {
                phase.vines = u32::MAX;
                phase.crop_clusters += spare / 4;
            }
            Twist::SwiftFoxes => {
                phase.fox_speed_percent = (phase.fox_speed_percent + 40).min(200);
                phase.fox_every_s *= 1.4;
            }
            Twist::TwoByTwo => {
                (phase.foxes, phase.pair_percent) = (phase.foxes.max(2), 100);
                phase.fox_every_s *= 1.7;
            }
            Twist::Tricksters => {
                (phase.foxes, phase.pair_percent, phase.decoy_percent) = (phase.foxes + 1, 100, 100);
            }
            Twist::LeanYear => {
                phase.crop_clusters -= spare / 2;
                phase.fox_speed_percent = (phase.fox_speed_percent * 4 / 5).max(40);
                phase.fox_every_s *= 1.5;
            }
        }
        phase
    }
}
