//! The festival after a won round: the team's progress, the awards one by one, and a verse.

use super::hillside::{self, GROUND};
use super::instant_replay::Peephole;
use super::verses::VERSES;
use super::{Input, Next, frame};
use crate::couch::Couch;
use crate::input::devices::MenuKey;
use crate::input::{Controls, SEATS};
use crate::run::awards::{self, Award};
use crate::show::effects::Effects;
use crate::show::{Font, Ink, Painter, Style, atlas, hud, sound::Sound, villagers};
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};

const MIDDLE: f32 = SCREEN_WIDTH / 2.0;
/// Everyone is still hammering their buttons as the jar fills, so for this long nothing is listened to.
const DEAF_TICKS: u32 = 60;
const TICKS_AN_AWARD: u32 = 28;
/// Helpers on their own go on after this long.
const HELPERS_STAY_TICKS: u32 = 600;
const HOP_TICKS: u32 = 26;
const CARD: (f32, f32) = (204.0, 36.0);

#[derive(Debug)]
pub struct Festival {
    awards: Vec<Award>,
    ticks: u32,
    /// Who has pressed down to say that they have seen enough.
    ready: [bool; SEATS],
    hops: [u32; SEATS],
    effects: Effects,
    peephole: Peephole,
}

impl Festival {
    pub fn new(couch: &Couch) -> Festival {
        let awards = awards::hand_out(&couch.session.run.tallies);
        let (effects, peephole) = Default::default();
        Festival { awards, ticks: 0, ready: [false; SEATS], hops: [0; SEATS], effects, peephole }
    }

    fn handed_out(&self) -> usize {
        ((self.ticks / TICKS_AN_AWARD) as usize).min(self.awards.len())
    }

    pub fn update(&mut self, couch: &mut Couch, input: &Input) -> Next {
        let before = self.handed_out();
        self.ticks += 1;
        self.hops = self.hops.map(|ticks| ticks.saturating_sub(1));
        if self.handed_out() > before {
            couch.mixer.play(Sound::Award);
            self.awards[before].seats.iter().for_each(|seat| self.hops[*seat] = HOP_TICKS);
        }
        self.celebrate(couch);
        for (seat, controls) in input.controls.iter().enumerate() {
            if controls.is_some_and(|held| held.jump) && self.hops[seat] == 0 {
                self.hops[seat] = HOP_TICKS;
            }
            self.ready[seat] |= *controls == Some(Controls::DOWN) && self.ticks > DEAF_TICKS;
        }
        if self.ticks > DEAF_TICKS
            && let Some(next) = self.peephole.update(couch, input)
        {
            return next;
        }
        let people = couch.people();
        let all_ready = people.iter().all(|seat| self.ready[*seat])
            && (!people.is_empty() || couch.helpers.contains(&true) && self.ticks > HELPERS_STAY_TICKS);
        if self.ticks > DEAF_TICKS && (all_ready || input.pressed(MenuKey::Pick) || input.clicked) {
            couch.mixer.play(Sound::MenuPick);
            return Next::GoOn;
        }
        Next::Stay
    }

    fn celebrate(&mut self, couch: &mut Couch) {
        self.effects.tick();
        let grand = is_grand(couch);
        if self.ticks.is_multiple_of(if grand { 2 } else { 3 }) {
            self.effects.confetti();
        }
        if grand && couch.settings().flashes && self.ticks.is_multiple_of(24) {
            self.effects.firework();
            if self.ticks < HELPERS_STAY_TICKS {
                couch.mixer.play(Sound::Firework);
            }
        }
    }

    pub fn paint_scene(&self, couch: &Couch, painter: &mut Painter) {
        hillside::paint_sky(painter);
        self.effects.paint(painter);
        painter.fill("bunting", Area::new(0.0, 0.0, SCREEN_WIDTH, 14.0));
        hillside::paint_green(painter);
        hillside::paint_full_jar(painter, MIDDLE);
        let players = &couch.session.run.board.view.players;
        for (index, player) in players.iter().enumerate() {
            let (x, hop) = (hillside::place(index, players.len()), self.hops[player.seat]);
            let feet = point(x, GROUND - (hop * (HOP_TICKS - hop) / 9) as f32);
            painter.sprite("shadow", point(x, GROUND));
            painter.pose(&villagers::sprite(player.seat, "cheer"), feet, painter.ticks + 9 * index as u32, x > MIDDLE);
            let badge =
                if self.ready[player.seat] { "icon_tick".to_owned() } else { format!("badge{}", player.seat + 1) };
            painter.sprite(&badge, feet.moved(0.0, if self.ready[player.seat] { -37.0 } else { -31.0 }));
        }
    }

