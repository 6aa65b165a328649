//! The title is a playable lobby: join, fool around at the practice press, and begin when everyone is ready.

use super::play::LongPress;
use super::verses::VERSES;
use super::{Input, Next, Page, finery, frame, key_strip, mode_signs};
use crate::couch::{Couch, Kind};
use crate::input::Controls;
use crate::input::devices::MenuKey;
use crate::run::View;
use crate::scripts::Ripeness;
use crate::show::{Font, Ink, Painter, Style, sound::Sound, villagers};
use crate::toolbox::geometry::{Area, Point, SCREEN_WIDTH, cheapest, point};
use crate::toolbox::ticks;

const MIDDLE: f32 = SCREEN_WIDTH / 2.0;
const START: Area = Area::new(MIDDLE - 110.0, 150.0, 220.0, 26.0);
const MENU: Area = Area::new(MIDDLE - 130.0, 180.0, 260.0, 22.0);
/// Left alone this long, bots play. It waits longer if anyone has joined.
const ATTRACT_AFTER_S: f32 = 20.0;
const GHOSTING_HINT: &str = "A held key stays dark? Choose other keys in the menu, or use a pad.";

#[derive(Debug, Default)]
pub struct Title {
    idle_ticks: u32,
    long_press: LongPress,
    hint_ticks: u32,
}

impl Title {
    pub fn update(&mut self, couch: &mut Couch, input: &Input) -> Next {
        let touched = input.touched
            || !input.signals.is_empty()
            || input.clicked
            || input.controls.iter().flatten().any(|held| *held != Controls::NONE);
        if couch.session.kind == Kind::Attract {
            let done = touched || couch.session.run.is_over();
            return if done { Next::Begin(Kind::Lobby) } else { Next::Stay };
        }
        self.idle_ticks = if touched { 0 } else { self.idle_ticks + 1 };
        finery::try_on_hats(couch, input);
        self.hint_ticks = self.hint_ticks.saturating_sub(1);
        if key_strip::is_crowded(couch) {
            self.hint_ticks = ticks(4.0);
        }
        let clicked = |area: Area| input.clicked && input.pointer.is_some_and(|at| area.contains(at));
        let patience = ATTRACT_AFTER_S * if couch.people().is_empty() { 1.0 } else { 4.0 };
        if input.pressed(MenuKey::Pick) || clicked(START) {
            couch.mixer.play(Sound::MenuPick);
            Next::Begin(Kind::Play)
        } else if self.long_press.update(input, &couch.session.run.board.view)
            || input.pressed(MenuKey::Back)
            || clicked(MENU)
        {
            Next::page(Page::Main)
        } else if self.idle_ticks > ticks(patience) {
            Next::Begin(Kind::Attract)
        } else {
            Next::Stay
        }
    }

    pub fn paint(&self, couch: &Couch, painter: &mut Painter) {
        let bob = [0.0, 1.0, 2.0, 1.0][painter.ticks as usize / 24 % 4];
        painter.sprite("logo", point(MIDDLE, 50.0 + bob));
        let big = Style::new(Font::Big, Ink::CREAM).centred();
        if couch.session.kind == Kind::Attract {
            return painter.caption("Press any key or button to play", point(MIDDLE, 344.0), Font::Big);
        }
        if couch.settings().verses {
            VERSES[0].paint(painter, 98.0, 300.0);
        }
        let view = &couch.session.run.board.view;
        frame::paint_sprigs(painter, START.centre(), START.width() - 4.0);
        painter.fill("ribbon", START);
        let start = if couch.devices.connected_pads().is_empty() { "Enter to begin" } else { "Enter or Start" };
        painter.text(start, point(MIDDLE, START.top + 17.0), big);
        let line = if self.hint_ticks > 0 { GHOSTING_HINT } else { "Esc or hold ↓: helpers, levels, options" };
        painter.caption(
            line,
            MENU.centre(),
            if self.hint_ticks > 0 { Font::Small } else { Font::body(couch.settings()) },
        );
        mode_signs::paint_in_lobby(couch, painter);
        paint_lesson(painter, view);
        finery::paint_hint(couch, painter);
        self.long_press.paint(painter, view);
        key_strip::paint(painter, couch);
    }
}

