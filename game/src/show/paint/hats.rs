//! The hats that stars earn, and a villager who wears one. They buy no power.

use super::villagers;
use crate::language::say;
use crate::sprites::{Painter, atlas};
use crate::toolbox::geometry::Point;

/// The stars that each hat takes. The first is `hat_1` in the atlas, `hat-1` in a language, and 1 in the settings.
pub(crate) const PRICES: [u32; 12] = [1, 3, 5, 7, 10, 13, 16, 19, 22, 26, 30, 36];

pub(crate) fn name(hat: u8) -> String {
    say!(format!("hat-{hat}"))
}

/// How many hats this many stars earn.
pub(crate) fn earned(stars: u32) -> u8 {
    PRICES.iter().filter(|price| **price <= stars).count() as u8
}

pub(crate) fn sprite(hat: u8) -> String {
    format!("hat_{hat}")
}

impl Painter {
    /// A seat's villager in their hat, `ticks` into a pose.
    pub(crate) fn villager(&mut self, seat: usize, pose: &str, feet: Point, ticks: u32, mirrored: bool) {
        let (name, hat) = (villagers::sprite(seat, pose), self.hats[seat]);
        self.pose(&name, feet, ticks, mirrored);
        // A newer game may have stored a hat that this one lacks. A costume has its head elsewhere.
        if (1..=PRICES.len()).contains(&hat.into())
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
        for hat in 1..=12 {
            assert_eq!([hat_bottom(hat, "idle"), hat_bottom(hat, "duck")], [Some(77.0), Some(84.0)]);
        }
        assert_eq!([hat_bottom(0, "idle"), hat_bottom(13, "idle")], [None, None]);
    }

    #[test]
    fn the_first_star_earns_a_hat_and_the_last_earns_the_crown() {
        assert_eq!([0, 1, 35, 36, 99].map(earned), [0, 1, 11, 12, 12]);
    }
}
