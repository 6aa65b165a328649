//! The game around a run: which screen is up, and what it is told each tick.
//! It needs no window, so tests can sit on the couch too.

mod clipboard;
mod curtain;
mod fetching;
mod files;
mod hands;
mod manners;
mod mouse;

mod watching;

use crate::couch::{Couch, Kind};
use crate::host::{File, Snapshot};

use crate::input::devices::Signal;
use crate::language;
use crate::screens::{self, Input, Next, Postponed, Screen};
use crate::show::Frame;
use crate::storage::Settings;
use crate::toolbox::geometry::Point;
use curtain::Curtain;
use fyrox::scene::Scene;
use manners::Manners;
use mouse::Mouse;
use watching::Watch;

pub struct App {
    pub couch: Couch,
    /// The last one is in front, and only that one gets input. There is always at least one.
    screens: Vec<Screen>,
    /// What has come from the mouse and the window since the last tick.
    input: Input,
    curtain: Curtain,
    manners: Manners,
    mouse: Mouse,
    watch: Watch,
    /// Files that were dropped on the window.
    dropped: Vec<File>,
    /// What was chosen before its files had been fetched.
    postponed: Option<Postponed>,
    /// The settings as the devices last heard them.
    applied: Settings,
    /// Grows by the game speed each tick. At 100 the scripts get a turn.
    pace: u8,
    ticks: u32,
}

impl App {
    pub(crate) fn new(couch: Couch) -> App {
        let screens = vec![Screen::for_session(&couch.session)];
        let (watch, applied) = (Watch::of(couch.flags.override_scene.clone()), couch.settings().clone());
        let (input, curtain, manners, mouse, dropped, postponed) = Default::default();
        App { couch, screens, input, curtain, manners, mouse, watch, dropped, postponed, applied, pace: 0, ticks: 0 }
    }

    pub fn screen(&self) -> &Screen {
        &self.screens[self.screens.len() - 1]
    }

    pub fn point_at(&mut self, at: Point, clicked: bool) {
        self.input.pointer = Some(at);
        self.input.clicked |= clicked && self.mouse.click(at);
    }

    /// The mouse's button came up.
    pub fn let_go(&mut self) {
        self.mouse.let_go();
    }

    /// The mouse's wheel turned this many steps downward.
    pub fn scroll(&mut self, steps: i32) {
        self.input.scrolled += steps;
    }

    pub fn drop_file(&mut self, file: File) {
        self.dropped.push(file);
    }

    pub(crate) fn signal(&mut self, signal: Signal) {
        self.input.signals.push(signal);
    }

    pub fn lose_focus(&mut self) {
        self.couch.players.devices.release_all();
        self.mouse.let_go();
        self.input.interrupted = true;
        // A phone may discard a hidden page with no more warning than this.
        self.couch.session.keep_so_far(&mut self.couch.store);
    }

    pub fn gain_focus(&mut self) {
        self.mouse.window_woke();
        self.couch.store.refresh();
    }

    /// The first half of a tick: the screen in front reads the input, and may let the scripts play.
    pub(crate) fn before_scripts(&mut self, scene: &mut Scene) {
        self.ticks += 1;
        self.couch.tick();
        self.mouse.tick();
        // Another open copy of the game can change them too.
        if self.applied != *self.couch.settings() {
            let before = std::mem::replace(&mut self.applied, self.couch.settings().clone());
            self.couch.players.devices.configure(&self.applied);
            if before.language != self.applied.language && self.applied.language != language::code() {
                self.couch.recall_language().unwrap_or_else(|fault| self.couch.notices.tell(fault));
            }
        }
        let tune = screens::tune(&self.screens).map(|tune| self.couch.session.in_season(tune));
        self.couch.mixer.fade(tune, screens::danger(&self.screens, &self.couch.session.run.board));
        match self.watch.look(&self.couch.loader, self.ticks) {
            Some(Ok(level)) => {
                self.couch.plans.level.set(level.into());
                self.go(Next::Begin(Kind::Play), scene);
            }
            Some(Err(fault)) => self.couch.notices.tell(fault),
            None => {}
        }
        if let Some(next) = self.curtain.tick() {
            self.go(next, scene);
        }
        // Input that is not polled waits, so a tap is never lost to the curtain or to a slow game.
        if self.curtain.is_closing() || !self.keep_pace() {
            return;
        }
        let mut input = self.poll();
        let front = self.screens.len() - 1;
        let next = self
            .catch_up()
            .or_else(|| files::receive(&mut self.couch, &mut self.dropped))
            .or_else(|| clipboard::receive(&mut self.couch, &self.screens[front], &mut input))
            .or_else(|| screens::interrupt(&self.screens[front], &input));
        match next.unwrap_or_else(|| self.screens[front].update(&mut self.couch, &input)) {
            Next::Stay if self.screens[front].lets_scripts_play() => {
                let Couch { session, players, store, .. } = &mut self.couch;
                session.begin_tick(input.controls, players.helpers, store.settings());
            }
            Next::Stay => self.couch.session.show.settle(),
            next if next.changes_scene() => self.curtain.close(next),
            next => self.go(next, scene),
        }
        if let Some(Screen::Menu(menu)) = self.screens.last_mut() {
            menu.refresh(&self.couch);
        }
        self.couch.players.devices.set_typing(self.screen().takes_typing());
    }

