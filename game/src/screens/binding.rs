//! Waits for a new key, or for a pad's four controls one after another, and its Start if we do not know that.

use super::question::Question;
use super::{Input, Next, frame, key_strip, pictures, wording};
use crate::couch::Couch;
use crate::input::devices::{self, BUTTON_NAMES, Calibration, Captured, Signal};
use crate::language::say;
use crate::show::sound::Sound;
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::geometry::{Area, Point, point};
use crate::toolbox::words::{Words, words};
use crate::toolbox::{Ink, TICKS_PER_SECOND, ticks};
use std::cmp::Ordering;

const PANEL: Area = Area::new(120.0, 110.0, 400.0, 120.0);
/// It gives up by itself, for someone who has no Esc key.
const PATIENCE_S: f32 = 10.0;

const JUMP: usize = 2;

enum Wanted {
    Key { set: usize, button: usize },
    Pad { name: String, calibration: Calibration },
}

pub struct Binding {
    wanted: Wanted,
    ticks_left: u32,
}

impl Binding {
    pub(crate) fn key(set: usize, button: usize) -> Binding {
        Binding { wanted: Wanted::Key { set, button }, ticks_left: ticks(PATIENCE_S) }
    }

    pub(crate) fn pad(name: &str) -> Binding {
        Binding {
            wanted: Wanted::Pad { name: name.to_owned(), calibration: Calibration::new(name) },
            ticks_left: ticks(PATIENCE_S),
        }
    }

    pub(crate) fn update(&mut self, couch: &mut Couch, input: &Input) -> Next {
        self.ticks_left -= 1;
        for signal in &input.signals {
            let Signal::Captured(captured) = signal else { continue };
            self.ticks_left = ticks(PATIENCE_S);
            couch.notices.withdraw();
            match self.take(couch, captured) {
                Ok(Next::Stay) => couch.mixer.play(Sound::MenuPick),
                Ok(next) => return next,
                Err(refusal) => couch.notices.tell(refusal),
            }
        }
        if !couch.players.devices.is_capturing() {
            couch.players.devices.capture();
        }
        if self.ticks_left == 0 || input.clicked { Next::Close } else { Next::Stay }
    }

    fn take(&mut self, couch: &mut Couch, captured: &Captured) -> Result<Next, Words> {
        match (&mut self.wanted, captured) {
            (Wanted::Key { set, button }, Captured::Key(code)) => bind(couch, *set, *button, code.clone()),
            (Wanted::Pad { calibration, .. }, Captured::Pad { name, input }) if calibration.wanted().is_none() => {
                couch.change_settings(|settings| calibration.take_start(settings, name, *input))?;
                Ok(Next::Close)
            }
            (Wanted::Pad { calibration, .. }, Captured::Pad { name, input }) => {
                couch.change_settings(|settings| calibration.take(settings, name, *input))?;
                let has_start =
                    couch.players.devices.connected_pads().iter().any(|pad| pad.name == *name && pad.mapped);
                Ok(if calibration.wanted().is_none() && has_start { Next::Close } else { Next::Stay })
            }
            // Esc, or the other kind of device.
            _ => Ok(Next::Close),
        }
    }

    pub(crate) fn paint(&self, painter: &mut Painter) {
        let (title, prompt) = match &self.wanted {
            Wanted::Key { set, button } => {
                (say!("key-set", number = set + 1), say!("bind-key", control = wording::control(*button)))
            }
            Wanted::Pad { name, calibration } => {
                (wording::pad(name), calibration.prompt().map_or_else(|| say!("bind-start"), |prompt| prompt.said()))
            }
        };
        let (seat, control) = match &self.wanted {
            Wanted::Key { set, button } => (*set, *button),
            Wanted::Pad { calibration, .. } => (0, calibration.wanted().unwrap_or(BUTTON_NAMES.len())),
        };
        // While Start is asked for, the picture shows the way to skip it.
        let pictured = if control < BUTTON_NAMES.len() { control } else { JUMP };
        frame::paint_panel(painter, PANEL, &title);
        pictures::paint_control(painter, Area::new(PANEL.left + 16.0, PANEL.top + 24.0, 88.0, 80.0), seat, pictured);
        let (middle, big) = (PANEL.centre().x + 46.0, Style::new(Font::Big, Ink::DARK).centred());
        painter.text_in(&prompt, Area::standing_at(point(middle, PANEL.top + 54.0), PANEL.width() - 130.0, 34.0), big);
        if matches!(self.wanted, Wanted::Key { .. }) {
            key_strip::paint_key(painter, "?", point(middle - 8.0, PANEL.top + 56.0), painter.ticks % 60 < 30);
        } else {
            paint_steps(painter, point(middle, PANEL.top + 64.0), control);
        }
        let patience = self.ticks_left as f32 / ticks(PATIENCE_S) as f32;
        frame::paint_tube(painter, point(middle - 90.0, PANEL.bottom - 36.0), 180.0, patience);
        painter.sprite("icon_clock", point(middle - 100.0, PANEL.bottom - 36.0));
        let way_out = if control < BUTTON_NAMES.len() { "bind-cancel" } else { "bind-skip" };
        let way_out = say!(way_out, seconds = self.ticks_left.div_ceil(TICKS_PER_SECOND));
        painter.text_within(
            &way_out,
            point(middle, PANEL.bottom - 18.0),
            276.0,
            Style::new(Font::Small, Ink::BROWN).centred(),
        );
    }
}

/// A key that has a job already may be one that somebody is hammering, so taking it asks first.
fn bind(couch: &mut Couch, set: usize, button: usize, code: String) -> Result<Next, Words> {
    let is_taken = devices::bind_key(&mut couch.settings().clone(), set, button, &code)?.is_some();
    let bind = move |couch: &mut Couch| {
        let told = couch.change_settings(|settings| devices::bind_key(settings, set, button, &code));
        told.unwrap_or_else(Some).into_iter().for_each(|notice| couch.notices.tell(notice));
        Next::Stay
    };
    let text = say!("ask-swap-text");
    let then = if is_taken {
        Question::new(say!("ask-swap"), text, [words!("ask-swap-no"), words!("ask-swap-yes")], bind).ask()
    } else {
        bind(couch)
    };
    Ok(Next::CloseThen(Box::new(then)))
}

/// A pad's four controls, with those before `wanted` ticked off.
fn paint_steps(painter: &mut Painter, middle: Point, wanted: usize) {
    for (control, icon) in pictures::CONTROL_ICONS.into_iter().enumerate() {
        let at = middle.moved(26.0 * (control as f32 - 1.5), 0.0);
        let (key, icon) = match control.cmp(&wanted) {
            Ordering::Less => ("inset", "icon_tick"),
            Ordering::Equal => ("keycap_lit", icon),
            Ordering::Greater => ("keycap", icon),
        };
        painter.fill(key, Area::standing_at(at.moved(0.0, 12.0), 22.0, 22.0));
        painter.sprite(icon, at);
    }
}
