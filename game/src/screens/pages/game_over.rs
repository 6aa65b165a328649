//! The end of a good day. The score is stored before this is shown, so nothing here can lose it.

use super::score_table::Shown;
use super::{Row, more, score_table};
use crate::couch::{Couch, Kind, TableChoice};
use crate::language::{self, say};
use crate::screens::sheet::{Music, Room, Sheet};
use crate::screens::{Next, frame, mode_signs, setting_out};
use crate::show::sound::Tune;
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN_WIDTH, point};
use crate::toolbox::words::{minutes, words};

const MIDDLE: f32 = SCREEN_WIDTH / 2.0;
/// There is room for a row of this many filled jars.
const MOST_JARS: usize = 16;
/// Helpers on their own play again after this long.
const HELPERS_REST_TICKS: u32 = 900;

pub(crate) fn sheet(couch: &Couch) -> Sheet {
    let room = Room::at(Area::new(418.0, 112.0, 214.0, 156.0));
    Sheet { room, music: Music::Of(Tune::Evening), ..Sheet::new("gameover", say!("what-now"), rows(couch)) }
}

pub(crate) fn helpers_play_again(couch: &Couch, ticks: u32) -> Option<Next> {
    let only_helpers = couch.session.kind == Kind::Play && couch.players.are_all_helpers();
    (ticks == HELPERS_REST_TICKS && only_helpers).then_some(Next::Begin(Kind::Play))
}

fn rows(couch: &Couch) -> Vec<Row> {
    let mut rows = Vec::new();
    if couch.session.kind == Kind::Play {
        let again = |_| Row::button(words!("round-again"), setting_out::try_the_round_again).icon("assist");
        rows.extend(couch.session.round_again().map(again));
        rows.push(more::play_again());
    }
    rows.extend([more::lobby(), more::row()]);
    rows
}

pub(crate) fn paint_result(couch: &Couch, painter: &mut Painter) {
    let score = couch.session.result(&couch.store);
    let table = if score.players == 0 { TableChoice::latest(couch) } else { TableChoice::of(&score) };
    let ranked = table.scores(&couch.store);
    let best =
        couch.session.stored_score(&couch.store).is_some_and(|ours| ours.juice_ml > 0 && ranked.first() == Some(&ours));
    frame::paint_plaque(painter, Area::new(MIDDLE - 130.0, 22.0, 260.0, 72.0));
    // Why it ended comes first, and then the record.
    let heading =
        if couch.session.run.is_over() { mode_signs::banners(&couch.session.run).1 } else { say!("over-good") };
    frame::paint_heading(painter, &heading, point(MIDDLE, 4.0));
    let juice = language::millilitres(score.juice_ml);
    painter.text(&juice, point(MIDDLE, 51.0), Style::new(Font::Big, Ink::GOLD).centred());
    for side in [-1.0, 1.0] {
        let at = point(MIDDLE + side * (Font::Big.width(&juice) / 2.0 + 16.0), 45.0);
        ["ripe_glow", "ripe"].into_iter().for_each(|sprite| painter.pose(sprite, at, 0, side > 0.0));
    }
    let ours =
        ranked.iter().position(|other| Some(*other) == couch.session.stored_score(&couch.store) && other.juice_ml > 0);
    let place = ours.map(|index| couch.place_among_rivals(&table, index)).filter(|place| *place < 3);
    for x in [MIDDLE - 100.0, MIDDLE + 100.0] {
        match place {
            Some(place) => painter.frame("cup", place as u32, point(x, 68.0), false),
            None => (0..3).for_each(|bottle| {
                painter.frame("bottle", bottle, point(x + 9.0 * (bottle as f32 - 1.0), 68.0), false)
            }),
        }
    }
    let summary = say!("over-summary", phase = score.phase, time = minutes(score.ticks));
    painter.text_within(&summary, point(MIDDLE, 71.0), 170.0, Style::new(painter.font(), Ink::CREAM).centred());
    let run = &couch.session.run;
    let won = run.report.rounds.iter().filter(|round| round.won).count();
    let jars = (won + run.board.view.round.jars_bottled() as usize).min(MOST_JARS);
    for jar in 0..jars.max(1) {
        let at = point(MIDDLE + 14.0 * (jar as f32 - (jars.max(1) - 1) as f32 / 2.0), 81.0);
        painter.sprite(if jars > 0 { "icon_jar" } else { "icon_grapes" }, at);
    }

    mode_signs::paint_verdict(&couch.session, &couch.store, painter);
    if run.report.juice_ml < score.juice_ml {
        paint_shortfall(painter, run.report.juice_ml);
    }

    // Only as tall as its rows, to leave the evening in view.
    let row_height = painter.font().line_height() + 5.0;
    let panel = Area::new(
        8.0,
        112.0,
        404.0,
        (50.0 + row_height * (ranked.len().max(1) + couch.rivals(&table).len()) as f32).min(151.0),
    );
    frame::paint_panel(painter, panel, &if best { say!("over-best") } else { say!("high-scores") });
    let inside =
        Area { left: panel.left + 10.0, top: panel.top + 20.0, right: panel.right - 10.0, bottom: panel.bottom - 10.0 };
    score_table::paint_scores(couch, painter, &table, Shown::BestAndOurs(couch.session.score_id.as_ref()), inside);
}

/// A run that was continued, and that got further before it was left.
fn paint_shortfall(painter: &mut Painter, juice_ml: u32) {
    let plaque = Area::new(10.0, 32.0, 168.0, 60.0);
    frame::paint_plaque(painter, plaque);
    let words = say!("over-shortfall", juice = language::millilitres(juice_ml));
    painter.text_in(&words, plaque.grown(-6.0), Style::new(Font::Small, Ink::CREAM).centred());
}
