//! The daily harvest: a date decides the level, the seed and one twist, with no server to ask.

use super::{Mode, Twist};
use crate::run::Setup;
use crate::toolbox::dice::{Dice, Roller};
use chrono::{Datelike, NaiveDate, TimeDelta};
use std::collections::BTreeSet;

/// What days are drawn from, each with its weight.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    /// Its first day, like 20261225.
    pub from: u64,
    pub levels: &'static [(&'static str, u32)],
    pub twists: &'static [(Twist, u32)],
}

/// Oldest first. Never edit one: that would change past days. Add another, from a day after its release.
pub const TABLES: [Table; 1] = [Table {
    from: Day::FIRST.0,
    levels: &[("vineyard", 1), ("steep_terraces", 1), ("mill_stream", 1), ("night_garden", 1)],
    twists: &[
        (Twist::BumperCrop, 4),
        (Twist::Heatwave, 3),
        (Twist::SlowSummer, 2),
        (Twist::FarFields, 3),
        (Twist::SwiftFoxes, 3),
        (Twist::TwoByTwo, 3),
        (Twist::Tricksters, 2),
        (Twist::LeanYear, 1),
    ],
}];

/// A real date, kept as a number like 20261225. That number is the day's seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day(u64);

impl Day {
    pub const FIRST: Day = Day(20000101);
    const LAST: Day = Day(99991231);

    /// By the player's own clock, so that a new day begins at their midnight.
    pub fn today() -> Day {
        Day::of(chrono::Local::now().date_naive()).unwrap_or(Day::FIRST)
    }

    pub fn from_seed(seed: u64) -> Option<Day> {
        Some(Day(seed)).filter(|day| (Day::FIRST..=Day::LAST).contains(day) && day.date().is_some())
    }

    fn of(date: NaiveDate) -> Option<Day> {
        Day::from_seed(u64::try_from(date.year()).ok()? * 10_000 + u64::from(date.month() * 100 + date.day()))
    }

    fn date(self) -> Option<NaiveDate> {
        NaiveDate::from_ymd_opt((self.0 / 10_000) as i32, (self.0 / 100 % 100) as u32, (self.0 % 100) as u32)
    }

    pub fn seed(self) -> u64 {
        self.0
    }

    /// Nothing, past either end of the calendar.
    pub fn plus(self, days: i32) -> Option<Day> {
        Day::of(self.date()?.checked_add_signed(TimeDelta::days(days.into()))?)
    }

    /// The day's level and setup.
    pub fn harvest(self) -> (&'static str, Setup) {
        self.drawn_from(&TABLES)
    }

    pub(super) fn drawn_from(self, tables: &[Table]) -> (&'static str, Setup) {
        let table = tables.iter().rfind(|table| table.from <= self.0).unwrap_or(&TABLES[0]);
        let mut dice = Dice::new(self.0, Roller::Daily);
        let level = dice.pick(table.levels, |(_, weight)| *weight).map_or(crate::level::FIRST_LEVEL, |(name, _)| name);
        let twist = dice.pick(table.twists, |(_, weight)| *weight).map(|(twist, _)| *twist);
        (level, Setup { seed: self.0, mode: Mode::Daily, twist, ..Setup::default() })
    }
}

impl std::fmt::Display for Day {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.0 / 10_000, self.0 / 100 % 100, self.0 % 100)
    }
}

impl std::str::FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Day, String> {
        let day = text.trim().parse().ok().and_then(Day::of);
        day.ok_or_else(|| format!("it must be a real date like 2026-09-20, from {} on", Day::FIRST))
    }
}

impl From<Day> for String {
    fn from(day: Day) -> String {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = String;

    fn try_from(text: String) -> Result<Day, String> {
        text.parse()
    }
}

/// Days in a row on which that day's harvest was played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Streak {
    /// Up to today. It is not broken until a whole day has gone by unplayed.
    pub now: usize,
    pub best: usize,
}

impl Streak {
    pub fn of(played: &BTreeSet<Day>, today: Day) -> Streak {
        let walk = |from: Day, step| {
            std::iter::successors(Some(from), |day| day.plus(step)).take_while(|day| played.contains(day)).count()
        };
        let latest = if played.contains(&today) { Some(today) } else { today.plus(-1) };
        let starts = played.iter().filter(|day| day.plus(-1).is_none_or(|before| !played.contains(&before)));
        Streak { now: latest.map_or(0, |day| walk(day, -1)), best: starts.map(|day| walk(*day, 1)).max().unwrap_or(0) }
    }
}
