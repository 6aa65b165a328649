//! The two signs that each festival offers, and taking the one that the team chose.

use super::Director;
use crate::run::{Choice, Setup, What};
use crate::scripts::Sign;
use crate::toolbox::dice::{Dice, Roller};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub left: Sign,
    pub right: Sign,
    /// What is taken after a tie, or if nobody votes.
    pub by_dice: Choice,
}

impl Offer {
    pub fn sign(&self, choice: Choice) -> Sign {
        match choice {
            Choice::LeftSign => self.left,
            Choice::RightSign => self.right,
        }
    }
}

impl Director {
    /// Call this before `think`, in the tick after a festival.
    pub(crate) fn choose(&mut self, choice: Option<Choice>) {
        self.choice = choice;
    }

    /// It depends on the seed and the phase alone, so a daily harvest or a challenge offers everyone the same.
    pub(super) fn offer(&self, setup: &Setup) -> Option<Offer> {
        let (mut signs, mut dice) = (self.signs.to_vec(), Dice::new(setup.seed, Roller::Signs));
        dice.shuffle(&mut signs);
        let festival = self.round.number.saturating_sub(1) as usize;
        let [left, right] = *signs.as_chunks().0.iter().cycle().nth(festival).filter(|_| !*self.practice)?;
        let by_dice =
            if (0..=festival).map(|_| dice.chance(50)).last()? { Choice::LeftSign } else { Choice::RightSign };
        Some(Offer { left, right, by_dice })
    }

    pub(super) fn take_a_sign(&mut self) -> Option<What> {
        let offer = self.round.offer.take()?;
        let choice = self.choice.unwrap_or(offer.by_dice);
        self.round.luck = self.round.luck.with(&offer.sign(choice));
        Some(What::SignTaken(choice))
    }
}
