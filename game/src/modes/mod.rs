//! The ways to play. Each is only a choice of level and [`Setup`](crate::run::Setup): the scripts do the rest.
//!
//! - The endless harvest's rules are the director's, in `scripts/director/endless.rs`.
//! - `daily` turns a date into a map, a seed and a twist.
//! - `challenge` turns a finished run into a code, and back.
//!
//! The manual is `docs/dev/rules.md`.

mod challenge;
mod code;
mod daily;
#[cfg(test)]
mod tests;

pub use challenge::Challenge;
pub(crate) use code::tidy_code;
pub(crate) use daily::Streak;
pub use daily::TABLES;
