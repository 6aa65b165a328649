//! What levels there are. A list reads each scene, but works out no routes.

use super::{Loader, scripted, title};
use crate::scripts::Director;

/// The levels that every copy of the game has. Any other in `data/levels` is a draft.
pub(super) const SHIPPED: [&str; 12] = [
    "dry_spell",
    "eshcol",
    "gleaners",
    "great_feast",
    "high_trellis",
    "locusts",
    "mill_stream",
    "night_garden",
    "ravens_rock",
    "steep_terraces",
    "the_boar",
    "vineyard",
];

const MAX_LETTERS: usize = 100;

/// A designer's words as one short line.
pub(super) fn plain(words: &str) -> String {
    let words = words.split(|letter: char| letter.is_control() || letter.is_whitespace());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").chars().take(MAX_LETTERS).collect()
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Listing {
    pub name: String,
    pub title: String,
    pub author: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    pub shipped: bool,
    /// Its place in the Vineyard Year, from 1.
    pub year: Option<u32>,
}

impl Loader {
    /// The game's own levels, those of the Year first and in their order.
    pub fn listings(&self) -> Vec<Listing> {
        let shipped = self
            .shipped()
            .into_iter()
            .filter_map(|name| self.listing(&name, &self.bytes(&name).ok()?.0, SHIPPED.contains(&&*name)));
        let mut listings: Vec<Listing> = shipped.collect();
        listings.sort_by_key(|listing| listing.year.unwrap_or(u32::MAX));
        listings
    }

    /// Nothing, if the file is no level.
    pub fn listing(&self, name: &str, bytes: &[u8], shipped: bool) -> Option<Listing> {
        let scene = self.read_scene(bytes).0?;
        let (_, director) = scripted::<Director>(&scene.graph).next()?;
        let given = [plain(&director.title), plain(&director.year.title)].into_iter().find(|given| !given.is_empty());
        let title = given.unwrap_or_else(|| title(name));
        let (author, description) = (plain(&director.author), plain(&director.description));
        let year = Some(director.year.place).filter(|place| shipped && *place > 0);
        Some(Listing { name: name.to_owned(), title, author, description, shipped, year })
    }
}
