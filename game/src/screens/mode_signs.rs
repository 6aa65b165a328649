//! The small signs that say what kind of run this is, and the card that shows a challenge's code.

use super::{frame, wording};
use crate::couch::{Plans, Session};
use crate::language::{self, id, say};
use crate::modes::Challenge;
use crate::run::{Mode, Run};
use crate::show::{Font, Style, villagers};
use crate::sprites::Painter;
use crate::storage::Store;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};
use crate::toolbox::words::minutes;
use std::cmp::Ordering;

const MOST_SIGNS: usize = 8;

fn width(text: &str) -> f32 {
    Font::Small.width(text) + 28.0
}

fn sign(painter: &mut Painter, left: f32, top: f32, icon: &str, text: &str, ink: Ink) {
    painter.fill("panel_dark", Area::new(left, top, width(text), 18.0));
    painter.frame(icon, 0, point(left + 11.0, top + 9.0), false);
    painter.text(text, point(left + 21.0, top + 12.0), Style::new(Font::Small, ink));
}

/// What Enter will begin, unless that is the usual harvest: its name, and a line about it.
pub(crate) fn coming(plans: &Plans, store: &Store) -> Option<(String, String)> {
    if plans.is_untouched() {
        return None;
    }
    let (outing, level) = (&plans.outing, plans.coming_level());
    if let Some((campaign, _)) = &level.campaign {
        return Some((wording::level_or_campaign(level, store), wording::about_a_campaign(campaign)));
    }
    let about = match (&outing.challenge, outing.day()) {
        (Some(challenge), _) => say!("sign-beat", juice = challenge.score()),
        (None, Some(day)) => say!("daily-of", date = language::date(day)),
        _ if !level.author().is_empty() && level.path.is_some() => {
            say!("levels-author", author = format!("{:.40}", level.author()))
        }
        _ if outing.mode == Mode::Endless => say!("endless-harvest"),
        _ if outing.mode == Mode::Year || level.path.is_some() => say!(id("mode", outing.mode)),
        _ => return None,
    };
    Some((wording::level(level, store), about))
}

/// Under the HUD: the day's twist and the signs taken on the left, and the score to beat on the right.
pub(crate) fn paint_in_play(session: &Session, painter: &mut Painter) {
    let run = &session.run;
    let top = if run.board.setup.twist.is_some() { 55.0 } else { 36.0 };
    for (place, sign) in (0_u8..).zip(run.signs.iter().rev().take(MOST_SIGNS).rev()) {
        painter.sprite(&format!("gift_{}", sign.gift.as_ref()), point(15.0 + 25.0 * f32::from(place), top));
    }
    if let Some(twist) = run.board.setup.twist {
        let name = say!(id("twist", twist));
        let text = if session.practice { say!("sign-practice", twist = name) } else { name };
        sign(painter, 2.0, 23.0, "icon_grapes", &text, Ink::CREAM);
    }
    if let Some(ticks) = session.to_beat_ticks {
        let text = say!("sign-beat", juice = minutes(ticks));
        sign(painter, SCREEN_WIDTH - 2.0 - width(&text), 28.0, "icon_clock", &text, Ink::CREAM);
    }
    if let Some(to_beat) = session.to_beat_ml {
        let (icon, phrase, ink) = if run.report.juice_ml > to_beat {
            ("icon_tick", "sign-past", Ink::GOLD)
        } else {
            ("icon_player", "sign-beat", Ink::CREAM)
        };
        let text = say!(phrase, juice = language::millilitres(to_beat));
        sign(painter, SCREEN_WIDTH - 2.0 - width(&text), 28.0, icon, &text, ink);
    }
}

/// The banner as a round begins, and the one as the run is lost.
pub(crate) fn banners(run: &Run) -> (String, String) {
    let round = &run.board.view.round;
    if run.board.setup.mode == Mode::Endless {
        (say!("banner-endless"), say!("banner-endless-over"))
    } else if run.board.setup.mode == Mode::Year {
        (say!("goal-jar"), say!("banner-lost"))
    } else {
        let goal = say!("banner-phase", phase = round.number, count = round.phase.goal_clusters);
        (goal, say!("banner-lost"))
    }
}

/// Whether the challenge was won, if the run was one, and how it went.
fn verdict(session: &Session, store: &Store) -> Option<(bool, String)> {
    let ours = session.result(store);
    if let Some(theirs) = session.to_beat_ticks {
        let gap = language::seconds(ours.ticks.abs_diff(theirs));
        return Some(match ours.ticks.cmp(&theirs) {
            _ if !session.run.stars().jar => (false, say!("verdict-unfilled")),
            Ordering::Less => (true, say!("verdict-won", juice = gap)),
            Ordering::Equal => (false, say!("verdict-tied")),
            Ordering::Greater => (false, say!("verdict-slower", time = gap)),
        });
    }
    let theirs = session.to_beat_ml?;
    let gap = language::millilitres(ours.juice_ml.abs_diff(theirs));
    Some(match ours.juice_ml.cmp(&theirs) {
        Ordering::Greater => (true, say!("verdict-won", juice = gap)),
        // Edition 2's codes for the Year hold only a full jar.
        Ordering::Equal if session.run.stars().jar => (true, say!("verdict-matched")),
        Ordering::Equal => (false, say!("verdict-tied")),
        Ordering::Less => (false, say!("verdict-lost", juice = gap)),
    })
}

pub(crate) fn paint_verdict(session: &Session, store: &Store, painter: &mut Painter) {
    let Some((won, verdict)) = verdict(session, store) else { return };
    frame::paint_plaque(painter, Area::new(462.0, 32.0, 168.0, 52.0));
    let title = say!("verdict-title");
    let font = painter.font().fitting(&title, 124.0);
    let reach = font.width(&title).min(124.0) / 2.0;
    painter.frame(if won { "medal" } else { "icon_flag" }, 0, point(542.0 - reach, 48.0), false);
    painter.text_within(&title, point(554.0, 52.0), 124.0, Style::new(font, Ink::CREAM).centred());
    painter.text_within(&verdict, point(545.0, 70.0), 156.0, Style::new(Font::Big, Ink::GOLD).centred());
}

pub(crate) fn paint_code(challenge: &Challenge, painter: &mut Painter) {
    let panel = Area::new(90.0, 76.0, 460.0, 114.0);
    painter.sprite(&villagers::sprite(0, "cheer"), point(panel.left + 84.0, panel.top + 2.0));
    painter.pose("fox_taunt", point(panel.right - 84.0, panel.top + 2.0), painter.ticks, true);
    frame::paint_panel(painter, panel, &say!("share-heading"));
    let font = painter.font();
    let (at, room) = (|down: f32| point(panel.centre().x, panel.top + down), panel.width() - 40.0);
    painter.text_within(&challenge.boast(), at(36.0), room, Style::new(font, Ink::DARK).centred());
    painter.fill("panel_dark", Area::new(panel.left + 20.0, panel.top + 46.0, room, 32.0));
    painter.text_within(&challenge.code(), at(67.0), room, Style::new(Font::Big, Ink::GOLD).centred());
    for side in [-1.0, 1.0] {
        painter.frame("cup", 0, at(72.0).moved(side * (room / 2.0 - 24.0), 0.0), false);
    }
    let how = say!("share-how");
    painter.fill("inset", Area::new(panel.left + 20.0, panel.top + 83.0, room, 19.0));
    painter.text_within(&how, at(96.0), room - 4.0, Style::new(Font::Small, Ink::DARK).centred());
}
