//! The daily harvest: a date decides the level, the seed and one twist, with no server to ask.

use crate::run::{FIRST_EDITION, Mode, Setup, Twist};
use crate::toolbox::day::Day;
use crate::toolbox::dice::{Dice, Roller};
use std::collections::BTreeSet;

/// What days are drawn from, each with its weight.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    /// Its first day, like 20261225.
    pub(crate) from: u64,
    /// The rules that its days are played under.
    pub edition: u32,
    pub levels: &'static [(&'static str, u32)],
    pub twists: &'static [(Twist, u32)],
}

const FIRST_TABLE: Table = Table {
    from: Day::FIRST.seed(),
    edition: FIRST_EDITION,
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
};

/// Oldest first. Never edit one: that would change past days. Add another, from a day after its release.
pub const TABLES: [Table; 3] = [
    FIRST_TABLE,
    Table { from: 20270101, edition: 2, ..FIRST_TABLE },
    Table { from: 20270201, edition: 3, ..FIRST_TABLE },
];

impl Day {
    /// The day's level and setup.
    pub fn harvest(self) -> (&'static str, Setup) {
        self.drawn_from(&TABLES)
    }

    /// The day's harvest in a game that had no later edition than this one.
    pub(super) fn harvest_as_of(self, edition: u32) -> (&'static str, Setup) {
        self.drawn_from(&TABLES[..TABLES.partition_point(|table| table.edition <= edition)])
    }

    pub(super) fn drawn_from(self, tables: &[Table]) -> (&'static str, Setup) {
        let seed = self.seed();
        let table = tables.iter().rfind(|table| table.from <= seed).unwrap_or(&FIRST_TABLE);
        let mut dice = Dice::new(seed, Roller::Daily);
        let (level, _) = dice.pick(table.levels, |(_, weight)| *weight).unwrap_or(&FIRST_TABLE.levels[0]);
        let twist = dice.pick(table.twists, |(_, weight)| *weight).map(|(twist, _)| *twist);
        (level, Setup { seed, edition: table.edition, mode: Mode::Daily, twist, ..Setup::default() })
    }
}

/// Days in a row on which that day's harvest was played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Streak {
    /// Up to today. It is not broken until a whole day has gone by unplayed.
    pub now: usize,
    pub best: usize,
}

impl Streak {
    pub(crate) fn of(played: &BTreeSet<Day>, today: Day) -> Streak {
        let walk = |from: Day, step| {
            std::iter::successors(Some(from), |day| day.plus(step)).take_while(|day| played.contains(day)).count()
        };
        let latest = if played.contains(&today) { Some(today) } else { today.plus(-1) };
        let starts = played.iter().filter(|day| day.plus(-1).is_none_or(|before| !played.contains(&before)));
        Streak { now: latest.map_or(0, |day| walk(day, -1)), best: starts.map(|day| walk(*day, 1)).max().unwrap_or(0) }
    }
}
