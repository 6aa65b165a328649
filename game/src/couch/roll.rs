//! Who has really played in a run. That decides which table its score is in, so a stray key must not count.

use crate::input::{SEATS, TickInput};
use crate::run::Tally;

/// Running and jumping for this long is playing. Down is left out, because holding it is the way to the menu.
const PLAYING_TICKS: u32 = 90;

#[derive(Debug, Default)]
pub(crate) struct Roll {
    seats: [Sitter; SEATS],
    /// The most people that have played at once, for certain.
    people: u8,
    helpers: u8,
}

#[derive(Clone, Copy, Debug, Default)]
struct Sitter {
    /// They set out with the team, and count for as long as they stay.
    founder: bool,
    busy_ticks: u32,
    has_played: bool,
}

impl Roll {
    /// For a run that is continued.
    pub fn of(people: u8, helpers: u8) -> Roll {
        Roll { people: people.min(SEATS as u8), helpers, ..Roll::default() }
    }

    pub fn note(&mut self, input: &TickInput, tallies: &[Tally; SEATS], setting_out: bool) {
        for ((sitter, input), tally) in self.seats.iter_mut().zip(input).zip(tallies) {
            let Some(held) = input.filter(|input| !input.bot).map(|input| input.controls) else {
                *sitter = Sitter::default();
                continue;
            };
            sitter.founder |= setting_out;
            sitter.busy_ticks = sitter.busy_ticks.saturating_add(u32::from(held.left || held.right || held.jump));
            // One stroke or delivery may be left over from the helper whose seat it was.
            sitter.has_played |= sitter.busy_ticks >= PLAYING_TICKS || tally.strokes + tally.delivered > 1;
        }
        self.people = self.people.max(self.count(|sitter| sitter.has_played));
        self.helpers = self.helpers.max(input.iter().flatten().filter(|input| input.bot).count() as u8);
    }

    /// Whoever is in this seat now is a newcomer.
    pub fn forget(&mut self, seat: usize) {
        self.seats[seat] = Sitter::default();
    }

    /// Those who are in a stored score stay in it.
    pub fn settle(&mut self) {
        self.people = self.team().0;
    }

    /// The people and the helpers. A helper whose seat a person took is not counted as well.
    pub fn team(&self) -> (u8, u8) {
        let people = self.people.max(self.count(|sitter| sitter.has_played || sitter.founder));
        (people, self.helpers.min(SEATS as u8 - people))
    }

    /// Whether the person in this seat is one of the team.
    pub fn counts(&self, seat: usize) -> bool {
        self.seats[seat].has_played || self.seats[seat].founder
    }

    fn count(&self, wanted: impl Fn(&Sitter) -> bool) -> u8 {
        self.seats.iter().filter(|sitter| wanted(sitter)).count() as u8
    }
}
