//! Spells a number in base 32, followed by five letters that check the rest, and finds one again among other words.

use crate::toolbox::words::{Words, words};

/// Douglas Crockford's base 32. It leaves out I, L, O and U, which are easily misread.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_DIGITS: usize = 5;
/// With the check. A larger seed makes a longer code.
const DIGITS: std::ops::RangeInclusive<usize> = 20..=31;
/// Far more than a chat's message.
const MOST_BYTES: usize = 10_000;

/// What has been typed so far, in capitals and in groups of five.
pub(crate) fn tidy_code(typed: &str) -> String {
    let letters = typed.bytes().filter(u8::is_ascii_alphanumeric).take(*DIGITS.end());
    let letters: Vec<u8> = letters.map(|letter| letter.to_ascii_uppercase()).collect();
    letters.chunks(5).map(String::from_utf8_lossy).collect::<Vec<_>>().join("-")
}

fn check(number: u128) -> u128 {
    u128::from(crc32fast::hash(&number.to_le_bytes())) % (1 << (5 * CHECK_DIGITS))
}

pub(crate) fn write(number: u128) -> String {
    let spell = |number: u128, digits: usize| {
        (0..digits).rev().map(move |place| char::from(ALPHABET[(number >> (5 * place)) as usize % 32]))
    };
    let digits = ((u128::BITS - number.leading_zeros()).div_ceil(5) as usize).max(DIGITS.start() - CHECK_DIGITS);
    tidy_code(&spell(number, digits).chain(spell(check(number), CHECK_DIGITS)).collect::<String>())
}

/// Tries every row of whole words that is as long as a code. Only a real one passes its check.
pub(crate) fn find(text: &str) -> Result<u128, Words> {
    let (least, most) = (DIGITS.start(), DIGITS.end());
    if text.len() > MOST_BYTES {
        return Err(words!("notice-code-long", least = least, most = most));
    }
    // The word may have been run together with its code.
    let text = text.to_uppercase().replace("CHALLENGE", " ");
    let words: Vec<&str> =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let rows = (0..words.len()).flat_map(|first| (first..words.len()).take(*most).map(move |last| first..=last));
    let found = rows.into_iter().find_map(|row| read(&words[row].concat()));
    found.ok_or_else(|| match words.concat().chars().count() {
        count if count < *least => {
            words!("notice-code-short", least = least, most = most, count = count)
        }
        _ => words!("notice-code-mistyped"),
    })
}

fn read(code: &str) -> Option<u128> {
    let letters = Some(code.as_bytes()).filter(|letters| DIGITS.contains(&letters.len()))?;
    let value = |letters: &[u8]| {
        letters.iter().try_fold(0, |number: u128, letter| Some(number.checked_mul(32)? + digit(*letter)?))
    };
    let (facts, checked) = letters.split_at(letters.len() - CHECK_DIGITS);
    value(facts).filter(|number| value(checked) == Some(check(*number)))
}

fn digit(letter: u8) -> Option<u128> {
    let meant = match letter {
        b'O' => b'0',
        b'I' | b'L' => b'1',
        _ => letter,
    };
    ALPHABET.iter().position(|known| *known == meant).map(|place| place as u128)
}
