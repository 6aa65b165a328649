//! Which presses a screen hears. Every press has an owner or is ignored, and that is decided here, once.
//!
//! | Press | A menu hears it |
//! |---|---|
//! | a seat's keys, pad or side of the screen | if that seat owns the menu: it opened it, took it, or plays alone |
//! | the arrows with no seat | if Esc, Enter or the mouse opened the menu, or it came by itself |
//! | Esc | unless someone is hitting keys that mean nothing |
//! | Enter, and a touch screen's Start | the same, unless the menu is a pad's, or a partner could be pressing it |
//! | the mouse, and a tap on the picture | always |
//! | Space, and key sets and pads with no seat | never |
//!
//! A result hears a seat only once that has stopped playing. A menu that its owner has left alone is taken by holding
//! down. A held key repeats only in the menu in which it went down.
//!
//! `screens/question.rs` has the other half: how something that cannot be undone is confirmed.

use super::hands::Hands;
use crate::couch::Players;
use crate::input::devices::{MenuKey, Signal};
use crate::language::say;
use crate::screens::{COMBINATION, Input, Screen, paint_combination};
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::controls::{Controls, SEATS};
use crate::toolbox::geometry::{Area, point};

/// Buttons are still being hammered as a run ends.
const DEAF_TICKS: u32 = 60;
/// Hands that are mashing are never still for this long.
const STILL_TICKS: u32 = 24;
/// Nor are hands that hop on a piston for this long.
const RESTED_TICKS: u32 = 60;
/// A partner plays on for this long before they notice a pause.
const NOTICED_TICKS: u32 = 90;
const ABANDONED_TICKS: u32 = 360;
/// A control that has been held this long as a menu opens is what opened it.
const LONG_PRESS_TICKS: u32 = 30;
const TAKING_TICKS: u32 = 45;
/// One key that means nothing puts the keyboard under suspicion for this long.
const NOISE_TICKS: u32 = 90;
/// So many of them are no slip of a finger, and the suspicion then lasts this long.
const STRAYS_OF_A_CHILD: u32 = 6;
const CHILD_TICKS: u32 = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Opener {
    Seat(usize),
    /// Esc, Enter, the mouse or the window.
    #[default]
    Common,
    /// It came from behind the curtain.
    Nobody,
}

#[derive(Debug, Default)]
pub(crate) struct Manners {
    owner: Option<usize>,
    opened_by: Opener,
    /// Who would have opened a menu that opened now.
    opener: Opener,
    hands: [Hands; SEATS],
    ticks: u32,
    opened_at: u32,
    heard_at: u32,
    deaf_until: u32,
    noisy_until: u32,
    /// How many keys that mean nothing have been hit, with no long gap between them, and when the last was.
    strays: (u32, u32),
    /// The last press that this menu heard, which is the only one that may repeat.
    held: Option<(MenuKey, Option<usize>)>,
}

impl Manners {
    /// Call this whenever another screen comes to the front.
    pub(crate) fn greet(&mut self, front: &Screen, from_a_menu: bool, from_the_curtain: bool) {
        let is_a_new_result = from_the_curtain && front.is_a_result();
        if is_a_new_result || !from_a_menu {
            self.opened_by = if from_the_curtain { Opener::Nobody } else { self.opener };
            self.owner = if let Opener::Seat(seat) = self.opened_by { Some(seat) } else { None };
            self.hands.iter_mut().for_each(Hands::begin_a_menu);
            self.opened_at = self.ticks;
        }
        let deaf = if is_a_new_result { DEAF_TICKS } else { STILL_TICKS * u32::from(front.asks() || from_the_curtain) };
        (self.heard_at, self.held, self.deaf_until) = (self.ticks, None, self.ticks + deaf);
    }

    /// Takes out of `input` whatever the screen in front must not hear.
    pub(crate) fn sift(&mut self, input: &mut Input, front: &Screen, players: &Players) {
        self.ticks += 1;
        if !front.reads_letters() {
            input.signals.iter().for_each(|signal| self.listen_for_noise(signal));
        }
        let pressed: Vec<_> = input.keys().collect();
        if front.is_a_menu() {
            self.sift_for_a_menu(input, front, players);
        } else {
            self.opener = self.opener(input);
            let is_noise = self.is_noisy() && !front.lets_scripts_play();
            input.signals.retain(|signal| !(is_noise && matches!(signal, Signal::Menu { seat: None, .. })));
        }
        for (seat, hands) in self.hands.iter_mut().enumerate() {
            let its_own = pressed.iter().filter(|(_, by)| *by == Some(seat)).map(|(key, _)| *key);
            hands.tick(input.controls[seat].unwrap_or_default(), its_own);
        }
    }

