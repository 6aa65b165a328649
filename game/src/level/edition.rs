//! Editions: the shipped levels and prefabs as they were at each release, kept so that old runs play as they did.
//!
//! The newest edition is `data/levels` and `data/prefabs`. Each earlier one is a copy in `data/editions/N`. Levels
//! name prefabs by id, so a frozen prefab has an id of its own, which the loader swaps in as it reads a level.

use crate::assets::Assets;
use crate::run::FIRST_EDITION;
use fyrox::core::Uuid;

pub(crate) const EDITIONS_FOLDER: &str = "data/editions";

/// One more than have been frozen.
pub fn newest_edition(assets: &Assets) -> u32 {
    (FIRST_EDITION..).find(|edition| assets.list(frozen_folder(*edition)).is_none()).unwrap_or(FIRST_EDITION)
}

pub fn frozen_folder(edition: u32) -> String {
    format!("{EDITIONS_FOLDER}/{edition}")
}

/// The id of a file's copy in an edition. Given that, it returns the file's own id again.
pub fn frozen_id(id: Uuid, edition: u32) -> Uuid {
    Uuid::from_u128(id.as_u128() ^ u128::from(edition))
}

/// A scene's text, with each of the `ids` replaced by that of its frozen copy.
pub fn with_frozen_ids(text: String, ids: &[Uuid], edition: u32) -> String {
    ids.iter().fold(text, |text, id| text.replace(&id.to_string(), &frozen_id(*id, edition).to_string()))
}
