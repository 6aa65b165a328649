//! The cellar book's two pages: everything the family has pressed, and every award it has won.

use super::frame;
use super::wording;
use crate::couch::scored_level;
use crate::language::{self, id, say};
use crate::modes::Streak;
use crate::run::Mode;
use crate::run::awards::Medal;
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::storage::Store;
use crate::toolbox::Ink;
use crate::toolbox::day::Day;
use crate::toolbox::geometry::{Area, Point, point};

const PANEL: Area = Area::new(208.0, 22.0, 428.0, 316.0);
const LEFT: f32 = PANEL.left + 24.0;
const WIDTH: f32 = 380.0;
const QUIET: Style = Style::new(Font::Small, Ink::BROWN);
const DAYS_SHOWN: i32 = 7;
const MEDALS_IN_A_ROW: usize = 11;
const MEDALS_A_PAGE: usize = 10;

fn medals(store: &Store) -> impl Iterator<Item = (Medal, u64)> {
    let all = Medal::CONTESTED.into_iter().chain(Medal::PERSONAL);
    all.map(|medal| (medal, store.records().times_won(medal.as_ref())))
}

pub(crate) fn paint(store: &Store, newest_edition: u32, painter: &mut Painter) {
    frame::paint_panel(painter, PANEL, &say!("cellar-book"));
    paint_juice(store, painter, Area::new(LEFT, 46.0, 188.0, 66.0));
    paint_streak(store, painter, Area::new(LEFT + 192.0, 46.0, 188.0, 66.0));
    paint_heading(painter, "icon_trophy", &say!("cellar-best"), 127.0);
    for (row, mode) in [Mode::Harvest, Mode::Endless, Mode::Daily].into_iter().enumerate() {
        paint_best(store, newest_edition, painter, mode, Area::new(LEFT, 134.0 + 39.0 * row as f32, WIDTH, 36.0));
    }
    paint_heading(painter, "icon_rosette", &say!("awards"), 265.0);
    // Those that were won most often come first. The page of awards has them all.
    let mut medals: Vec<_> = medals(store).collect();
    medals.sort_by_key(|(_, times)| std::cmp::Reverse(*times));
    for (index, (medal, times)) in medals.into_iter().take(MEDALS_IN_A_ROW).enumerate() {
        let at = point(LEFT + 20.0 + 34.0 * index as f32, 288.0);
        paint_medal(painter, medal, times, at);
        if times > 0 {
            let style = Style::new(painter.font(), Ink::GRAPE).centred();
            painter.text_within(&times.to_string(), at.moved(0.0, 28.0), 32.0, style);
        }
    }
}

fn paint_heading(painter: &mut Painter, icon: &str, text: &str, baseline: f32) {
    painter.sprite(icon, point(LEFT + 7.0, baseline - 4.0));
    painter.text(text, point(LEFT + 17.0, baseline), QUIET);
    let taken = Font::Small.width(text) + 23.0;
    painter.rectangle(Area::new(LEFT + taken, baseline - 3.0, WIDTH - taken, 1.0), Ink::STONE);
}

fn paint_juice(store: &Store, painter: &mut Painter, card: Area) {
    let (runs, juice_ml) = store.lifetime();
    painter.fill("card", card);
    painter.sprite("barrels", point(card.left + 27.0, card.bottom - 16.0));
    let at = |down: f32| point(card.left + 54.0, card.top + down);
    painter.text_within(&say!("cellar-juice"), at(17.0), card.width() - 57.0, QUIET);
    let litres = language::litres(juice_ml);
    painter.text_within(&litres, at(38.0), card.width() - 60.0, Style::new(Font::Big, Ink::GRAPE));
    let from = if runs == 0 { say!("cellar-ready") } else { say!("cellar-runs", count = runs) };
    painter.text_in(&from, Area::new(card.left + 54.0, card.top + 40.0, card.width() - 57.0, 24.0), QUIET);
}

fn paint_streak(store: &Store, painter: &mut Painter, card: Area) {
    let (days, today) = (&store.records().days, Day::today());
    let streak = Streak::of(days, today);
    painter.fill("card", card);
    let at = |down: f32| point(card.centre().x, card.top + down);
    let heading =
        if streak.best > streak.now { say!("cellar-streak-best", count = streak.best) } else { say!("cellar-streak") };
    painter.text_within(&heading, at(17.0), card.width() - 8.0, QUIET.centred());
    let now = if streak.now == 0 { say!("cellar-streak-none") } else { say!("cellar-days", count = streak.now) };
    painter.text_within(&now, at(38.0), card.width() - 8.0, Style::new(Font::Big, Ink::GRAPE).centred());
    for ago in 0..DAYS_SHOWN {
        let at = at(52.0).moved(16.0 * (DAYS_SHOWN / 2 - ago) as f32, 0.0);
        if today.plus(-ago).is_some_and(|day| days.contains(&day)) {
            painter.sprite("icon_grapes", at);
        } else {
            painter.sprite("icon_grapes_faded", at);
        }
    }
}

