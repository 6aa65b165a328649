//! A shared file: one JSON document that holds a level with its own pictures and sounds.
//!
//! It is text, as a level is, so whatever keeps or carries a level carries this too. The files in it are found by
//! their ids and stay in memory. Their names are only for messages, and are never used as paths.

use crate::level_check::tidy;
use crate::storage::{Heading, decode_text};
use crate::toolbox::packing::{Unpacking, pack, try_unpack};
use crate::toolbox::words::{Words, words};
use fyrox::core::Uuid;
use serde::{Deserialize, Serialize};

pub(crate) const SHARED_FORMAT: &str = "vineguard-level";
pub(crate) const SHARED_ENDING: &str = "vineguard";
const VERSION: u32 = 1;
pub const MAX_LEVEL_BYTES: u64 = 8 * 1024 * 1024;
const MAX_PACKED_BYTES: usize = 4 << 20;
const MAX_UNPACKED_BYTES: usize = 16 << 20;
const MAX_FILES: usize = 32;

/// A picture or a sound.
#[derive(Clone, Debug)]
pub(super) struct OwnFile {
    /// What the level's nodes know it by.
    pub id: Uuid,
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A scene's text, and the files that came with it.
#[derive(Debug)]
pub(super) struct Parcel {
    pub scene: String,
    pub files: Vec<OwnFile>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: String,
    version: u32,
    scene: String,
    files: Vec<StoredFile>,
}

#[derive(Serialize, Deserialize)]
struct StoredFile {
    id: String,
    name: String,
    data: String,
}

/// A scene never starts as JSON does.
pub(crate) fn is_shared_file(bytes: &[u8]) -> bool {
    bytes.iter().take(256).find(|byte| byte.is_ascii_graphic()) == Some(&b'{')
}

impl Parcel {
    /// Opens a shared file, or a plain scene, which brings no files.
    pub(crate) fn open(bytes: &[u8]) -> Result<Parcel, Words> {
        if !is_shared_file(bytes) {
            let scene = decode_text(bytes).map_err(|cause| words!("check-not-scene-because", cause = cause))?;
            return Ok(Parcel { scene: super::backslash::mend_backslashes(scene), files: Vec::new() });
        }
        if bytes.len() > MAX_PACKED_BYTES {
            return Err(too_large());
        }
        let text = decode_text(bytes).map_err(|cause| words!("check-shared-because", cause = cause))?;
        let unreadable = |error: serde_json::Error| match text.contains(SHARED_FORMAT) {
            _ if error.is_eof() => words!("fault-shared-short"),
            true => words!("fault-shared-damaged", line = error.line()),
            false => words!("fault-not-level"),
        };
        let heading: Heading = serde_json::from_str(&text).map_err(unreadable)?;
        if !heading.names(SHARED_FORMAT) {
            return Err(words!("fault-not-level"));
        }
        if heading.version > Some(VERSION.into()) {
            return Err(words!("fault-shared-newer"));
        }
        Parcel::unpack(serde_json::from_str(&text).map_err(unreadable)?)
    }

    fn unpack(stored: Stored) -> Result<Parcel, Words> {
        within_limits(stored.files.len(), 0)?;
        let mut room = MAX_UNPACKED_BYTES;
        let mut unpack = |packed: &str, name: &str| match try_unpack(packed, room) {
            Ok(bytes) => {
                room -= bytes.len();
                Ok(bytes)
            }
            Err(Unpacking::TooLarge) => Err(unpacks_too_large()),
            Err(Unpacking::Damaged) => Err(words!("check-shared-part", name = name)),
        };
        let scene = unpack(&stored.scene, "scene")?;
        if scene.len() as u64 > MAX_LEVEL_BYTES {
            return Err(scene_too_large());
        }
        let scene = decode_text(&scene).map_err(|cause| words!("check-shared-scene", cause = cause))?;
        let mut files = Vec::new();
        for StoredFile { id, name, data } in stored.files {
            if !is_plain_name(&name) {
                return Err(words!("check-shared-name", name = tidy(&name)));
            }
            let id = id.parse().map_err(|_| words!("check-shared-id", name = tidy(&name)))?;
            files.push(OwnFile { id, bytes: unpack(&data, &tidy(&name))?, name });
        }
        Ok(Parcel { scene, files })
    }

    /// The text of its shared file. What [`Parcel::open`] would refuse is refused here, where it can be mended.
    pub(crate) fn write(&self) -> Result<String, Words> {
        let bytes = self.scene.len() + self.files.iter().map(|file| file.bytes.len()).sum::<usize>();
        within_limits(self.files.len(), bytes)?;
        let store = |file: &OwnFile| StoredFile {
            id: file.id.to_string(),
            name: file.name.replace(is_odd, "_"),
            data: pack(&file.bytes),
        };
        let (scene, files) = (pack(self.scene.as_bytes()), self.files.iter().map(store).collect());
        let stored = Stored { format: SHARED_FORMAT.to_owned(), version: VERSION, scene, files };
        let text = serde_json::to_string_pretty(&stored).map_err(|error| error.to_string())?;
        if text.len() > MAX_PACKED_BYTES { Err(too_large()) } else { Ok(text) }
    }
}

fn is_odd(letter: char) -> bool {
    letter.is_control() || "/\\:".contains(letter)
}

fn is_plain_name(name: &str) -> bool {
    !name.trim_matches('.').is_empty() && name.len() <= 255 && !name.contains(is_odd)
}

pub(super) fn within_limits(files: usize, bytes: usize) -> Result<(), Words> {
    if files > MAX_FILES {
        return Err(words!("check-many-files", files = files, most = MAX_FILES));
    }
    if bytes > MAX_UNPACKED_BYTES { Err(unpacks_too_large()) } else { Ok(()) }
}

fn too_large() -> Words {
    words!("check-packed-large", size = MAX_PACKED_BYTES >> 20)
}

fn unpacks_too_large() -> Words {
    let size = MAX_UNPACKED_BYTES >> 20;
    words!("check-unpacked-large", size = size)
}

pub(super) fn scene_too_large() -> Words {
    words!("fault-level-large", size = MAX_LEVEL_BYTES >> 20)
}
