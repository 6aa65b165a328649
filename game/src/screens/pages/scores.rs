//! The high-score tables, and backing them up.

use super::{Page, Row, turned};
use crate::app::Couch;
use crate::level;
use crate::modes::{Day, Mode};
use crate::screens::{Next, menu};
use crate::show::{Font, Ink, Painter, Style, hud};
use crate::storage::{Score, tidy_team_name};
use crate::toolbox::geometry::{Area, point};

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
        let (players, assisted) =
            (if self.players == 1 { "player" } else { "players" }, if self.assisted { ", with assists" } else { "" });
        let level = level::title(&self.level);
        let what = match (self.mode, self.day) {
            (_, Some(day)) => format!("Daily {day}"),
            (Mode::Endless, _) => format!("Endless {level}"),
            _ => level,
        };
        format!("{what}, {} {players}{assisted}", self.players)
    }
}

pub fn rows(couch: &Couch) -> Vec<Row> {
    let (table, [back_up, merge]) = (&couch.table, backup_rows());
    vec![
        Row::dial("Players", table.players, |couch, step| {
            couch.table.players = turned(&[1, 2, 3, 4], &couch.table.players, step)
        }),
        table.day.map_or_else(|| level_dial(table), day_dial),
        Row::dial("Mode", table.mode.title(), |couch, step| {
            let table = &mut couch.table;
            table.mode = turned(&Mode::ALL, &table.mode, step);
            table.show_day((table.mode == Mode::Daily).then(Day::today));
        }),
        Row::dial("Assists", if table.assisted { "With" } else { "None" }, |couch, _| couch.table.assisted ^= true),
        back_up,
        merge,
        Row::link("Erase", Page::Erase),
        Row::back(),
    ]
}

/// A backup holds the scores and the cellar book.
pub fn backup_rows() -> [Row; 2] {
    [
        Row::button("Back up", |couch| {
            couch.give_file("scores", "json", couch.store.export().as_bytes());
            Next::Stay
        }),
        Row::button("Merge a backup", |couch| {
            couch.host.ask_for_backups().into_iter().for_each(|line| couch.notices.tell(line));
            Next::Stay
        }),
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
}

fn day_dial(day: Day) -> Row {
    Row::dial("Day", day, move |couch, step| couch.table.show_day(day.plus(step).or(Some(day))))
}

pub fn erase() -> Vec<Row> {
    let erase = |couch: &mut Couch| {
        couch.store.erase_scores();
        Next::Close
    };
    vec![Row::button("Keep them", |_| Next::Close), Row::button("Erase them", erase)]
}

pub fn paint_table(couch: &Couch, painter: &mut Painter) {
    let panel = Area::new(208.0, 22.0, 428.0, 316.0);
    menu::paint_panel(painter, panel, "High scores");
    let area =
        Area { left: panel.left + 12.0, top: panel.top + 22.0, right: panel.right - 12.0, bottom: panel.bottom - 12.0 };
    paint_scores(couch, painter, &couch.table, area);
}

/// As many of a table's rows as fit. The run that has just ended is always one of them.
pub fn paint_scores(couch: &Couch, painter: &mut Painter, table: &TableChoice, area: Area) {
    let quiet = Style::new(Font::Small, Ink::BROWN);
    painter.text_within(&table.caption(), point(area.centre().x, area.top + 9.0), area.width(), quiet.centred());
    let mut ranked: Vec<(usize, &Score)> = table.scores(couch).into_iter().enumerate().collect();
    if ranked.is_empty() {
        painter.sprite("basket", area.centre().moved(0.0, 6.0));
        return painter.text(
            "No harvest here yet. Yours could be the first!",
            area.centre().moved(0.0, 20.0),
            quiet.centred(),
        );
    }
    let font = Font::body(couch.settings());
    let height = font.line_height() + 5.0;
    let count = ((area.height() - 16.0) / height) as usize;
    for rule in 1..=count {
        painter.rectangle(
            Area::new(area.left + 4.0, area.top + 16.0 + height * rule as f32, area.width() - 8.0, 1.0),
            Ink::SAND,
        );
    }
    let is_ours = |score: &Score| couch.session.score_id.as_ref() == Some(&score.id);
    if let Some(ours) = ranked.iter().position(|(_, score)| is_ours(score)).filter(|ours| *ours >= count) {
        ranked.swap(ours, count - 1);
    }
    for (row, (rank, score)) in ranked.into_iter().take(count).enumerate() {
        let line = Area::new(area.left, area.top + 16.0 + height * row as f32, area.width(), height);
        if is_ours(score) {
            painter.fill("highlight", line);
        }
        paint_score(painter, rank + 1, score, line, font);
    }
}

fn paint_score(painter: &mut Painter, rank: usize, score: &Score, line: Area, font: Font) {
    let at = |from_right: f32| point(line.right - from_right, (line.centre().y + font.capital() / 2.0).floor());
    let (strong, quiet) = (Style::new(font, Ink::DARK), Style::new(Font::Small, Ink::BROWN).right());
    let team = tidy_team_name(&score.team);
    painter.text_within(&rank.to_string(), at(line.width() - 18.0), 18.0, quiet);
    let team = if team.trim().is_empty() { "No name" } else { &team };
    painter.text_within(team, at(line.width() - 23.0), line.width() - 246.0, strong);
    painter.text_within(
        &hud::millilitres(score.juice_ml),
        at(160.0),
        60.0,
        Style { ink: Ink::GRAPE, ..strong.right() },
    );
    if score.helpers > 0 {
        painter.sprite("icon_helper", at(150.0).moved(0.0, -4.0));
        painter.text_within(&score.helpers.to_string(), at(135.0), 8.0, quiet);
    }
    painter.frame("icon_day", score.phase.clamp(1, 6) - 1, at(124.0).moved(0.0, -4.0), false);
    painter.text_within(&score.phase.to_string(), at(116.0), 13.0, Style::new(Font::Small, Ink::BROWN));
    painter.text_within(&hud::minutes(score.ticks), at(70.0), 31.0, quiet);
    painter.text_within(&score.date.chars().take(10).collect::<String>(), at(4.0), 62.0, quiet);
}
