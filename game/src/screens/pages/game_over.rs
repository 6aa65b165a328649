//! The end of a good day. The score is stored before this is shown, so nothing here can lose it.

use super::score_table::Shown;
use super::{Row, pause, score_table, share};
use crate::couch::{Couch, Kind, TableChoice};
use crate::language::{self, say};
use crate::screens::naming::Naming;
use crate::screens::sheet::{Music, Sheet};
use crate::screens::{Next, Screen, frame, hillside, mode_signs};
use crate::show::sound::Tune;
use crate::show::{Font, Style, hud};
use crate::sprites::{Ink, Painter};
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};

const MIDDLE: f32 = SCREEN_WIDTH / 2.0;
/// There is room for a row of this many filled jars.
const MOST_JARS: usize = 16;
/// Helpers on their own play again after this long.
const HELPERS_REST_TICKS: u32 = 900;

pub fn sheet() -> Sheet {
    Sheet {
        room: |_| Area::new(418.0, 112.0, 214.0, 156.0),
        hangs_from_the_top: true,
        scene: Some(|couch, painter| hillside::paint_evening(painter, couch)),
        behind: Box::new(paint_result),
        music: Music::Of(Tune::Evening),
        by_itself,
        ..Sheet::new("gameover", say!("what-now"), rows)
    }
}

fn by_itself(couch: &mut Couch, ticks: u32) -> Option<Next> {
    let only_helpers = couch.session.kind == Kind::Play && couch.people().is_empty() && couch.helpers.contains(&true);
    (ticks == HELPERS_REST_TICKS && only_helpers).then_some(Next::Begin(Kind::Play))
}

fn rows(couch: &Couch) -> Vec<Row> {
    let name = |_| Row::button(say!("name-team"), |couch| Next::Open(Screen::Naming(Naming::new(couch)))).icon("quill");
    let mut rows: Vec<Row> = couch.stored_score().map(name).into_iter().collect();
    if couch.session.kind == Kind::Play {
        let again = |_| Row::button(say!("round-again"), Couch::try_the_round_again).icon("assist");
        rows.extend(couch.round_again().map(again));
        rows.push(Row::button(say!("play-again"), |_| Next::Begin(Kind::Play)).icon("again"));
        rows.push(replay_row());
        rows.extend(share::row(couch));
    }
    rows.push(Row::button(say!("high-scores"), |couch| Next::Open(Screen::scores(couch))).icon("trophy"));
    rows.push(Row::button(say!("back-to-lobby"), |_| Next::Begin(Kind::Lobby)).icon("home"));
    rows.extend(pause::quit(couch));
    rows
}

pub fn replay_row() -> Row {
    let save = |couch: &mut Couch| {
        couch.save_replay();
        Next::Stay
    };
    Row::button(say!("save-replay"), save).icon("film")
}

fn paint_result(couch: &Couch, painter: &mut Painter) {
    let score = couch.result();
    let table = if score.players == 0 { TableChoice::latest(couch) } else { TableChoice::of(&score) };
    let ranked = table.scores(couch);
    let best = couch.stored_score().is_some_and(|ours| ours.juice_ml > 0 && ranked.first() == Some(&ours));
    frame::paint_plaque(painter, Area::new(MIDDLE - 130.0, 22.0, 260.0, 72.0));
    frame::paint_heading(painter, &if best { say!("over-best") } else { say!("over-good") }, point(MIDDLE, 8.0));
    let juice = language::millilitres(score.juice_ml);
    painter.text(&juice, point(MIDDLE, 51.0), Style::new(Font::Big, Ink::GOLD).centred());
    for side in [-1.0, 1.0] {
        let at = point(MIDDLE + side * (Font::Big.width(&juice) / 2.0 + 16.0), 45.0);
        ["ripe_glow", "ripe"].into_iter().for_each(|sprite| painter.pose(sprite, at, 0, side > 0.0));
    }
    let place = ranked.iter().take(3).position(|other| Some(*other) == couch.stored_score() && other.juice_ml > 0);
    for x in [MIDDLE - 100.0, MIDDLE + 100.0] {
        match place {
            Some(place) => painter.frame("cup", place as u32, point(x, 68.0), false),
            None => (0..3).for_each(|bottle| {
                painter.frame("bottle", bottle, point(x + 9.0 * (bottle as f32 - 1.0), 68.0), false)
            }),
        }
    }
    let summary = say!("over-summary", phase = score.phase, time = hud::minutes(score.ticks));
    painter.text_within(
        &summary,
        point(MIDDLE, 71.0),
        170.0,
        Style::new(Font::body(couch.settings()), Ink::CREAM).centred(),
    );
    let run = &couch.session.run;
    let won = run.report.rounds.iter().filter(|round| round.won).count();
    let jars = (won + run.board.view.round.jars_bottled() as usize).min(MOST_JARS);
    for jar in 0..jars.max(1) {
        let at = point(MIDDLE + 14.0 * (jar as f32 - (jars.max(1) - 1) as f32 / 2.0), 81.0);
        painter.sprite(if jars > 0 { "icon_jar" } else { "icon_grapes" }, at);
    }

    mode_signs::paint_verdict(couch, painter);
    if run.report.juice_ml < score.juice_ml {
        paint_shortfall(painter, run.report.juice_ml);
    }

    // Only as tall as its rows, to leave the evening in view.
    let row_height = Font::body(couch.settings()).line_height() + 5.0;
    let panel = Area::new(
        8.0,
        112.0,
        404.0,
        (50.0 + row_height * ranked.len() as f32).clamp(if ranked.is_empty() { 96.0 } else { 0.0 }, 151.0),
    );
    frame::paint_panel(painter, panel, &say!("high-scores"));
    let inside =
        Area { left: panel.left + 10.0, top: panel.top + 20.0, right: panel.right - 10.0, bottom: panel.bottom - 10.0 };
    score_table::paint_scores(couch, painter, &table, Shown::BestAndOurs, inside);
}

/// A run that was continued, and that got further before it was left.
fn paint_shortfall(painter: &mut Painter, juice_ml: u32) {
    let plaque = Area::new(10.0, 32.0, 168.0, 60.0);
    frame::paint_plaque(painter, plaque);
    let words = say!("over-shortfall", juice = language::millilitres(juice_ml));
    painter.text_in(&words, plaque.grown(-6.0), Style::new(Font::Small, Ink::CREAM).centred());
}
