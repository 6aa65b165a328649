//! What bots know how to do. Taking one knack away shows what it is worth to a team.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knack {
    Toss,
    Bounce,
}

/// All of them, by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Knacks {
    /// A bit for each.
    lacking: u32,
}

impl Knacks {
    pub fn without(lacking: &[Knack]) -> Knacks {
        Knacks { lacking: lacking.iter().fold(0, |bits, knack| bits | 1 << *knack as u32) }
    }

    pub(super) fn has(self, knack: Knack) -> bool {
        self.lacking & 1 << knack as u32 == 0
    }
}
