//! What every saved file has in common: it is one JSON object with a version number.

use crate::toolbox::words::{Words, words};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::text::decode_text;

/// The largest file that is read or written.
pub(crate) const MAX_FILE_BYTES: u64 = 8 * MEBIBYTE;
const MEBIBYTE: u64 = 1024 * 1024;

/// The named parts of a JSON object.
pub(crate) type Fields = Map<String, Value>;

/// The contents of one saved file.
pub(crate) trait Document: Clone + Default + Serialize {
    /// The file's name, without `.json`.
    const NAME: &str;

    /// What a player calls the things in it.
    const CONTENTS: &str = Self::NAME;

    /// Raise this only when an older game would misread the new files, or lose what they hold; adding a field is safe.
    /// Then teach `from_fields` to read the old version, and add a fixture of the new one.
    const VERSION: u32 = 1;

    /// Something the player did. We remember changes, not results, so that they can be made
    /// again on top of whatever another open copy of the game has saved.
    type Change: std::fmt::Debug;

    fn from_fields(fields: Fields) -> Result<Self, Words>;

    fn apply(&mut self, change: &Self::Change);

    /// What a change would erase, if that must be set aside first.
    fn erased_by(&self, _change: &Self::Change) -> Option<Self> {
        None
    }
}

/// For a document that needs no mending as it is read.
pub(crate) fn from_fields<D: DeserializeOwned>(fields: Fields) -> Result<D, Words> {
    serde_json::from_value(Value::Object(fields)).map_err(briefly)
}

/// Why some bytes could not be used.
#[derive(Debug)]
pub(crate) enum Fault {
    Damaged(Words),
    Newer,
    TooLarge(Words),
}

impl From<Fault> for Words {
    fn from(fault: Fault) -> Words {
        match fault {
            Fault::Damaged(cause) | Fault::TooLarge(cause) => cause,
            Fault::Newer => words!("fault-newer"),
        }
    }
}

/// What a parser said. It may quote the file, and the file may be huge.
pub(crate) fn briefly(cause: impl ToString) -> Words {
    format!("{:.200}", cause.to_string()).into()
}

pub(crate) fn too_large(limit_bytes: u64) -> Words {
    match (limit_bytes / MEBIBYTE, limit_bytes % MEBIBYTE) {
        (mebibytes @ 1.., 0) => words!("fault-too-large", size = mebibytes),
        _ => format!("it is too large: the limit is {limit_bytes} bytes").into(),
    }
}

pub(crate) fn decode<D: Document>(bytes: &[u8]) -> Result<D, Fault> {
    decode_up_to(bytes, MAX_FILE_BYTES)
}

pub(crate) fn decode_up_to<D: Document>(bytes: &[u8], limit_bytes: u64) -> Result<D, Fault> {
    if bytes.len() as u64 > limit_bytes {
        return Err(Fault::TooLarge(too_large(limit_bytes)));
    }
    let text = decode_text(bytes).map_err(Fault::Damaged)?;
    if text.trim().is_empty() {
        return Err(Fault::Damaged(words!("fault-empty")));
    }
    let json = serde_json::from_str(&text)
        .map_err(|cause| Fault::Damaged(words!("fault-not-json", detail = briefly(cause))))?;
    from_json(json)
}

/// A whole file, or a part of a backup.
pub(super) fn from_json<D: Document>(json: Value) -> Result<D, Fault> {
    let Value::Object(mut fields) = json else {
        return Err(Fault::Damaged(words!("fault-not-kind", kind = D::NAME)));
    };
    // `vineguard scores --json` prints no version, and people may leave it out too.
    let version = fields.remove("version").unwrap_or(1.into());
    match version.as_f64() {
        Some(number) if number > D::VERSION.into() => Err(Fault::Newer),
        Some(number) if number >= 1.0 && number.fract() == 0.0 => D::from_fields(fields).map_err(Fault::Damaged),
        _ => Err(Fault::Damaged(briefly(format!("{version} is not a file version")))),
    }
}

/// Laid out for people to read or, where that would pass the limit, with no spaces.
pub(crate) fn encode<D: Document>(document: &D, limit_bytes: u64) -> String {
    #[derive(Serialize)]
    struct Versioned<D> {
        version: u32,
        #[serde(flatten)]
        document: D,
    }
    let file = Versioned { version: D::VERSION, document };
    // Only a map whose keys are not text can fail here, and documents have none.
    let roomy = serde_json::to_string_pretty(&file).unwrap_or_default() + "\n";
    if roomy.len() as u64 <= limit_bytes { roomy } else { serde_json::to_string(&file).unwrap_or_default() }
}

/// Like `encode`, but refuses to make a file that we could not read again.
pub(crate) fn encode_within_limit(document: &impl Document) -> Result<String, Words> {
    let text = encode(document, MAX_FILE_BYTES);
    if text.len() as u64 > MAX_FILE_BYTES {
        return Err(too_large(MAX_FILE_BYTES));
    }
    Ok(text)
}
