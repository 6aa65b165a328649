//! What there is to be had at a feast: the dishes on the tables, and each person's medals on the line.

use crate::language::{id, say};
use crate::run::Tally;
use crate::run::awards::Award;
use crate::screens::festival::{Crowd, Honours};
use crate::screens::hillside::GROUND;
use crate::screens::{frame, wording};
use crate::show::effects::Effects;
use crate::show::sound::Sound;
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::controls::SEATS;
use crate::toolbox::geometry::{Area, Point, SCREEN_WIDTH, point};

const MIDDLE: f32 = SCREEN_WIDTH / 2.0;
const DISHES: [(&str, f32); 6] = [
    ("dish_pie", 96.0),
    ("dish_loaf", 116.0),
    ("dish_melon", 136.0),
    ("dish_cheese", 504.0),
    ("dish_cake", 524.0),
    ("dish_pie", 544.0),
];
const TABLE_PX: f32 = 18.0;
const REACH_PX: f32 = 14.0;
const BITE_TICKS: u32 = 45;
/// Two bites leave crumbs, and after this long another is brought.
const REFILL_TICKS: u32 = 300;
const MEDAL_Y: f32 = GROUND - 58.0;
const CAPTION_TICKS: u32 = 300;

#[derive(Default)]
pub(super) struct Dishes {
    /// For each dish, its bites and the ticks since the last.
    eaten: [(u32, u32); DISHES.len()],
    chewing_ticks: [u32; SEATS],
}

impl Dishes {
    pub(super) fn tick(&mut self) {
        self.chewing_ticks = self.chewing_ticks.map(|ticks| ticks.saturating_sub(1));
        self.eaten = self.eaten.map(|(bites, ticks)| if ticks < REFILL_TICKS { (bites, ticks + 1) } else { (0, 0) });
    }

    pub(super) fn is_eating(&self, seat: usize) -> bool {
        self.chewing_ticks[seat] > 0
    }

    /// Whoever comes to a dish takes a bite.
    pub(super) fn serve(&mut self, seat: usize, crowd: &Crowd, effects: &mut Effects) -> Option<Sound> {
        let is_served = |dish: &usize| self.eaten[*dish].0 < 2 && (DISHES[*dish].1 - crowd.x(seat)).abs() < REACH_PX;
        let dish = (0..DISHES.len()).find(is_served).filter(|_| !self.is_eating(seat))?;
        (self.eaten[dish], self.chewing_ticks[seat]) = ((self.eaten[dish].0 + 1, 0), BITE_TICKS);
        effects.spray("crumb", point(DISHES[dish].1, GROUND - 28.0), 10, 2.0, 0.1);
        Some(Sound::Munch)
    }

    pub(super) fn paint(&self, painter: &mut Painter) {
        for ((dish, x), (bites, _)) in DISHES.into_iter().zip(self.eaten) {
            painter.frame(dish, bites, point(x, GROUND - TABLE_PX), false);
        }
    }
}

struct Hung {
    seat: usize,
    award: Award,
    x: f32,
    is_taken: bool,
}

pub(super) struct Medals {
    all: Vec<Hung>,
    /// The one that was last taken, and for how much longer it is explained.
    told: (usize, u32),
}

impl Medals {
    pub(super) fn of_the_people(tallies: &[Tally; SEATS]) -> Medals {
        let won: Vec<(usize, Award)> = Honours::of_the_team(tallies, true)
            .flat_map(|it| it.best().map(|award| (it.seat, award.clone())).collect::<Vec<_>>())
            .collect();
        let (pitch, count) = ((420.0 / won.len().max(1) as f32).min(110.0), won.len() as f32);
        let hang = |(index, (seat, award))| Hung {
            seat,
            award,
            x: (MIDDLE + pitch * (index as f32 - (count - 1.0) / 2.0)).round(),
            is_taken: false,
        };
        Medals { all: won.into_iter().enumerate().map(hang).collect(), told: (0, 0) }
    }

    pub(super) fn tick(&mut self) {
        self.told.1 = self.told.1.saturating_sub(1);
    }

    /// A hop under one's own medal takes it down.
    pub(super) fn give(&mut self, seat: usize, crowd: &Crowd) -> Option<Sound> {
        let is_overhead = |it: &Hung| it.seat == seat && !it.is_taken && (it.x - crowd.x(seat)).abs() < 2.0 * REACH_PX;
        let index = self.all.iter().position(is_overhead).filter(|_| crowd.is_at_the_top_of_a_hop(seat))?;
        (self.all[index].is_taken, self.told) = (true, (index, CAPTION_TICKS));
        Some(Sound::Award)
    }

    pub(super) fn paint(&self, painter: &mut Painter, crowd: &Crowd) {
        let mut worn = [0.0; SEATS];
        for Hung { seat, award, x, is_taken } in &self.all {
            let at = if *is_taken {
                worn[*seat] += 1.0;
                crowd.feet(*seat).moved(0.0, -34.0 - 22.0 * worn[*seat])
            } else {
                let at = point(*x, MEDAL_Y + ((painter.ticks / 20 + *x as u32) % 2) as f32);
                painter.sprite(&format!("badge{}", seat + 1), at.moved(0.0, -14.0));
                if (crowd.x(*seat) - x).abs() < 2.0 * REACH_PX {
                    painter.sprite("cue_hop", at.moved(0.0, -36.0));
                }
                at
            };
            painter.sprite(&format!("award_{}", award.medal.as_ref()), at);
        }
        if let Some(hung) = self.all.get(self.told.0).filter(|_| self.told.1 > 0) {
            paint_caption(painter, hung, point(MIDDLE, 204.0));
        }
    }
}

fn paint_caption(painter: &mut Painter, Hung { seat, award, .. }: &Hung, foot: Point) {
    frame::paint_plaque(painter, Area::standing_at(foot, 380.0, 46.0));
    painter.sprite(&format!("badge{}", seat + 1), foot.moved(-158.0, -18.0));
    let style = |ink| Style::new(Font::Big, ink).centred();
    painter.text_within(&say!(id("award", award.medal)), foot.moved(0.0, -27.0), 290.0, style(Ink::GOLD));
    painter.text_within(&wording::deed(award), foot.moved(0.0, -10.0), 290.0, style(Ink::CREAM));
}
