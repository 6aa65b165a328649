//! The ways to play. Each is only a choice of level and [`Setup`](crate::run::Setup): the scripts do the rest.
//!
//! - The endless harvest's rules are the director's, in `scripts/director/endless.rs`.
//! - `daily` turns a date into a map, a seed and a [`Twist`].
//! - `challenge` turns a finished run into a code, and back.
//!
//! The manual is `docs/modes.md`.

mod challenge;
mod code;
mod daily;
#[cfg(test)]
mod tests;

pub use challenge::Challenge;
pub use daily::{Streak, TABLES, Table};

pub use crate::run::{Mode, Twist};
pub use crate::toolbox::day::Day;
