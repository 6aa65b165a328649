//! The hats that stars earn, and a villager who wears one. They buy no power.

use super::villagers;
use crate::language::say;
use crate::scripts::Difficulty;
use crate::sprites::{Painter, atlas};
use crate::storage::StarTotals;
use crate::toolbox::geometry::Point;

/// The stars that each hat takes. The first is `hat_1` in the atlas, `hat-1` in a language, and 1 in the settings.
const PRICES: [u32; 12] = [1, 3, 5, 7, 10, 13, 16, 19, 22, 26, 30, 36];
/// The hats after those take stars that were won on Wild.
const WILD_PRICES: [u32; 6] = [1, 4, 8, 14, 22, 30];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hat {
    pub number: u8,
    /// It takes `price` stars that count on this difficulty.
    pub on: Difficulty,
    pub price: u32,
}

impl Hat {
    pub(crate) fn stars_to_go(self, totals: StarTotals) -> u32 {
        self.price.saturating_sub(totals[self.on as usize])
    }
}

fn all() -> impl Iterator<Item = Hat> {
    let prices = PRICES
        .map(|price| (Difficulty::Gentle, price))
        .into_iter()
        .chain(WILD_PRICES.map(|price| (Difficulty::Wild, price)));
    prices.zip(1..).map(|((on, price), number)| Hat { number, on, price })
}

/// A newer game may have stored a hat that this one lacks.
pub(crate) fn exists(hat: u8) -> bool {
    all().any(|known| known.number == hat)
}

pub(crate) fn name(hat: u8) -> String {
    say!(format!("hat-{hat}"))
}

pub(crate) fn earned(totals: StarTotals) -> Vec<u8> {
    all().filter(|hat| hat.stars_to_go(totals) == 0).map(|hat| hat.number).collect()
}

/// The one that a team which plays on this difficulty comes to next.
pub(crate) fn next(totals: StarTotals, playing: Difficulty) -> Option<Hat> {
    all().filter(|hat| hat.stars_to_go(totals) > 0).min_by_key(|hat| (hat.on > playing, hat.stars_to_go(totals)))
}

/// The sprite of a star that was won on this difficulty. `size` is `won` or `big`.
pub(crate) fn star(size: &str, on: Difficulty) -> String {
    if on == Difficulty::Hearty { format!("star_{size}") } else { format!("star_{size}_{}", on.as_ref()) }
}

pub(crate) fn sprite(hat: u8) -> String {
    format!("hat_{hat}")
}

impl Painter {
    /// A seat's villager in their hat, `ticks` into a pose.
    pub(crate) fn villager(&mut self, seat: usize, pose: &str, feet: Point, ticks: u32, mirrored: bool) {
        let (name, hat) = (villagers::sprite(seat, pose), self.hats[seat]);
        self.pose(&name, feet, ticks, mirrored);
        // A costume has its head elsewhere.
        if exists(hat)
            && self.costume.is_none()
            && let Some(figure) = atlas::sprite(&name, self.hour)
            && let Some([ahead, down]) = atlas::hat_place(&name, figure.frame_after(ticks))
        {
            self.pose(&sprite(hat), feet.rounded().moved(if mirrored { -ahead } else { ahead }, down), 0, mirrored);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolbox::geometry::point;

    fn hat_bottom(hat: u8, pose: &str) -> Option<f32> {
        let mut painter = Painter { hats: [hat; 4], ..Painter::new(1, 0) };
        painter.villager(2, pose, point(50.0, 100.0), 0, false);
        assert_eq!(painter.missing, [""; 0]);
        painter.quads.get(1).map(|quad| quad.to.bottom)
    }

    #[test]
    fn every_hat_follows_the_head_and_an_unknown_one_is_left_off() {
        for hat in 1..=18 {
            assert_eq!([hat_bottom(hat, "idle"), hat_bottom(hat, "duck")], [Some(77.0), Some(84.0)]);
        }
        assert_eq!([hat_bottom(0, "idle"), hat_bottom(19, "idle")], [None, None]);
    }

    #[test]
    fn the_first_star_earns_a_hat_and_the_last_earns_the_crown() {
        assert_eq!([0, 1, 35, 36, 99].map(|stars| earned([stars, stars, 0]).len()), [0, 1, 11, 12, 12]);
        assert_eq!(earned([4, 4, 4]), [1, 2, 13, 14]);
        assert_eq!([Difficulty::Hearty, Difficulty::Wild].map(|on| next([1, 0, 0], on).unwrap().number), [2, 13]);
    }
}
