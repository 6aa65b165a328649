//! The high-score tables.

use super::{Page, Row, score_table, turned};
use crate::couch::{Couch, TableChoice, scored_level};
use crate::language::{self, id, say};
use crate::level::SHOWDOWNS;
use crate::run::Mode;
use crate::screens::naming::Naming;
use crate::screens::sheet::{Room, Sheet};
use crate::screens::{Next, Screen, pictures};
use crate::scripts::Difficulty;
use crate::sprites::Painter;
use crate::storage::Score;
use crate::toolbox::day::Day;
use crate::toolbox::geometry::Area;
use crate::toolbox::words::words;
use std::collections::BTreeSet;

const PODIUM_HEIGHT: f32 = 76.0;

pub(crate) fn open(couch: &mut Couch) -> Next {
    couch.store.refresh();
    Next::Page(Page::Scores(TableChoice::latest(couch)))
}

pub(crate) fn sheet(couch: &Couch, table: &TableChoice) -> Sheet {
    Sheet { room: Room::SIDE, ..Sheet::new("scores", say!("scores-title"), rows(couch, table)) }
}

pub(crate) fn paint(couch: &Couch, table: &TableChoice, painter: &mut Painter, below: Area) {
    score_table::paint_table(couch, table, painter);
    if below.height() >= PODIUM_HEIGHT {
        pictures::paint_podium(painter, below, table.scores(&couch.store).len());
    }
}

fn rows(couch: &Couch, table: &TableChoice) -> Vec<Row> {
    let store = &couch.store;
    let dial = |label, value: String, turn: fn(&mut TableChoice, &Couch, i32)| {
        let table = table.clone();
        Row::page_dial(label, value, move |couch, step| {
            let mut table = table.clone();
            turn(&mut table, couch, step);
            Page::Scores(table)
        })
    };
    let assists = if table.assisted { say!("scores-assisted") } else { say!("scores-unassisted") };
    let mut rows = vec![
        dial(words!("scores-players"), table.players.to_string(), turn_players).icon("player"),
        match table.day {
            Some(day) => dial(words!("day"), language::date(day), turn_day).repeating().icon("calendar"),
            None => dial(words!("level"), scored_level(store, &table.level), turn_level).icon("map"),
        },
        dial(words!("scores-mode"), say!(id("mode", table.mode)), turn_mode).icon("flag"),
        dial(words!("assists"), assists, |table, _, _| table.assisted ^= true).icon("assist"),
    ];
    if let Some(difficulty) = table.difficulty() {
        let turn = |table: &mut TableChoice, _: &Couch, step| {
            table.difficulty = turned(&Difficulty::ALL, &table.difficulty, step)
        };
        rows.push(dial(words!("difficulty"), say!(id("difficulty", difficulty)), turn).icon(difficulty.as_ref()));
    }
    if table.day.is_none() && store.scores().iter().any(|score| score.edition != table.edition) {
        rows.push(dial(words!("scores-edition"), table.edition.to_string(), turn_edition).icon("scroll"));
    }
    let (scores, place) = (table.scores(store), table.place(store));
    if let Some(id) = scores.get(place).map(|score| score.id.clone()) {
        let name = move |couch: &mut Couch| Next::Open(Screen::Naming(Naming::for_score(couch, &id)));
        let further = |table: &mut TableChoice, couch: &Couch, step| table.point_further(&couch.store, step);
        rows.push(
            dial(words!("scores-place"), (couch.place_among_rivals(table, place) + 1).to_string(), further)
                .repeating()
                .icon("trophy"),
        );
        rows.push(Row::button(words!("scores-name"), name).icon("quill"));
    }
    rows.push(Row::back());
    rows
}

fn turn_players(table: &mut TableChoice, _: &Couch, step: i32) {
    table.players = turned(&[1, 2, 3, 4], &table.players, step);
}

fn turn_day(table: &mut TableChoice, _: &Couch, step: i32) {
    table.show_day(table.day.and_then(|day| day.plus(step)).or(table.day));
}

fn turn_level(table: &mut TableChoice, couch: &Couch, step: i32) {
    // An added level's file may have had several names.
    let scores = couch.store.scores();
    let mut sums = BTreeSet::new();
    let scored = scores
        .iter()
        .filter(|score| score.level_sum.is_empty() || sums.insert(&score.level_sum))
        .map(Score::score_name);
    let here = scores.iter().find(|score| score.is_on(&table.level)).map_or(table.level.clone(), Score::score_name);
    let levels: BTreeSet<String> = scored
        .chain(
            couch
                .loader
                .shipped()
                .into_iter()
                .filter(|name| table.mode == Mode::Year || !SHOWDOWNS.contains(&name.as_str())),
        )
        .collect();
    table.level = turned(&Vec::from_iter(levels), &here, step);
}

fn turn_mode(table: &mut TableChoice, couch: &Couch, step: i32) {
    // A day has its own edition, which must not stay behind.
    if table.day.is_some() {
        table.edition = TableChoice::latest(couch).edition;
    }
    table.mode = turned(&Mode::ALL, &table.mode, step);
    table.show_day((table.mode == Mode::Daily).then(Day::today));
}

fn turn_edition(table: &mut TableChoice, couch: &Couch, step: i32) {
    let editions: BTreeSet<u32> = couch.store.scores().iter().map(|score| score.edition).collect();
    table.edition = turned(&Vec::from_iter(editions), &table.edition, step);
}
