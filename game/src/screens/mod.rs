//! One enum, and one file for each screen. A screen reads [`Input`], paints itself, and says what comes [`Next`].

mod binding;
mod cellar_book;
mod cellar_shelves;
mod doors;
mod festival;
mod finery;
mod frame;
mod going_on;
mod hillside;
mod instant_replay;
mod key_strip;
mod lessons;
mod little_stand;
mod menu;
mod mode_signs;
mod naming;
mod pages;
mod pictures;
mod play;
mod postponed;
mod question;
mod row;
pub mod setting_out;
mod sheet;
mod sketches;
mod stack;
mod taps;
mod title;
mod verses;
mod wording;
mod year;

pub(crate) use menu::Menu;
pub use pages::Page;
pub(crate) use pages::{offer_challenge, scores};
pub(crate) use postponed::Postponed;
pub(crate) use question::{COMBINATION, paint_combination};
pub(crate) use stack::{danger, paint, paint_scenery, tune};
pub use year::card_as_pixels;
pub(crate) use year::open_what_was_added;

use crate::couch::{Couch, Kind, Session};
use crate::input::devices::{KeyPress, MenuKey, Signal};
use crate::run::Mode;
use crate::toolbox::controls::{Controls, SEATS};
use crate::toolbox::geometry::Point;
use binding::Binding;
use festival::{Festival, Occasion};
use naming::Naming;
use play::Play;
use title::Title;
use year::{Card, Feast, Finale, Map, Story};

pub enum Screen {
    Title(Title),
    Play(Play),
    Festival(Box<Festival>),
    Map(Map),
    /// It opens a level of the Year.
    Card(Card),
    Story(Box<Story>),
    Feast(Box<Feast>),
    Finale(Box<Finale>),
    /// Pause, options, scores, game over and every other list of choices.
    Menu(Box<Menu>),
    Naming(Naming),
    Binding(Binding),
}

pub enum Next {
    Stay,
    /// In front of this one.
    Open(Screen),
    /// A menu, in front of this one.
    Page(Page),
    Close,
    /// Closes this one first.
    CloseThen(Box<Next>),
    /// The menu in front shows this instead, with its cursor where it was. That is how a page changes its own state.
    Turn(Page),
    /// The menu in front shows this leaf of its long list.
    Leaf(usize),
    /// Instead of all that are open.
    Replace(Screen),
    /// A new run, on its own screen.
    Begin(Kind),
    /// Closes the festival.
    GoOn,
    /// Wherever this leads, once a browser has all of the levels and languages.
    OnceFetched(Postponed),
}

/// What happened since the last tick.
#[derive(Debug, Default)]
pub(crate) struct Input {
    pub controls: [Option<Controls>; SEATS],
    /// Fresh presses only. A menu is told only of those that it should hear.
    pub signals: Vec<Signal>,
    /// Menu keys that are repeating because they are held, each with its seat.
    pub repeats: Vec<(MenuKey, Option<usize>)>,
    /// Every key of the keyboard that went down.
    pub key_presses: Vec<KeyPress>,
    /// Any key or button went down.
    pub touched: bool,
    /// Where the mouse is, if it moved or clicked.
    pub pointer: Option<Point>,
    pub clicked: bool,
    /// The button is still down after a click.
    pub dragging: bool,
    /// How many steps the wheel turned downward.
    pub scrolled: i32,
    /// The window lost the focus, or was hidden.
    pub interrupted: bool,
}

impl Input {
    /// Each menu key, with the seat that it came from.
    pub(crate) fn keys(&self) -> impl Iterator<Item = (MenuKey, Option<usize>)> {
        self.signals.iter().filter_map(|signal| match signal {
            Signal::Menu { key, seat } => Some((*key, *seat)),
            _ => None,
        })
    }

    pub(crate) fn pressed(&self, wanted: MenuKey) -> bool {
        self.keys().any(|(key, _)| key == wanted)
    }
}

impl Next {
    /// Whether the curtain is drawn for it.
    pub(crate) fn changes_scene(&self) -> bool {
        match self {
            Next::CloseThen(next) => next.changes_scene(),
            _ => matches!(
                self,
                Next::Begin(_) | Next::Replace(_) | Next::GoOn | Next::Open(Screen::Festival(_) | Screen::Story(_))
            ),
        }
    }
}

impl Screen {
    pub(crate) fn for_session(session: &Session) -> Screen {
        match session.kind {
            Kind::Lobby | Kind::Attract => Screen::Title(Title::default()),
            Kind::Play | Kind::Replay => Screen::Play(Play::default()),
        }
    }

    pub(crate) fn menu(page: Page, couch: &Couch) -> Screen {
        Screen::Menu(Box::new(Menu::new(page, couch)))
    }

    pub fn festival(couch: &Couch) -> Screen {
        Screen::Festival(Box::new(Festival::of(Occasion::RoundWon, couch)))
    }

