//! What the screens share, in parts: who is playing, what is kept, the run on screen and what is played next.
//! A function takes the parts that it uses. Only what joins several of them is here.

mod between_rounds;
mod chosen;
mod files;
mod first_files;
mod keeping;
mod languages;
mod levels;
mod music;
mod notices;
mod outing;
mod plans;
mod players;
mod rivals;
mod roll;
mod session;
mod table;
mod year;

pub(crate) use first_files::first_files;
pub(crate) use languages::Offered;
pub(crate) use notices::Notices;
pub use outing::Outing;
pub(crate) use plans::Plans;
pub(crate) use players::Players;
pub(crate) use rivals::Rival;
pub use session::Kind;
pub(crate) use session::Session;
pub(crate) use table::{TableChoice, scored_level, unlike_ours};
pub(crate) use year::{PLACES, Season, Stop, campaign_of, estate};

use crate::flags::PlayFlags;
use crate::host::Host;
use crate::input::devices::Signal;
use crate::level::Loader;
use crate::run::Setup;
use crate::scripts::Difficulty;
use crate::show::{GifMaker, sound::Mixer};
use crate::storage::{Settings, Store};
use crate::toolbox::words::{Words, words};
use fyrox::scene::{Scene, graph::Graph};
use std::{cell::RefCell, collections::BTreeMap};

/// What only one page needs, that page keeps.
pub struct Couch {
    pub players: Players,
    pub store: Store,
    pub session: Session,
    pub plans: Plans,
    pub(crate) host: Box<dyn Host>,
    /// It opens levels in the edition that the flags asked for, or else the newest.
    pub loader: Loader,
    pub(crate) flags: PlayFlags,
    pub mixer: Mixer,
    pub notices: Notices,
    /// The GIF that is being written, which may outlast its run.
    pub(crate) gif: Option<GifMaker>,
    /// The juice that wins a level in the Year, for those that have been asked for.
    full_jars: RefCell<BTreeMap<rivals::Jar, Option<u32>>>,
    /// How tall a row must be for a finger to hit it, in game pixels. It is 0 with no touch screen.
    pub least_row_px: f32,
    /// The player has been told that quitting now would lose something.
    was_warned: bool,
    /// The player has been told to make a backup.
    was_advised: bool,
    pub quitting: bool,
}

impl Couch {
    /// Starts in the lobby.
    pub(crate) fn new(
        flags: PlayFlags,
        store: Store,
        host: Box<dyn Host>,
        loader: &Loader,
        scene: &mut Scene,
    ) -> Result<Couch, Words> {
        let loader = loader.in_edition(flags.edition.unwrap_or(loader.newest_edition()))?;
        let (plans, mut players) = (Plans::new(&flags, store.settings(), &loader)?, Players::new(store.settings()));
        (0..flags.bots.unwrap_or(0)).for_each(|_| players.change_helpers(1));
        let session = Session::new(Kind::Lobby, plans.lobby.clone(), Setup::default(), scene);
        let (mixer, notices, gif, full_jars, least_row_px, was_warned, was_advised, quitting) = Default::default();
        let mut couch = Couch {
            players,
            store,
            session,
            plans,
            host,
            loader,
            flags,
            mixer,
            notices,
            gif,
            full_jars,
            least_row_px,
            was_warned,
            was_advised,
            quitting,
        };
        couch.recall_language()?;
        couch.recall_level();
        couch.plans.follow_the_level(&couch.flags, false);
        couch.keep_the_linked_level()?;
        couch.meet_the_levels();
        Ok(couch)
    }

    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let mut changed = self.settings().clone();
        let result = change(&mut changed);
        self.store.change_settings(|settings| *settings = changed);
        self.players.devices.configure(self.store.settings());
        result
    }

    pub(crate) fn hear(&mut self, signal: &Signal) {
        match signal {
            Signal::Joined { seat } => self.session.welcome(*seat),
            Signal::Notice(notice) => self.notices.tell(notice.clone()),
            _ => {}
        }
    }

    /// It is remembered for the next visit.
    pub(crate) fn choose_difficulty(&mut self, difficulty: Difficulty) {
        self.change_settings(|settings| settings.difficulty = Some(difficulty));
        self.plans.difficulty = difficulty;
    }

    pub(crate) fn tick(&mut self) {
        // These are about what was done in the last tick, so they join the notices of that tick.
        self.store.take_notices().into_iter().for_each(|notice| self.notices.tell_of_loss(notice));
        self.notices.tick();
        self.work_on_the_gif();
        if self.session.kind == Kind::Lobby {
            self.plans.turn_the_calendar(&self.loader);
        }
    }

    /// Ends the run on screen and begins another.
    pub(crate) fn begin(&mut self, kind: Kind, scene: &mut Scene) {
        self.wrap_up();
        self.session.run.clear_away(scene);
        self.plans.turn_the_calendar(&self.loader);
        if kind == Kind::Lobby
            && !self.store.is_new()
            && self.host.may_forget()
            && !std::mem::replace(&mut self.was_advised, true)
        {
            self.notices.tell_of_loss(words!("notice-may-vanish"));
        }
        self.session = self.plans.begin(kind, &self.flags, self.store.settings(), scene);
    }

    /// Takes in what the scripts did: it is shown, heard, felt and kept.
    pub(crate) fn end_tick(&mut self, graph: &mut Graph) -> Result<(), Words> {
        let session = &mut self.session;
        session.end_tick(graph, self.store.settings())?;
        if session.kind != Kind::Attract && !session.fast_forward {
            self.mixer.note(&session.run.board);
        }
        if matches!(session.kind, Kind::Play | Kind::Lobby) && self.store.settings().rumble {
            self.players.feel(&session.run.board.events);
        }
        session.keep_progress(&mut self.store);
        Ok(())
    }

    /// Stores the run's score and its recording, once only.
    pub(crate) fn wrap_up(&mut self) {
        if std::mem::replace(&mut self.session.wrapped_up, true) {
            return;
        }
        self.session.keep_the_end(&mut self.store, self.quitting);
        if let Some((path, replay)) = self.flags.record.as_ref().zip(self.session.replay())
            && let Err(fault) = self.host.save_recording(path, replay.encode().as_bytes())
        {
            self.notices.tell(words!("notice-no-recording", fault = fault));
        }
    }

    /// Quits, unless something could not be saved. Then it says so, and quits when it is asked again.
    pub fn ask_to_quit(&mut self) {
        self.session.keep_so_far(&mut self.store);
        if self.store.retry_saving() || std::mem::replace(&mut self.was_warned, true) {
            return self.quit();
        }
        self.notices.tell_of_loss(words!("notice-quit-unsaved"));
    }

    pub fn quit(&mut self) {
        self.quitting = true;
        self.wrap_up();
        self.store.retry_saving();
    }
}
