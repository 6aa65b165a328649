//! Tells what a file is from what it holds. Its name may be anything.

use crate::input::replay::FORMAT;
use crate::level::{SCENE_MARKS, SHARED_FORMAT, link};
use crate::storage::{Heading, decode_text, starts_as_json};

/// Enough of a file's start to tell a scene from JSON.
const START_BYTES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileKind {
    Level,
    Replay,
    Backup,
}

impl FileKind {
    /// A damaged file still has a kind, so that the right reader can say what is wrong with it.
    pub(crate) fn of(bytes: &[u8]) -> Option<FileKind> {
        // Without byte-order marks and UTF-16's zeros, every encoding starts alike.
        let letters = bytes.iter().take(START_BYTES).filter(|byte| byte.is_ascii_graphic());
        let start: String = letters.copied().map(char::from).collect();
        if SCENE_MARKS.iter().any(|mark| start.starts_with(mark)) {
            return Some(FileKind::Level);
        }
        if !starts_as_json(bytes) {
            let letters = bytes.iter().take(link::MAX_MESSAGE_BYTES).filter(|byte| (1..128).contains(*byte));
            return link::is_link(&letters.copied().map(char::from).collect::<String>()).then_some(FileKind::Level);
        }
        let heading = decode_text(bytes).ok().and_then(|text| serde_json::from_str::<Heading>(&text).ok());
        let is = |format| heading.as_ref().map_or(start.contains(format), |found| found.names(format));
        let kinds = [(FORMAT, FileKind::Replay), (SHARED_FORMAT, FileKind::Level)];
        Some(kinds.into_iter().find(|(format, _)| is(*format)).map_or(FileKind::Backup, |(_, kind)| kind))
    }
}
