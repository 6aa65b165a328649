//! A finished run as a short code, which gives a friend the same run and a score to beat.
//!
//! The facts are packed into one big number, which `code.rs` spells.

use super::code;
use crate::language::{self, say};
use crate::run::{FIRST_EDITION, FIRST_EDITION_WITH_DIFFICULTY, MAX_START_PHASE, Mode, Setup};
use crate::scripts::Difficulty;
use crate::toolbox::day::Day;
use crate::toolbox::words::{Words, minutes, words};

/// The bits of each fact: version, edition, mode, phase, gentle foxes, cannot lose, players, level, score,
/// difficulty, other assists and seed. The score is juice, or a time where there is a difficulty.
type Widths = [u32; 12];
/// A run is written in the oldest version that can name it, so that the release which it is from can read the code.
/// Version 1 names no edition, and version 2 no difficulty. The version has one value left, 0.
const VERSION_1: Widths = [2, 0, 2, 7, 1, 1, 3, 14, 20, 0, 0, 64];
const VERSION_2: Widths = [2, 6, 4, 7, 1, 1, 3, 20, 20, 0, 0, 64];
const VERSION_3: Widths = [2, 5, 3, 7, 1, 1, 3, 19, 20, 2, 1, 64];
const LEVEL: usize = 7;
const HIGHEST_SCORE: u32 = (1 << 20) - 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// A shipped level's name.
    pub level: String,
    pub setup: Setup,
    /// How many played, helpers included.
    pub players: u8,
    /// Whether they had any assist. Only some of those come with the setup.
    pub assisted: bool,
    pub juice_ml: u32,
    /// In the Year, where every full jar is the same juice, this is what there is to beat. The code then has no juice.
    pub ticks: Option<u32>,
}

impl Challenge {
    /// Like `03RJ0-058RM-6PR0N-5KG1X`.
    pub fn code(&self) -> String {
        let setup = &self.setup;
        let (version, widths) = match setup.edition {
            FIRST_EDITION => (1, VERSION_1),
            ..FIRST_EDITION_WITH_DIFFICULTY => (2, VERSION_2),
            _ => (3, VERSION_3),
        };
        let facts = [
            version,
            u64::from(setup.edition - FIRST_EDITION),
            setup.mode as u64,
            setup.phase.into(),
            setup.gentle_foxes.into(),
            setup.cannot_lose.into(),
            self.players.into(),
            level_number(&self.level, widths),
            self.ticks.unwrap_or(self.juice_ml).min(HIGHEST_SCORE).into(),
            setup.difficulty.map_or(0, |difficulty| difficulty as u64),
            u64::from(self.assisted && version >= 3),
            setup.seed,
        ];
        code::write(
            facts.into_iter().zip(widths).rev().fold(0, |number, (fact, bits)| (number << bits) | u128::from(fact)),
        )
    }

    /// The message in the player's language. Any game finds the code in it, whatever words are round it.
    pub(crate) fn message(&self, link: Option<String>) -> String {
        let how = link.unwrap_or_else(|| say!("challenge-code", code = self.code()));
        say!("challenge-message", boast = self.boast(), how = how)
    }

    pub(crate) fn boast(&self) -> String {
        let level = language::level_title(&self.level);
        let level = match (self.setup.mode, Day::from_seed(self.setup.seed)) {
            (Mode::Daily, Some(day)) => say!("boast-daily", level = level, date = language::date(day)),
            (Mode::Endless, _) => say!("boast-endless", level = level),
            (Mode::Year, _) if self.setup.difficulty.is_none() => say!("boast-year", level = level),
            _ => level,
        };
        let level = language::on_difficulty(level, self.setup.difficulty);
        let boast = say!("boast", juice = self.score(), level = level, count = self.players);
        let is_eased = self.assisted || self.setup.gentle_foxes || self.setup.cannot_lose;
        if is_eased { say!("with-assists", what = boast) } else { boast }
    }

    /// What there is to beat, as it is shown.
    pub(crate) fn score(&self) -> String {
        self.ticks.map_or_else(|| language::millilitres(self.juice_ml), minutes)
    }

    /// Reads a code, alone or anywhere in a link or a message.
    pub fn read(text: &str, shipped: &[String]) -> Result<Challenge, Words> {
        let mut number = code::find(text)?;
        let widths = match number % 4 {
            1 => VERSION_1,
            2 => VERSION_2,
            _ => VERSION_3,
        };
        let [
            version,
            edition,
            mode,
            phase,
            gentle_foxes,
            cannot_lose,
            players,
            level,
            score,
            difficulty,
            assisted,
            seed,
        ] = widths.map(|bits| {
            let fact = number % (1 << bits);
            number >>= bits;
            fact as u64
        });
        let newer = || words!("notice-code-newer");
        let edition = FIRST_EDITION + edition as u32;
        let known = version > 0 && (1..=MAX_START_PHASE.into()).contains(&phase) && players <= 4;
        let mode = *Mode::ALL.get(mode as usize).filter(|_| known).ok_or_else(newer)?;
        let level = shipped.iter().find(|name| level_number(name, widths) == level).ok_or_else(newer)?.clone();
        let twist = match mode {
            Mode::Daily => {
                // A newer game may have a newer table for that day.
                let day = Day::from_seed(seed).map(|day| day.harvest_as_of(edition));
                day.filter(|(days_level, days)| *days_level == level && days.edition == edition)
                    .ok_or_else(newer)?
                    .1
                    .twist
            }
            Mode::Harvest | Mode::Endless | Mode::Year => None,
        };
        let (phase, gentle_foxes, cannot_lose) = (phase as u32, gentle_foxes == 1, cannot_lose == 1);
        let difficulty = Some(*Difficulty::ALL.get(difficulty as usize).ok_or_else(newer)?);
        let setup = Setup { seed, phase, gentle_foxes, cannot_lose, mode, twist, difficulty, ..Setup::default() }
            .in_edition(edition);
        let ticks = setup.difficulty.map(|_| score as u32);
        let juice_ml = if ticks.is_some() { 0 } else { score as u32 };
        Ok(Challenge { level, setup, players: players as u8, assisted: assisted == 1, juice_ml, ticks })
    }
}

/// Made from the name, so that adding a level does not renumber the others.
fn level_number(name: &str, widths: Widths) -> u64 {
    u64::from(crc32fast::hash(name.as_bytes()) % (1 << widths[LEVEL]))
}