    fn listen_for_noise(&mut self, signal: &Signal) {
        if *signal == Signal::Stray {
            let (count, last) = self.strays;
            self.strays = (if self.ticks - last < CHILD_TICKS { count + 1 } else { 1 }, self.ticks);
        }
        // Many people try Space to jump, so it never counts toward the long suspicion.
        let lasts = match signal {
            Signal::Stray if self.strays.0 >= STRAYS_OF_A_CHILD => CHILD_TICKS,
            Signal::Stray | Signal::Space => NOISE_TICKS,
            _ => return,
        };
        self.noisy_until = self.noisy_until.max(self.ticks + lasts);
    }

    fn is_noisy(&self) -> bool {
        self.ticks < self.noisy_until
    }

    fn sift_for_a_menu(&mut self, input: &mut Input, front: &Screen, players: &Players) {
        let people = players.people();
        self.owner =
            if let [alone] = people[..] { Some(alone) } else { self.owner.filter(|seat| people.contains(seat)) };
        let are_several = people.len() > 1;
        let is_a_pads = (are_several || matches!(self.opened_by, Opener::Seat(_)))
            && self.owner.is_some_and(|seat| players.has_a_pad(seat));
        // Enter is within reach of a partner who is still hitting their own keys.
        let is_restless = |seat: &usize| !players.has_a_pad(*seat) && !self.hands[*seat].is_still_for(RESTED_TICKS);
        let is_shared =
            self.owner.is_some() && people.iter().filter(|seat| Some(**seat) != self.owner).any(is_restless);
        let keeps_to_seats =
            (is_a_pads || is_shared || are_several && players.devices.is_by_touch()) && !front.reads_letters();
        for seat in people {
            if self.is_noisy() && self.strays.0 >= STRAYS_OF_A_CHILD && !players.has_a_pad(seat) {
                self.hands[seat].suspect();
            }
            let has_looked = self.ticks >= self.deaf_until && self.hands[seat].is_still_for(RESTED_TICKS);
            self.hands[seat].has_rested |= !front.is_a_result() || has_looked;
            self.notice_a_long_press(seat);
        }
        let (deaf, asks, common_seat) = (self.ticks < self.deaf_until, front.asks(), players.devices.common_seat());
        input.signals.retain(|signal| {
            let Signal::Menu { key, seat } = *signal else { return true };
            let is_nobodys = seat.is_none() && key != MenuKey::Back && keeps_to_seats;
            if deaf && !asks || is_nobodys || !self.listens_to(seat, key, common_seat) {
                return false;
            }
            self.heard_at = self.ticks;
            // A question listens only once the pressing has stopped.
            if deaf {
                self.deaf_until = self.ticks + STILL_TICKS;
                return key == MenuKey::Back;
            }
            self.held = Some((key, seat));
            true
        });
        input.repeats.retain(|repeat| self.held == Some(*repeat) && !asks);
        if deaf && !asks {
            (input.clicked, input.scrolled) = (false, 0);
        }
        if input.clicked || !input.repeats.is_empty() {
            self.heard_at = self.ticks;
        }
    }

    fn listens_to(&mut self, seat: Option<usize>, key: MenuKey, common_seat: Option<usize>) -> bool {
        let is_common = !matches!(self.opened_by, Opener::Seat(_));
        let Some(seat) = seat else {
            return !self.is_noisy() && (is_common || matches!(key, MenuKey::Pick | MenuKey::Back));
        };
        let hands = self.hands[seat];
        if !hands.has_rested {
            return false;
        }
        // A child who hits the whole keyboard hits the arrows too.
        if hands.combination.is_some() || Some(seat) == common_seat && self.is_drowned_out() {
            self.overhear(seat, key);
            return false;
        }
        let may_claim = (self.opened_by == Opener::Nobody || Some(seat) == common_seat) && !hands.is_mashing();
        let has_waited = hands.is_still_for(RESTED_TICKS) && self.ticks - self.opened_at >= RESTED_TICKS;
        let means_it = has_waited || key == MenuKey::Pick || key == MenuKey::Down && hands.is_still_for(STILL_TICKS);
        if self.owner.is_none() && may_claim && means_it {
            self.owner = Some(seat);
        }
        if self.owner == Some(seat) {
            return true;
        }
        self.overhear(seat, key);
        false
    }

