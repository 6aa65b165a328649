//! The strip along the top: the phase, the clusters that the team can still spare, and the juice.

use super::{Font, Style};
use crate::language::{self, say};
use crate::run::{Mode, Run, View};
use crate::sprites::{Painter, atlas};
use crate::storage::Settings;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN_HEIGHT, SCREEN_WIDTH, point};
use crate::toolbox::words::minutes;

const HEIGHT: f32 = 20.0;
const MIDDLE: f32 = SCREEN_WIDTH / 2.0;
/// More spare clusters than this are shown as a number alone.
const MOST_PIPS: i32 = 12;
/// With this many or fewer to spare, nobody may miss it.
pub(crate) const LAST_FEW: i32 = 2;

/// How near the run is to being lost, from 0 to 1.
pub(crate) fn danger(view: &View) -> f32 {
    if view.is_playing() { (1.0 - (view.round.spare - 1) as f32 / 4.0).clamp(0.0, 1.0) } else { 0.0 }
}

pub fn is_critical(view: &View) -> bool {
    view.is_playing() && view.round.spare <= LAST_FEW
}

pub fn paint(painter: &mut Painter, run: &Run, settings: &Settings) {
    let (view, font) = (&run.board.view, Font::body(settings));
    let style = Style::new(font, Ink::CREAM);
    let baseline = 2.0 + ((HEIGHT + font.capital()) / 2.0).floor();
    let plate = |painter: &mut Painter, left: f32, text: &str| {
        painter.fill("panel_dark", Area::new(left, 2.0, font.width(text) + 28.0, HEIGHT));
        painter.text(text, point(left + 21.0, baseline), style);
        point(left + 11.0, 12.0)
    };
    let phase = view.round.number.max(1);
    let endless = run.board.setup.mode == Mode::Endless;
    let icon = plate(
        painter,
        2.0,
        &if endless || run.board.setup.mode == Mode::Year {
            minutes(run.report.ticks)
        } else {
            say!("phase", phase = phase)
        },
    );
    painter.frame("icon_day", painter.hour.clamp(1, atlas::HOURS) - 1, icon, false);

    let juice = language::millilitres(run.report.juice_ml);
    let left = SCREEN_WIDTH - 30.0 - font.width(&juice);
    let icon = plate(painter, left, &juice);
    painter.sprite("icon_trophy", icon);
    let clusters = |ml: u32| ml.saturating_sub(view.round.bottled_ml) / view.press.cluster_ml.max(1);
    let jar = format!("{}/{}", clusters(view.press.jar_ml), clusters(view.round.goal_ml));
    let icon = plate(painter, left - 30.0 - font.width(&jar), &jar);
    painter.sprite("icon_jar", icon);

    let room = 2.0 * (left - 32.0 - font.width(&jar) - MIDDLE);
    if is_critical(view) && !run.board.setup.cannot_lose {
        paint_alarm(painter, view.round.spare, room, settings.flashes);
    } else {
        paint_spares(painter, view, endless, room, font);
    }
}

fn paint_spares(painter: &mut Painter, view: &View, endless: bool, room: f32, font: Font) {
    let round = &view.round;
    let (spare, at_first, text) = if endless {
        let thefts = round.spare_at_first + 1;
        let stolen = thefts.min(round.stolen as i32);
        (thefts - stolen, thefts, say!("hud-stolen", count = stolen, most = thefts))
    } else {
        let spare = round.spare.max(0);
        (spare, round.spare_at_first.max(spare), say!("hud-spare", count = spare))
    };
    let pips = if at_first <= MOST_PIPS { at_first } else { 0 };
    let font = font.fitting(&text, room - 30.0 - 8.0 * pips as f32);
    let (style, baseline) = (Style::new(font, Ink::CREAM), 2.0 + ((HEIGHT + font.capital()) / 2.0).floor());
    let width = 30.0 + 8.0 * pips as f32 + font.width(&text);
    let left = (MIDDLE - width / 2.0).floor();
    painter.fill("panel_dark", Area::new(left, 2.0, width, HEIGHT));
    painter.sprite(if round.calm { "icon_calm" } else { "icon_fox" }, point(left + 11.0, 12.0));
    for pip in 0..pips {
        painter.sprite(
            if pip < spare { "icon_spare" } else { "icon_spare_lost" },
            point(left + 23.0 + 8.0 * pip as f32, 12.0),
        );
    }
    painter.text(&text, point(left + width - 7.0, baseline), style.right());
    paint_extra_juice(painter, view, Area::new(left + 3.0, HEIGHT + 2.0, width - 6.0, 3.0), endless);
}

/// A thread of juice under the spares creeps toward the next one to be won back, which then sparkles at both ends.
fn paint_extra_juice(painter: &mut Painter, view: &View, track: Area, endless: bool) {
    let (extra, whole) = (view.press.extra_ml, view.press.cluster_ml.max(1));
    if extra == 0 || endless {
        return;
    }
    let filled = (track.width() - 2.0) * (extra % whole) as f32 / whole as f32;
    painter.rectangle(track, Ink::DARK);
    painter.rectangle(Area::new(track.left + 1.0, track.top, filled.round(), 2.0), Ink::GOLD);
    if extra >= whole && extra % whole < whole / 8 {
        [track.left - 10.0, track.right + 10.0]
            .into_iter()
            .for_each(|x| painter.sprite("icon_spare_won", point(x, 12.0)));
    }
}

/// A red banner, and a striped frame round the whole screen that thickens as the spares run out.
fn paint_alarm(painter: &mut Painter, spare: i32, room: f32, flashes: bool) {
    let lit = !flashes || painter.ticks % 60 < 40;
    let (thickness, crawl) = ((2 + LAST_FEW - spare.max(0)) as f32, if flashes { painter.ticks / 3 % 32 } else { 0 });
    for stripe in -2..(SCREEN_WIDTH / 16.0) as i32 {
        let (along, ink) = (16.0 * stripe as f32 + crawl as f32, if stripe % 2 == 0 { Ink::RED } else { Ink::GOLD });
        painter.rectangle(Area::new(along, SCREEN_HEIGHT - thickness, 16.0, thickness), ink);
        for left in [0.0, SCREEN_WIDTH - thickness] {
            painter.rectangle(Area::new(left, along + 56.0, thickness, 16.0), ink);
        }
    }
    let text = if spare > 0 { say!("hud-few-spare", count = spare) } else { say!("hud-none-spare") };
    let font = Font::Big.fitting(&text, room - 72.0);
    let width = font.width(&text) + 72.0;
    painter.fill("ribbon", Area::new(MIDDLE - width / 2.0, 1.0, width, 26.0));
    painter.text(
        &text,
        point(MIDDLE, 13.0 + (font.capital() / 2.0).floor()),
        Style::new(font, if lit { Ink::GOLD } else { Ink::WHITE }).centred(),
    );
    for side in [-1.0, 1.0] {
        painter.sprite("icon_warning", point(MIDDLE + side * (width / 2.0 - 25.0), 12.0));
    }
}
