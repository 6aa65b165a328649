//! A finished run as a short code, which gives a friend the same run and a score to beat.
//!
//! The facts are packed into one big number, written in base 32 and followed by five letters that check the rest.

use super::{Day, Mode};
use crate::run::{MAX_START_PHASE, Setup};
use crate::toolbox::words::millilitres;

/// Douglas Crockford's base 32. It leaves out I, L, O and U, which are easily misread.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VERSION: u64 = 1;
/// The bits of each fact: version, mode, phase, gentle foxes, cannot lose, players, level, juice and seed.
const WIDTHS: [u32; 9] = [2, 2, 7, 1, 1, 3, 14, 20, 64];
const MOST_JUICE_ML: u32 = (1 << 20) - 1;
const CHECK_DIGITS: usize = 5;
/// With the check. A seed of more than 25 bits makes a code longer.
const DIGITS: std::ops::RangeInclusive<usize> = 20..=28;

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// A shipped level's name.
    pub level: String,
    pub setup: Setup,
    /// How many played, helpers included.
    pub players: u8,
    pub juice_ml: u32,
}

impl Challenge {
    /// Like `03RJ0-058RM-6PR0N-5KG1X`.
    pub fn code(&self) -> String {
        let setup = &self.setup;
        let facts = [
            VERSION,
            setup.mode as u64,
            setup.phase.into(),
            setup.gentle_foxes.into(),
            setup.cannot_lose.into(),
            self.players.into(),
            level_number(&self.level),
            self.juice_ml.min(MOST_JUICE_ML).into(),
            setup.seed,
        ];
        write(facts.into_iter().zip(WIDTHS).rev().fold(0, |number, (fact, bits)| (number << bits) | u128::from(fact)))
    }

    /// For a chat. `link` opens the challenge in a browser, where there is one.
    pub fn message(&self, link: Option<String>) -> String {
        let how = link.unwrap_or_else(|| format!("Challenge {}", self.code()));
        format!("Vineguard: {}. Can you beat it? {how}", self.boast())
    }

    /// Like `5,400 ml on Vineyard (endless) with 3 playing`.
    pub fn boast(&self) -> String {
        let mode = match (self.setup.mode, Day::from_seed(self.setup.seed)) {
            (Mode::Daily, Some(day)) => format!(" (daily, {day})"),
            (Mode::Endless, _) => " (endless)".to_owned(),
            _ => String::new(),
        };
        let (juice, level) = (millilitres(self.juice_ml), crate::level::title(&self.level));
        format!("{juice} on {level}{mode} with {} playing", self.players)
    }

    /// Reads a code, alone or at the end of a link or a whole message.
    pub fn read(text: &str, shipped: &[String]) -> Result<Challenge, String> {
        let mut number = read(text)?;
        let [version, mode, phase, gentle_foxes, cannot_lose, players, level, juice_ml, seed] = WIDTHS.map(|bits| {
            let fact = number % (1 << bits);
            number >>= bits;
            fact as u64
        });
        let newer = || "That challenge code is from a newer Vineguard.".to_owned();
        let known = version == VERSION && (1..=MAX_START_PHASE.into()).contains(&phase) && players <= 4;
        let mode = *Mode::ALL.get(mode as usize).filter(|_| known).ok_or_else(newer)?;
        let level = shipped.iter().find(|name| level_number(name) == level).ok_or_else(newer)?.clone();
        let twist = match mode {
            Mode::Daily => {
                // A newer game may have a newer table for that day.
                let day = Day::from_seed(seed).map(Day::harvest).filter(|(days_level, _)| *days_level == level);
                day.ok_or_else(newer)?.1.twist
            }
            Mode::Harvest | Mode::Endless => None,
        };
        let (phase, gentle_foxes, cannot_lose) = (phase as u32, gentle_foxes == 1, cannot_lose == 1);
        let setup = Setup { seed, phase, gentle_foxes, cannot_lose, mode, twist, earlier: None };
        Ok(Challenge { level, setup, players: players as u8, juice_ml: juice_ml as u32 })
    }

    /// What has been typed so far, in capitals and in groups of five.
    pub fn tidy(typed: &str) -> String {
        let letters = typed.bytes().filter(u8::is_ascii_alphanumeric).take(*DIGITS.end());
        let letters: Vec<u8> = letters.map(|letter| letter.to_ascii_uppercase()).collect();
        letters.chunks(5).map(String::from_utf8_lossy).collect::<Vec<_>>().join("-")
    }
}

/// Made from the name, so that adding a level does not renumber the others.
fn level_number(name: &str) -> u64 {
    u64::from(crc32fast::hash(name.as_bytes()) % (1 << 14))
}

fn check(number: u128) -> u128 {
    u128::from(crc32fast::hash(&number.to_le_bytes())) % (1 << (5 * CHECK_DIGITS))
}

pub(super) fn write(number: u128) -> String {
    let spell = |number: u128, digits: usize| {
        (0..digits).rev().map(move |place| char::from(ALPHABET[(number >> (5 * place)) as usize % 32]))
    };
    let digits = ((u128::BITS - number.leading_zeros()).div_ceil(5) as usize).max(DIGITS.start() - CHECK_DIGITS);
    Challenge::tidy(&spell(number, digits).chain(spell(check(number), CHECK_DIGITS)).collect::<String>())
}

fn read(text: &str) -> Result<u128, String> {
    let text = text.to_uppercase();
    let code = text.rsplit("CHALLENGE").next().unwrap_or_default().split(['&', '#']).next().unwrap_or_default();
    let letters: Vec<char> = code.chars().filter(|letter| letter.is_alphanumeric()).collect();
    if !DIGITS.contains(&letters.len()) {
        let (count, least, most) = (letters.len(), DIGITS.start(), DIGITS.end());
        return Err(format!("A challenge code has {least} to {most} letters and digits, and that has {count}."));
    }
    let value = |letters: &[char]| letters.iter().try_fold(0, |number, letter| Some(32 * number + digit(*letter)?));
    let (facts, checked) = letters.split_at(letters.len() - CHECK_DIGITS);
    let number = value(facts).filter(|number| value(checked) == Some(check(*number)));
    number.ok_or_else(|| "That challenge code is mistyped. Check each letter.".to_owned())
}

fn digit(letter: char) -> Option<u128> {
    let meant = match letter {
        'O' => '0',
        'I' | 'L' => '1',
        _ => letter,
    };
    ALPHABET.iter().position(|known| char::from(*known) == meant).map(|place| place as u128)
}