/// A bubble of pictures that shows the next thing to do: pick, load or pump.
fn paint_lesson(painter: &mut Painter, view: &View) {
    let Some(learner) = view.players.first().filter(|_| view.is_playing()) else { return };
    let swing = (painter.ticks % 60) as f32 / 60.0;
    let who = |pose: &str| villagers::sprite(learner.seat, pose);
    if let Some(piston) = view.pistons.iter().find(|piston| piston.up && view.press.vat_ml > 0) {
        let side = if piston.at.x < view.press.at.x { -1.0 } else { 1.0 };
        let floor = paint_bubble(painter, piston.at.moved(side * 48.0, -48.0));
        let (height, sunk) = (56.0 * swing * (1.0 - swing), if swing < 0.2 { 4.0 } else { 0.0 });
        painter.clipped(Area::standing_at(floor, 40.0, 12.0), |painter| {
            painter.sprite("piston", floor.moved(0.0, sunk - 8.0))
        });
        painter.sprite(&who(if swing < 0.5 { "rise" } else { "fall" }), floor.moved(0.0, sunk - 8.0 - height));
    } else if view.players.iter().any(|player| player.carrying.is_some()) {
        let floor = paint_bubble(painter, view.press.vat().moved(-48.0, -62.0));
        painter.sprite("ripe", floor.moved(0.0, -42.0 + 22.0 * swing));
        painter.clipped(Area::standing_at(floor, 52.0, 40.0), |painter| painter.sprite("vat", floor.moved(0.0, 14.0)));
    } else {
        let ripe = view.fruit.iter().filter(|fruit| fruit.cluster.ripeness == Ripeness::Ripe);
        let Some(fruit) = cheapest(ripe, |fruit| fruit.at.distance(learner.at)) else { return };
        // Down on the ground, a bubble over the fruit would hide the vine on the ledge above.
        let floor = if fruit.at.y > view.press.at.y - 48.0 {
            paint_bubble_beside(painter, fruit.at)
        } else {
            paint_bubble(painter, point(fruit.at.x.clamp(34.0, SCREEN_WIDTH - 34.0), fruit.at.y - 26.0))
        };
        let picked = swing > 0.6;
        let runner = floor.moved(-16.0 + 32.0 * swing.min(0.6), 0.0);
        painter.sprite(&who(if picked { "carry_idle" } else { "run" }), runner);
        painter.sprite("ripe", if picked { runner.moved(0.0, -33.0) } else { floor.moved(14.0, -18.0) });
    }
}

/// Returns the middle of the bubble's floor.
fn paint_bubble(painter: &mut Painter, tip: Point) -> Point {
    let bottom = tip.moved(0.0, -4.0).rounded();
    let floor = paint_little_stage(painter, bottom);
    painter.sprite("bubble_tail", bottom.moved(0.0, -1.0));
    floor
}

/// On the side that is nearer the edge of the screen.
fn paint_bubble_beside(painter: &mut Painter, fruit: Point) -> Point {
    let side = (fruit.x - MIDDLE).signum();
    let bottom = fruit.moved(side * 54.0, 8.0).rounded();
    let floor = paint_little_stage(painter, bottom);
    painter.pose("bubble_tail_side", bottom.moved(-side * 29.0, -12.0), 0, side > 0.0);
    floor
}

/// A bubble with sky and grass in it, so that its figures have something to stand on.
fn paint_little_stage(painter: &mut Painter, bottom: Point) -> Point {
    let (bubble, floor) = (Area::standing_at(bottom, 60.0, 60.0), bottom.moved(0.0, -6.0));
    let window = bubble.grown(-3.0);
    painter.fill("bubble", bubble);
    painter.rectangle(window, Ink::SKY);
    painter.rectangle(Area { top: floor.y, ..window }, Ink::LEAF);
    floor
}
