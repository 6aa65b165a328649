//! The Vineyard Year on the couch: its levels in order, and its seasons.

use super::Outing;

use crate::language;
use crate::level::{Level, Listing, Loader};
use crate::run::{Mode, Setup};
use crate::toolbox::words::Words;

/// How many levels a year has.
pub(crate) const PLACES: u32 = 15;
const PLACES_A_SEASON: u32 = 5;
/// Before this edition a season had no showdown, and so one place fewer.
const FIRST_EDITION_WITH_SHOWDOWNS: u32 = 3;

/// A level on the map.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    /// From 1 to [`PLACES`].
    pub(crate) place: u32,
    pub(crate) level: String,
    title: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Season {
    Spring,
    Summer,
    Autumn,
}

impl Stop {
    pub(crate) fn title(&self) -> Words {
        language::name_of_level(&self.level, &self.title)
    }

    pub(crate) fn outing(&self, loader: &Loader) -> Result<Outing, Words> {
        let level = loader.in_edition(loader.newest_edition())?.level(&self.level)?;
        let setup = Setup { edition: level.edition, mode: Mode::Year, ..Setup::default() };
        Ok(Outing::fixed(level, setup))
    }
}

impl Season {
    pub(crate) fn of(place: u32) -> Season {
        match place.saturating_sub(1) / PLACES_A_SEASON {
            0 => Season::Spring,
            1 => Season::Summer,
            _ => Season::Autumn,
        }
    }

    pub(crate) fn ends_at(place: u32) -> bool {
        place > 0 && place.is_multiple_of(PLACES_A_SEASON)
    }
}

/// The Year's levels, in order. It reads their files, so a screen asks once.
pub(crate) fn estate(loader: &Loader) -> Vec<Stop> {
    let listings = loader.in_edition(loader.newest_edition()).map(|loader| loader.listings()).unwrap_or_default();
    let stop = |listing: Listing| {
        let place = listing.year.filter(|place| (1..=PLACES).contains(place))?;
        Some(Stop { place, level: listing.name, title: listing.title })
    };
    listings.into_iter().filter_map(stop).collect()
}

/// Where on the map a level is, if it is one of the game's own and is played as a part of the Year.
pub(super) fn place(level: &Level, mode: Mode) -> Option<u32> {
    let place = level.year().place;
    let showdowns =
        if level.edition < FIRST_EDITION_WITH_SHOWDOWNS { place.saturating_sub(1) / (PLACES_A_SEASON - 1) } else { 0 };
    Some(place + showdowns).filter(|place| mode == Mode::Year && level.path.is_none() && (1..=PLACES).contains(place))
}
