//! Turns of phrase that several screens share.

use crate::storage::{Score, tidy_team_name};

pub fn team(score: &Score) -> String {
    Some(tidy_team_name(&score.team)).filter(|team| !team.trim().is_empty()).unwrap_or_else(|| "No name".to_owned())
}
