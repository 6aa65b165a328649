//! Everything that the screens share: the people and their devices, the store, and the run on screen.

mod between_rounds;
mod files;
mod first_files;
mod keeping;
mod languages;
mod levels;
mod music;
mod notices;
mod outing;
mod roll;
mod seating;
mod session;
mod table;
mod year;

pub(crate) use first_files::first_files;
pub(crate) use languages::Offered;
pub use outing::Outing;
pub use session::{Kind, Session};
pub use table::TableChoice;
pub(crate) use year::{PLACES, Season, Stop};

use crate::flags::PlayFlags;
use crate::host::{File, Host};
use crate::input::devices::{Devices, Signal};
use crate::input::replay::{Playback, Replay};
use crate::level::{FIRST_LEVEL, Level, Loader};
use crate::run::{MAX_START_PHASE, Setup, What};
use crate::show::{GifMaker, Show, moments::Moments, sound::Mixer};
use crate::storage::{Settings, Store};
use crate::toolbox::controls::{Controls, SEATS};
use fyrox::scene::{Scene, graph::Graph};
use notices::Notices;
use outing::new_seed;
use std::rc::Rc;

/// It gains no more fields. What only one page needs, that page keeps.
#[derive(Debug)]
pub struct Couch {
    pub store: Store,
    pub devices: Devices,
    pub host: Box<dyn Host>,
    /// It opens levels in the edition that the flags asked for, or else the newest.
    pub loader: Loader,
    pub flags: PlayFlags,
    /// The level that the next run is played on.
    pub level: Rc<Level>,
    /// The coming run. Every way of starting one reads this.
    pub outing: Outing,
    /// The one that a menu is showing.
    pub offer: Outing,
    pub session: Session,
    /// The replay that is watched next, and its level.
    pub to_watch: Option<(Replay, Rc<Level>)>,
    /// A person may be sitting in a helper's seat. The helper returns when they leave.
    pub helpers: [bool; SEATS],
    /// The seat that last worked a menu, unless that was done with Enter or the mouse.
    pub steering: Option<usize>,
    pub table: TableChoice,
    pub show: Show,
    pub moments: Moments,
    /// How many ticks into its instant replay the best moment is.
    pub playhead: u32,
    /// The GIF that is being written.
    pub gif: Option<GifMaker>,
    pub mixer: Mixer,
    pub notices: Notices,
    /// Files that were dropped on the window.
    pub dropped: Vec<File>,
    /// Seats whose pads should rumble now, and how hard.
    pub rumbles: Vec<(usize, f32)>,
    /// The window plays several ticks for each real one.
    pub fast_forward: bool,
    pub quitting: bool,
    lobby: Rc<Level>,
    /// What the flags asked for. The lobby always goes back to it.
    usual_outing: Outing,
}

