//! Who plays with what. A seat outlives its pad, so that nobody loses their character to a loose cable.

use crate::toolbox::controls::SEATS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// One of the four key sets.
    Keys(usize),
    Pad {
        id: usize,
        half: Half,
    },
    /// The buttons on one side of a touch screen.
    Touch(usize),
}

/// How much of a pad one person holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Half {
    Whole,
    Left,
    Right,
}

#[derive(Debug)]
struct Seat {
    source: Source,
    /// The name of the pad, while it is unplugged.
    lost: Option<String>,
}

#[derive(Debug, Default)]
pub(super) struct Seats {
    seats: [Option<Seat>; SEATS],
    pub helpers: [bool; SEATS],
}

impl Seats {
    pub(crate) fn source(&self, seat: usize) -> Option<Source> {
        Some(self.seats.get(seat)?.as_ref()?.source)
    }

    pub(crate) fn is_lost(&self, seat: usize) -> bool {
        matches!(self.seats.get(seat), Some(Some(Seat { lost: Some(_), .. })))
    }

    pub(crate) fn seat_of(&self, source: Source) -> Option<usize> {
        self.find(|seat| seat.source == source && seat.lost.is_none())
    }

    pub(crate) fn join(&mut self, source: Source) -> Option<usize> {
        let seat = (0..SEATS).filter(|&seat| self.seats[seat].is_none()).min_by_key(|&seat| self.helpers[seat])?;
        Some(self.give(seat, source))
    }

    pub(crate) fn leave(&mut self, seat: usize) -> Option<Source> {
        Some(self.seats.get_mut(seat)?.take()?.source)
    }

    /// Keeps the seat of a pad that was unplugged.
    pub(crate) fn lose(&mut self, source: Source, name: &str) -> Option<usize> {
        let seat = self.seat_of(source)?;
        self.seats[seat] = Some(Seat { source, lost: Some(name.to_owned()) });
        Some(seat)
    }

    /// Gives a pad the seat that it lost. Some systems number it afresh, so its name is the second clue.
    pub(crate) fn adopt_own(&mut self, id: usize, half: Half, name: &str) -> Option<usize> {
        let source = Source::Pad { id, half };
        let alike = |seat: &Seat| {
            seat.lost.as_deref() == Some(name) && matches!(seat.source, Source::Pad { half: old, .. } if old == half)
        };
        let seat = self.find(|seat| alike(seat) && seat.source == source).or_else(|| self.find(alike))?;
        Some(self.give(seat, source))
    }

    /// Gives a pad the first seat that has lost one.
    pub(crate) fn adopt_any(&mut self, source: Source) -> Option<usize> {
        let seat = self.find(|seat| seat.lost.is_some() && matches!(source, Source::Pad { .. }))?;
        Some(self.give(seat, source))
    }

    /// A pad was split in two, or made whole. Its players move to its new halves, for as long as there are any.
    pub(crate) fn regroup(&mut self, id: usize, old: &[Half], new: &[Half]) {
        let seated: Vec<usize> = old.iter().filter_map(|&half| self.seat_of(Source::Pad { id, half })).collect();
        for (index, seat) in seated.into_iter().enumerate() {
            self.seats[seat] = new.get(index).map(|&half| Seat { source: Source::Pad { id, half }, lost: None });
        }
    }

    fn find(&self, wanted: impl Fn(&Seat) -> bool) -> Option<usize> {
        self.seats.iter().position(|seat| seat.as_ref().is_some_and(&wanted))
    }

    fn give(&mut self, seat: usize, source: Source) -> usize {
        self.seats[seat] = Some(Seat { source, lost: None });
        seat
    }
}
