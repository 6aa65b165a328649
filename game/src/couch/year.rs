//! The Vineyard Year on the couch: its levels in order, and its seasons.

use super::Outing;

use crate::language;
use crate::level::{Level, Listing, Loader};
use crate::run::{Mode, Setup};
use crate::scripts::Deed;
use crate::toolbox::words::Words;
use std::rc::Rc;

/// How many levels a year has.
pub(crate) const PLACES: u32 = 15;
const PLACES_A_SEASON: u32 = 5;
/// Before this edition a season had no showdown, and so one place fewer.
const FIRST_EDITION_WITH_SHOWDOWNS: u32 = 3;

/// A level on the map.
#[derive(Clone, Debug)]
pub struct Stop {
    /// From 1 to [`PLACES`].
    pub(crate) place: u32,
    /// What its stars go by.
    pub(crate) level: String,
    title: String,
    /// If it is in a designer's campaign: any level of that, and its own deed.
    pub(crate) added: Option<(Rc<Level>, Deed)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Season {
    Spring,
    Summer,
    Autumn,
}

impl Stop {
    pub(crate) fn title(&self) -> Words {
        if self.added.is_some() { (&self.title).into() } else { language::name_of_level(&self.level, &self.title) }
    }

    pub(crate) fn outing(&self, loader: &Loader) -> Result<Outing, Words> {
        let loader = loader.in_edition(loader.newest_edition())?;
        let level = match &self.added {
            Some((sibling, _)) => loader.chapter(sibling, self.place as usize - 1)?,
            None => loader.level(&self.level)?,
        };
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

/// The Year's levels, in order.
pub(crate) fn estate(loader: &Loader) -> Vec<Stop> {
    let listings = loader.in_edition(loader.newest_edition()).map(|loader| loader.listings()).unwrap_or_default();
    let stop = |listing: Listing| {
        let place = listing.year.filter(|place| (1..=PLACES).contains(place))?;
        Some(Stop { place, level: listing.name, title: listing.title, added: None })
    };
    listings.into_iter().filter_map(stop).collect()
}

/// The levels of the campaign that a level is in, if it is in one.
pub(crate) fn campaign_of(level: &Rc<Level>) -> Option<Vec<Stop>> {
    let chapters = (1..).zip(&level.campaign.as_ref()?.0.chapters);
    let stops = chapters.map(|(place, chapter)| Stop {
        place,
        level: chapter.score_name(),
        title: chapter.title.clone(),
        added: Some((level.clone(), chapter.deed)),
    });
    Some(stops.collect())
}

/// Where on the map a level is, if it is one of the game's own and is played as a part of the Year.
pub(super) fn place(level: &Level, mode: Mode) -> Option<u32> {
    let place = level.year().place;
    let showdowns =
        if level.edition < FIRST_EDITION_WITH_SHOWDOWNS { place.saturating_sub(1) / (PLACES_A_SEASON - 1) } else { 0 };
    Some(place + showdowns).filter(|place| mode == Mode::Year && level.path.is_none() && (1..=PLACES).contains(place))
}
