//! Reads `?seed=7&bots=2` as the desktop reads `--seed=7 --bots=2`, with the same parser.

use clap::{CommandFactory, Parser};
use vineguard_game::flags::PlayFlags;

/// Also returns the names that are not flags. They do not stop the game, because other sites add their own to a link.
pub fn read(parameters: impl Iterator<Item = (String, String)>) -> Result<(PlayFlags, Vec<String>), String> {
    let command = PlayFlags::command();
    let (mut arguments, mut unknown) = (vec!["vineguard".to_owned()], Vec::new());
    for (name, value) in parameters {
        match command.get_arguments().find(|flag| flag.get_long() == Some(&name)) {
            Some(flag) if flag.get_action().takes_values() => arguments.push(format!("--{name}={value}")),
            Some(_) => match value.as_str() {
                "" | "1" | "true" => arguments.push(format!("--{name}")),
                "0" | "false" => {}
                _ => return Err(format!("invalid value '{value}' for '{name}': it must be true or false")),
            },
            None if is_added_by_other_sites(&name) => {}
            None => unknown.push(name),
        }
    }
    PlayFlags::try_parse_from(arguments).map(|flags| (flags, unknown)).map_err(in_one_line)
}

/// itch.io adds `v`. The others count clicks.
fn is_added_by_other_sites(name: &str) -> bool {
    matches!(name, "v" | "ref") || name.starts_with("utm_") || name.ends_with("clid")
}

/// Leaves out the dashes, and the advice about `--help` that follows a blank line.
fn in_one_line(error: clap::Error) -> String {
    let text = error.to_string().replace("'--", "'");
    let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    cause.split_whitespace().collect::<Vec<_>>().join(" ")
}
