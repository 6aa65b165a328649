//! `vineguard share`: makes a level into a link, or into one file with its own pictures and sounds.

use crate::output::{self, Failure};
use clap::{ArgGroup, Args};
use std::path::PathBuf;
use vineguard_game::storage::{keep_earlier, read_file, write_file};
use vineguard_game::{assets::Assets, headless::Headless, level::MAX_LEVEL_BYTES};

#[derive(Args)]
#[command(group = ArgGroup::new("way").required(true))]
pub struct Flags {
    /// A shipped level's name, or the path of a level file
    level: String,

    /// Prints #level=..., which plays the level when it is put after the site's address
    #[arg(long, group = "way")]
    link: bool,

    /// Writes one file that holds the level and its own pictures and sounds, such as hilltop.vineguard
    #[arg(long, value_name = "FILE", group = "way")]
    out: Option<PathBuf>,
}

pub fn run(flags: Flags, assets: Assets) -> Result<(), Failure> {
    let loader = Headless::new(assets)?.loader;
    let Some(path) = flags.out else { return output::print(&loader.link_to(&flags.level)?) };
    let shared = loader.shared_file(&flags.level)?;
    if path.canonicalize().is_ok_and(|out| Some(out) == std::fs::canonicalize(&flags.level).ok()) {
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
