//! The high-score tables, and backing them up.

use super::{Page, Row, score_table, turned};
use crate::couch::{Couch, TableChoice};
use crate::language::{self, english, id, say};
use crate::run::Mode;
use crate::screens::naming::Naming;
use crate::screens::question::Question;
use crate::screens::sheet::{Sheet, picture};
use crate::screens::{Next, Screen, pictures};
use crate::toolbox::day::Day;

const PODIUM_HEIGHT: f32 = 76.0;

pub fn sheet() -> Sheet {
    Sheet {
        behind: Box::new(score_table::paint_table),
        below: Box::new(|couch, painter, area| {
            if area.height() >= PODIUM_HEIGHT {
                pictures::paint_podium(painter, area, couch.table.scores(couch).len());
            }
        }),
        wheel: Some(point_further),
        ..Sheet::new("scores", say!("scores-title"), rows).at_the_side()
    }
}

fn rows(couch: &Couch) -> Vec<Row> {
    let (table, [back_up, merge]) = (&couch.table, backup_rows());
    let mut rows = vec![
        Row::dial(say!("scores-players"), table.players, |couch, step| {
            couch.table.players = turned(&[1, 2, 3, 4], &couch.table.players, step)
        })
        .icon("player"),
        table.day.map_or_else(|| level_dial(table), day_dial),
        Row::dial(say!("scores-mode"), say!(&id("mode", table.mode)), |couch, step| {
            let (usual_edition, table) = (TableChoice::latest(couch).edition, &mut couch.table);
            // A day has its own edition, which must not stay behind.
            if table.day.is_some() {
                table.edition = usual_edition;
            }
            table.mode = turned(&Mode::ALL, &table.mode, step);
            table.show_day((table.mode == Mode::Daily).then(Day::today));
        })
        .icon("flag"),
        Row::dial(
            say!("assists"),
            if table.assisted { say!("scores-assisted") } else { say!("scores-unassisted") },
            |couch, _| couch.table.assisted ^= true,
        )
        .icon("assist"),
    ];
    rows.extend(edition_dial(couch));
    let (scores, place) = (table.scores(couch), table.place(couch));
    if let Some(id) = scores.get(place).map(|score| score.id.clone()) {
        let name = move |couch: &mut Couch| Next::Open(Screen::Naming(Naming::for_score(couch, &id)));
        rows.push(Row::dial(say!("scores-place"), place + 1, point_further).repeating().icon("trophy"));
        rows.push(Row::button(say!("scores-name"), name).icon("quill"));
    }
    let erase = if couch.store.scores().is_empty() {
        unerase_row()
    } else {
        Row::link(say!("scores-erase"), Page::Erase).icon("bin")
    };
    rows.extend([back_up, merge, erase, Row::back()]);
    rows
}

fn point_further(couch: &mut Couch, steps: i32) {
    let (scores, place) = (couch.table.scores(couch), couch.table.place(couch));
    let further = scores.get(place.saturating_add_signed(steps as isize)).or(scores.last());
    couch.table.pointed = further.map(|score| score.id.clone());
}

/// A backup holds the scores and the cellar book.
pub fn backup_rows() -> [Row; 2] {
    [
        Row::button(say!("scores-back-up"), |couch| {
            match couch.store.backup() {
                Ok(backup) => couch.give_file("scores", "json", backup.as_bytes()),
                Err(fault) => couch.notices.tell(english!("notice-no-backup", fault = fault)),
            }
            Next::Stay
        })
        .icon("save"),
        Row::button(say!("scores-merge"), |couch| {
            couch.host.ask_for_backups().into_iter().for_each(|line| couch.notices.tell(line));
            Next::Stay
        })
        .icon("merge"),
    ]
}

pub fn unerase_row() -> Row {
    let unerase = |couch: &mut Couch| {
        let told = couch.store.bring_back_erased().map(|back| english!("notice-unerased", count = back));
        couch.notices.tell(told.unwrap_or_else(|fault| fault));
        Next::Stay
    };
    Row::button(say!("scores-unerase"), unerase).icon("again")
}

fn level_dial(table: &TableChoice) -> Row {
    Row::dial(say!("level"), language::level_title(&table.level), |couch, step| {
        let mut levels = couch.loader.shipped();
        levels.extend(couch.store.scores().iter().map(|score| score.score_name()));
        levels.sort();
        levels.dedup();
        couch.table.level = turned(&levels, &couch.table.level, step);
    })
    .icon("map")
}

/// Only while there is another edition's table to turn to.
fn edition_dial(couch: &Couch) -> Option<Row> {
    let editions: Vec<u32> = couch.scored_editions().into_iter().collect();
    let wanted = editions.iter().any(|edition| *edition != couch.table.edition) && couch.table.day.is_none();
    let turn = move |couch: &mut Couch, step| couch.table.edition = turned(&editions, &couch.table.edition, step);
    wanted.then(|| Row::dial(say!("scores-edition"), couch.table.edition, turn).icon("scroll"))
}

fn day_dial(day: Day) -> Row {
    Row::dial(say!("day"), language::date(day), move |couch, step| couch.table.show_day(day.plus(step).or(Some(day))))
        .repeating()
        .icon("calendar")
}

pub fn erase() -> Sheet {
    let text = |couch: &Couch| say!("ask-erase-text", count = couch.store.scores().len());
    let erase = |couch: &mut Couch| {
        couch.store.erase_scores();
        Next::Stay
    };
    Sheet {
        name: "scores",
        text: Box::new(text),
        emblem: Some("icon_warning"),
        figures: None,
        illustration: Box::new(|_| picture(|painter, area, row| pictures::paint_cups_at_risk(painter, area, row == 1))),
        ..Question::new(say!("ask-erase"), "", [english!("ask-erase-no"), english!("ask-erase-yes")], erase).sheet()
    }
}
