//! Turns a file's bytes into text, and reads what a JSON file says it is.

use crate::toolbox::words::{Words, words};
use encoding_rs::{Encoding, UTF_8};
use serde::Deserialize;

/// Reads UTF-8, or UTF-16 that has its byte-order mark. Every line end becomes `\n`.
pub fn decode_text(bytes: &[u8]) -> Result<String, Words> {
    match UTF_8.decode(bytes) {
        (text, ..) if text.contains('\0') => Err(words!("fault-not-text")),
        (text, _, false) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        (_, read, _) if read == UTF_8 => Err(words!("fault-not-utf8", place = Encoding::utf8_valid_up_to(bytes) + 1)),
        _ => Err(words!("fault-bad-utf16")),
    }
}

/// In any encoding. Rich text, which TextEdit saves unless it is told not to, starts with a brace and a backslash.
pub(crate) fn starts_as_json(bytes: &[u8]) -> bool {
    let mut marks = bytes.iter().take(256).filter(|byte| byte.is_ascii_graphic());
    marks.next() == Some(&b'{') && marks.next() != Some(&b'\\')
}

/// What every version of a replay or a shared file has, whatever else changes.
#[derive(Deserialize)]
pub(crate) struct Heading {
    pub format: Option<String>,
    pub version: Option<u64>,
}

impl Heading {
    pub(crate) fn names(&self, format: &str) -> bool {
        self.format.as_deref() == Some(format)
    }
}
