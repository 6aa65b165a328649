//! `vineguard share`: makes a level or a campaign into a link, or into one file with its own pictures and sounds.

use crate::output::{self, Failure};
use clap::{ArgGroup, Args};
use std::path::PathBuf;
use vineguard_game::storage::{keep_earlier, read_file, write_file};
use vineguard_game::{assets::Assets, headless::Headless, level::MAX_LEVEL_BYTES, level::Outline};

#[derive(Args)]
#[command(group = ArgGroup::new("way").required(true))]
pub struct Flags {
    /// Shipped levels' names, or the paths of level files. Several make a campaign, in that order
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<String>,
    /// The campaign's title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Who made the campaign [default: its levels' author]
    #[arg(long, value_name = "TEXT", requires = "title")]
    author: Option<String>,

    /// Prints #level=..., which plays the level when it is put after the site's address
    #[arg(long, group = "way")]
    link: bool,

    /// Writes one file that holds the level and its own pictures and sounds, such as hilltop.vineguard
    #[arg(long, value_name = "FILE", group = "way")]
    out: Option<PathBuf>,
}

pub fn run(flags: Flags, assets: Assets) -> Result<(), Failure> {
    let (levels, author) = (&flags.levels[..], flags.author.as_deref());
    let campaign = flags.title.as_deref().map(|title| Outline { title, author, levels });
    if campaign.as_ref().map_or(levels.len() > 1, |campaign| campaign.title.trim().is_empty()) {
        return Err(Failure::Usage("a campaign needs a title: add --title TEXT".to_owned()));
    }
    let loader = Headless::new(assets)?.loader;
    let Some(path) = flags.out else {
        return output::print(
            &campaign.map_or_else(|| loader.link_to(&levels[0]), |all| loader.link_to_campaign(&all))?,
        );
    };
    let shared = campaign.map_or_else(|| loader.shared_file(&levels[0]), |all| loader.campaign_file(&all))?;
    if path.canonicalize().is_ok_and(|out| levels.iter().flat_map(std::fs::canonicalize).any(|level| level == out)) {
        return Err(format!("{}: that is the level itself. Give the shared file another name", path.display()).into());
    }
    if path.is_file() {
        let earlier = read_file(&path, MAX_LEVEL_BYTES)?;
        if !earlier.is_empty() && earlier != shared.as_bytes() {
            keep_earlier(&path, &earlier)?;
        }
    }
    write_file(&path, shared.as_bytes())?;
    output::print(&output::one_line(&format!("Saved as {}", path.display())))
}
