//! `vineguard check`: lists what is wrong with levels.

use crate::output::{self, Failure};
use clap::Args;
use serde::Serialize;
use vineguard_game::level_check::Problem;
use vineguard_game::{assets::Assets, headless::Headless, level::Loader, level::is_link};

#[derive(Args)]
pub struct Flags {
    /// Shipped levels' names, or the paths of level files
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<String>,

    /// Prints one JSON document
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Checked {
    level: String,
    problems: Vec<Problem>,
}

pub fn run(flags: Flags, assets: Assets) -> Result<(), Failure> {
    let loader = Headless::new(assets)?.loader;
    let results: Vec<Checked> = flags.levels.into_iter().map(|level| check(level, &loader)).collect();
    if flags.json {
        output::print_json(&results)?;
    } else {
        output::print(
            &results.iter().flat_map(lines).map(|line| output::one_line(&line)).collect::<Vec<_>>().join("\n"),
        )?;
    }
    let first_error = |checked: &Checked| {
        let error = checked.problems.iter().find(|problem| problem.is_error())?;
        Some(format!("{} cannot be played: {}", checked.level, error.message))
    };
    results.iter().find_map(first_error).map_or(Ok(()), |cause| Err(cause.into()))
}

fn check(level: String, loader: &Loader) -> Checked {
    let problems = match loader.bytes(&level) {
        Ok((bytes, _)) => loader.examine(&level, &bytes).1,
        Err(cause) => vec![Problem::of_level(cause.cause().clone())],
    };
    Checked { level: if is_link(&level) { "the link".to_owned() } else { level }, problems }
}

fn lines(Checked { level, problems }: &Checked) -> Vec<String> {
    let line = |problem: &Problem| {
        format!("{level}: {}: {}", if problem.is_error() { "error" } else { "warning" }, problem.message)
    };
    if problems.is_empty() { vec![format!("{level}: no problems")] } else { problems.iter().map(line).collect() }
}