fn paint_best(store: &Store, newest_edition: u32, painter: &mut Painter, mode: Mode, card: Area) {
    let scores = store.scores().iter().filter(|score| score.is_from(mode) && score.juice_ml > 0);
    // A run with assists is the best only until there is one without, and so is one under earlier rules.
    let best = scores.min_by_key(|score| (score.assisted, score.rank()));
    painter.fill(if best.is_some() { "card" } else { "card_empty" }, card);
    let icon = match mode {
        Mode::Harvest => "icon_jar",
        Mode::Endless => "icon_endless",
        Mode::Daily => "icon_calendar",
        Mode::Year => "icon_year",
    };
    painter.frame(icon, 0, point(card.left + 14.0, card.top + 18.0), false);
    let (strong, at) =
        (Style::new(painter.font(), Ink::DARK), |x: f32, down: f32| point(card.left + x, card.top + down));
    let name = say!(id("mode", mode));
    if let Some(edition) =
        best.map(|best| best.edition).filter(|edition| wording::names_edition(store, newest_edition, *edition))
    {
        painter.text_within(&name, at(25.0, 16.0), 76.0, strong);
        painter.text_within(&say!("cellar-edition", edition = edition), at(25.0, 29.0), 76.0, QUIET);
    } else {
        painter.text_within(&name, at(25.0, 18.0 + (strong.font.capital() / 2.0).ceil()), 76.0, strong);
    }
    let Some(best) = best else {
        painter.sprite("cup_faded", at(WIDTH - 22.0, 28.0));
        return painter.text(&say!("cellar-to-come"), at(104.0, 22.0), QUIET);
    };
    painter.text_within(&wording::team(best), at(104.0, 16.0), 170.0, strong);
    let juice = Style { ink: Ink::GRAPE, ..strong.right() };
    painter.text_within(&language::millilitres(best.juice_ml), at(WIDTH - 8.0, 16.0), 92.0, juice);
    let facts = say!("with-players", what = scored_level(store, &best.score_name()), count = best.players);
    let (date, _) = wording::dated(&best.date);
    let room = WIDTH - 118.0 - Font::Small.width(&date);
    let whole = if best.assisted { say!("with-assists", what = &facts) } else { facts.clone() };
    if Font::Small.width(&whole) <= room || !best.assisted {
        painter.text_within(&whole, at(104.0, 29.0), room, QUIET);
    } else {
        painter.sprite("icon_assist", at(110.0, 26.0));
        painter.text_within(&facts, at(120.0, 29.0), room - 16.0, QUIET);
    }
    painter.text(&date, at(WIDTH - 8.0, 29.0), QUIET.right());
}

/// One that is still to be won is only pressed into the paper.
fn paint_medal(painter: &mut Painter, medal: Medal, times: u64, at: Point) {
    painter.sprite(&format!("award_{}{}", medal.as_ref(), if times > 0 { "" } else { "_faded" }), at);
}

pub(crate) fn award_pages() -> usize {
    (Medal::CONTESTED.len() + Medal::PERSONAL.len()).div_ceil(MEDALS_A_PAGE)
}

pub(crate) fn paint_awards(store: &Store, painter: &mut Painter, page: usize) {
    frame::paint_panel(painter, PANEL, &say!("awards"));
    let (won, all) = (medals(store).filter(|(_, times)| *times > 0).count(), medals(store).count());
    let foot = point(PANEL.centre().x, 300.0);
    painter.text(&say!("awards-won", count = won, all = all), foot, Style::new(Font::Big, Ink::GRAPE).centred());
    frame::paint_tube(painter, foot.moved(-70.0, 12.0), 140.0, won as f32 / all as f32);
    for (index, (medal, times)) in medals(store).skip(page * MEDALS_A_PAGE).take(MEDALS_A_PAGE).enumerate() {
        let card = Area::new(LEFT + 192.0 * (index % 2) as f32, 48.0 + 46.0 * (index / 2) as f32, 188.0, 42.0);
        painter.fill(if times > 0 { "card" } else { "card_empty" }, card);
        paint_medal(painter, medal, times, point(card.left + 20.0, card.top + 21.0));
        let (at, room) = (|down: f32| point(card.left + 39.0, card.top + down), card.width() - 44.0);
        painter.text_within(
            &say!(id("award", medal)),
            at(17.0),
            room,
            Style::new(painter.font(), if times > 0 { Ink::GRAPE } else { Ink::DARK }),
        );
        let won = if times == 0 { say!("award-to-win") } else { say!("award-won", count = times) };
        painter.text_within(&won, at(33.0), room, Style::new(painter.font(), Ink::BROWN));
    }
}
