//! Levels that were dropped on the page. They share the browser's storage with the scores, so they are
//! squeezed small and may take only a part of it.

use crate::bridge;
use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use vineguard_game::host::File;
use vineguard_game::level::MAX_LEVEL_BYTES;
use vineguard_game::toolbox::words::{Words, words};

/// The number is the version of the format: zlib, then Base64.
const FOLDER: &str = "levels-1/";
/// In characters. Browsers allow a site about five million.
const ROOM: usize = 1_000_000;

/// Each level's name and its stored text, in alphabetical order.
fn stored() -> impl Iterator<Item = (String, String)> {
    bridge::stored_names()
        .into_iter()
        .filter_map(|path| Some((path.strip_prefix(FOLDER)?.to_owned(), bridge::read_stored(&path).ok()??)))
}

pub fn all() -> Vec<File> {
    let unpack = |text| decompress_to_vec_zlib_with_limit(&BASE64.decode(text).ok()?, MAX_LEVEL_BYTES as usize).ok();
    stored()
        .map(|(name, text)| File {
            contents: unpack(text).ok_or_else(|| words!("fault-browser-copy").about(&name)),
            name,
        })
        .collect()
}

/// The game asks for a name that is taken only to mend a damaged copy.
pub fn keep(name: &str, contents: &[u8]) -> Result<(), Words> {
    let text = BASE64.encode(compress_to_vec_zlib(contents, 6));
    let taken: usize = stored().filter(|(other, _)| other != name).map(|(_, text)| text.len()).sum();
    if text.len() > ROOM {
        return Err(words!("fault-browser-large"));
    }
    if taken + text.len() > ROOM {
        return Err(words!("fault-browser-full"));
    }
    bridge::write_stored(&format!("{FOLDER}{name}"), &text).map_err(bridge::fault)
}

pub fn remove(name: &str) -> Result<(), Words> {
    bridge::remove_stored(&format!("{FOLDER}{name}")).map_err(bridge::fault)
}
