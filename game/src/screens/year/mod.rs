//! The screens of the Vineyard Year: from the title's gates to the map, a level's card, its stars, a feast, the finale.

mod card;
mod difficulties;
pub(super) mod feast;
mod finale;
pub(super) mod gates;
pub(super) mod goals;
mod ideas;
mod map;
mod path;
pub(super) mod result;

pub(super) use {card::Card, finale::Finale, map::Map};

use super::{Next, Page, Screen};
use crate::couch::{Couch, Kind, PLACES, estate};
use crate::flags::FirstScreen;
use crate::run::Mode;

pub(super) fn open_the_map(couch: &mut Couch) -> Next {
    Next::once_fetched(couch, |couch| Next::Replace(Screen::Map(Map::new(couch, None))))
}

/// A run of the Year opens with one, unless the flags asked for play at once.
pub(super) fn card(couch: &Couch) -> Option<Screen> {
    let at_once = matches!(couch.flags.screen, Some(FirstScreen::Play | FirstScreen::Festival | FirstScreen::Gameover));
    let wanted = couch.session.kind == Kind::Play && couch.session.run.board.setup.mode == Mode::Year;
    (wanted && !at_once).then(|| Screen::Card(Card::default()))
}

pub(super) fn result_page(couch: &Couch) -> Page {
    let place = couch.session.place;
    Page::Stars { next: place.and_then(|place| estate(&couch.loader).into_iter().find(|stop| stop.place > place)) }
}

pub(super) fn after_the_feast(couch: &mut Couch, place: u32) -> Screen {
    if place == PLACES {
        Screen::Finale(Box::new(Finale::new(couch)))
    } else {
        Screen::Map(Map::new(couch, Some(place + 1)))
    }
}
