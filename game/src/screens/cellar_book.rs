//! The cellar book's two pages: everything the family has pressed, and every award it has won.

use super::frame;
use super::wording;
use crate::couch::Couch;
use crate::level;
use crate::modes::{Day, Mode, Streak};
use crate::run::awards::Medal;
use crate::show::{Font, Ink, Painter, Style, hud};
use crate::toolbox::geometry::{Area, Point, point};
use crate::toolbox::words::count;

const PANEL: Area = Area::new(208.0, 22.0, 428.0, 316.0);
const LEFT: f32 = PANEL.left + 24.0;
const WIDTH: f32 = 380.0;
const QUIET: Style = Style::new(Font::Small, Ink::BROWN);
const DAYS_SHOWN: i32 = 7;
const MEDALS_IN_A_ROW: usize = 11;
const MEDALS_A_PAGE: usize = 10;

fn medals(couch: &Couch) -> impl Iterator<Item = (Medal, u64)> {
    let all = Medal::CONTESTED.into_iter().chain(Medal::PERSONAL);
    all.map(|medal| (medal, couch.store.records().times_won(medal.as_ref())))
}

pub fn paint(couch: &Couch, painter: &mut Painter) {
    frame::paint_panel(painter, PANEL, "The cellar book");
    paint_juice(couch, painter, Area::new(LEFT, 46.0, 188.0, 66.0));
    paint_streak(couch, painter, Area::new(LEFT + 192.0, 46.0, 188.0, 66.0));
    paint_heading(painter, "icon_trophy", "Best runs", 127.0);
    for (row, mode) in [Mode::Harvest, Mode::Endless, Mode::Daily].into_iter().enumerate() {
        paint_best(couch, painter, mode, Area::new(LEFT, 134.0 + 39.0 * row as f32, WIDTH, 36.0));
    }
    paint_heading(painter, "icon_rosette", "Awards", 265.0);
    // Those that were won most often come first. The page of awards has them all.
    let mut medals: Vec<_> = medals(couch).collect();
    medals.sort_by_key(|(_, times)| std::cmp::Reverse(*times));
    for (index, (medal, times)) in medals.into_iter().take(MEDALS_IN_A_ROW).enumerate() {
        let at = point(LEFT + 20.0 + 34.0 * index as f32, 288.0);
        paint_medal(painter, medal, times, at);
        if times > 0 {
            let style = Style::new(Font::body(couch.settings()), Ink::GRAPE).centred();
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

fn paint_juice(couch: &Couch, painter: &mut Painter, card: Area) {
    let (runs, juice_ml) = couch.store.lifetime();
    painter.fill("card", card);
    painter.sprite("barrels", point(card.left + 27.0, card.bottom - 16.0));
    let at = |down: f32| point(card.left + 54.0, card.top + down);
    painter.text("Juice in the cellar", at(17.0), QUIET);
    let litres = format!("{}.{} litres", juice_ml / 1000, juice_ml % 1000 / 100);
    painter.text_within(&litres, at(38.0), card.width() - 60.0, Style::new(Font::Big, Ink::GRAPE));
    let from = if runs == 0 { "The barrels are ready".to_owned() } else { format!("from {}", count(runs, "run")) };
    painter.text(&from, at(55.0), QUIET);
}

fn paint_streak(couch: &Couch, painter: &mut Painter, card: Area) {
    let (days, today) = (&couch.store.records().days, Day::today());
    let streak = Streak::of(days, today);
    painter.fill("card", card);
    let at = |down: f32| point(card.centre().x, card.top + down);
    let heading = if streak.best > streak.now {
        format!("Daily streak (best {})", streak.best)
    } else {
        "Daily streak".to_owned()
    };
    painter.text(&heading, at(17.0), QUIET.centred());
    let now = if streak.now == 0 { "Start today".to_owned() } else { count(streak.now, "day") };
    painter.text(&now, at(38.0), Style::new(Font::Big, Ink::GRAPE).centred());
    for ago in 0..DAYS_SHOWN {
        let at = at(52.0).moved(16.0 * (DAYS_SHOWN / 2 - ago) as f32, 0.0);
        if today.plus(-ago).is_some_and(|day| days.contains(&day)) {
            painter.sprite("icon_grapes", at);
        } else {
            painter.sprite("icon_grapes_faded", at);
        }
    }
}

fn paint_best(couch: &Couch, painter: &mut Painter, mode: Mode, card: Area) {
    let scores = couch.store.scores().iter().filter(|score| score.is_from(mode) && score.juice_ml > 0);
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
    let (strong, at) = (Style::new(Font::body(couch.settings()), Ink::DARK), |x: f32, down: f32| {
        point(card.left + x, card.top + down)
    });
    if let Some(edition) = best.map(|best| best.edition).filter(|edition| couch.names_edition(*edition)) {
        painter.text(mode.title(), at(25.0, 16.0), strong);
        painter.text(&format!("Edition {edition}"), at(25.0, 29.0), QUIET);
    } else {
        painter.text(mode.title(), at(25.0, 18.0 + (strong.font.capital() / 2.0).ceil()), strong);
    }
    let Some(best) = best else {
        painter.sprite("cup_faded", at(WIDTH - 22.0, 28.0));
        return painter.text("Still to come", at(104.0, 22.0), QUIET);
    };
    painter.text_within(&wording::team(best), at(104.0, 16.0), 170.0, strong);
    let juice = Style { ink: Ink::GRAPE, ..strong.right() };
    painter.text_within(&hud::millilitres(best.juice_ml), at(WIDTH - 8.0, 16.0), 92.0, juice);
    let (level, assisted) = (level::title(&best.level), if best.assisted { ", with assists" } else { "" });
    let facts = format!("{level}, {}{assisted}", count(best.players.into(), "player"));
    painter.text_within(&facts, at(104.0, 29.0), 204.0, QUIET);
    painter.text_within(&format!("{:.10}", best.date), at(WIDTH - 8.0, 29.0), 62.0, QUIET.right());
}

/// One that is still to be won is only pressed into the paper.
fn paint_medal(painter: &mut Painter, medal: Medal, times: u64, at: Point) {
    painter.sprite(&format!("award_{}{}", medal.as_ref(), if times > 0 { "" } else { "_faded" }), at);
}

pub fn award_pages() -> usize {
    (Medal::CONTESTED.len() + Medal::PERSONAL.len()).div_ceil(MEDALS_A_PAGE)
}

pub fn paint_awards(couch: &Couch, painter: &mut Painter, page: usize) {
    frame::paint_panel(painter, PANEL, "Awards");
    let (won, all) = (medals(couch).filter(|(_, times)| *times > 0).count(), medals(couch).count());
    let foot = point(PANEL.centre().x, 300.0);
    painter.text(&format!("{won} of {all} won"), foot, Style::new(Font::Big, Ink::GRAPE).centred());
    frame::paint_tube(painter, foot.moved(-70.0, 12.0), 140.0, won as f32 / all as f32);
    for (index, (medal, times)) in medals(couch).skip(page * MEDALS_A_PAGE).take(MEDALS_A_PAGE).enumerate() {
        let card = Area::new(LEFT + 192.0 * (index % 2) as f32, 48.0 + 46.0 * (index / 2) as f32, 188.0, 42.0);
        painter.fill(if times > 0 { "card" } else { "card_empty" }, card);
        paint_medal(painter, medal, times, point(card.left + 20.0, card.top + 21.0));
        let (at, room) = (|down: f32| point(card.left + 39.0, card.top + down), card.width() - 44.0);
        painter.text_within(
            medal.title(),
            at(16.0),
            room,
            Style::new(Font::Small, if times > 0 { Ink::GRAPE } else { Ink::DARK }),
        );
        let won = match times {
            0 => "Still to win".to_owned(),
            1 => "Won once".to_owned(),
            _ => format!("Won {times} times"),
        };
        painter.text_within(&won, at(33.0), room, Style::new(Font::body(couch.settings()), Ink::BROWN));
    }
}
