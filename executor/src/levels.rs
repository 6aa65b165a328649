//! `vineguard levels`: the game's own levels, and those that the player has added.

use crate::output::{self, Failure};
use clap::Args;
use vineguard_game::host::{Desktop, each_level};
use vineguard_game::level::Listing;
use vineguard_game::storage::DiskShelf;
use vineguard_game::{assets::Assets, headless::Headless};

#[derive(Args)]
pub struct Flags {
    /// Prints one JSON document
    #[arg(long)]
    json: bool,
}

pub fn run(flags: Flags, assets: Assets) -> Result<(), Failure> {
    let loader = Headless::new(assets)?.loader;
    let mut levels = loader.listings();
    let desktop = Desktop::new(DiskShelf::for_user()?.folder().to_owned(), false);
    for file in each_level(&desktop) {
        let name = std::path::Path::new(&file.name).file_stem().unwrap_or_default().to_string_lossy();
        let listed = file.contents.map(|bytes| loader.listings_in(&name, &bytes)).unwrap_or_default();
        if listed.is_empty() {
            output::warn(&format!("{} does not open; `vineguard check` says why", file.name));
        }
        levels.extend(listed);
    }
    if flags.json {
        return output::print_json(&serde_json::json!({ "levels": levels }));
    }
    output::print(&levels.iter().map(line).collect::<Vec<_>>().join("\n"))
}

fn line(Listing { name, title, author, description, shipped, year, campaign }: &Listing) -> String {
    let within = campaign.as_ref().map(|campaign| format!(" (in {campaign})")).unwrap_or_default();
    let place = year.map_or(if *shipped { String::new() } else { "added".to_owned() }, |place| place.to_string());
    let by = if author.is_empty() { String::new() } else { format!(", by {author}") };
    let about = if description.is_empty() { String::new() } else { format!(": {description}") };
    output::one_line(&format!("{place:>5}  {name:16}  {title}{within}{by}{about}"))
}
