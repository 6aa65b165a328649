//! What bots know how to do. Taking one knack away shows what it is worth to a team.

use crate::run::ThiefKind;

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
            Knack::Scare(thief) => 7 + thief as u32,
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

    pub(super) fn has(self, knack: Knack) -> bool {
        self.lacking & knack.bit() == 0
    }
}
