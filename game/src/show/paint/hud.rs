//! The strip along the top: how far the run has come, how full the jar is, and how many clusters can be spared.

use super::{Font, Style};
use crate::language::{self, say};
use crate::run::{Board, Mode, Run, View};
use crate::sprites::{Painter, atlas};
use crate::storage::Settings;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, SCREEN_HEIGHT, SCREEN_WIDTH, point};
use crate::toolbox::words::minutes;

const HEIGHT: f32 = 20.0;
const JAR: Area = Area::new(230.0, 2.0, 180.0, HEIGHT);
const TUBE: Area = Area::new(252.0, 8.0, 150.0, 8.0);
/// With this many or fewer to spare, nobody may miss it.
pub(crate) const LAST_FEW: i32 = 2;

/// How near the run is to being lost, from 0 to 1.
pub(crate) fn danger(view: &View) -> f32 {
    if view.is_playing() { (1.0 - (view.round.spare - 1) as f32 / 4.0).clamp(0.0, 1.0) } else { 0.0 }
}

pub fn is_critical(view: &View) -> bool {
    view.is_playing() && view.round.spare <= LAST_FEW
}

/// Returns the middle of the room for its icon, and its right side.
fn plate(painter: &mut Painter, left: f32, text: &str, font: Font) -> (Point, f32) {
    let plate = Area::new(left, 2.0, font.width(text) + 28.0, HEIGHT);
    painter.fill("panel_dark", plate);
    let baseline = 2.0 + ((HEIGHT + font.capital()) / 2.0).floor();
    painter.text(text, point(left + 21.0, baseline), Style::new(font, Ink::CREAM));
    (point(left + 11.0, 12.0), plate.right)
}

pub fn paint(painter: &mut Painter, run: &Run, settings: &Settings) {
    let (view, mode) = (&run.board.view, run.board.setup.mode);
    let how_far = match mode {
        Mode::Endless | Mode::Year => minutes(run.ticks()),
        Mode::Harvest | Mode::Daily => say!("phase", phase = view.round.number.max(1)),
    };
    let juice = language::millilitres(run.report.juice_ml);
    let font = Font::body(settings).fitting(&format!("{how_far}{juice}"), JAR.left - 62.0);
    let (icon, right) = plate(painter, 2.0, &how_far, font);
    match run.board.setup.difficulty {
        Some(difficulty) => painter.sprite(&format!("icon_{}", difficulty.as_ref()), icon),
        None => painter.frame("icon_day", painter.hour.clamp(1, atlas::HOURS) - 1, icon, false),
    }
    if mode != Mode::Year {
        let (icon, _) = plate(painter, right + 1.0, &juice, font);
        painter.sprite("icon_trophy", icon);
    }
    paint_jar(painter, &run.board);
    if is_critical(view) && !run.board.setup.cannot_lose {
        paint_alarm(painter, view.round.spare, settings.flashes);
    } else {
        paint_spares(painter, view, mode, Font::body(settings));
    }
}

