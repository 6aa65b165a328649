//! The high-score tables, and backing them up.

use super::{Page, Row, turned};
use crate::app::Couch;
use crate::level;
use crate::modes::{Day, Mode};
use crate::screens::Next;
use crate::storage::Score;
use crate::toolbox::words::count;

/// Which table is shown.
#[derive(Clone, Debug, Default)]
pub struct TableChoice {
    level: String,
    mode: Mode,
    /// Each day's harvest has a table of its own.
    day: Option<Day>,
    players: u8,
    assisted: bool,
}

impl TableChoice {
    pub fn of(score: &Score) -> TableChoice {
        let mode = Mode::ALL.into_iter().find(|mode| score.is_from(*mode)).unwrap_or_default();
        let day = Day::from_seed(score.seed).filter(|_| mode == Mode::Daily);
        TableChoice { level: score.level.clone(), mode, day, players: score.players, assisted: score.assisted }
    }

    /// The one that was last added to.
    pub fn latest(couch: &Couch) -> TableChoice {
        let players = couch.people().len().max(1) as u8;
        couch
            .store
            .scores()
            .last()
            .map_or(TableChoice { level: couch.level.score_name(), players, ..TableChoice::default() }, TableChoice::of)
    }

    pub fn scores<'a>(&self, couch: &'a Couch) -> Vec<&'a Score> {
        let mut scores = couch.store.table(&self.level, self.mode, self.players, self.assisted);
        scores.retain(|score| self.day.is_none_or(|day| day.seed() == score.seed));
        scores
    }

    fn show_day(&mut self, day: Option<Day>) {
        self.day = day;
        if let Some(day) = day {
            self.level = day.harvest().0.to_owned();
        }
    }

    pub fn caption(&self) -> String {
        let assisted = if self.assisted { ", with assists" } else { "" };
        let level = level::title(&self.level);
        let what = match (self.mode, self.day) {
            (_, Some(day)) => format!("Daily {day}"),
            (Mode::Endless, _) => format!("Endless {level}"),
            _ => level,
        };
        format!("{what}, {}{assisted}", count(self.players.into(), "player"))
    }
}

pub fn rows(couch: &Couch) -> Vec<Row> {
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

pub fn erase() -> Vec<Row> {
    let erase = |couch: &mut Couch| {
        couch.store.erase_scores();
        Next::Close
    };
    vec![Row::button("Keep them", |_| Next::Close).icon("trophy"), Row::button("Erase them", erase).icon("bin")]
}
