//! The pages of the menus. Each describes itself as a [`Sheet`], in its own file.
//!
//! To add one, give it a variant here, holding whatever it must remember, and a line in [`Page::sheet`].

mod backups;
mod cellar;
mod controls;
pub(super) mod credits;
mod game_over;
mod how_to;
pub(super) mod languages;
mod levels;
mod lobby;
pub(super) mod more;
mod notes;
mod options;
mod pause;
mod players;
mod replays;
mod score_table;
pub(crate) mod scores;
mod share;
mod ways;

pub(crate) use ways::offer_challenge;

use super::question::Question;
use super::row::Row;
use super::sheet::Sheet;
use super::{
    Next,
    festival::roll_call,
    hillside, instant_replay, mode_signs,
    year::{result, staging, story},
};
use crate::couch::{Couch, Offered, Outing, Stop, TableChoice};
use crate::level::Level;
use crate::run::Run;
use crate::show::sound::Sound;
use crate::sprites::Painter;
use crate::toolbox::geometry::Area;
use crate::toolbox::words::Words;
use std::rc::Rc;

/// A rival who has been passed is announced once the stars have had their turn.
const RIVAL_TICKS: u32 = 200;

#[derive(Clone)]
pub enum Page {
    Main,
    /// The runs that wait.
    Continue,
    Players,
    HowTo,
    Pause,
    Stop,
    /// At a festival: its awards and its best moment.
    ThisRound,
    /// The picker, turned to this level.
    Levels(Rc<Level>),
    /// The picker, turned to an added file that does not open.
    FaultyLevel(String, Words),
    Ways,
    /// These two show what is on offer.
    Daily(Outing),
    Challenge(Outing),
    Share,
    Moment,
    RoundAwards,
    Cellar,
    Backups,
    /// Turned to this page.
    Awards(usize),
    Replays,
    /// One of those, by its id.
    Replay(String),
    Options,
    Picture,
    Languages(Vec<Offered>),
    Assists,
    Controls,
    Keys(usize),
    Pads,
    Pad(String),
    Scores(TableChoice),
    Erase,
    GameOver,
    /// How a level of the Year went, the level after it, and the place of the feast that it has earned.
    Stars {
        next: Option<Stop>,
        feast: Option<u32>,
    },
    /// The story's scenes that have been earned: the title and the file of each.
    Scenes(Vec<(Words, String)>),
    /// What else can be done with a run that has ended.
    More,
    /// The last few notices.
    Messages,
    /// Turned to this page.
    Credits(usize),
    Question(Question),
    Note {
        title: Words,
        text: Words,
    },
}

impl Page {
    pub(super) fn sheet(&self, couch: &Couch) -> Sheet {
        match self.clone() {
            Page::Main => lobby::sheet(couch),
            Page::Continue => lobby::waiting_runs(&couch.store),
            Page::Players => players::sheet(couch),
            Page::HowTo => how_to::sheet(),
            Page::Pause => pause::sheet(couch),
            Page::Stop => pause::stop(couch),
            Page::ThisRound => pause::this_round(&couch.session),
            Page::Backups => backups::sheet(&couch.store),
            Page::Picture => options::picture(couch.settings()),
            Page::Pads => controls::pads(couch),
            Page::More => more::sheet(couch),
            Page::Levels(level) => levels::sheet(couch, level),
            Page::FaultyLevel(file, fault) => levels::faulty(file, &fault),
            Page::Ways => ways::sheet(couch),
            Page::Daily(offer) => ways::daily(offer),
            Page::Challenge(offer) => ways::challenge(offer),
            Page::Share => share::sheet(),
            Page::Moment => instant_replay::sheet(&couch.session, couch.gif.as_ref()),
            Page::RoundAwards => roll_call::sheet(&couch.session.run),
            Page::Cellar => cellar::sheet(&couch.store),
            Page::Awards(page) => cellar::awards(page),
            Page::Replays => replays::sheet(&couch.store),
            Page::Replay(id) => replays::one(&couch.store, id),
            Page::Options => options::sheet(couch.settings()),
            Page::Languages(offered) => languages::sheet(couch, &offered),
            Page::Assists => options::assists(couch.settings(), couch.plans.phase_reached(couch.settings())),
            Page::Controls => controls::sheet(couch),
            Page::Keys(set) => controls::keys(&couch.players.devices, set),
            Page::Pad(name) => controls::pad(couch, &name),
            Page::Scores(table) => scores::sheet(couch, &table),
            Page::Erase => backups::erase(&couch.store),
            Page::GameOver => game_over::sheet(couch),
            Page::Stars { next, feast } => result::sheet(couch, next, feast),
            Page::Scenes(scenes) => story::sheet(scenes),
            Page::Messages => notes::messages(&couch.notices),
            Page::Credits(page) => credits::sheet(page),
            Page::Question(question) => question.sheet(),
            Page::Note { title, text } => notes::note(title.said(), text.said()),
        }
    }

