//! The end of a good day. The score is stored before this is shown, so nothing here can lose it.

use super::score_table::Shown;
use super::{Row, pause, score_table, share};
use crate::couch::{Couch, Kind, TableChoice};
use crate::language::{self, say};
use crate::run::Report;
use crate::screens::naming::Naming;
use crate::screens::sheet::{Music, Room, Sheet};
use crate::screens::{Next, Screen, frame, mode_signs, setting_out};
use crate::show::sound::Tune;
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::storage::KeptReplay;
use crate::toolbox::Ink;
use crate::toolbox::day::Day;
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
    let name =
        |_| Row::button(words!("name-team"), |couch| Next::Open(Screen::Naming(Naming::new(couch)))).icon("quill");
    let mut rows: Vec<Row> = couch.session.stored_score(&couch.store).map(name).into_iter().collect();
    if couch.session.kind == Kind::Play {
        let again = |_| Row::button(words!("round-again"), setting_out::try_the_round_again).icon("assist");
        rows.extend(couch.session.round_again().map(again));
        rows.push(Row::button(words!("play-again"), |_| Next::Begin(Kind::Play)).icon("again"));
        rows.push(replay_row());
        rows.extend(share::row(couch));
    }
    rows.push(Row::button(words!("high-scores"), super::scores::open).icon("trophy"));
    rows.push(Row::button(words!("back-to-lobby"), |_| Next::Begin(Kind::Lobby)).icon("home"));
    rows.extend(pause::quit(couch));
    rows
}

pub(crate) fn replay_row() -> Row {
    Row::button(words!("save-replay"), save_replay).icon("film")
}

/// Saves the run's replay twice: as a file to pass on, and in the cellar book.
fn save_replay(couch: &mut Couch) -> Next {
    let Some(replay) = couch.session.replay() else { return Next::Stay };
    let (file, Report { seed, ticks, checksum, juice_ml, .. }) = (replay.encode(), replay.report);
    couch.give_file("run", "replay.json", file.as_bytes());
    let kept = couch.store.keep_replay(KeptReplay {
        id: format!("{seed}-{ticks}-{checksum:08x}"),
        title: format!("{} {}", Day::today(), couch.session.level.title()),
        juice_ml,
        replay: serde_json::from_str(&file).unwrap_or_default(),
    });
    // It may have been kept before, and be waiting for room.
    couch.store.retry_saving();
    couch.notices.tell(match kept {
        Ok(()) if couch.store.replays_are_saved() => words!("notice-replay-kept"),
        Ok(()) => words!("notice-replay-unsaved"),
        Err(fault) => fault,
    });
    Next::Stay
}

pub(crate) fn paint_result(couch: &Couch, painter: &mut Painter) {
    let score = couch.session.result(&couch.store);
    let table = if score.players == 0 { TableChoice::latest(couch) } else { TableChoice::of(&score) };
    let ranked = table.scores(&couch.store);
    let best =
        couch.session.stored_score(&couch.store).is_some_and(|ours| ours.juice_ml > 0 && ranked.first() == Some(&ours));
    frame::paint_plaque(painter, Area::new(MIDDLE - 130.0, 22.0, 260.0, 72.0));
    frame::paint_heading(painter, &if best { say!("over-best") } else { say!("over-good") }, point(MIDDLE, 8.0));
    let juice = language::millilitres(score.juice_ml);
    painter.text(&juice, point(MIDDLE, 51.0), Style::new(Font::Big, Ink::GOLD).centred());
    for side in [-1.0, 1.0] {
        let at = point(MIDDLE + side * (Font::Big.width(&juice) / 2.0 + 16.0), 45.0);
        ["ripe_glow", "ripe"].into_iter().for_each(|sprite| painter.pose(sprite, at, 0, side > 0.0));
    }
    let place = ranked
        .iter()
        .take(3)
        .position(|other| Some(*other) == couch.session.stored_score(&couch.store) && other.juice_ml > 0);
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
        (50.0 + row_height * ranked.len() as f32).clamp(if ranked.is_empty() { 96.0 } else { 0.0 }, 151.0),
    );
    frame::paint_panel(painter, panel, &say!("high-scores"));
    let inside =
        Area { left: panel.left + 10.0, top: panel.top + 20.0, right: panel.right - 10.0, bottom: panel.bottom - 10.0 };
    score_table::paint_scores(
        &couch.store,
        couch.loader.newest_edition(),
        painter,
        &table,
        Shown::BestAndOurs(couch.session.score_id.as_ref()),
        inside,
    );
}

/// A run that was continued, and that got further before it was left.
fn paint_shortfall(painter: &mut Painter, juice_ml: u32) {
    let plaque = Area::new(10.0, 32.0, 168.0, 60.0);
    frame::paint_plaque(painter, plaque);
    let words = say!("over-shortfall", juice = language::millilitres(juice_ml));
    painter.text_in(&words, plaque.grown(-6.0), Style::new(Font::Small, Ink::CREAM).centred());
}
