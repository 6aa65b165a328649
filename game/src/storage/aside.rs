//! Files that are set aside, under numbered names. The game never changes or removes them.

use super::shelf::Shelf;
use crate::toolbox::words::Words;

const MOST_OF_A_KIND: u32 = 1000;

#[derive(Clone, Copy, Debug, strum_macros::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Why {
    Damaged,
    Erased,
}

fn names(document: &str, why: Why) -> impl Iterator<Item = String> {
    (1..=MOST_OF_A_KIND).map(move |number| format!("{document}.{why}-{number}.json"))
}

/// Copies bytes to the first free name, and returns that.
pub(crate) fn set_aside(shelf: &dyn Shelf, document: &str, why: Why, bytes: &[u8]) -> Result<String, Words> {
    for name in names(document, why) {
        match shelf.read(&name) {
            Ok(None) => return shelf.write(&name, bytes).map(|()| name),
            // An earlier save got this far and no further.
            Ok(Some(there)) if there == bytes => return Ok(name),
            _ => {}
        }
    }
    Err(format!("{document}: too many {why} files are set aside").into())
}

/// The name and contents of everything that was set aside for one reason.
pub(crate) fn all(shelf: &dyn Shelf, document: &str, why: Why) -> Vec<(String, Vec<u8>)> {
    names(document, why).filter_map(|name| shelf.read(&name).ok()?.map(|bytes| (name, bytes))).collect()
}