/// The jar on its side, with its last rush and the marks that are still to come.
fn paint_jar(painter: &mut Painter, board: &Board) {
    let (round, jar_ml) = (&board.view.round, board.view.press.jar_ml);
    let share = |ml: u32| ml.saturating_sub(round.bottled_ml) as f32 / (round.goal_ml - round.bottled_ml).max(1) as f32;
    let x = |share: f32| (TUBE.left + TUBE.width() * share.min(1.0)).round();
    painter.fill("panel_dark", JAR);
    painter.sprite("icon_jar", point(JAR.left + 11.0, 12.0));
    painter.rectangle(TUBE.grown(1.0), if round.is_last_rush { Ink::GOLD } else { Ink::CREAM });
    painter.rectangle(TUBE, Ink::DARK);
    if let Some(ml) = round.last_rush_ml {
        for left in (x(share(ml)) as u32..TUBE.right as u32 - 1).step_by(4) {
            painter.rectangle(Area::new(left as f32, TUBE.top, 2.0, TUBE.height()), Ink::RED);
        }
    }
    let juice = Area { right: x(share(jar_ml)), ..TUBE };
    painter.rectangle(juice, Ink::LILAC);
    painter.rectangle(Area { top: juice.bottom - 2.0, ..juice }, Ink::GRAPE);
    let acts_to_come = board.layout.act_percents.iter().skip(round.act).filter(|_| board.setup.mode == Mode::Year);
    acts_to_come.for_each(|percent| painter.sprite("mark_act", point(x(*percent as f32 / 100.0), TUBE.centre().y)));
    for mark in board.layout.marks.iter().filter(|mark| mark.is_on(board.setup.difficulty)).skip(round.marks_passed) {
        let sprite = if mark.happening.is_good() { "mark_gift" } else { "mark_thief" };
        painter.sprite(sprite, point(x(mark.at_percent as f32 / 100.0), TUBE.centre().y));
    }
}

fn paint_spares(painter: &mut Painter, view: &View, mode: Mode, font: Font) {
    let (round, thefts) = (&view.round, view.round.spare_at_first + 1);
    let text = match mode {
        Mode::Endless => say!("hud-stolen", count = thefts.min(round.stolen as i32), most = thefts),
        _ => say!("hud-spare", count = round.spare.max(0)),
    };
    let font = font.fitting(&text, SCREEN_WIDTH - JAR.right - 32.0);
    let left = SCREEN_WIDTH - 30.0 - font.width(&text);
    let (icon, right) = plate(painter, left, &text, font);
    painter.sprite(if round.calm { "icon_calm" } else { "den_grapes" }, icon);
    // A thread of juice creeps toward the next spare cluster that perfect strokes will win back.
    let (extra, whole) = (view.press.extra_ml, view.press.cluster_ml.max(1));
    if mode != Mode::Endless && !round.is_at_its_most_spare() {
        let filled = (right - left - 8.0) * (extra % whole) as f32 / whole as f32;
        painter.rectangle(Area::new(left + 4.0, HEIGHT - 1.0, filled.round(), 1.0), Ink::GOLD);
    }
}

/// A red banner, and a striped frame round the whole screen that thickens as the spares run out.
fn paint_alarm(painter: &mut Painter, spare: i32, flashes: bool) {
    let lit = !flashes || painter.ticks % 60 < 40;
    let (thickness, crawl) =
        ((4 + 2 * (LAST_FEW - spare.max(0))) as f32, if flashes { painter.ticks / 3 % 32 } else { 0 });
    for stripe in -2..(SCREEN_WIDTH / 16.0) as i32 {
        let (along, ink) = (16.0 * stripe as f32 + crawl as f32, if stripe % 2 == 0 { Ink::RED } else { Ink::DARK });
        painter.rectangle(Area::new(along, SCREEN_HEIGHT - thickness, 16.0, thickness), ink);
        for left in [0.0, SCREEN_WIDTH - thickness] {
            painter.rectangle(Area::new(left, along + 56.0, thickness, 16.0), ink);
        }
    }
    let text = if spare > 0 { say!("hud-few-spare", count = spare) } else { say!("hud-none-spare") };
    let font = Font::Big.fitting(&text, SCREEN_WIDTH - JAR.right - 60.0);
    let ribbon = Area { left: SCREEN_WIDTH - font.width(&text) - 56.0, ..Area::new(0.0, 1.0, SCREEN_WIDTH, 26.0) };
    painter.fill("ribbon", ribbon);
    let baseline = point(ribbon.left + 38.0, 13.0 + (font.capital() / 2.0).floor());
    painter.text(&text, baseline, Style::new(font, if lit { Ink::GOLD } else { Ink::WHITE }));
    painter.sprite("icon_warning", point(ribbon.left + 25.0, 12.0));
}
