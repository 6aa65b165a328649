//! Amounts, dates and levels' names as the player's language writes them.

use super::{id, name_of_level, say};

use crate::toolbox::TICKS_PER_SECOND;
use crate::toolbox::day::Day;
use crate::toolbox::words::{sum_in, title};

fn grouped(number: u64) -> String {
    let digits = number.to_string().into_bytes();
    let groups: Vec<_> = digits.rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(&say!("number-thousands"))
}

/// Like `12,400 ml`.
pub fn millilitres(ml: u32) -> String {
    say!("millilitres", amount = grouped(ml.into()))
}

/// Like `12.4 litres`.
pub(crate) fn litres(ml: u64) -> String {
    say!("cellar-litres", amount = format!("{}{}{}", grouped(ml / 1000), say!("number-point"), ml % 1000 / 100))
}

pub(crate) fn percent(number: u32) -> String {
    say!("percent", number = number)
}

/// Like `25 Dec 2026`.
pub(crate) fn date(day: Day) -> String {
    let (year, month, day) = (day.seed() / 10_000, day.seed() / 100 % 100, day.seed() % 100);
    say!("date", day = day, month = say!(format!("month-{month}")), year = year)
}

/// A level's name, or its scores' name, as it is shown.
pub(crate) fn level_title(name: &str) -> String {
    match (name.strip_prefix("custom/"), sum_in(name)) {
        (Some(added), Some(sum)) => {
            say!("added-level-marked", level = title(&added[..added.len() - sum.len() - 1]), mark = &sum[..4])
        }
        (Some(added), None) => say!("added-level", level = title(added)),
        (None, _) => name_of_level(name, "").said(),
    }
}

/// Like `Mill Stream, Wild`.
pub(crate) fn on_difficulty(what: String, difficulty: Option<impl std::fmt::Debug>) -> String {
    match difficulty {
        Some(difficulty) => say!("on-difficulty", what = what, difficulty = say!(id("difficulty", difficulty))),
        None => what,
    }
}

/// Like `2.4 s`. Any time at all is a tenth or more.
pub(crate) fn seconds(ticks: u32) -> String {
    let tenths = (10 * ticks).div_ceil(TICKS_PER_SECOND);
    say!("seconds", amount = format!("{}{}{}", tenths / 10, say!("number-point"), tenths % 10))
}