    /// An endless harvest wins no round, so its awards come now.
    pub(crate) fn end_of_run(couch: &mut Couch) -> Screen {
        let run = &couch.session.run;
        if couch.session.kind != Kind::Play || run.board.setup.mode != Mode::Endless || run.report.juice_ml == 0 {
            return Screen::game_over(couch);
        }
        couch.wrap_up();
        Screen::Festival(Box::new(Festival::of(Occasion::EndlessOver, couch)))
    }

    pub fn game_over(couch: &mut Couch) -> Screen {
        couch.wrap_up();
        let in_the_year = couch.session.run.board.setup.mode == Mode::Year;
        Screen::menu(if in_the_year { year::result_page(couch) } else { Page::GameOver }, couch)
    }

    pub(crate) fn update(&mut self, couch: &mut Couch, input: &Input) -> Next {
        match self {
            Screen::Title(title) => title.update(couch, input),
            Screen::Play(play) => play.update(couch, input),
            Screen::Festival(festival) => festival.update(couch, input),
            Screen::Map(map) => map.update(couch, input),
            Screen::Card(card) => card.update(&couch.players, &mut couch.mixer, input),
            Screen::Story(story) => story.update(couch, input),
            Screen::Feast(feast) => feast.update(couch, input),
            Screen::Finale(finale) => finale.update(couch, input),
            Screen::Menu(menu) => menu.update(couch, input),
            Screen::Naming(naming) => naming.update(couch, input),
            Screen::Binding(binding) => binding.update(couch, input),
        }
    }

    pub(crate) fn lets_scripts_play(&self) -> bool {
        matches!(self, Screen::Title(_) | Screen::Play(_))
    }

    pub(crate) fn lets_people_join(&self, kind: Kind) -> bool {
        (self.lets_scripts_play() || matches!(self, Screen::Festival(_) | Screen::Feast(_) | Screen::Card(_)))
            && kind != Kind::Replay
    }

    /// One person works it at a time.
    pub(crate) fn is_a_menu(&self) -> bool {
        matches!(self, Screen::Map(_) | Screen::Menu(_) | Screen::Naming(_) | Screen::Binding(_))
    }

    /// How a run went. People may still be playing as it comes, and there is nothing behind it to go back to.
    pub(crate) fn is_a_result(&self) -> bool {
        matches!(self, Screen::Menu(menu) if menu.page.is_a_result())
    }

    /// Any key may be meant here.
    pub(crate) fn reads_letters(&self) -> bool {
        matches!(self, Screen::Naming(_) | Screen::Binding(_))
    }

    pub(crate) fn rows(&self) -> Option<Vec<String>> {
        let Screen::Menu(menu) = self else { return None };
        Some(menu.sheet.rows.iter().map(|row| row.name.clone()).collect())
    }

    /// It asks before something is ended or erased.
    pub(crate) fn asks(&self) -> bool {
        matches!(self, Screen::Menu(menu) if menu.page.asks())
    }

    pub(crate) fn takes_typing(&self) -> bool {
        matches!(self, Screen::Naming(naming) if naming.typing)
    }

    fn dims_the_scene(&self) -> bool {
        match self {
            Screen::Title(_) | Screen::Play(_) | Screen::Festival(_) => false,
            Screen::Map(_) | Screen::Card(_) | Screen::Story(_) | Screen::Feast(_) | Screen::Finale(_) => false,
            Screen::Menu(menu) => menu.page.scene().is_none(),
            Screen::Naming(_) | Screen::Binding(_) => true,
        }
    }

    /// The row or the place that would be picked.
    pub(crate) fn selected(&self) -> Option<String> {
        match self {
            Screen::Menu(menu) => Some(menu.selected().name.clone()),
            Screen::Map(map) => Some(map.selected()),
            _ => None,
        }
    }

    pub(crate) fn is_pause(&self) -> bool {
        matches!(self, Screen::Menu(menu) if matches!(menu.page, Page::Pause))
    }

    /// As the web page's `state()` tells it.
    pub fn name(&self) -> &'static str {
        match self {
            Screen::Title(_) => "title",
            Screen::Play(_) => "play",
            Screen::Festival(_) | Screen::Feast(_) => "festival",
            Screen::Story(_) => "story",
            Screen::Map(_) => "map",
            Screen::Card(_) => "card",
            Screen::Finale(_) => "finale",
            Screen::Menu(menu) => menu.sheet.name,
            Screen::Naming(_) => "naming",
            Screen::Binding(_) => "binding",
        }
    }
}

/// A pad that the game does not know is offered calibration, whatever is on screen.
pub(crate) fn interrupt(front: &Screen, input: &Input) -> Option<Next> {
    input.signals.iter().find_map(|signal| match (signal, front) {
        (_, Screen::Binding(_)) => None,
        (Signal::UnknownPad { name }, _) => Some(Next::Open(Screen::Binding(Binding::pad(name)))),
        _ => None,
    })
}
