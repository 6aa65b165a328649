//! The small signs that say what kind of run this is, and the card that shows a challenge's code.

use super::frame;
use crate::couch::Couch;
use crate::modes::Mode;
use crate::run::Run;
use crate::show::{Font, Ink, Painter, Style, hud, villagers};
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};
use std::cmp::Ordering;

fn width(text: &str) -> f32 {
    Font::Small.width(text) + 28.0
}

fn sign(painter: &mut Painter, left: f32, top: f32, icon: &str, text: &str, ink: Ink) {
    painter.fill("panel_dark", Area::new(left, top, width(text), 18.0));
    painter.frame(icon, 0, point(left + 11.0, top + 9.0), false);
    painter.text(text, point(left + 21.0, top + 12.0), Style::new(Font::Small, ink));
}

/// What Enter will begin, unless that is the usual harvest, or else that a saved run is waiting.
pub fn paint_in_lobby(couch: &Couch, painter: &mut Painter) {
    let (icon, text) = match (&couch.outing.challenge, couch.outing.day()) {
        (Some(challenge), _) => ("icon_trophy", format!("Beat {}", hud::millilitres(challenge.juice_ml))),
        (None, Some(day)) => ("icon_day", format!("Daily {day}")),
        _ if couch.outing.mode == Mode::Endless => ("icon_clock", "Endless harvest".to_owned()),
        _ if couch.outing.mode == Mode::Year => ("icon_year", couch.coming_level().year().title),
        _ if couch.store.saved_run().is_some() => ("icon_jar", "Continue from the menu".to_owned()),
        _ => return,
    };
    sign(painter, 2.0, 2.0, icon, &text, Ink::GOLD);
}

/// Under the HUD: the day's twist on the left, and the score to beat on the right.
pub fn paint_in_play(couch: &Couch, painter: &mut Painter) {
    let run = &couch.session.run;
    if let Some(twist) = run.board.setup.twist {
        let text = format!("{}{}", twist.title(), if couch.session.practice { " (practice)" } else { "" });
        sign(painter, 2.0, 23.0, "icon_grapes", &text, Ink::CREAM);
    }
    if let Some(to_beat) = couch.session.to_beat_ml {
        let (icon, verb, ink) = if run.report.juice_ml > to_beat {
            ("icon_tick", "Past", Ink::GOLD)
        } else {
            ("icon_player", "Beat", Ink::CREAM)
        };
        let text = format!("{verb} {}", hud::millilitres(to_beat));
        sign(painter, SCREEN_WIDTH - 2.0 - width(&text), 23.0, icon, &text, ink);
    }
}

/// The banner as a round begins, and the one as the run is lost.
pub fn banners(run: &Run) -> (String, &'static str) {
    let round = &run.board.view.round;
    if run.board.setup.mode == Mode::Endless {
        ("Endless: press all you can".to_owned(), "The foxes have had their fill")
    } else if run.board.setup.mode == Mode::Year {
        (format!("Press {} clusters", round.phase.goal_clusters), "Too few grapes are left for the jar")
    } else {
        let goal = format!("Phase {}: press {} clusters", round.number, round.phase.goal_clusters);
        (goal, "Too few grapes are left for the jar")
    }
}

/// How the challenge went, if the run was one.
pub fn paint_verdict(couch: &Couch, painter: &mut Painter) {
    let (ours, Some(theirs)) = (couch.result().juice_ml, couch.session.to_beat_ml) else { return };
    let gap = hud::millilitres(ours.abs_diff(theirs));
    let verdict = match ours.cmp(&theirs) {
        Ordering::Greater => format!("Beaten by {gap}!"),
        Ordering::Equal => "A dead heat!".to_owned(),
        Ordering::Less => format!("{gap} to go"),
    };
    frame::paint_plaque(painter, Area::new(462.0, 32.0, 168.0, 52.0));
    painter.frame(if ours > theirs { "medal" } else { "icon_flag" }, 0, point(496.0, 48.0), false);
    painter.text("The challenge", point(545.0, 51.0), Style::new(Font::Small, Ink::CREAM).centred());
    painter.text_within(&verdict, point(545.0, 70.0), 156.0, Style::new(Font::Big, Ink::GOLD).centred());
}

pub fn paint_code(couch: &Couch, painter: &mut Painter) {
    let Some(challenge) = couch.challenge() else { return };
    let panel = Area::new(90.0, 76.0, 460.0, 114.0);
    painter.sprite(&villagers::sprite(0, "cheer"), point(panel.left + 84.0, panel.top + 2.0));
    painter.pose("fox_taunt", point(panel.right - 84.0, panel.top + 2.0), painter.ticks, true);
    frame::paint_panel(painter, panel, "Can they beat it?");
    let font = Font::body(couch.settings());
    let (at, room) = (|down: f32| point(panel.centre().x, panel.top + down), panel.width() - 40.0);
    painter.text_within(&challenge.boast(), at(36.0), room, Style::new(font, Ink::DARK).centred());
    painter.fill("panel_dark", Area::new(panel.left + 20.0, panel.top + 46.0, room, 32.0));
    painter.text_within(&challenge.code(), at(67.0), room, Style::new(Font::Big, Ink::GOLD).centred());
    for side in [-1.0, 1.0] {
        painter.frame("cup", 0, at(72.0).moved(side * (room / 2.0 - 24.0), 0.0), false);
    }
    let how = "A friend enters this in the lobby's menu, under More ways to play.";
    painter.fill("inset", Area::new(panel.left + 20.0, panel.top + 83.0, room, 19.0));
    painter.text(how, at(96.0), Style::new(Font::Small, Ink::DARK).centred());
}
