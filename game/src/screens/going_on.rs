//! How a team says that it has seen enough of a screen, where any one of them may be five years old or out of the room.
//!
//! Enter, Start or a click goes on at once, and so does everyone pressing down. Once one person has, the rest have
//! only so long. If nobody asks, it waits: the family may have gone for tea.

use super::key_strip::{key_width, paint_key};
use super::{Input, frame, wording};
use crate::couch::Players;
use crate::input::devices::{MenuKey, Signal};
use crate::language::say;
use crate::show::{Font, Style, villagers};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::controls::{Controls, SEATS};
use crate::toolbox::geometry::{Area, SCREEN, point};

const PATIENCE_TICKS: u32 = 900;
const LONG_PRESS_TICKS: u32 = 75;
const RESTED_TICKS: u32 = 90;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wish {
    Stay,
    GoOn,
    Menu,
}

#[derive(Debug, Default)]
pub(super) struct GoingOn {
    ready: [bool; SEATS],
    /// For how long each seat has held down.
    held: [u32; SEATS],
    ticks: u32,
    /// Buttons are still being hammered from whatever came before.
    deaf_ticks: u32,
    /// How long those who are not ready have left.
    patience: Option<u32>,
    /// For a feast or an ending: for how long each seat has kept from running and jumping.
    rest: Option<[u32; SEATS]>,
}

impl GoingOn {
    pub(crate) fn deaf_for(deaf_ticks: u32) -> GoingOn {
        GoingOn { deaf_ticks, ..GoingOn::default() }
    }

    /// For what is seen only once. It hears nobody who is still pressing as they did in play, and Esc does nothing.
    pub(crate) fn with_care(deaf_ticks: u32) -> GoingOn {
        GoingOn { rest: Some([0; SEATS]), ..GoingOn::deaf_for(deaf_ticks) }
    }

    /// Asks everyone afresh.
    pub(crate) fn again(&mut self, deaf_ticks: u32) {
        *self = GoingOn { held: self.held, ..GoingOn::deaf_for(deaf_ticks) };
    }

    pub(crate) fn has_rested(&self, seat: usize) -> bool {
        self.rest.is_none_or(|rest| rest[seat] >= RESTED_TICKS)
    }

    /// Whoever goes back to playing takes back their wish.
    fn note_the_restless(&mut self, input: &Input) {
        let Some(rest) = &mut self.rest else { return };
        for (seat, rest) in rest.iter_mut().enumerate() {
            let plays = input.keys().any(|(key, by)| by == Some(seat) && !matches!(key, MenuKey::Down | MenuKey::Pick));
            *rest = if plays { 0 } else { *rest + 1 };
            self.ready[seat] &= !plays;
        }
        self.patience = self.patience.filter(|_| self.ready.contains(&true));
    }

    pub(crate) fn listens(&self) -> bool {
        self.ticks > self.deaf_ticks
    }

    pub(crate) fn is_ready(&self, seat: usize) -> bool {
        self.ready[seat]
    }

    /// Starts the clock, if it is not running.
    pub(crate) fn hurry(&mut self) {
        self.patience.get_or_insert(PATIENCE_TICKS);
    }

    pub(crate) fn update(&mut self, players: &Players, input: &Input) -> Wish {
        self.ticks += 1;
        self.note_the_restless(input);
        for seat in 0..SEATS {
            self.held[seat] = if input.controls[seat] == Some(Controls::DOWN) { self.held[seat] + 1 } else { 0 };
            if self.listens() && self.has_rested(seat) && (1..self.ticks).contains(&self.held[seat]) {
                self.ready[seat] = true;
                self.hurry();
            }
        }
        self.patience = self.patience.map(|ticks| ticks.saturating_sub(1));
        let pad_lost = input.signals.iter().any(|signal| matches!(signal, Signal::PadLost { .. }));
        let left_running = input.interrupted && self.patience.is_some();
        let wants_the_menu =
            input.pressed(MenuKey::Back) || self.held.contains(&LONG_PRESS_TICKS) || pad_lost || left_running;
        if wants_the_menu && self.rest.is_none() {
            self.held = [0; SEATS];
            return Wish::Menu;
        }
        let people = players.people();
        // Enter may be the hand of anyone who has no pad.
        let keys_are_still = people.iter().all(|seat| players.has_a_pad(*seat) || self.has_rested(*seat));
        let picked = input
            .keys()
            .any(|(key, seat)| key == MenuKey::Pick && seat.map_or(keys_are_still, |seat| self.has_rested(seat)));
        let all_ready = !people.is_empty() && people.iter().all(|seat| self.ready[*seat]);
        if self.listens() && (all_ready || picked || input.clicked) || self.patience == Some(0) {
            self.hurry();
            return Wish::GoOn;
        }
        Wish::Stay
    }

    /// Along the foot of the screen: what the keys do, whom it waits for, and for how long.
    pub(crate) fn paint(&self, painter: &mut Painter, keys: &[(&str, String)], waiting_for: &[usize]) {
        if !self.listens() {
            return;
        }

        let clock = self.patience.filter(|_| !waiting_for.is_empty());
        let keys_width: f32 = keys.iter().map(|(key, does)| key_width(key) + Font::Small.width(does) + 15.0).sum();
        let faces_width = 32.0 * waiting_for.len() as f32 + 62.0;
        // Where there is no room for the words, the faces say it.
        let room = SCREEN.width() - keys_width - faces_width - 6.0;
        let waiting = Some(say!("waiting-for")).filter(|words| Font::Small.width(words) <= room).unwrap_or_default();
        let clock_width = clock.map_or(0.0, |_| Font::Small.width(&waiting) + faces_width);
        let plate =
            Area::standing_at(point(SCREEN.centre().x, SCREEN.bottom + 4.0), keys_width + clock_width + 6.0, 26.0);
        painter.fill("panel_dark", plate);
        let (mut x, baseline) = ((plate.left + 8.0).round(), plate.top + 15.0);
        for (key, does) in keys {
            x += 4.0 + paint_key(painter, key, point(x, plate.top + 4.0), false);
            painter.text(does, point(x, baseline), Style::new(Font::Small, Ink::CREAM));
            x += Font::Small.width(does) + 11.0;
        }
        let Some(ticks) = clock else { return };
        painter.text(&waiting, point(x, baseline), Style::new(Font::Small, Ink::GOLD));
        x += Font::Small.width(&waiting) + 4.0;
        for seat in waiting_for {
            painter.sprite(&villagers::sprite(*seat, "face"), point(x + 10.0, plate.top + 19.0));
            painter.sprite(&format!("badge{}", seat + 1), point(x + 24.0, plate.top + 17.0));
            x += 32.0;
        }
        frame::paint_tube(painter, point(x + 2.0, plate.top + 12.0), 48.0, ticks as f32 / PATIENCE_TICKS as f32);
    }

    /// For a screen on which there is nothing else to do.
    pub(crate) fn paint_plainly(&self, painter: &mut Painter, players: &Players, does: String, has_a_menu: bool) {
        let waiting_for: Vec<usize> = players.people().into_iter().filter(|seat| !self.ready[*seat]).collect();
        let back = if players.devices.connected_pads().is_empty() { say!("key-escape") } else { say!("key-hold-down") };
        let back = wording::keys_or_touch(&players.devices, back, say!("touch-menu"));
        let keys = [("↓", say!("does-ready")), (&wording::enter(&players.devices), does), (&back, say!("does-menu"))];
        self.paint(painter, &keys[..2 + usize::from(has_a_menu)], &waiting_for);
    }
}
