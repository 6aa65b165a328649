//! What levels there are. A list reads each scene, but works out no routes.

use super::identity::{SHIPPED, given_title, plain};
use super::loader::Loader;
use crate::language;
use crate::run::scripted;
use crate::scripts::Director;
use crate::toolbox::words::title;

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
        let unnamed = || if shipped { language::name_of_level(name, "").to_string() } else { title(name) };
        let title = given_title(director).unwrap_or_else(unnamed);
        let (author, description) = (plain(&director.author), plain(&director.description));
        let year = Some(director.year.place).filter(|place| shipped && *place > 0);
        Some(Listing { name: name.to_owned(), title, author, description, shipped, year })
    }
}