    /// A press from a seat that does not own the menu does nothing, unless it completes the combination.
    fn overhear(&mut self, seat: usize, key: MenuKey) {
        let hands = &mut self.hands[seat];
        if self.ticks - self.opened_at >= NOTICED_TICKS {
            hands.was_ignored(key);
        }
        hands.combination =
            hands.combination.filter(|pressed| COMBINATION[*pressed].0 == key).map(|pressed| pressed + 1);
        if hands.combination == Some(COMBINATION.len()) {
            self.hand_to(seat);
        }
    }

    /// Someone who has been mashing must also press the combination, since a small child leans on keys.
    fn notice_a_long_press(&mut self, seat: usize) {
        let hands = self.hands[seat];
        if hands.controls == Controls::DOWN
            && hands.held_ticks >= TAKING_TICKS
            && hands.combination.is_none()
            && if self.owner == Some(seat) { self.is_drowned_out() } else { self.is_free() }
        {
            if hands.is_mashing() { self.hands[seat].combination = Some(0) } else { self.hand_to(seat) }
        }
    }

    fn hand_to(&mut self, seat: usize) {
        (self.owner, self.opened_by, self.heard_at, self.held) = (Some(seat), Opener::Seat(seat), self.ticks, None);
        self.hands.iter_mut().for_each(|hands| hands.combination = None);
    }

    /// The keys that would work this menu are being ignored, since a child is hitting the keyboard.
    fn is_drowned_out(&self) -> bool {
        self.is_noisy() && !matches!(self.opened_by, Opener::Seat(_))
    }

    fn is_free(&self) -> bool {
        self.owner.is_none() || self.ticks - self.heard_at >= ABANDONED_TICKS
    }

    fn opener(&self, input: &Input) -> Opener {
        let asked = input.signals.iter().find_map(|signal| match *signal {
            Signal::Menu { key: MenuKey::Pick | MenuKey::Back, seat } => Some(seat),
            Signal::PadLost { seat } => Some(Some(seat)),
            _ => None,
        });
        let holds = |seat: &usize| {
            let hands = self.hands[*seat];
            [Controls::DOWN, Controls::RIGHT].contains(&hands.controls) && hands.held_ticks + 1 >= LONG_PRESS_TICKS
        };
        // Down opens the pause menu, so it counts for more than a partner who is running.
        let holder =
            (0..SEATS).filter(holds).max_by_key(|seat| (self.hands[*seat].controls.down, self.hands[*seat].held_ticks));
        asked.unwrap_or(holder.filter(|_| !input.clicked && !input.interrupted)).map_or(Opener::Common, Opener::Seat)
    }

    /// A sign in the corner, so that nobody wonders why their keys do nothing.
    pub(crate) fn paint(&self, painter: &mut Painter, people: usize) {
        let asked = self.hands.iter().find_map(|hands| hands.combination);
        if people < 2 && !self.is_drowned_out() && asked.is_none() {
            return;
        }
        let (icon, text) = match self.owner {
            _ if asked.is_some() => ("icon_player".to_owned(), say!("menu-combination")),
            _ if self.is_drowned_out() => ("icon_warning".to_owned(), say!("menu-noisy")),
            Some(seat) if !self.is_free() => (format!("icon_seat{}", seat + 1), say!("menu-owner", player = seat + 1)),
            None if self.opened_by == Opener::Nobody => ("icon_player".to_owned(), say!("menu-free")),
            _ => ("icon_player".to_owned(), say!("menu-hold")),
        };
        painter.fill("panel_dark", Area::new(-4.0, 341.0, Font::Small.width(&text) + 34.0, 23.0));
        painter.sprite(&icon, point(11.0, 351.0));
        painter.text(&text, point(22.0, 354.0), Style::new(Font::Small, Ink::CREAM));
        if let Some(pressed) = asked {
            painter.fill("panel_dark", Area::new(-4.0, 317.0, 124.0, 25.0));
            paint_combination(painter, point(60.0, 321.0), pressed);
        }
    }
}
