//! The title is a playable lobby: join, fool around at the practice press, and begin when everyone is ready.

use super::pages::languages;
use super::play::LongPress;
use super::verses::VERSES;
use super::year::gates::{Gates, Way};
use super::{Input, Next, Page, finery, key_strip, lessons, little_stand, mode_signs, wording};
use crate::couch::{Couch, Kind};
use crate::input::devices::MenuKey;
use crate::language::say;
use crate::show::Font;
use crate::show::sound::Sound;
use crate::sprites::Painter;
use crate::toolbox::controls::Controls;
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};
use crate::toolbox::ticks;

const MIDDLE: f32 = SCREEN_WIDTH / 2.0;
const MENU: Area = Area::new(MIDDLE - 130.0, 193.0, 260.0, 22.0);
/// Left alone this long, bots play. It waits longer if anyone has joined.
const ATTRACT_AFTER_S: f32 = 20.0;

#[derive(Debug, Default)]
pub struct Title {
    idle_ticks: u32,
    long_press: LongPress,
    gates: Gates,
    hint_ticks: u32,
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
        if finery::try_on_hats(&mut couch.store, &couch.session.run.board.view, input) {
            couch.mixer.play(Sound::Hat);
        }
        little_stand::update(couch, input);
        self.hint_ticks = self.hint_ticks.saturating_sub(1);
        if key_strip::is_crowded(&couch.players) {
            self.hint_ticks = ticks(4.0);
        }
        let clicked = |area: Area| input.clicked && input.pointer.is_some_and(|at| area.contains(at));
        let patience = ATTRACT_AFTER_S * if couch.players.people().is_empty() { 1.0 } else { 4.0 };
        if let Some(way) = self.gates.update(&couch.session.run.board.view, input) {
            couch.mixer.play(Sound::MenuPick);
            match way {
                Way::Harvest => Next::Begin(Kind::Play),
                Way::Year => super::year::open_the_map(couch),
            }
        } else if self.long_press.update(input, &couch.session.run.board.view)
            || input.pressed(MenuKey::Back)
            || clicked(MENU)
        {
            Next::Page(Page::Main)
        } else if clicked(languages::sign()) {
            languages::open(couch)
        } else if self.idle_ticks > ticks(patience) {
            Next::Begin(Kind::Attract)
        } else {
            Next::Stay
        }
    }

    pub(crate) fn paint(&self, couch: &Couch, painter: &mut Painter) {
        let bob = [0.0, 1.0, 2.0, 1.0][painter.ticks as usize / 24 % 4];
        painter.sprite("logo", point(MIDDLE, 50.0 + bob));
        if couch.session.kind == Kind::Attract {
            let line = wording::keys_or_touch(&couch.players.devices, say!("title-press-any"), say!("touch-title-any"));
            return painter.caption(&line, point(MIDDLE, 344.0), Font::Big);
        }
        if couch.settings().verses {
            VERSES[0].paint_in(painter, 98.0, 316.0, painter.font());
        }
        let view = &couch.session.run.board.view;
        self.gates.paint(&couch.players, view, painter);
        let menu = wording::keys_or_touch(&couch.players.devices, say!("title-menu"), say!("touch-title-menu"));
        let line = if self.hint_ticks > 0 { say!("title-ghosting") } else { menu };
        painter.caption_within(
            &line,
            MENU.centre(),
            480.0,
            if self.hint_ticks > 0 { Font::Small } else { painter.font() },
        );
        mode_signs::paint_in_lobby(&couch.plans, &couch.store, painter);
        languages::paint_sign(painter);
        lessons::paint(painter, &couch.session.run);
        finery::paint_hint(&couch.store, &couch.players.people(), view, painter);
        little_stand::paint_hint(&couch.players.people(), view, painter);
        if !self.gates.is_held() {
            self.long_press.paint(painter, view);
        }
        key_strip::paint(painter, &couch.players);
    }
}
