//! `vineguard scores`: lists the high scores, backs them up, or merges a backup into them.

use crate::output::{self, Failure};
use clap::Args;
use serde::Serialize;
use std::path::PathBuf;
use vineguard_game::run::Mode;
use vineguard_game::storage::{DiskShelf, MAX_BACKUP_BYTES, Score, Store, read_file};
use vineguard_game::toolbox::words::{count, minutes};

#[derive(Args)]
pub struct Flags {
    /// Adds every score, the cellar book and the stars to this backup
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,

    /// Adds whatever in this backup is not here yet
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,

    /// Prints one JSON document
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Results<'a> {
    scores: Vec<&'a Score>,
}

pub fn run(flags: Flags) -> Result<(), Failure> {
    let shelf = DiskShelf::for_user()?;
    let folder = shelf.folder().display().to_string();
    let mut store = Store::open(Box::new(shelf));
    // An empty list, or an empty backup, must never stand in for scores that could not be read.
    if let Some(problem) = store.backup_problem() {
        return Err(problem.to_owned().into());
    }
    for notice in store.take_notices() {
        output::warn(&format!("{folder}: {notice}"));
    }
    let mut done = Vec::new();
    if let Some(file) = &flags.import {
        let bytes = read_file(file, MAX_BACKUP_BYTES)?;
        let added = store.import(&bytes).map_err(|cause| format!("{}: {cause}", file.display()))?;
        done.push(format!("Added {} from {}", count(added, "new score"), file.display()));
        done.extend(store.take_notices().into_iter().map(String::from));
    }
    if let Some(file) = &flags.export {
        let exported = store.export_to(file)?;
        done.push(format!("Saved {} to {}", count(store.scores().len(), "score"), file.display()));
        if exported.kept_scores > 0 {
            done.push(format!("It still has {} from elsewhere; see --import", count(exported.kept_scores, "score")));
        }
        if let Some(copy) = exported.set_aside {
            output::warn(&format!("{}: it could not be merged, so it is kept as {}", file.display(), copy.display()));
        }
    }
    let mut scores: Vec<&Score> = store.scores().iter().collect();
    scores.sort_by_key(|score| score.rank());
    if flags.json {
        return output::print_json(&Results { scores });
    }
    output::print(&if done.is_empty() { tables(&scores) } else { done.join("\n") })
}

/// One table for each edition and difficulty, since scores under different rules cannot be compared.
fn tables(scores: &[&Score]) -> String {
    if scores.is_empty() {
        return "No scores yet".to_owned();
    }
    let editions = scores.chunk_by(|one, next| (one.edition, one.difficulty) == (next.edition, next.difficulty));
    let on = |score: &Score| score.difficulty.map_or(String::new(), |difficulty| format!(", {}", difficulty.as_ref()));
    editions
        .map(|scores| format!("Edition {}{}\n{}", scores[0].edition, on(scores[0]), table(scores)))
        .collect::<Vec<_>>()
        .join("\n\n")
}

fn table(scores: &[&Score]) -> String {
    let heading = ["Juice ml", "Time", "Phase", "Players", "Helpers", "Date", "Level", "Team"].map(str::to_owned);
    let rows = scores.iter().map(|score| {
        [
            score.juice_ml.to_string(),
            minutes(score.ticks),
            score.phase.to_string(),
            score.players.to_string(),
            score.helpers.to_string(),
            score.date.clone(),
            if score.is_from(Mode::Harvest) {
                score.level.clone()
            } else {
                format!("{} ({})", score.level, score.mode)
            },
            score.team.clone() + if score.assisted { " (assisted)" } else { "" },
        ]
    });
    // The team comes last, because an emoji in a name would push any later column out of line.
    let line = |[juice, time, phase, players, helpers, date, level, team]: [String; 8]| {
        output::one_line(&format!(
            "{juice:>8} {time:>6} {phase:>5} {players:>7} {helpers:>7}  {date:10.10}  {level:12} {team}"
        ))
    };
    std::iter::once(heading).chain(rows).map(line).collect::<Vec<_>>().join("\n")
}
