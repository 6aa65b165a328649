//! A day of the calendar, which is also the seed of its daily harvest.

use chrono::{Datelike, NaiveDate, TimeDelta};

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

    pub(crate) fn from_seed(seed: u64) -> Option<Day> {
        Some(Day(seed)).filter(|day| (Day::FIRST..=Day::LAST).contains(day) && day.date().is_some())
    }

    fn of(date: NaiveDate) -> Option<Day> {
        Day::from_seed(u64::try_from(date.year()).ok()? * 10_000 + u64::from(date.month() * 100 + date.day()))
    }

    fn date(self) -> Option<NaiveDate> {
        NaiveDate::from_ymd_opt((self.0 / 10_000) as i32, (self.0 / 100 % 100) as u32, (self.0 % 100) as u32)
    }

    pub const fn seed(self) -> u64 {
        self.0
    }

    /// Nothing, past either end of the calendar.
    pub fn plus(self, days: i32) -> Option<Day> {
        Day::of(self.date()?.checked_add_signed(TimeDelta::days(days.into()))?)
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
