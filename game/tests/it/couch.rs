//! The whole game to test on, screens and all. A test sends the events that keys, pads and a mouse would.

use crate::play::assets;
use clap::Parser;
use gilrs::{Button, EventType};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use vineguard_game::app::App;
use vineguard_game::cabinet::Cabinet;
use vineguard_game::flags::PlayFlags;
use vineguard_game::headless::wait;
use vineguard_game::host::{ClipboardNews, File, Host, Snapshot};
use vineguard_game::input::devices::{KeyPress, PadInfo};
use vineguard_game::launch::Launch;
use vineguard_game::modes::Challenge;
use vineguard_game::screens::Screen;
use vineguard_game::storage::{MemoryShelf, Store};
use vineguard_game::toolbox::day::Day;
use vineguard_game::toolbox::words::Words;
use vineguard_game::toolbox::{geometry::Point, ticks};

/// A host whose files are a list in memory.
#[derive(Clone, Debug, Default)]
pub struct Drawer {
    pub saved: Rc<RefCell<Vec<File>>>,
    pub levels: Rc<RefCell<Vec<File>>>,
    pub levels_read: Rc<Cell<usize>>,
    /// Like a browser's, it then answers only with whatever news a test gives it.
    pub slow_clipboard: Rc<Cell<bool>>,
    pub news: Rc<RefCell<Option<ClipboardNews>>>,
    pub languages: Rc<RefCell<Vec<File>>>,
    /// The languages that the system asks for.
    pub locales: Rc<RefCell<Vec<String>>>,
    pub copied: Rc<RefCell<String>>,
    picked: Vec<File>,
}

pub fn file(name: &str, contents: &[u8]) -> File {
    File { name: name.to_owned(), contents: Ok(contents.to_vec()) }
}

/// As a screen shows it in English.
pub fn written(day: Day) -> String {
    day.to_string().parse::<chrono::NaiveDate>().unwrap().format("%-d %b %Y").to_string()
}

impl Host for Drawer {
    fn can_quit(&self) -> bool {
        true
    }

    fn save_file(&mut self, name: &str, contents: &[u8]) -> Result<Words, Words> {
        self.saved.borrow_mut().push(file(name, contents));
        Ok(format!("Saved as {name}").into())
    }

    fn ask_for_backups(&mut self) -> Option<Words> {
        self.picked = self.saved.borrow().clone();
        None
    }

    fn take_files(&mut self) -> Vec<File> {
        std::mem::take(&mut self.picked)
    }

    fn clipboard_answers_later(&self) -> bool {
        self.slow_clipboard.get()
    }

    fn take_clipboard_news(&mut self) -> Option<ClipboardNews> {
        self.news.take()
    }

    fn copy(&mut self, text: &str) -> bool {
        self.copied.replace(text.to_owned());
        true
    }

    fn paste(&mut self) -> Option<String> {
        Some(self.copied.borrow().clone())
    }

    fn wanted_languages(&self) -> Vec<String> {
        self.locales.borrow().clone()
    }

    fn languages(&self) -> Vec<File> {
        self.languages.borrow().clone()
    }

    fn keep_language(&mut self, name: &str, text: &str) -> Result<(), Words> {
        self.languages.borrow_mut().retain(|file| file.name != name);
        self.languages.borrow_mut().push(file(name, text.as_bytes()));
        Ok(())
    }

    fn level_names(&self) -> Vec<String> {
        self.levels.borrow().iter().map(|file| file.name.clone()).collect()
    }

    fn level(&self, name: &str) -> File {
        self.levels_read.set(self.levels_read.get() + 1);
        self.levels.borrow().iter().find(|file| file.name == name).unwrap().clone()
    }

    fn keep_level(&mut self, name: &str, contents: &[u8]) -> Result<(), Words> {
        self.levels.borrow_mut().push(file(name, contents));
        Ok(())
    }

    fn remove_level(&mut self, name: &str) -> Result<Words, Words> {
        self.levels.borrow_mut().retain(|file| file.name != name);
        Ok("".into())
    }
}

