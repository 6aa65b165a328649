//! The screen of a run, whether it is played or re-played.

use super::{Input, Next, Page, Screen, frame, lessons, mode_signs, wording, year};
use crate::couch::{Couch, Kind};
use crate::input::devices::{MenuKey, Signal};
use crate::language::say;
use crate::run::View;
use crate::scripts::Stage;
use crate::show::{Font, Style, hud};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::controls::{Controls, SEATS};
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};
use crate::toolbox::words::minutes;

const MIDDLE: f32 = SCREEN_WIDTH / 2.0;
const LONG_PRESS_TICKS: u32 = 75;
/// While helpers play alone, each round opens with an invitation that lasts this long.
const INVITATION_TICKS: u32 = 600;

const BANNER_TICKS: u32 = 110;

/// Standing still and holding down opens the menu, for someone who has only their four controls.
#[derive(Debug, Default)]
pub(crate) struct LongPress([u32; SEATS]);

impl LongPress {
    pub(crate) fn update(&mut self, input: &Input, view: &View) -> bool {
        for (seat, held) in self.0.iter_mut().enumerate() {
            let standing = view.player(seat).is_some_and(|player| player.body.ground.is_some());
            *held = if standing && input.controls[seat] == Some(Controls::DOWN) { *held + 1 } else { 0 };
        }
        self.0.iter_mut().any(|held| *held >= LONG_PRESS_TICKS && std::mem::take(held) > 0)
    }

    /// A bar fills under the player, so that nobody is paused by surprise.
    pub(crate) fn paint(&self, painter: &mut Painter, view: &View) {
        for player in view.players.iter().filter(|player| self.0[player.seat] > 15) {
            let at = player.at.rounded().moved(-12.0, -58.0);
            painter.sprite("icon_pause", at.moved(-7.0, 2.0));
            painter.rectangle(Area::new(at.x, at.y, 26.0, 5.0), Ink::DARK);
            let filled = (24 * self.0[player.seat] / LONG_PRESS_TICKS) as f32;
            painter.rectangle(Area::new(at.x + 1.0, at.y + 1.0, filled, 3.0), Ink::GOLD);
        }
    }
}

#[derive(Debug, Default)]
pub struct Play {
    long_press: LongPress,
    /// How many rounds have had their festival.
    celebrated: usize,
    has_opened: bool,
}

impl Play {
    pub(crate) fn update(&mut self, couch: &mut Couch, input: &Input) -> Next {
        if !std::mem::replace(&mut self.has_opened, true)
            && let Some(card) = year::card(couch)
        {
            return Next::Open(card);
        }
        let session = &mut couch.session;
        let run = &session.run;
        let watching = session.kind == Kind::Replay;
        if run.is_over() || session.played_out {
            session.fast_forward = false;
            return Next::Replace(Screen::end_of_run(couch));
        }
        // A continued run begins with rounds that have had their festival.
        let between_rounds = run.board.view.round.stage == Stage::Clearing && run.report.ticks > 0;
        if between_rounds && run.report.rounds.len() > self.celebrated && !watching {
            self.celebrated = run.report.rounds.len();
            session.fast_forward = false;
            return Next::Open(Screen::festival(couch));
        }
        let alarmed = input.signals.iter().any(|signal| matches!(signal, Signal::Start | Signal::PadLost { .. }));
        let asked = input.pressed(MenuKey::Back) || input.clicked || watching && input.pressed(MenuKey::Pick);
        if self.long_press.update(input, &run.board.view) || alarmed || asked || input.interrupted {
            session.fast_forward = false;
            return Next::Page(Page::Pause);
        }
        if watching && (input.pressed(MenuKey::Right) || input.pressed(MenuKey::Left)) {
            session.fast_forward = input.pressed(MenuKey::Right);
        }
        Next::Stay
    }

    pub(crate) fn paint(&self, couch: &Couch, painter: &mut Painter) {
        let (run, view) = (&couch.session.run, &couch.session.run.board.view);
        if couch.session.waits_for_a_person {
            return paint_waiting(painter, couch);
        }
        lessons::paint_in_a_first_level(&couch.session, painter);
        hud::paint(painter, run, couch.settings());
        self.long_press.paint(painter, view);
        mode_signs::paint_in_play(&couch.session, painter);
        year::goals::paint_strip(painter, run);
        let (goal, ending) = mode_signs::banners(run);
        match view.round.stage {
            Stage::Playing if view.round.stage_ticks < BANNER_TICKS => {
                paint_banner(painter, &goal, view.round.stage_ticks)
            }
            Stage::Playing if view.round.is_last_rush && view.round.wave_ticks < BANNER_TICKS => {
                painter.sprite("herald_last_rush", point(MIDDLE, 94.0));
                paint_banner(painter, &say!("banner-last-rush"), view.round.wave_ticks)
            }
            Stage::Won => paint_banner(painter, &say!("banner-won"), view.round.stage_ticks),
            Stage::Lost | Stage::Over => paint_banner(painter, &ending, view.round.stage_ticks),
            _ => {}
        }
        let (font, at) = (painter.font(), point(MIDDLE, 84.0));
        if let Some(playback) = &couch.session.playback {
            paint_playhead(painter, couch, playback.replay().report.play_ticks());
        } else if couch.players.people().is_empty()
            && (view.players.is_empty() || view.round.stage_ticks < INVITATION_TICKS)
        {
            painter.caption_within(&invitation(couch), at, SCREEN_WIDTH, font);
        }
    }
}

fn invitation(couch: &Couch) -> String {
    wording::keys_or_touch(&couch.players.devices, say!("play-invitation"), say!("touch-join"))
}

fn paint_waiting(painter: &mut Painter, couch: &Couch) {
    let (phase, font) = (couch.session.run.board.setup.phase, painter.font());
    frame::paint_heading(painter, &say!("banner-waiting", phase = phase), point(MIDDLE, 130.0));
    painter.caption_within(&invitation(couch), point(MIDDLE, 174.0), SCREEN_WIDTH, font);
}

/// It drops in from under the HUD.
fn paint_banner(painter: &mut Painter, text: &str, ticks: u32) {
    painter.ribbon(text, point(MIDDLE, 30.0 + (3 * ticks).min(18) as f32));
}

/// How far a replay has got, and the keys that work it.
fn paint_playhead(painter: &mut Painter, couch: &Couch, whole: u32) {
    let (now, fast) = (couch.session.run.ticks(), couch.session.fast_forward);
    let pause = wording::keys_or_touch(&couch.players.devices, say!("key-enter"), say!("touch-menu"));
    painter.fill("film", Area::new(-((now / 4 % 10) as f32), 332.0, SCREEN_WIDTH + 10.0, 8.0));
    painter.fill("panel_dark", Area::new(-4.0, 339.0, SCREEN_WIDTH + 8.0, 25.0));
    frame::paint_legend(
        painter,
        &[(&["←"], say!("does-slower")), (&["→"], say!("does-faster")), (&[&pause], say!("does-pause"))],
    );
    let time = say!("replay-time", now = minutes(now), whole = minutes(whole));
    let style = Style::new(Font::Small, Ink::CREAM);
    painter.sprite("icon_film", point(15.0, 351.0));
    painter.text(&time, point(27.0, 354.0), style);
    painter.sprite(if fast { "icon_fast" } else { "icon_play" }, point(481.0, 351.0));
    let end = frame::paint_tube(painter, point(494.0, 350.0), 132.0, now as f32 / whole.max(1) as f32);
    painter.sprite("knob", end.moved(0.0, 1.0));
}
