//! Who has really played in a run. That decides which table its score is in, so a stray key must not count.

use crate::toolbox::controls::{SEATS, TickInput};
use std::collections::BTreeSet;

/// Running and jumping for this long is playing. Down is left out, because holding it is the way to the menu.
const PLAYING_TICKS: u32 = 90;

#[derive(Debug, Default)]
pub(crate) struct Roll {
    seats: [Sitter; SEATS],
    /// The most people that a stored score has had.
    settled: u8,
    /// Each company that has been in the run at once: how many had played, and which founders had yet to.
    companies: BTreeSet<(u8, [bool; SEATS])>,
    /// Founders who left without ever playing.
    strays: [bool; SEATS],
    helpers: u8,
}

#[derive(Clone, Copy, Debug, Default)]
struct Sitter {
    /// They set out with the team, and count for as long as they stay.
    founder: bool,
    busy_ticks: u32,
}

impl Sitter {
    fn has_played(self) -> bool {
        self.busy_ticks >= PLAYING_TICKS
    }

    fn is_on_trust(self) -> bool {
        self.founder && !self.has_played()
    }
}

impl Roll {
    /// For a run that is continued.
    pub(crate) fn of(people: u8, helpers: u8) -> Roll {
        Roll { settled: people.min(SEATS as u8), helpers, ..Roll::default() }
    }

    pub(crate) fn note(&mut self, input: &TickInput, setting_out: bool) {
        for (seat, input) in input.iter().enumerate() {
            let Some(held) = input.filter(|input| !input.bot).map(|input| input.controls) else {
                self.forget(seat);
                continue;
            };
            let sitter = &mut self.seats[seat];
            sitter.founder |= setting_out;
            sitter.busy_ticks = sitter.busy_ticks.saturating_add(u32::from(held.left || held.right || held.jump));
        }
        let played = self.seats.iter().filter(|sitter| sitter.has_played()).count() as u8;
        self.companies.insert((played, self.seats.map(Sitter::is_on_trust)));
        self.helpers = self.helpers.max(input.iter().flatten().filter(|input| input.bot).count() as u8);
    }

    /// Whoever is in this seat now is a newcomer.
    pub(crate) fn forget(&mut self, seat: usize) {
        self.strays[seat] |= std::mem::take(&mut self.seats[seat]).is_on_trust();
    }

    /// Those who are in a stored score stay in it.
    pub(crate) fn settle(&mut self) {
        self.settled = self.team().0;
    }

    /// The people and the helpers. A helper whose seat a person took is not counted as well.
    pub(crate) fn team(&self) -> (u8, u8) {
        let size = |(played, trusted): &(u8, [bool; SEATS])| {
            played + (0..SEATS).filter(|seat| trusted[*seat] && !self.strays[*seat]).count() as u8
        };
        let people = self.companies.iter().map(size).fold(self.settled, u8::max);
        (people, self.helpers.min(SEATS as u8 - people))
    }

    /// Whether the person in this seat is one of the team.
    pub(crate) fn counts(&self, seat: usize) -> bool {
        self.seats[seat].has_played() || self.seats[seat].founder
    }
}
