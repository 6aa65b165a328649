//! What one seat pressed, from the first tick to the last.
//!
//! Buttons stay as they are for many ticks, so a track notes only what was held and for how long.

use crate::toolbox::controls::{Controls, SeatInput};

/// A seat's input is one byte: the four buttons, and these three. An empty seat is 0.
const TAKEN: u8 = 16;
const BOT: u8 = 32;
const LITTLE: u8 = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Hold {
    input: u8,
    ticks: u8,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Track(Vec<Hold>);

/// How far along a track a playback has come.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bookmark {
    hold: usize,
    ticks: u8,
}

impl Track {
    pub(crate) fn push(&mut self, input: Option<SeatInput>) {
        let input = to_byte(input);
        match self.0.last_mut() {
            Some(hold) if hold.input == input && hold.ticks < u8::MAX => hold.ticks += 1,
            _ => self.0.push(Hold { input, ticks: 1 }),
        }
    }

    /// The input at the bookmark, which moves on a tick. Past the end, the seat is empty.
    pub(crate) fn read(&self, bookmark: &mut Bookmark) -> Option<SeatInput> {
        let hold = self.0.get(bookmark.hold)?;
        bookmark.ticks += 1;
        if bookmark.ticks == hold.ticks {
            *bookmark = Bookmark { hold: bookmark.hold + 1, ticks: 0 };
        }
        from_byte(hold.input)
    }

    /// Every input, then every length. Like bytes that stand together compress better.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().map(|hold| hold.input).chain(self.0.iter().map(|hold| hold.ticks)).collect()
    }

    /// Nothing, unless the bytes are a track of exactly this many ticks.
    pub(crate) fn from_bytes(bytes: &[u8], ticks: u32) -> Option<Track> {
        let (inputs, lengths) = bytes.split_at(bytes.len() / 2);
        let holds: Vec<Hold> = inputs.iter().zip(lengths).map(|(&input, &ticks)| Hold { input, ticks }).collect();
        let makes_sense = |hold: &Hold| hold.ticks > 0 && to_byte(from_byte(hold.input)) == hold.input;
        let total: u64 = holds.iter().map(|hold| u64::from(hold.ticks)).sum();
        let whole = inputs.len() == lengths.len() && total == u64::from(ticks);
        (whole && holds.iter().all(makes_sense)).then_some(Track(holds))
    }
}

fn to_byte(input: Option<SeatInput>) -> u8 {
    input.map_or(0, |input| {
        input.controls.bits() | TAKEN | (u8::from(input.bot) * BOT) | (u8::from(input.little) * LITTLE)
    })
}

fn from_byte(byte: u8) -> Option<SeatInput> {
    (byte & TAKEN != 0).then_some(SeatInput {
        controls: Controls::from_bits(byte),
        bot: byte & BOT != 0,
        little: byte & LITTLE != 0,
    })
}
