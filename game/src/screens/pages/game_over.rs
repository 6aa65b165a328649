//! The end of a good day. The score is stored before this is shown, so nothing here can lose it.

use super::{Row, TableChoice, main_and_pause, scores};
use crate::app::{Couch, Kind};
use crate::screens::naming::Naming;
use crate::screens::{Next, Screen, menu};
use crate::show::{Font, Ink, Painter, Style, hud};
use crate::storage::{Score, tidy_team_name};
use crate::toolbox::geometry::{Area, point};

/// For this long, buttons that are still being hammered pick nothing.
const DEAF_TICKS: u32 = 60;
/// Helpers on their own play again after this long.
const HELPERS_REST_TICKS: u32 = 900;

fn stored(couch: &Couch) -> Option<&Score> {
    couch.store.scores().iter().find(|score| Some(&score.id) == couch.session.score_id.as_ref())
}

pub fn by_itself(couch: &Couch, ticks: u32) -> Option<Next> {
    let only_helpers = couch.session.kind == Kind::Play && couch.people().is_empty() && couch.helpers.contains(&true);
    match ticks {
        ..DEAF_TICKS => Some(Next::Stay),
        HELPERS_REST_TICKS if only_helpers => Some(Next::Begin(Kind::Play)),
        _ => None,
    }
}

pub fn rows(couch: &Couch) -> Vec<Row> {
    let name = |score: &Score| {
        Row::button("Name the team", |couch| Next::Open(Screen::Naming(Naming::new(couch))))
            .showing(tidy_team_name(&score.team))
    };
    let mut rows: Vec<Row> = stored(couch).map(name).into_iter().collect();
    if couch.session.kind == Kind::Play {
        rows.push(Row::button("Play again", |_| Next::Begin(Kind::Play)));
        rows.push(Row::button("Save the replay", |couch| {
            if let Some(replay) = couch.session.replay() {
                couch.give_file("run", "replay.json", replay.encode().as_bytes());
            }
            Next::Stay
        }));
    }
    rows.push(Row::button("High scores", |couch| Next::Open(Screen::scores(couch))));
    rows.push(Row::button("Back to the lobby", |_| Next::Begin(Kind::Lobby)));
    rows.extend(main_and_pause::quit(couch));
    rows
}

pub fn paint_result(couch: &Couch, painter: &mut Painter) {
    let (panel, score) = (Area::new(10.0, 30.0, 388.0, 224.0), couch.session.score(""));
    let table = TableChoice::of(&score);
    let best = stored(couch).is_some_and(|ours| ours.juice_ml > 0 && table.scores(couch).first() == Some(&ours));
    menu::paint_panel(painter, panel, if best { "Your best harvest yet!" } else { "A good day's work" });
    let (middle, juice) = (panel.centre().x, hud::millilitres(score.juice_ml));
    painter.text(&juice, point(middle, panel.top + 40.0), Style::new(Font::Big, Ink::GRAPE).centred());
    for side in [-1.0, 1.0] {
        painter.pose(
            "ripe",
            point(middle + side * (Font::Big.width(&juice) / 2.0 + 16.0), panel.top + 35.0),
            0,
            side > 0.0,
        );
    }
    let jars = couch.session.run.report.rounds.iter().filter(|round| round.won).count();
    let filled = match jars {
        0 => String::new(),
        1 => ", with a jar filled".to_owned(),
        _ => format!(", with {jars} jars filled"),
    };
    let summary = format!("Phase {} in {}{filled}", score.phase, hud::minutes(score.ticks));
    painter.text(&summary, point(middle, panel.top + 58.0), Style::new(Font::Small, Ink::DARK).centred());
    painter.rectangle(Area::new(panel.left + 24.0, panel.top + 67.0, panel.width() - 48.0, 1.0), Ink::STONE);
    let below =
        Area { left: panel.left + 10.0, top: panel.top + 72.0, right: panel.right - 10.0, bottom: panel.bottom - 10.0 };
    let table = if score.players == 0 { TableChoice::latest(couch) } else { table };
    scores::paint_scores(couch, painter, &table, below);
}
