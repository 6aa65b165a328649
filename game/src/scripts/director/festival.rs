//! The two signs that each festival offers, and taking the one that the team chose.

use super::Director;
use crate::run::{Choice, Setup, What};
use crate::scripts::Sign;
use crate::toolbox::dice::{Dice, Roller};

/// Before this edition, two signs on offer could share a snag, and stored runs depend on that.
const FIRST_EDITION_WITHOUT_TWINS: u32 = 3;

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

/// Wherever a pair shares a snag, one of the two changes places with a sign from a pair that has no such snag.
fn part_twins(signs: &mut [Sign]) {
    for left in (0..signs.len() / 2).map(|pair| 2 * pair) {
        let snag = signs[left].snag;
        let is_free =
            |other: &usize| signs[*other].snag != snag && signs.get(other ^ 1).is_none_or(|its| its.snag != snag);
        if signs[left + 1].snag == snag
            && let Some(other) = (0..signs.len()).find(is_free)
        {
            signs.swap(left + 1, other);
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
        if setup.edition >= FIRST_EDITION_WITHOUT_TWINS {
            part_twins(&mut signs);
        }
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