    /// The second half: takes in what the scripts did, if they played.
    pub(crate) fn after_scripts(&mut self, scene: &mut Scene) {
        if self.couch.session.run.board.ticking
            && let Err(fault) = self.couch.end_tick(&mut scene.graph)
        {
            self.go(Next::Replace(Screen::stopped(&self.couch, fault)), scene);
        }
    }

    fn keep_pace(&mut self) -> bool {
        let slowed = self.screen().lets_scripts_play() && self.couch.session.kind == Kind::Play;
        self.pace += if slowed { self.couch.store.settings().speed_percent } else { 100 };
        let due = self.pace >= 100;
        self.pace %= 100;
        due
    }

    fn poll(&mut self) -> Input {
        let mut input = std::mem::take(&mut self.input);
        let mut poll = self.couch.players.devices.poll(self.screen().lets_people_join(self.couch.session.kind));
        let repeats = poll.signals.split_off(poll.signals.len() - poll.repeats);
        input.repeats = Input { signals: repeats, ..Input::default() }.keys().collect();
        (input.controls, input.key_presses, input.touched) = (poll.controls, poll.keys, poll.touched);
        input.signals.extend(poll.signals);
        for signal in &input.signals {
            self.couch.hear(signal);
        }
        self.mouse.sift(&mut input);
        self.manners.sift(&mut input, &self.screens[self.screens.len() - 1], &self.couch.players);
        input
    }

    /// Changes screens at once.
    pub(crate) fn go(&mut self, next: Next, scene: &mut Scene) {
        let (from_a_menu, from_the_curtain) = (self.screen().is_a_menu(), next.changes_scene());
        match next {
            Next::Stay | Next::Leaf(_) => return,
            Next::OnceFetched(choice) => return self.postponed = Some(choice),
            Next::Turn(page) => {
                if let Some(Screen::Menu(menu)) = self.screens.last_mut() {
                    menu.page = page;
                }
                return;
            }
            Next::CloseThen(next) => {
                self.go(Next::Close, scene);
                return self.go(*next, scene);
            }
            Next::Page(page) => self.screens.push(Screen::menu(page, &self.couch)),
            Next::Open(screen) => self.screens.push(screen),
            Next::Close | Next::GoOn if self.screens.len() > 1 => drop(self.screens.pop()),
            Next::Close | Next::GoOn => self.go(Next::Begin(Kind::Lobby), scene),
            Next::Replace(screen) => self.screens = vec![screen],
            Next::Begin(kind) => {
                self.couch.begin(kind, scene);
                self.screens = vec![Screen::for_session(&self.couch.session)];
            }
        }
        self.postponed = None;
        let (front, devices) = (&self.screens[self.screens.len() - 1], &mut self.couch.players.devices);
        self.manners.greet(front, from_a_menu, from_the_curtain);
        self.mouse.screen_changed();
        devices.cancel_capture();
        devices.set_typing(front.takes_typing());
        // The festival and its like go by what is held, and that must not be left over from play.
        if from_the_curtain && !front.lets_scripts_play() {
            devices.release_all();
        }
    }

    pub fn paint(&self) -> Frame {
        let couch = &self.couch;
        let mut frame = couch.session.show.paint(&couch.session.run.board, couch.store.settings());
        let action = std::mem::take(&mut frame.action.quads);
        screens::paint_scenery(&self.screens, couch, &mut frame.action);
        frame.action.quads.extend(action);
        if !self.screen().lets_scripts_play() {
            frame.overlay.quads.clear();
            frame.overlay.ticks = self.ticks;
        }
        if couch.session.waits_for_a_person {
            // No round has begun that could say what time of day it is.
            frame.action.hour = couch.session.run.board.setup.phase;
        }
        screens::paint(&self.screens, couch, &mut frame.overlay);
        if matches!(self.screen(), Screen::Play(_)) {
            couch.session.show.paint_thieves_over_the_hud(&mut frame.overlay, &couch.session.run.board);
        }
        if self.screen().is_a_menu() {
            self.manners.paint(&mut frame.overlay, couch.players.people().len());
        }
        self.curtain.paint(&mut frame.overlay);
        couch.notices.paint(&mut frame.overlay);
        frame
    }

    pub fn snapshot(&self) -> Snapshot {
        let session = &self.couch.session;
        Snapshot {
            screen: self.screen().name(),
            paused: self.screens.iter().any(Screen::is_pause),
            to_beat_ml: session.to_beat_ml,
            notice: self.couch.notices.showing(),
            selected: self.screen().selected(),
            rows: self.screen().rows(),
            ..Snapshot::of_run(&session.run, &session.level)
        }
    }
}
