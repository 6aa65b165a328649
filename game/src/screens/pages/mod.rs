//! What each menu offers.

mod cellar;
mod controls;
mod game_over;
mod illustrations;
mod levels;
mod main_and_pause;
mod options;
mod score_table;
mod scores;
mod ways;

pub use scores::TableChoice;
pub use ways::offer_challenge;

use super::row::Row;
use super::{Next, cellar_book, instant_replay, mode_signs};
use crate::app::Couch;
use crate::show::{Font, Painter};
use crate::toolbox::geometry::{Area, SCREEN_WIDTH};

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Main,
    Pause,
    Levels,
    Ways,
    Daily,
    Challenge,
    Share,
    Moment,
    Cellar,
    Awards,
    Replays,
    /// One of those, by its id.
    Replay(String),
    Options,
    Assists,
    Controls,
    Keys(usize),
    Pad(String),
    Scores,
    Erase,
    GameOver,
    Note {
        title: &'static str,
        text: String,
    },
}

impl Page {
    pub fn name(&self) -> &'static str {
        match self {
            Page::Main => "menu",
            Page::Pause => "play",
            Page::Levels => "levels",
            Page::Ways => "modes",
            Page::Daily => "daily",
            Page::Challenge => "challenge",
            Page::Share => "share",
            Page::Moment => "moment",
            Page::Cellar | Page::Awards | Page::Replays | Page::Replay(_) => "cellar",
            Page::Options | Page::Assists | Page::Controls | Page::Keys(_) | Page::Pad(_) => "options",
            Page::Scores | Page::Erase => "scores",
            Page::GameOver => "gameover",
            Page::Note { .. } => "note",
        }
    }

    pub(super) fn title(&self) -> String {
        match self {
            Page::Main => "Vineguard",
            Page::Pause => "Paused",
            Page::Levels => "Where to?",
            Page::Ways => "More ways to play",
            Page::Daily => "Daily harvest",
            Page::Challenge => "A challenge!",
            Page::Share => "Share it",
            Page::Moment => "Best moment",
            Page::Cellar | Page::Awards => "Look up",
            Page::Replays => "Saved replays",
            Page::Replay(_) => "Replay",
            Page::Options => "Options",
            Page::Assists => "Assists",
            Page::Controls => "Controls",
            Page::Keys(set) => return format!("Key set {}", set + 1),
            Page::Pad(name) => name,
            Page::Scores => "Show",
            Page::Erase => "Erase every score?",
            Page::GameOver => "What now?",
            Page::Note { title, .. } => title,
        }
        .to_owned()
    }

    /// Shown above the rows.
    pub(super) fn text(&self, couch: &Couch) -> String {
        match self {
            Page::Pause => main_and_pause::why_paused(couch),
            Page::Levels => levels::best_score(couch),
            Page::Daily | Page::Challenge => ways::describe(&couch.offer),
            Page::Moment => instant_replay::caption(couch),
            Page::Replays => cellar::no_replays(couch),
            Page::Replay(id) => cellar::about(couch, id),
            Page::Erase => {
                format!("All {} of them, on every level. This cannot be undone.", couch.store.scores().len())
            }
            Page::Note { text, .. } => text.clone(),
            _ => String::new(),
        }
    }

    /// There is always at least one.
    pub(super) fn rows(&self, couch: &Couch) -> Vec<Row> {
        match self {
            Page::Main => main_and_pause::main(couch),
            Page::Pause => main_and_pause::pause(couch),
            Page::Levels => levels::rows(couch),
            Page::Ways => ways::rows(couch),
            Page::Daily => ways::daily(couch),
            Page::Challenge => ways::challenge(),
            Page::Share => ways::share(),
            Page::Moment => instant_replay::rows(couch),
            Page::Cellar => cellar::rows(couch),
            Page::Replays => cellar::replays(couch),
            Page::Replay(id) => cellar::replay(id),
            Page::Options => options::options(couch),
            Page::Assists => options::assists(couch),
            Page::Controls => controls::devices(couch),
            Page::Keys(set) => controls::keys(couch, *set),
            Page::Pad(name) => controls::pad(couch, name),
            Page::Scores => scores::rows(couch),
            Page::Erase => scores::erase(),
            Page::GameOver => game_over::rows(couch),
            Page::Awards | Page::Note { .. } => vec![Row::back()],
        }
    }

    /// The part of the screen that the menu may take.
    pub(super) fn room(&self, font: Font) -> Area {
        let centred = |width: f32, top: f32, height: f32| Area::new((SCREEN_WIDTH - width) / 2.0, top, width, height);
        let wider = if font == Font::Big { 110.0 } else { 0.0 };
        match self {
            Page::Main | Page::Pause => centred(250.0 + wider, 16.0, 324.0),
            Page::Levels => centred(300.0 + wider, 14.0, if font == Font::Big { 106.0 } else { 86.0 }),
            Page::Daily | Page::Challenge => centred(360.0 + wider, 14.0, 160.0 + wider / 2.0),
            Page::Share => centred(220.0, 200.0, 84.0),
            Page::Moment => centred(230.0 + wider, 14.0, 100.0),
            Page::Scores | Page::Cellar | Page::Awards => Area::new(4.0, 22.0, 200.0, 316.0),
            Page::GameOver => Area::new(418.0, 112.0, 214.0, 156.0),
            Page::Replays | Page::Note { .. } => centred(460.0 + wider, 16.0, 324.0),
            _ => centred(340.0 + wider, 16.0, 324.0),
        }
    }

    /// Level with the panel beside it or clear of the level below it, and not in the middle of its room.
    pub(super) fn hangs_from_the_top(&self) -> bool {
        matches!(self, Page::Scores | Page::GameOver | Page::Cellar | Page::Awards)
            || matches!(self, Page::Daily | Page::Challenge | Page::Moment)
    }

    pub(super) fn paint_behind(&self, couch: &Couch, painter: &mut Painter) {
        match self {
            Page::Levels => levels::paint_preview(&couch.level, painter),
            Page::Daily | Page::Challenge => {
                couch.offer.fixed.iter().for_each(|(level, _)| levels::paint_preview(level, painter))
            }
            Page::Share => mode_signs::paint_code(couch, painter),
            Page::Moment => instant_replay::paint_full_size(couch, painter),
            Page::Cellar => cellar_book::paint(couch, painter),
            Page::Awards => cellar_book::paint_awards(couch, painter),
            Page::Scores => score_table::paint_table(couch, painter),
            Page::GameOver => game_over::paint_result(couch, painter),
            _ => {}
        }
    }

    /// What the page does `ticks` after it opened instead of listening, if anything.
    pub(super) fn by_itself(&self, couch: &mut Couch, ticks: u32) -> Option<Next> {
        if *self == Page::GameOver { game_over::by_itself(couch, ticks) } else { None }
    }
}

/// The item `step` places from `current`, going round at the ends.
fn turned<T: Clone + PartialEq>(items: &[T], current: &T, step: i32) -> T {
    let index = items.iter().position(|item| item == current).map_or(0, |index| index as i32 + step);
    items.get(index.rem_euclid(items.len().max(1) as i32) as usize).unwrap_or(current).clone()
}