/// What someone has in their hands.
#[derive(Clone, Copy, Debug)]
pub enum Hands {
    Keys(usize),
    Pad(usize),
}

pub const ARROWS: Hands = Hands::Keys(0);
pub const WASD: Hands = Hands::Keys(1);
pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;
pub const JUMP: usize = 2;
pub const DOWN: usize = 3;
/// What a question asks of someone who has only their four controls.
pub const COMBINATION: [usize; 5] = [LEFT, DOWN, DOWN, RIGHT, LEFT];
/// Pads from this number on are arcade sticks that gilrs does not know.
pub const ARCADE: usize = 8;

pub struct Visit {
    pub game: Cabinet,
    pub shelf: MemoryShelf,
    pub drawer: Drawer,
}

impl Visit {
    /// `flags` as on the command line.
    pub fn new(flags: &str) -> Visit {
        Visit::with(flags, MemoryShelf::default(), Drawer::default())
    }

    /// The game is started again, with what the last visit stored.
    pub fn again(&self) -> Visit {
        Visit::with("", self.shelf.clone(), self.drawer.clone())
    }

    pub fn with(flags: &str, shelf: MemoryShelf, drawer: Drawer) -> Visit {
        Visit::try_with(flags, shelf, drawer).unwrap()
    }

    pub fn try_with(flags: &str, shelf: MemoryShelf, drawer: Drawer) -> Result<Visit, Words> {
        let flags = PlayFlags::parse_from(["vineguard"].into_iter().chain(flags.split_whitespace()));
        let (store, host) = (Store::open(Box::new(shelf.clone())), Box::new(drawer.clone()));
        let game = wait(Launch { flags, assets: assets(), store, host, replay: None }.headless())?;
        let mut visit = Visit { game, shelf, drawer };
        visit.wait(0.1);
        Ok(visit)
    }

    pub fn app(&mut self) -> &mut App {
        &mut self.game.app
    }

    pub fn state(&mut self) -> Snapshot {
        self.app().snapshot()
    }

    pub fn challenge(&self) -> Option<Challenge> {
        self.game.app.couch.session.challenge(&self.game.app.couch.store)
    }

