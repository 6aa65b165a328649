//! One player's own moment: their best few awards, one after another.

use super::MIDDLE;
use crate::language::{id, say};
use crate::run::Tally;
use crate::run::awards::{self, Award};
use crate::screens::{frame, pictures, wording};
use crate::show::{Font, Style, villagers};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::controls::SEATS;
use crate::toolbox::geometry::{Area, point};
use std::cmp::Reverse;

/// So many get a card. The rest are pinned up beneath.
const CARDS: usize = 3;
const CARD_HEIGHT: f32 = 42.0;
const TICKS_A_CARD: u32 = 28;
const FIRST_CARD_TICKS: u32 = 12;
const PINNED_IN_A_ROW: usize = 14;

pub(in crate::screens) struct Honours {
    pub seat: usize,
    helper: bool,
    /// The best comes first.
    awards: Vec<Award>,
}

impl Honours {
    /// Helpers get none while a person would have to wait. Someone with no award has none, and so is shown no zero.
    pub(crate) fn of_the_team(tallies: &[Tally; SEATS], has_people: bool) -> impl Iterator<Item = Honours> {
        let all = awards::hand_out(tallies);
        let everyone: [Honours; SEATS] = std::array::from_fn(|seat| {
            let mut awards: Vec<Award> = all.iter().filter(|award| award.seats.contains(&seat)).cloned().collect();
            awards.sort_by_key(|award| (award.seats.len(), Reverse(award.count / award.medal.least())));
            Honours { seat, helper: tallies[seat].bot, awards }
        });

        everyone.into_iter().filter(move |honours| !(honours.awards.is_empty() || has_people && honours.helper))
    }

    pub(crate) fn best(&self) -> impl Iterator<Item = &Award> {
        self.awards.iter().take(CARDS)
    }

    fn cards(&self) -> usize {
        self.awards.len().min(CARDS)
    }

    pub(crate) fn ticks(&self) -> u32 {
        TICKS_A_CARD * self.cards() as u32 + if self.helper { 60 } else { 130 }
    }

    pub(crate) fn one_arrives_at(&self, ticks: u32) -> bool {
        (0..self.cards()).any(|card| arrival(card) == ticks)
    }

    pub(crate) fn paint(&self, painter: &mut Painter, ticks: u32) {
        let pinned = &self.awards[self.cards()..];
        let height = 165.0 + if pinned.is_empty() { 0.0 } else { 28.0 };
        let panel = Area::new(MIDDLE - 224.0, if pinned.is_empty() { 78.0 } else { 72.0 }, 448.0, height);
        frame::paint_panel(
            painter,
            panel,
            &say!(if self.helper { "festival-helper" } else { "festival-player" }, player = self.seat + 1),
        );
        let portrait = Area::new(panel.left + 22.0, panel.top + 20.0, 120.0, 132.0);
        self.paint_portrait(painter, portrait);
        if self.cards() == 1 {
            [-40.0, 40.0].into_iter().for_each(|down| {
                frame::paint_flourish(painter, point(portrait.right + 145.0, portrait.centre().y + down))
            });
        }
        let top = portrait.centre().y - (CARD_HEIGHT + 3.0) * self.cards() as f32 / 2.0 + 1.0;
        for (index, award) in self.awards.iter().enumerate().take(CARDS).filter(|(index, _)| ticks >= arrival(*index)) {
            let drop = (arrival(index) + 4).saturating_sub(ticks) as f32;
            let top = (top + (CARD_HEIGHT + 3.0) * index as f32 - drop).round();
            Honours::paint_card(painter, award, Area::new(portrait.right + 6.0, top, 278.0, CARD_HEIGHT));
        }
        let count = pinned.len().min(PINNED_IN_A_ROW);
        for (index, award) in
            pinned.iter().enumerate().take(count).filter(|(index, _)| ticks >= arrival(CARDS) + 3 * *index as u32)
        {
            let x = MIDDLE + 29.0 * (index as f32 - (count - 1) as f32 / 2.0);
            painter.sprite(&format!("award_{}", award.medal.as_ref()), point(x, portrait.bottom + 16.0));
        }
    }

    fn paint_portrait(&self, painter: &mut Painter, area: Area) {
        pictures::paint_outdoors(painter, area, |painter, ground| {
            painter.sprite("rainbow", ground.moved(0.0, -50.0));
            painter.fill("bunting", Area::new(area.left, area.top + 3.0, area.width(), 14.0));
            pictures::paint_props(painter, ground, &[("sunflowers", -42.0), ("basket", 38.0)]);
            painter.fill("crate", Area::standing_at(ground, 40.0, 28.0));
            painter.sprite(&format!("badge{}", self.seat + 1), ground.moved(0.0, -9.0));
            painter.villager(self.seat, "cheer", ground.moved(0.0, -28.0), painter.ticks, false);
            for (index, (x, up)) in (0..).zip([(-24.0, 44.0), (22.0, 56.0), (-14.0, 66.0), (28.0, 36.0)]) {
                painter.pose("sparkle", ground.moved(x, -up), painter.ticks + 7 * index, false);
            }
        });
    }

    fn paint_card(painter: &mut Painter, award: &Award, card: Area) {
        painter.fill("card", card);
        painter.sprite(&format!("award_{}", award.medal.as_ref()), point(card.left + 21.0, card.centre().y));
        let at = |down: f32| point(card.left + 42.0, card.top + down);
        painter.text_within(
            &say!(id("award", award.medal)),
            at(17.0),
            card.width() - 48.0,
            Style::new(Font::Big, Ink::GRAPE),
        );
        // Those who share it.
        let mut right = card.right - 6.0;
        for seat in award.seats.iter().rev().filter(|_| award.seats.len() > 1) {
            painter.sprite(&villagers::sprite(*seat, "face"), point(right - 10.0, card.bottom - 5.0));
            right -= 19.0;
        }
        let deed = wording::deed(award);
        painter.text_within(&deed, at(34.0), right - at(0.0).x - 2.0, Style::new(Font::Big, Ink::BROWN));
    }
}

fn arrival(card: usize) -> u32 {
    FIRST_CARD_TICKS + TICKS_A_CARD * card as u32
}