    pub fn paint(&self, couch: &Couch, painter: &mut Painter) {
        self.paint_scene(couch, painter);
        let phase = couch.session.run.board.view.round.number;
        let heading = if is_grand(couch) {
            "The whole harvest is home!".to_owned()
        } else {
            format!("Phase {phase} is in the jar!")
        };
        frame::paint_heading(painter, &heading, point(MIDDLE, 6.0));
        paint_progress(painter, couch);
        self.peephole.paint(couch, painter);

        let rows = self.awards.len().div_ceil(3).max(1);
        let top = 62.0 + (4 - rows.min(4)) as f32 * 10.0;
        for (index, award) in self.awards[..self.handed_out()].iter().enumerate() {
            let in_row = (self.awards.len() - index / 3 * 3).min(3) as f32;
            let left = MIDDLE + ((index % 3) as f32 - in_row / 2.0) * (CARD.0 + 4.0) + 2.0;
            let drop = (TICKS_AN_AWARD * (index as u32 + 1) + 4).saturating_sub(self.ticks) as f32;
            paint_card(
                painter,
                award,
                Area::new(left, top + (index / 3) as f32 * (CARD.1 + 2.0) - drop, CARD.0, CARD.1),
            );
        }
        if couch.settings().verses {
            VERSES[phase as usize % VERSES.len()].paint(
                painter,
                (top + rows as f32 * (CARD.1 + 2.0) + 4.0).max(190.0),
                480.0,
            );
        }
        if self.ticks > DEAF_TICKS {
            painter.caption(
                "Enter or Start to go on, or everyone press ↓",
                point(MIDDLE, 346.0),
                Font::body(couch.settings()),
            );
        }
    }
}

/// Winning the table's last phase is the big one.
fn is_grand(couch: &Couch) -> bool {
    let round = &couch.session.run.board.view.round;
    round.number == round.table_rows && round.table_rows > 1
}

/// The day so far, with the team's juice and time.
fn paint_progress(painter: &mut Painter, couch: &Couch) {
    let (report, phase) = (&couch.session.run.report, couch.session.run.board.view.round.number);
    let strip = Area::new(MIDDLE - 160.0, 35.0, 320.0, 22.0);
    painter.fill("panel_dark", strip);
    for hour in 0..atlas::HOURS {
        let at = point(strip.left + 14.0 + 18.0 * hour as f32, 46.0);
        if hour < phase {
            painter.frame("icon_day", hour, at, false);
        } else {
            painter.frame("icon_day_ahead", hour, at, false);
        }
    }
    let style = Style::new(Font::Small, Ink::CREAM);
    for (icon, text, x) in [
        ("icon_trophy", hud::millilitres(report.juice_ml), 150.0),
        ("icon_clock", hud::minutes(couch.session.run.ticks()), 256.0),
    ] {
        painter.sprite(icon, point(strip.left + x, 46.0));
        painter.text(&text, point(strip.left + x + 11.0, 50.0), style);
    }
}

fn paint_card(painter: &mut Painter, award: &Award, card: Area) {
    painter.fill("card", card);
    painter.sprite(&format!("award_{}", award.medal.as_ref()), point(card.left + 19.0, card.top + 18.0));
    painter.text(award.medal.title(), point(card.left + 37.0, card.top + 13.0), Style::new(Font::Small, Ink::GRAPE));
    let mut x = card.left + 37.0;
    for seat in &award.seats {
        painter.sprite(&villagers::sprite(*seat, "face"), point(x + 9.0, card.bottom - 4.0));
        x += 19.0;
    }
    let deed = award.medal.deed(award.count);
    painter.text_within(
        &deed,
        point(x + 4.0, card.bottom - 8.0),
        card.right - x - 8.0,
        Style::new(Font::Small, Ink::BROWN),
    );
}