    pub fn drop_files(&mut self, files: impl IntoIterator<Item = File>) {
        files.into_iter().for_each(|file| self.app().drop_file(file));
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| self.game.tick());
    }

    /// Plays until `done`, which is asked before each tick and may press buttons too.
    #[track_caller]
    pub fn until(&mut self, mut done: impl FnMut(&mut Visit) -> bool) {
        for _ in 0..ticks(1800.0) {
            if done(self) {
                return;
            }
            self.game.tick();
        }
        panic!("it never happened; the screen is {}", self.state().screen);
    }

    /// Waits for a screen, and then until it listens.
    #[track_caller]
    pub fn reach(&mut self, screen: &str) {
        self.until(|visit| visit.app().screen().name() == screen);
        self.wait(1.1);
    }

    pub fn key(&mut self, code: &str, pressed: bool, text: Option<&str>) {
        let press = KeyPress { code: code.to_owned(), pressed, repeat: false, text: text.map(str::to_owned) };
        self.app().couch.players.devices.key(press);
    }

    pub fn tap_key(&mut self, code: &str) {
        self.key(code, true, None);
        self.key(code, false, None);
        self.wait(0.05);
    }

    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.key("KeyX", true, Some(&letter.to_string()));
            self.key("KeyX", false, None);
        }
        self.wait(0.05);
    }

    pub fn pad(&mut self, id: usize, event: EventType) {
        let info = PadInfo { name: if id < ARCADE { "Pad" } else { "Arcade" }.to_owned(), mapped: id < ARCADE };
        self.app().couch.players.devices.pad(id, &info, event);
    }

    pub fn pad_button(&mut self, id: usize, button: Button, pressed: bool) {
        let (named, code) = (if id < ARCADE { button } else { Button::Unknown }, button.to_nec().unwrap());
        self.pad(
            id,
            if pressed { EventType::ButtonPressed(named, code) } else { EventType::ButtonReleased(named, code) },
        );
    }

    /// Presses or lets go of one of the four controls.
    pub fn hold(&mut self, hands: Hands, control: usize, pressed: bool) {
        match hands {
            Hands::Keys(set) => {
                let code = self.app().couch.settings().keys[set][control].clone();
                self.key(&code, pressed, None);
            }
            Hands::Pad(id) => {
                let button = [Button::DPadLeft, Button::DPadRight, Button::South, Button::DPadDown][control];
                self.pad_button(id, button, pressed);
            }
        }
    }

    pub fn tap(&mut self, hands: Hands, control: usize) {
        self.hold(hands, control, true);
        self.hold(hands, control, false);
        self.wait(0.05);
    }

    /// Stands still and holds down, which opens the menu in the lobby and in play.
    #[track_caller]
    pub fn open_menu(&mut self, hands: Hands) {
        self.hold(hands, DOWN, true);
        self.until(|visit| matches!(visit.app().screen(), Screen::Menu(_)));
        self.hold(hands, DOWN, false);
    }

    pub fn selected(&mut self) -> Option<String> {
        let Screen::Menu(menu) = self.app().screen() else { return None };
        Some(menu.selected().name.clone())
    }

    #[track_caller]
    pub fn choose(&mut self, hands: Hands, label: &str) {
        self.go_to(hands, label);
        self.tap(hands, RIGHT);
        // Long enough for the curtain, and for a question to begin listening.
        self.wait(0.5);
    }

    /// Says yes to the question that is on screen, with four controls alone.
    #[track_caller]
    pub fn confirm(&mut self, hands: Hands) {
        self.wait(0.5);
        [DOWN, RIGHT].into_iter().for_each(|control| self.tap(hands, control));
        assert!(self.text().contains("←\n↓\n↓\n→\n←"), "nothing is being asked:\n{}", self.text());
        COMBINATION.into_iter().for_each(|control| self.tap(hands, control));
        self.wait(0.3);
    }

    /// Chooses a row that asks first, and says yes.
    #[track_caller]
    pub fn insist(&mut self, hands: Hands, label: &str) {
        self.choose(hands, label);
        self.confirm(hands);
    }

    pub fn click_at(&mut self, at: Point) {
        self.app().point_at(at, true);
        self.wait(0.05);
        self.app().let_go();
    }

    /// The middle of the first line on screen that holds this text.
    #[track_caller]
    pub fn place_of(&mut self, text: &str) -> Point {
        self.app().paint().overlay.lines.iter().find(|(line, _)| line.contains(text)).expect(text).1.centre()
    }

    /// Every line of text on screen.
    pub fn text(&mut self) -> String {
        self.app().paint().overlay.lines.into_iter().map(|(line, _)| line + "\n").collect()
    }

    /// Someone joins and leaves the work to three helpers, until there is juice in the jar.
    pub fn with_juice(flags: &str) -> Visit {
        let mut visit = Visit::new(&format!("--bots 3 --seed 1 {flags}"));
        visit.tap(ARROWS, LEFT);
        visit.tap_key("Enter");
        visit.reach("play");
        visit.until(|visit| visit.game.run().report.juice_ml > 0);
        visit
    }

    /// Skips the awards, leaves the sign to the dice, and waits for the next round.
    #[track_caller]
    pub fn leave_the_festival(&mut self) {
        for _ in 0..2 {
            self.tap_key("Enter");
            self.wait(0.6);
        }
        self.reach("play");
    }

    /// Takes a menu that someone else has left alone.
    pub fn take_the_menu(&mut self, hands: Hands) {
        self.hold(hands, DOWN, true);
        self.wait(1.0);
        self.hold(hands, DOWN, false);
        self.wait(0.1);
        if self.text().contains("←\n↓\n↓\n→\n←") {
            COMBINATION.into_iter().for_each(|control| self.tap(hands, control));
        }
    }

    pub fn end_the_run(&mut self) {
        self.tap_key("Escape");
        self.insist(ARROWS, "End the run");
        self.reach("gameover");
    }
}
