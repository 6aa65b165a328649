//! The title is a playable lobby: join, fool around at the practice press, and go through a door when everyone is ready.

use super::doors::{Door, Doors};
use super::lessons::Learnt;
use super::pages::languages;
use super::play::LongPress;
use super::taps::Taps;
use super::verses::VERSES;
use super::{Input, Next, Page, finery, frame, key_strip, little_stand, mode_signs, wording, year};
use crate::couch::{Couch, Kind, Players};
use crate::input::devices::MenuKey;
use crate::language::say;
use crate::run::Mode;
use crate::show::sound::Sound;
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::controls::Controls;
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};
use crate::toolbox::{Ink, ticks};

const MIDDLE: f32 = SCREEN_WIDTH / 2.0;
/// Under the verse: what a link, a file or a flag has brought.
const COMING: Area = Area::new(MIDDLE - 150.0, 150.0, 300.0, 44.0);
/// Left alone this long, bots play. It waits longer if anyone has joined.
const ATTRACT_AFTER_S: f32 = 20.0;

#[derive(Debug, Default)]
pub struct Title {
    idle_ticks: u32,
    long_press: LongPress,
    taps: Taps,
    doors: Doors,
    learnt: Learnt,
    hint_ticks: u32,
}

/// The way to the menu, in the corner, and its words.
fn menu_sign(couch: &Couch) -> (Area, String) {
    let devices = &couch.players.devices;
    let words = match devices.connected_pads().is_empty() {
        _ if devices.is_by_touch() => say!("title-menu-touch"),
        true => say!("title-menu-key"),
        false => say!("title-menu-held"),
    };
    let words = if couch.store.saved_runs().is_empty() { words } else { format!("{words} / {}", say!("continue")) };
    let words = Font::Small.shorten(&words, 150.0);
    (Area::new(2.0, 2.0, Font::Small.width(&words) + 30.0, 20.0), words)
}

impl Title {
    pub(crate) fn update(&mut self, couch: &mut Couch, input: &Input) -> Next {
        let touched = input.touched
            || !input.signals.is_empty()
            || input.clicked
            || input.controls.iter().flatten().any(|held| *held != Controls::NONE);
        if couch.session.kind == Kind::Attract {
            let done = touched || couch.session.run.is_over();
            return if done { Next::Begin(Kind::Lobby) } else { Next::Stay };
        }
        self.idle_ticks = if touched { 0 } else { self.idle_ticks + 1 };
        self.learnt.note(&couch.session.run.tallies);
        let tapped = self.taps.update(input);
        if finery::try_on_hats(&mut couch.store, &couch.session.run.board.view, &tapped) {
            couch.mixer.play(Sound::Hat);
        }
        little_stand::update(couch, &tapped);
        self.hint_ticks =
            if key_strip::is_crowded(&couch.players) { ticks(4.0) } else { self.hint_ticks.saturating_sub(1) };
        let clicked = |area: Area| input.clicked && input.pointer.is_some_and(|at| area.contains(at));
        let (people, view) = (couch.players.people(), &couch.session.run.board.view);
        let patience = ATTRACT_AFTER_S * if people.is_empty() { 1.0 } else { 4.0 };
        let takes_it_up = clicked(COMING) && mode_signs::coming(&couch.plans, &couch.store).is_some();
        if let Some(door) = self.doors.update(&people, view, input).or(takes_it_up.then_some(Door::Harvest)) {
            couch.mixer.play(Sound::MenuPick);
            if door == Door::Harvest { year::begin_what_is_chosen(couch) } else { year::enter(couch) }
        } else if self.long_press.update(input, view) || input.pressed(MenuKey::Back) || clicked(menu_sign(couch).0) {
            Next::Page(Page::Main)
        } else if clicked(languages::sign()) {
            languages::open(couch)
        } else if self.idle_ticks > ticks(patience) {
            Next::Begin(Kind::Attract)
        } else {
            Next::Stay
        }
    }

    /// What stands behind the villagers, and so never covers one.
    pub(crate) fn paint_scenery(&self, couch: &Couch, painter: &mut Painter) {
        finery::paint_trimmings(&couch.store, painter);
        little_stand::paint(painter);
        let brought = (!couch.plans.is_untouched())
            .then(|| couch.plans.coming_level())
            .filter(|level| level.opens_in_the_year() && couch.plans.outing.mode == Mode::Year);
        self.doors.paint(&couch.players, couch.store.is_new(), brought.map(|level| level.whole_title()), painter);
        self.learnt.paint_the_next(&couch.session.run, painter);
    }

    pub(crate) fn paint(&self, couch: &Couch, painter: &mut Painter) {
        let bob = [0.0, 1.0, 2.0, 1.0][painter.ticks as usize / 24 % 4];
        painter.sprite("logo", point(MIDDLE, 50.0 + bob));
        if couch.session.kind == Kind::Attract {
            let line = wording::keys_or_touch(&couch.players.devices, say!("title-press-any"), say!("touch-title-any"));
            return painter.caption(&line, point(MIDDLE, 110.0), Font::Big);
        }
        if couch.settings().verses {
            VERSES[0].paint_in(painter, 98.0, 316.0, painter.font());
        }
        if let Some((name, about)) = mode_signs::coming(&couch.plans, &couch.store) {
            paint_coming(&name, &about, &couch.players, painter);
        }
        if self.hint_ticks > 0 {
            painter.caption_within(&say!("title-ghosting"), point(MIDDLE, 210.0), 480.0, Font::Small);
        }
        let (sign, words) = menu_sign(couch);
        painter.fill("panel_dark", sign);
        painter.sprite("icon_gear", point(sign.left + 12.0, sign.centre().y));
        painter.text(&words, point(sign.left + 23.0, sign.top + 13.0), Style::new(Font::Small, Ink::CREAM));
        languages::paint_sign(painter);
        let (people, view) = (couch.players.people(), &couch.session.run.board.view);
        finery::paint_hint(&couch.store, &people, view, painter);
        little_stand::paint_hint(&people, view, painter);
        self.long_press.paint(painter, view);
        key_strip::paint(painter, &couch.players);
    }
}

fn paint_coming(name: &str, about: &str, players: &Players, painter: &mut Painter) {
    frame::paint_plaque(painter, COMING);
    let enter = wording::enter(&players.devices);
    let (left, key_left) = (COMING.left + 26.0, COMING.right - 26.0 - key_strip::key_width(&enter));
    painter.text_within(name, point(left, COMING.top + 20.0), key_left - left - 6.0, Style::new(Font::Big, Ink::CREAM));
    painter.text_within(
        about,
        point(left, COMING.top + 34.0),
        key_left - left - 6.0,
        Style::new(Font::Small, Ink::GOLD),
    );
    key_strip::paint_key(painter, &enter, point(key_left, COMING.top + 14.0), false);
}
