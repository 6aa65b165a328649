//! The high-score tables, and backing them up.

use super::{Page, Row, score_table, turned};
use crate::couch::{Couch, TableChoice};
use crate::level;
use crate::modes::{Day, Mode};
use crate::screens::sheet::{Sheet, picture};
use crate::screens::{Next, pictures};

pub fn sheet() -> Sheet {
    Sheet {
        behind: Box::new(score_table::paint_table),
        below: Box::new(|couch, painter, area| pictures::paint_podium(painter, area, couch.table.scores(couch).len())),
        ..Sheet::new("scores", "Show", rows).at_the_side()
    }
}

fn rows(couch: &Couch) -> Vec<Row> {
    let (table, [back_up, merge]) = (&couch.table, backup_rows());
    vec![
        Row::dial("Players", table.players, |couch, step| {
            couch.table.players = turned(&[1, 2, 3, 4], &couch.table.players, step)
        })
        .icon("player"),
        table.day.map_or_else(|| level_dial(table), day_dial),
        Row::dial("Mode", table.mode.title(), |couch, step| {
            let table = &mut couch.table;
            table.mode = turned(&Mode::ALL, &table.mode, step);
            table.show_day((table.mode == Mode::Daily).then(Day::today));
        })
        .icon("flag"),
        Row::dial("Assists", if table.assisted { "With" } else { "None" }, |couch, _| couch.table.assisted ^= true)
            .icon("assist"),
        back_up,
        merge,
        Row::link("Erase", Page::Erase).icon("bin"),
        Row::back(),
    ]
}

/// A backup holds the scores and the cellar book.
pub fn backup_rows() -> [Row; 2] {
    [
        Row::button("Back up", |couch| {
            couch.give_file("scores", "json", couch.store.export().as_bytes());
            Next::Stay
        })
        .icon("save"),
        Row::button("Merge a backup", |couch| {
            couch.host.ask_for_backups().into_iter().for_each(|line| couch.notices.tell(line));
            Next::Stay
        })
        .icon("merge"),
    ]
}

fn level_dial(table: &TableChoice) -> Row {
    Row::dial("Level", level::title(&table.level), |couch, step| {
        let mut levels = couch.loader.shipped();
        levels.extend(couch.store.scores().iter().map(|score| score.level.clone()));
        levels.sort();
        levels.dedup();
        couch.table.level = turned(&levels, &couch.table.level, step);
    })
    .icon("map")
}

fn day_dial(day: Day) -> Row {
    Row::dial("Day", day, move |couch, step| couch.table.show_day(day.plus(step).or(Some(day)))).icon("calendar")
}

pub fn erase() -> Sheet {
    let text =
        |couch: &Couch| format!("All {} of them, on every level. This cannot be undone.", couch.store.scores().len());
    Sheet {
        text: Box::new(text),
        emblem: Some("icon_warning"),
        illustration: Box::new(|_| picture(|painter, area, row| pictures::paint_cups_at_risk(painter, area, row == 1))),
        ..Sheet::new("scores", "Erase every score?", erase_rows)
    }
}

fn erase_rows(_: &Couch) -> Vec<Row> {
    let erase = |couch: &mut Couch| {
        couch.store.erase_scores();
        Next::Close
    };
    vec![Row::button("Keep them", |_| Next::Close).icon("trophy"), Row::button("Erase them", erase).icon("bin")]
}
