//! The screens of the Vineyard Year: from the title's gates to the map, a level's card, its stars, a feast, the finale.

mod card;
mod card_face;
mod difficulties;
mod feast;
mod finale;

mod feast_table;
pub(super) mod goals;
mod ideas;
mod map;
mod path;
pub(super) mod result;
pub(super) mod staging;
pub(super) mod story;

pub use card_face::card_as_pixels;
pub(super) use {card::Card, feast::Feast, finale::Finale, map::Map, story::Story};

use super::{Next, Page, Screen};
use crate::couch::{Couch, Kind, PLACES, Season, Stop, campaign_of, estate};
use crate::flags::FirstScreen;
use crate::run::Mode;

pub(super) fn open_the_map(couch: &mut Couch) -> Next {
    Next::once_fetched(couch, |couch| Next::Replace(Screen::Map(Map::new(couch, None))))
}

/// The other door. A designer's campaign opens at its map.
pub(super) fn begin_what_is_chosen(couch: &mut Couch) -> Next {
    its_map(couch).unwrap_or(Next::Begin(Kind::Play))
}

fn its_map(couch: &mut Couch) -> Option<Next> {
    let level = Some(couch.plans.coming_level().clone()).filter(|_| couch.plans.outing.mode == Mode::Year)?;
    level.campaign.as_ref()?;
    Some(Next::once_fetched(couch, move |couch| Next::Replace(Screen::Map(Map::around(couch, &level, None)))))
}

/// A campaign that is handed to the game or picked in the lobby opens at once.
pub(crate) fn open_what_was_added(couch: &mut Couch) -> Option<Next> {
    if couch.session.kind == Kind::Play { None } else { its_map(couch) }
}

/// The story's door. A household that has never played goes straight to its first level.
pub(super) fn enter(couch: &mut Couch) -> Next {
    if couch.plans.outing.challenge.is_some() && couch.plans.outing.mode == Mode::Year {
        return Next::Begin(Kind::Play);
    }
    Next::once_fetched(couch, |couch| match estate(&couch.loader).first().filter(|_| couch.store.is_new()) {
        Some(first) => set_out_for(couch, first.clone()),
        None => open_the_map(couch),
    })
}

/// The opening comes before the first level, until its jar has been filled.
fn set_out_for(couch: &mut Couch, stop: Stop) -> Next {
    couch.notices.withdraw();
    let is_the_beginning = stop.place == 1 && stop.added.is_none() && !couch.store.stars(&stop.level).jar;
    let set_out = move |couch: &mut Couch| super::setting_out::set_out_for(couch, &stop);
    if is_the_beginning { story::tell(couch, story::OPENING, set_out) } else { set_out(couch) }
}

/// Leaves a level's stars, by way of its scene if this win has earned that.
fn move_on(couch: &mut Couch, onward: impl FnOnce(&mut Couch) -> Next + 'static) -> Next {
    let session = &couch.session;
    let is_new = session.stars_before.is_some() && !session.had_its_jar;
    let earned = if is_new { story::earned(&estate(&couch.loader), &couch.store) } else { Vec::new() };
    match earned.into_iter().find(|stop| Some(stop.place) == session.place) {
        Some(stop) => story::tell(couch, &stop.level, onward),
        None => onward(couch),
    }
}

/// A run of the Year opens with one, unless the flags asked for play at once.
pub(super) fn card(couch: &Couch) -> Option<Screen> {
    let at_once = matches!(couch.flags.screen, Some(FirstScreen::Play | FirstScreen::Festival | FirstScreen::Gameover));
    let wanted = couch.session.kind == Kind::Play && couch.session.run.board.setup.mode == Mode::Year;
    (wanted && !at_once).then(|| Screen::Card(Card::default()))
}

pub(super) fn result_page(couch: &Couch) -> Page {
    if let Some(stops) = campaign_of(&couch.session.level) {
        return campaigns_result(couch, stops);
    }
    let place = couch.session.place;
    Page::Stars {
        next: place.and_then(|place| estate(&couch.loader).into_iter().find(|stop| stop.place > place)),
        feast: place.filter(|_| couch.session.stars_before.is_some()).and_then(|place| feast_after(couch, place)),
    }
}

/// Its ending follows the win that fills the last of its jars, and after that any win of its last level.
fn campaigns_result(couch: &Couch, stops: Vec<Stop>) -> Page {
    let (session, is_open) = (&couch.session, |stop: &&Stop| !couch.store.stars(&stop.level).jar);
    let place = session.level.campaign.as_ref().map_or(0, |(_, index)| index + 1);
    let (open, is_due) = (stops.iter().find(is_open), !session.had_its_jar || place == stops.len());
    let ends = open.is_none() && session.stars_before.is_some() && is_due;
    let next = stops.get(place).or(open.filter(|stop| stop.place as usize != place)).cloned();
    Page::Stars { next, feast: ends.then_some(stops.len() as u32) }
}

/// Whether every jar of a season has been filled, or of the whole year.
fn is_gathered(couch: &Couch, season: Option<Season>) -> bool {
    let stops =
        estate(&couch.loader).into_iter().filter(|stop| season.is_none_or(|season| Season::of(stop.place) == season));
    stops.map(|stop| couch.store.stars(&stop.level)).all(|stars| stars.jar)
}

/// A season's feast follows the win that fills the last of its jars, and after that any win of its last level.
/// Whichever win completes the year brings the autumn's, and the ending.
fn feast_after(couch: &Couch, place: u32) -> Option<u32> {
    let (season, is_new) = (Season::of(place), !couch.session.had_its_jar);
    let last = (place..=PLACES).find(|place| Season::ends_at(*place))?;
    match is_new && is_gathered(couch, None) {
        true => Some(PLACES),
        false => ((is_new || place == last) && is_gathered(couch, Some(season))).then_some(last),
    }
}

fn after_the_feast(couch: &mut Couch, place: u32) -> Next {
    if Season::of(place) == Season::Autumn && is_gathered(couch, None) {
        story::tell(couch, story::ENDING, |couch| Next::Replace(Screen::Finale(Box::new(Finale::new(couch)))))
    } else {
        Next::Replace(Screen::Map(Map::new(couch, Some(place + 1).filter(|next| *next <= PLACES))))
    }
}
