//! What bots know how to do. Taking one knack away shows what it is worth to a team.

use crate::run::ThiefKind;
use strum::IntoEnumIterator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knack {
    Toss,
    Bounce,
    Water,
    Chute,
    Give,
    Bear,
    /// Pumping with a partner.
    Duet,
    /// Pumping at all. Without it, a team only guards.
    Pump,
    Scare(ThiefKind),
}

impl Knack {
    fn bit(self) -> u32 {
        1 << match self {
            Knack::Toss => 0,
            Knack::Bounce => 1,
            Knack::Water => 2,
            Knack::Chute => 3,
            Knack::Give => 4,
            Knack::Bear => 5,
            Knack::Duet => 6,
            Knack::Pump => 7,
            Knack::Scare(thief) => 8 + thief as u32,
        }
    }
}

/// All of them, by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Knacks {
    /// A bit for each.
    lacking: u32,
}

impl Knacks {
    pub fn without(lacking: &[Knack]) -> Knacks {
        Knacks { lacking: lacking.iter().fold(0, |bits, knack| bits | knack.bit()) }
    }

    /// They never go after a thief, though one that they happen to pass still takes fright.
    pub fn ignoring_thieves() -> Knacks {
        Knacks::without(&ThiefKind::iter().map(Knack::Scare).collect::<Vec<_>>())
    }

    pub(super) fn has(self, knack: Knack) -> bool {
        self.lacking & knack.bit() == 0
    }
}
