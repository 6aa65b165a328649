//! Turns of phrase that several screens share.

use crate::storage::{Score, tidy_team_name};

/// Such as "1 day" or "3 days".
pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

pub fn team(score: &Score) -> String {
    Some(tidy_team_name(&score.team)).filter(|team| !team.trim().is_empty()).unwrap_or_else(|| "No name".to_owned())
}
