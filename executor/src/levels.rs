//! `vineguard levels`: the game's own levels, and those that the player has added.

use crate::output::{self, Failure};
use clap::Args;
use vineguard_game::host::{Desktop, Host};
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
    for file in Desktop::new(DiskShelf::for_user()?.folder().to_owned(), false).levels() {
        let name = std::path::Path::new(&file.name).file_stem().unwrap_or_default().to_string_lossy();
        match file.contents.ok().and_then(|bytes| loader.listing(&name, &bytes, false)) {
            Some(listing) => levels.push(listing),
            None => output::warn(&format!("{} does not open; `vineguard check` says why", file.name)),
        }
    }
    if flags.json {
        return output::print_json(&serde_json::json!({ "levels": levels }));
    }
    output::print(&levels.iter().map(line).collect::<Vec<_>>().join("\n"))
}

fn line(Listing { name, title, author, description, shipped, year }: &Listing) -> String {
    let place = year.map_or(if *shipped { String::new() } else { "added".to_owned() }, |place| place.to_string());
    let by = if author.is_empty() { String::new() } else { format!(", by {author}") };
    let about = if description.is_empty() { String::new() } else { format!(": {description}") };
    output::one_line(&format!("{place:>5}  {name:16}  {title}{by}{about}"))
}