impl Couch {
    /// Starts in the lobby.
    pub fn new(
        flags: PlayFlags,
        store: Store,
        host: Box<dyn Host>,
        loader: Loader,
        scene: &mut Scene,
    ) -> Result<Couch, String> {
        let loader = loader.in_edition(flags.edition.unwrap_or(loader.newest_edition()))?;
        let wanted = flags.level.clone().or(flags.override_scene.clone());
        let (level, lobby) =
            (Rc::new(loader.level(wanted.as_deref().unwrap_or(FIRST_LEVEL))?), Rc::new(loader.lobby()?));
        let usual_outing = Outing::from_flags(&flags, &loader)?;
        let mut couch = Couch {
            outing: usual_outing.clone(),
            offer: Outing::default(),
            devices: Devices::new(store.settings()),
            session: Session::new(Kind::Lobby, lobby.clone(), Setup::default(), scene),
            to_watch: None,
            helpers: [false; SEATS],
            steering: None,
            table: TableChoice::default(),
            show: Show::default(),
            moments: Moments::default(),
            playhead: 0,
            gif: None,
            mixer: Mixer::default(),
            notices: Notices::default(),
            dropped: Vec::new(),
            rumbles: Vec::new(),
            fast_forward: false,
            quitting: false,
            store,
            host,
            loader,
            flags,
            level,
            lobby,
            usual_outing,
        };
        couch.recall_language()?;
        (0..couch.flags.bots.unwrap_or(0)).for_each(|_| couch.change_helpers(1));
        if wanted.is_none() {
            couch.recall_level();
        }
        Ok(couch)
    }

    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let mut changed = self.settings().clone();
        let result = change(&mut changed);
        self.store.change_settings(|settings| *settings = changed);
        self.devices.configure(self.store.settings());
        result
    }

    pub(crate) fn hear(&mut self, signal: &Signal) {
        match signal {
            Signal::Joined { seat } => self.session.welcome(*seat),
            Signal::Notice(notice) => self.notices.tell(notice),
            _ => {}
        }
    }

    pub(crate) fn tick(&mut self) {
        // These are about what was done in the last tick, so they join the notices of that tick.
        for notice in self.store.take_notices() {
            self.notices.tell(notice);
        }
        self.notices.tick();
        self.playhead = self.playhead.wrapping_add(1);
        self.work_on_the_gif();
        if self.session.kind == Kind::Lobby {
            self.turn_the_calendar();
        }
    }

    /// Ends the run on screen and begins another.
    pub(crate) fn begin(&mut self, kind: Kind, scene: &mut Scene) {
        self.wrap_up();
        self.session.run.clear_away(scene);
        (self.moments, self.fast_forward) = Default::default();
        self.session = match (kind, self.to_watch.take()) {
            (Kind::Replay, Some((replay, level))) => {
                let mut session = Session::new(kind, level, replay.setup.clone(), scene);
                session.playback = Some(Playback::new(replay));
                session
            }
            (Kind::Play, _) => self.new_play(scene),
            (Kind::Attract, _) => {
                Session::new(kind, self.level.clone(), Setup { seed: new_seed(), phase: 3, ..Setup::default() }, scene)
            }
            _ => {
                self.outing = self.usual_outing.clone();
                Session::new(Kind::Lobby, self.lobby.clone(), Setup::default(), scene)
            }
        };
        self.show = Show::of(&self.session.level);
    }

    /// The highest phase that a run on the chosen level may start from.
    pub fn phase_reached(&self) -> u32 {
        // The first release kept an added level's phase under its plain name.
        let names = [self.level.score_name(), self.level.plain_name()];
        let reached = names.iter().filter_map(|name| self.settings().phases_reached.get(name)).max();
        reached.copied().unwrap_or(1).clamp(1, MAX_START_PHASE)
    }

    pub(crate) fn begin_tick(&mut self, people: [Option<Controls>; SEATS]) {
        self.session.waits_for_a_person &= people.iter().all(Option::is_none);
        if self.session.waits_for_a_person {
            return;
        }
        self.session.begin_tick(people, self.helpers);
        let settings = self.store.settings();
        let hopping = (0..SEATS).any(|seat| self.session.roll.counts(seat) && settings.hold_to_hop[seat]);
        self.session.assisted |= hopping || settings.speed_percent < 100;
    }

    pub(crate) fn end_tick(&mut self, graph: &Graph) -> Result<(), String> {
        self.session.end_tick(graph)?;
        let board = &self.session.run.board;
        self.show.note(board, self.store.settings());
        if self.session.kind != Kind::Attract && !self.fast_forward {
            self.mixer.note(board);
        }
        let felt = board.events.iter().filter_map(|event| match event.what {
            What::Stroke { seat, juice_ml: 1.., streak } => Some((seat, if streak > 0 { 0.7 } else { 0.35 })),
            What::Scared { seat, .. } => Some((seat, 0.5)),
            _ => None,
        });
        let playing = matches!(self.session.kind, Kind::Play | Kind::Lobby);
        self.rumbles = felt.filter(|_| playing && self.store.settings().rumble).collect();
        if self.session.kind == Kind::Play {
            self.moments.note(board, || self.show.paint(board, self.store.settings()));
            self.moments.note_scenery(graph, &self.session.level);
        }
        self.keep_progress();
        Ok(())
    }
}