    /// Its two rows are no and yes.
    pub(super) fn asks(&self) -> bool {
        matches!(self, Page::Question(_) | Page::Erase)
    }

    pub(super) fn is_a_result(&self) -> bool {
        matches!(self, Page::GameOver | Page::Stars { .. })
    }

    /// What takes the place of the level, which is otherwise dimmed. It stays behind any page that this one opens.
    pub(super) fn scene(&self) -> Option<fn(&mut Painter, &Run)> {
        match self {
            Page::GameOver => Some(hillside::paint_evening),
            Page::Stars { .. } => Some(staging::paint_green),
            _ => None,
        }
    }

    /// What it shows besides its menu, so many `ticks` after it opened. `below` is the column under the menu.
    pub(super) fn paint_behind(&self, couch: &Couch, painter: &mut Painter, below: Area, ticks: u32) {
        let (store, newest_edition) = (&couch.store, couch.loader.newest_edition());
        match self {
            Page::Levels(level)
            | Page::Daily(Outing { fixed: Some((level, _)), .. })
            | Page::Challenge(Outing { fixed: Some((level, _)), .. }) => levels::paint_preview(level, painter),
            Page::Share => couch.session.challenge(store).iter().for_each(|it| mode_signs::paint_code(it, painter)),
            Page::Moment => instant_replay::paint_full_size(&couch.session, ticks, painter),
            Page::HowTo => how_to::paint(painter),
            Page::Cellar | Page::Backups => cellar::paint(store, newest_edition, None, painter, below),
            Page::Awards(page) => cellar::paint(store, newest_edition, Some(*page), painter, below),
            Page::Scores(table) => scores::paint(couch, table, painter, below),
            Page::GameOver => game_over::paint_result(couch, painter),
            Page::Stars { .. } => result::paint(couch, painter, ticks),
            _ => {}
        }
        if self.is_a_result() && ticks >= RIVAL_TICKS {
            score_table::paint_rival_passed(couch, painter);
        }
    }

    /// What it does so many ticks after it opened, if anything.
    pub(super) fn by_itself(&self, couch: &mut Couch, ticks: u32) -> Option<Next> {
        if self.is_a_result() && ticks == RIVAL_TICKS && couch.rival_passed().is_some() {
            couch.mixer.play(Sound::RivalPassed);
        }
        match self {
            Page::GameOver => return game_over::helpers_play_again(couch, ticks),
            Page::Stars { .. } => result::ring(couch, ticks),
            _ => {}
        }
        None
    }
}

/// The item `step` places from `current`, going round at the ends.
fn turned<T: Clone + PartialEq>(items: &[T], current: &T, step: i32) -> T {
    let index = items.iter().position(|item| item == current).map_or(0, |index| index as i32 + step);
    items.get(index.rem_euclid(items.len().max(1) as i32) as usize).unwrap_or(current).clone()
}
