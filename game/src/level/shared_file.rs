//! A shared file: one JSON document that holds a level with its own pictures and sounds.
//!
//! It is text, as a level is, so whatever keeps or carries a level carries this too. The files in it are found by
//! their ids and stay in memory. Their names are only for messages, and are never used as paths.

use crate::level_check::tidy;
use crate::storage::{Heading, decode_text, starts_as_json};
use crate::toolbox::packing::{Unpacking, pack, try_unpack};
use crate::toolbox::words::{Words, words};
use fyrox::core::Uuid;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub(crate) const SHARED_FORMAT: &str = "vineguard-level";
pub(crate) const SHARED_ENDING: &str = "vineguard";
/// Version 1 holds one level, and version 2 a campaign.
const VERSION: u32 = 1;
pub(super) const CAMPAIGN_VERSION: u32 = 2;
/// Of a file. Any level that is within the other limits packs into less.
pub const MAX_LEVEL_BYTES: u64 = 24 << 20;
pub const MAX_SCENE_BYTES: usize = 8 << 20;
/// Of a level's scene, pictures and sounds together.
pub const MAX_UNPACKED_BYTES: usize = 16 << 20;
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredFile {
    pub id: String,
    name: String,
    data: String,
}

/// A scene never starts as JSON does.
pub(crate) fn is_shared_file(bytes: &[u8]) -> bool {
    starts_as_json(bytes)
}

/// Reads a shared file if it is of this version, and leaves its parts packed.
pub(super) fn read<T: DeserializeOwned>(bytes: &[u8], version: u32) -> Result<Option<T>, Words> {
    if bytes.len() as u64 > MAX_LEVEL_BYTES {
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
    if heading.version > Some(CAMPAIGN_VERSION.into()) {
        return Err(words!("fault-shared-newer"));
    }
    let is_wanted = heading.version.max(Some(VERSION.into())) == Some(version.into());
    is_wanted.then(|| serde_json::from_str(&text).map_err(unreadable)).transpose()
}

/// What [`read`] would refuse is refused here, where it can be mended.
pub(super) fn write(stored: &impl Serialize) -> Result<String, Words> {
    let text = serde_json::to_string_pretty(stored).map_err(|error| error.to_string())?;
    if text.len() as u64 > MAX_LEVEL_BYTES { Err(too_large()) } else { Ok(text) }
}

/// The shared file of one level, from parts that are packed already.
pub(super) fn of_one_level(scene: String, files: Vec<StoredFile>) -> Result<String, Words> {
    write(&Stored { format: SHARED_FORMAT.to_owned(), version: VERSION, scene, files })
}

pub(super) fn unpack_scene(packed: &str, room: usize) -> Result<String, Words> {
    let scene = try_unpack(packed, room).map_err(|fault| match fault {
        Unpacking::TooLarge => scene_too_large(),
        Unpacking::Damaged => words!("check-shared-part", name = "scene"),
    })?;
    decode_text(&scene).map_err(|cause| words!("check-shared-scene", cause = cause))
}

impl OwnFile {
    pub(super) fn packed(&self) -> StoredFile {
        StoredFile { id: self.id.to_string(), name: self.name.replace(is_odd, "_"), data: pack(&self.bytes) }
    }
}

impl Parcel {
    /// Opens a shared file, or a plain scene, which brings no files.
    pub(crate) fn open(bytes: &[u8]) -> Result<Parcel, Words> {
        let (scene, packed) = Parcel::peek(bytes)?;
        let (mut files, mut room) = (Vec::new(), MAX_UNPACKED_BYTES.saturating_sub(scene.len()));
        for StoredFile { id, name, data } in packed {
            if !is_plain_name(&name) {
                return Err(words!("check-shared-name", name = tidy(&name)));
            }
            let id = id.parse().map_err(|_| words!("check-shared-id", name = tidy(&name)))?;
            let bytes = try_unpack(&data, room).map_err(|fault| match fault {
                Unpacking::TooLarge => too_heavy(&name),
                Unpacking::Damaged => words!("check-shared-part", name = tidy(&name)),
            })?;
            room -= bytes.len();
            files.push(OwnFile { id, bytes, name });
        }
        Ok(Parcel { scene, files })
    }

    /// Its scene, and its files as they are packed.
    pub(super) fn peek(bytes: &[u8]) -> Result<(String, Vec<StoredFile>), Words> {
        if is_shared_file(bytes) {
            let stored: Stored = read(bytes, VERSION)?.ok_or(words!("fault-campaign-inside"))?;
            few_enough(stored.files.len())?;
            return Ok((unpack_scene(&stored.scene, MAX_SCENE_BYTES)?, stored.files));
        }
        if bytes.is_empty() {
            return Err(words!("fault-empty"));
        }
        if bytes.len() > MAX_SCENE_BYTES {
            return Err(scene_too_large());
        }
        let scene = decode_text(bytes).map_err(|cause| words!("check-not-scene-because", cause = cause))?;
        Ok((super::backslash::mend_backslashes(scene), Vec::new()))
    }

    /// The text of its shared file.
    pub(crate) fn write(&self) -> Result<String, Words> {
        of_one_level(pack(self.scene.as_bytes()), self.files.iter().map(OwnFile::packed).collect())
    }
}

fn is_odd(letter: char) -> bool {
    letter.is_control() || "/\\:".contains(letter)
}

fn is_plain_name(name: &str) -> bool {
    !name.trim_matches('.').is_empty() && name.len() <= 255 && !name.contains(is_odd)
}

pub(super) fn few_enough(files: usize) -> Result<(), Words> {
    if files > MAX_FILES { Err(words!("check-many-files", files = files, most = MAX_FILES)) } else { Ok(()) }
}

fn too_large() -> Words {
    words!("check-packed-large", size = MAX_LEVEL_BYTES >> 20)
}

pub(super) fn too_heavy(file: &str) -> Words {
    words!("check-heavy-file", file = tidy(file), size = MAX_UNPACKED_BYTES >> 20)
}

pub(super) fn scene_too_large() -> Words {
    words!("fault-level-large", size = MAX_SCENE_BYTES >> 20)
}
