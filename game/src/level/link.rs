//! A level in a link: `#level=1.DATA.end`. The 1 is the format's version, and DATA is the level's name, a line end
//! and its scene or its campaign's file, with zlib and then Base64 for addresses. Chats cut long links short, and then
//! `.end` is missing.

use super::SCENE_MARKS;
use super::shared_file::{MAX_SCENE_BYTES, is_shared_file, scene_too_large};
use crate::toolbox::words::{Words, words};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use encoding_rs::UTF_8;
use fyrox::core::Uuid;
use miniz_oxide::{deflate, inflate};
use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

const START: &str = "#level=";
const VERSION: u32 = 1;
const END: &str = ".end";
const MAX_LINK_LETTERS: usize = 100_000;

/// No message that holds a link is longer.
pub(crate) const MAX_MESSAGE_BYTES: usize = 8 * MAX_LINK_LETTERS;

/// A link may come with the site's address before it, and any words round it.
pub fn is_link(wanted: &str) -> bool {
    wanted.contains(START) || after_its_start(&wanted.chars().take(MAX_MESSAGE_BYTES).collect::<String>()).is_some()
}

/// What follows `#level=`, without what chats and mail do to a link: escaping it, breaking it and quoting it.
fn after_its_start(message: &str) -> Option<String> {
    let unescaped = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let text = unescaped(&unescaped(message)).replace('\r', "\n").replace("=\n", "").replace("=3D", "=");
    let text = text.replace(['–', '—'], "--");
    let text: String = text.chars().filter(|one| one.is_ascii_alphanumeric() || "#=.-_".contains(*one)).collect();
    let small = text.to_ascii_lowercase();
    // Some lose the #. Whatever zlib has packed starts with an e.
    let start =
        small.find(START).map(|at| at + START.len()).or_else(|| Some(small.find("level=1.e")? + "level=".len()));
    start.map(|start| text[start..].to_owned())
}

/// A level's file as it is or, if it is a message with a link in it, the file in that link: its name and its contents.
pub(crate) fn unwrapped(name: &str, bytes: Vec<u8>) -> Result<(String, Vec<u8>), Words> {
    let could_be = bytes.len() <= MAX_MESSAGE_BYTES && !is_shared_file(&bytes);
    // The words round a link may be in any encoding, so a letter that cannot be read does not matter.
    let text = could_be.then(|| UTF_8.decode(&bytes).0).filter(|text| !text.starts_with(SCENE_MARKS[0]));
    match text.filter(|text| is_link(text)) {
        Some(message) => read(&message).map_err(|fault| fault.about(name)),
        None => Ok((name.to_owned(), bytes)),
    }
}

pub(super) fn write(name: &str, scene: &str) -> Result<String, Words> {
    let text = format!("{}\n{}", plain(name), slimmed(scene));
    let data = BASE64_URL_SAFE_NO_PAD.encode(deflate::compress_to_vec_zlib(text.as_bytes(), 10));
    let link = format!("{START}{VERSION}.{data}{END}");
    if link.len() > MAX_LINK_LETTERS { Err(too_long()) } else { Ok(link) }
}

/// The name of the level's file, and what is in it.
pub(crate) fn read(link: &str) -> Result<(String, Vec<u8>), Words> {
    let (cut_short, damaged) = (|| words!("fault-link-short"), || words!("fault-link-damaged"));
    if link.len() > MAX_MESSAGE_BYTES {
        return Err(too_long());
    }
    let rest = after_its_start(link).ok_or_else(cut_short)?;
    if rest.find(END).unwrap_or(rest.len()) > MAX_LINK_LETTERS {
        return Err(too_long());
    }
    let (version, rest) = rest.split_once('.').ok_or_else(cut_short)?;
    if version.parse::<u32>().map_err(|_| damaged())? > VERSION {
        return Err(words!("fault-link-newer"));
    }
    let (data, _) = rest.split_once(END).ok_or_else(cut_short)?;
    let packed = BASE64_URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged())?;
    let bytes = inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_SCENE_BYTES).map_err(|error| {
        if error.status == inflate::TINFLStatus::HasMoreOutput {
            words!("check-link-level", fault = scene_too_large())
        } else {
            damaged()
        }
    })?;
    let (name, scene) = str::from_utf8(&bytes).ok().and_then(|text| text.split_once('\n')).ok_or_else(damaged)?;
    Ok((format!("{}.rgs", plain(name)), scene.into()))
}

fn too_long() -> Words {
    words!("check-link-long", most = MAX_LINK_LETTERS)
}

/// A name that cannot be taken for a path.
pub(super) fn plain(name: &str) -> String {
    let name: String = name.nfc().filter(|one| one.is_alphanumeric() || " -_'".contains(*one)).take(60).collect();
    if name.trim().is_empty() { "level".to_owned() } else { name }
}

/// Without its indents, and without the random id of each node, which the game never uses and which cannot be squeezed.
pub(super) fn slimmed(scene: &str) -> String {
    const ID: &str = ">InstanceId<uuid:";
    let lines = scene.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let mut parts = lines.split(ID);
    let mut slim = parts.next().unwrap_or_default().to_owned();
    for (number, part) in (1..).zip(parts) {
        slim += ID;
        match part.split_once('>').filter(|(id, _)| id.parse::<Uuid>().is_ok()) {
            Some((_, rest)) => slim += &format!("{}>{rest}", Uuid::from_u128(number)),
            None => slim += part,
        }
    }
    slim
}
