//! What levels there are. A list reads each scene, but works out no routes.

use super::identity::{SHIPPED, given_title, plain};
use super::{Campaign, Loader, campaign::Chapter};
use crate::language;
use crate::run::scripted;
use crate::scripts::Director;
use crate::toolbox::words::title;
use fyrox::core::SafeLock;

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
    /// The title of the added campaign that it is in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub campaign: Option<String>,
}

impl Loader {
    /// The game's own levels, those of the Year first and in their order.
    pub fn listings(&self) -> Vec<Listing> {
        if let Some(listed) = self.listed.safe_lock().get(&self.edition) {
            return listed.clone();
        }
        let shipped = self
            .shipped()
            .into_iter()
            .filter_map(|name| self.listing(&name, &self.bytes(&name).ok()?.0, SHIPPED.contains(&&*name)));
        let mut listings: Vec<Listing> = shipped.collect();
        listings.sort_by_key(|listing| listing.year.unwrap_or(u32::MAX));
        if self.has_everything() {
            self.listed.safe_lock().insert(self.edition, listings.clone());
        }
        listings
    }

    /// What is in a file that a player has added: one level, those of a campaign, or nothing if it does not open.
    pub fn listings_in(&self, name: &str, bytes: &[u8]) -> Vec<Listing> {
        let Ok(Some(campaign)) = Campaign::read(bytes, self) else {
            return Vec::from_iter(self.listing(name, bytes, false));
        };
        let listing = |Chapter { name, title, author, description, .. }: Chapter| {
            let author = if author.is_empty() { campaign.author.clone() } else { author };
            Listing {
                name,
                title,
                author,
                description,
                shipped: false,
                year: None,
                campaign: Some(campaign.title.clone()),
            }
        };
        campaign.chapters.into_iter().map(listing).collect()
    }

    /// Nothing, if the file is no level.
    fn listing(&self, name: &str, bytes: &[u8], shipped: bool) -> Option<Listing> {
        let scene = self.read_scene(bytes).0?;
        let (_, director) = scripted::<Director>(&scene.graph).next()?;
        let unnamed = || if shipped { language::name_of_level(name, "").to_string() } else { title(name) };
        let title = given_title(director).unwrap_or_else(unnamed);
        let (author, description) = (plain(&director.author), plain(&director.description));
        let year = Some(director.year.place).filter(|place| shipped && *place > 0);
        Some(Listing { name: name.to_owned(), title, author, description, shipped, year, campaign: None })
    }
}
