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

/// In alphabetical order.
pub fn names() -> Vec<String> {
    bridge::stored_names().iter().filter_map(|path| path.strip_prefix(FOLDER)).map(str::to_owned).collect()
}

fn stored(name: &str) -> Option<String> {
    bridge::read_stored(&format!("{FOLDER}{name}")).ok()?
}

pub fn read(name: &str) -> File {
    let unpack = |text| decompress_to_vec_zlib_with_limit(&BASE64.decode(text).ok()?, MAX_LEVEL_BYTES as usize).ok();
    let contents = stored(name).and_then(unpack).ok_or_else(|| words!("fault-browser-copy").about(name));
    File { name: name.to_owned(), contents }
}

/// The game asks for a name that is taken only to mend a damaged copy.
pub fn keep(name: &str, contents: &[u8]) -> Result<(), Words> {
    let text = BASE64.encode(compress_to_vec_zlib(contents, 6));
    let taken: usize =
        names().iter().filter(|other| *other != name).filter_map(|other| Some(stored(other)?.len())).sum();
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
