//! How far from perfect a bot is. Every skill thinks alike, and only these handicaps differ.
//!
//! They stand for people, so they are never tuned. To meet a balance target, change the game.

use crate::toolbox::controls::Controls;
use crate::toolbox::dice::Dice;
use crate::toolbox::mover::Body;
use crate::toolbox::ticks;
use serde::{Deserialize, Serialize};

/// After a botched jump, the button does nothing for at least this long.
const FUMBLE_TICKS: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize, strum_macros::AsRefStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    /// Takes a seat and touches nothing
    Idle,
    /// Reacts after 450 ms
    Novice,
    /// Reacts after 250 ms
    Average,
    /// Reacts after 120 ms
    Expert,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Handicap {
    /// How old its picture of the screen is.
    pub late_ticks: u32,
    /// A hop on a piston comes up to this much early or late.
    pub jitter_ticks: u32,
    lapse_every_ticks: u32,
    lapse_ticks: u32,
    botches_per_thousand: u32,
}

impl Skill {
    pub(super) fn handicap(self) -> Option<Handicap> {
        let (late_s, lapse_every_s, lapse_s, botches_per_thousand, jitter_ticks) = match self {
            Skill::Idle => return None,
            Skill::Novice => (0.45, 3.0, 0.6, 150, 10),
            Skill::Average => (0.25, 6.0, 0.35, 60, 5),
            Skill::Expert => (0.12, 15.0, 0.15, 15, 2),
        };
        let [late_ticks, lapse_every_ticks, lapse_ticks] = [late_s, lapse_every_s, lapse_s].map(ticks);
        Some(Handicap { late_ticks, jitter_ticks, lapse_every_ticks, lapse_ticks, botches_per_thousand })
    }
}

/// The lapse or the botched jump that a bot is in the middle of.
#[derive(Debug, Default)]
pub(crate) struct Slips {
    lapse_due: bool,
    lapse_left: u32,
    fumble_left: u32,
    meant_to_jump: bool,
}

impl Slips {
    /// Whether its hands are off the buttons. A lapse waits until the jump in progress has landed.
    pub(crate) fn daydreams(&mut self, body: &Body, handicap: Handicap, dice: &mut Dice) -> bool {
        self.lapse_left = self.lapse_left.saturating_sub(1);
        self.lapse_due |= dice.roll(handicap.lapse_every_ticks) == 0;
        if self.lapse_due && self.lapse_left == 0 && body.ground.is_some() {
            (self.lapse_due, self.lapse_left) = (false, handicap.lapse_ticks);
        }
        self.lapse_left > 0
    }

    /// What it really presses. A botched jump misses the button, and has to be tried again.
    pub(crate) fn fumble(&mut self, meant: Controls, handicap: Handicap, dice: &mut Dice) -> Controls {
        let still_held = self.fumble_left > 0 && meant.jump && self.meant_to_jump;
        self.fumble_left = self.fumble_left.saturating_sub(1).max(u32::from(still_held));
        let fresh = meant.jump && !self.meant_to_jump && self.fumble_left == 0;
        if fresh && dice.roll(1000) < handicap.botches_per_thousand {
            self.fumble_left = FUMBLE_TICKS;
        }
        self.meant_to_jump = meant.jump;
        Controls { jump: meant.jump && self.fumble_left == 0, ..meant }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolbox::mover::Ground;

    #[test]
    fn a_novice_daydreams_a_fifth_of_the_time_and_botches_15_jumps_in_100() {
        let (handicap, mut dice, mut slips) = (Skill::Novice.handicap().unwrap(), Dice::default(), Slips::default());
        let mut body = Body::default();
        body.ground = Some(Ground::Wall);
        let dreamt = (0..200_000).filter(|_| slips.daydreams(&body, handicap, &mut dice)).count();
        assert!((36_000..44_000).contains(&dreamt), "{dreamt}");
        let presses = (0..40_000).map(|tick| Controls { jump: tick % 20 == 0, ..Controls::NONE });
        let jumps = presses.filter(|meant| slips.fumble(*meant, handicap, &mut dice).jump).count();
        assert!((1650..1750).contains(&jumps), "{jumps} of 2000");
    }
}
