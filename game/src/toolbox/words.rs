//! Notices and errors as values, and counts, times and names as people read them.

use super::TICKS_PER_SECOND;
use std::fmt::Display;

/// Something to tell. `language` makes text of it, where it is shown.
#[derive(Clone, Debug, PartialEq)]
pub enum Words {
    /// No language changes it: a name, a number, or what the system said.
    Plain(String),
    /// An id in the languages' files, and what goes in its `{ $name }` places. [`words!`](crate::words) makes one.
    Phrase(String, Vec<(&'static str, Words)>),
    /// A file's name, and what is wrong with the file.
    About(String, Box<Words>),
}

/// A phrase as [`Words`]: `words!("notice-saved-as", file = name)`.
#[macro_export]
macro_rules! words {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::toolbox::words::Words::Phrase($id.to_string(), vec![$((stringify!($name), $value.into())),*])
    };
}
pub use crate::words;

impl Words {
    pub fn about(self, file: impl Display) -> Words {
        Words::About(file.to_string(), Box::new(self))
    }

    /// Without the name of its file.
    pub fn cause(&self) -> &Words {
        if let Words::About(_, fault) = self { fault.cause() } else { self }
    }
}

macro_rules! plain {
    ($($kind:ty),*) => {
        $(impl From<$kind> for Words {
            fn from(value: $kind) -> Words {
                Words::Plain(value.to_string())
            }
        })*
    };
}
plain!(String, &String, &str, u8, u32, &u32, i32, u64, usize, &usize, f32, std::path::Display<'_>, std::io::Error);

/// Whether a character breaks a line, steers a terminal, or turns the text after it backwards.
pub fn upsets_a_line(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Like `12:05`.
pub fn minutes(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Like `1 score` or `2 scores`.
pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// A level's name, or its scores' name, as it is shown.
pub fn title(name: &str) -> String {
    let capitalised =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    let (name, note) = match (name.strip_prefix("custom/"), sum_in(name)) {
        (Some(added), Some(sum)) => (&added[..added.len() - sum.len() - 1], format!(" (added {sum:.4})")),
        (Some(added), None) => (added, " (added)".to_owned()),
        (None, _) => (name, String::new()),
    };
    name.split(['_', '-']).map(capitalised).collect::<Vec<String>>().join(" ") + &note
}

/// What an added level's scores and stars go by.
pub(crate) fn added_score_name(name: &str, sum: &str) -> String {
    format!("custom/{name}#{sum}")
}

/// The sum in an added level's score name, which is like `custom/quick#0a1b2c3d`.
pub(crate) fn sum_in(score_name: &str) -> Option<&str> {
    let (_, sum) = score_name.strip_prefix("custom/")?.rsplit_once('#')?;
    (sum.len() == 8 && sum.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(sum)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_times_read_easily() {
        assert_eq!([59, 60 * 725].map(minutes), ["0:00", "12:05"]);
        assert_eq!([0, 1, 2].map(|number| count(number, "score")), ["0 scores", "1 score", "2 scores"]);
    }
}
