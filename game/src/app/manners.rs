//! Who a menu listens to, and when. This is decided here once, for every page.
//!
//! - A menu belongs to whoever opened it. Once they have left it alone for a while, another takes it by pressing down.
//! - Enter, Esc and the mouse belong to no seat, and are always heard.
//! - A menu that comes from behind the curtain is deaf at first, and a question until the pressing stops.
//! - A held key repeats only in the menu in which it went down.
//!
//! `screens/question.rs` has the other half: how something that cannot be undone is confirmed.

use crate::input::devices::{MenuKey, Signal};
use crate::language::say;
use crate::screens::{Input, Screen};
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::controls::{Controls, SEATS};
use crate::toolbox::geometry::{Area, point};

/// Buttons are still being hammered as a run ends.
const DEAF_TICKS: u32 = 60;
/// Hands that are still playing, or mashing, are never still for this long.
const STILL_TICKS: u32 = 24;
/// Jumping and running are what players do anyway, so they claim a menu only after a longer rest.
const RESTED_TICKS: u32 = 60;
const ABANDONED_TICKS: u32 = 360;
/// A control that has been held this long as a menu opens is what opened it.
const LONG_PRESS_TICKS: u32 = 30;

#[derive(Debug, Default)]
pub(crate) struct Manners {
    owner: Option<usize>,
    /// Who would own a menu that opened now.
    opener: Option<usize>,
    hands: [Hands; SEATS],
    ticks: u32,
    opened_at: u32,
    heard_at: u32,
    deaf_until: u32,
    /// The last press that this menu heard, which is the only one that may repeat.
    held: Option<(MenuKey, Option<usize>)>,
}

/// What one seat has been doing.
#[derive(Clone, Copy, Debug, Default)]
struct Hands {
    controls: Controls,
    changed_at: u32,
    /// When it last pressed anything but down.
    played_at: Option<u32>,
}

impl Manners {
    /// Call this whenever another screen comes to the front.
    pub(crate) fn greet(&mut self, front: &Screen, from_a_menu: bool, from_the_curtain: bool) {
        if from_the_curtain {
            self.owner = None;
        } else if !from_a_menu {
            self.owner = self.opener;
        }
        (self.opened_at, self.heard_at, self.held) = (self.ticks, self.ticks, None);
        let deaf = if from_the_curtain { DEAF_TICKS } else { STILL_TICKS * u32::from(front.asks()) };
        self.deaf_until = self.ticks + deaf;
    }

    /// Takes out of `input` whatever the screen in front must not hear.
    pub(crate) fn sift(&mut self, input: &mut Input, front: &Screen, people: &[usize]) {
        self.ticks += 1;
        let pressed: Vec<_> = input.keys().collect();
        if front.is_a_menu() {
            self.sift_for_a_menu(input, front, people);
        } else {
            self.opener = self.opener(input);
        }
        for (seat, hands) in self.hands.iter_mut().enumerate() {
            let controls = input.controls[seat].unwrap_or_default();
            if std::mem::replace(&mut hands.controls, controls) != controls {
                hands.changed_at = self.ticks;
            }
            if pressed.iter().any(|(key, by)| *by == Some(seat) && !means_the_menu(*key)) {
                hands.played_at = Some(self.ticks);
            }
        }
    }

    fn sift_for_a_menu(&mut self, input: &mut Input, front: &Screen, people: &[usize]) {
        self.owner =
            if let [alone] = people[..] { Some(alone) } else { self.owner.filter(|seat| people.contains(seat)) };
        let (deaf, asks) = (self.ticks < self.deaf_until, front.asks());
        input.signals.retain(|signal| {
            let Signal::Menu { key, seat } = *signal else { return true };
            if deaf && !asks || !self.listens_to(seat, key) {
                return false;
            }
            self.heard_at = self.ticks;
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

    fn listens_to(&mut self, seat: Option<usize>, key: MenuKey) -> bool {
        let Some(seat) = seat.filter(|seat| self.owner != Some(*seat)) else { return true };
        let still_for = |ticks: u32| self.hands[seat].played_at.is_none_or(|at| self.ticks - at >= ticks);
        let means_it = means_the_menu(key) && (key != MenuKey::Down || still_for(STILL_TICKS));
        let unowned = self.owner.is_none();
        let rested = still_for(RESTED_TICKS) && self.ticks - self.opened_at >= RESTED_TICKS;
        let takes_it = if unowned { means_it || rested } else { means_it && self.is_abandoned() };
        if takes_it {
            (self.owner, self.heard_at) = (Some(seat), self.ticks);
        }
        // The press that takes a menu from someone else does nothing more.
        takes_it && unowned
    }

    fn is_abandoned(&self) -> bool {
        self.ticks - self.heard_at >= ABANDONED_TICKS
    }

    fn opener(&self, input: &Input) -> Option<usize> {
        let asked = input.signals.iter().find_map(|signal| match *signal {
            Signal::Menu { key: MenuKey::Pick | MenuKey::Back, seat } => Some(seat),
            Signal::PadLost { seat } => Some(Some(seat)),
            _ => None,
        });
        let holds = |seat: &usize| {
            let Hands { controls, changed_at, .. } = self.hands[*seat];
            [Controls::DOWN, Controls::RIGHT].contains(&controls) && self.ticks - changed_at >= LONG_PRESS_TICKS
        };
        // Down opens the pause menu, so it counts for more than a partner who is running.
        let holder = (0..SEATS)
            .filter(holds)
            .min_by_key(|seat| (!self.hands[*seat].controls.down, self.hands[*seat].changed_at));
        asked.unwrap_or(holder.filter(|_| !input.clicked && !input.interrupted))
    }

    /// A sign in the corner, so that nobody wonders why their keys do nothing.
    pub(crate) fn paint(&self, painter: &mut Painter, people: usize) {
        if people < 2 {
            return;
        }
        let (icon, text) = match self.owner.filter(|_| !self.is_abandoned()) {
            Some(seat) => (format!("icon_seat{}", seat + 1), say!("menu-owner", player = seat + 1)),
            None => ("icon_player".to_owned(), say!("menu-free")),
        };
        painter.fill("panel_dark", Area::new(-4.0, 341.0, Font::Small.width(&text) + 34.0, 23.0));
        painter.sprite(&icon, point(11.0, 351.0));
        painter.text(&text, point(22.0, 354.0), Style::new(Font::Small, Ink::CREAM));
    }
}

/// Nobody presses these to jump or to run.
fn means_the_menu(key: MenuKey) -> bool {
    matches!(key, MenuKey::Down | MenuKey::Pick | MenuKey::Back)
}
