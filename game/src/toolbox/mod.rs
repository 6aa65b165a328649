//! Plain values and helpers that know nothing of scenes: controls, boxes, colours, movement, routes, dice, days and words.

pub mod controls;
pub mod day;
pub mod dice;

pub mod geometry;
pub mod hop;
mod ink;
pub mod mover;
pub(crate) mod packing;
pub(crate) mod routes;
pub mod walker;
pub mod words;

pub use ink::Ink;

/// The game always takes this many steps a second, whatever the display does.
pub const TICKS_PER_SECOND: u32 = 60;

/// The length of one tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// A time in seconds as a whole number of ticks.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

/// Moves `value` toward `goal` by at most `step`.
pub(crate) fn approach(value: f32, goal: f32, step: f32) -> f32 {
    value + (goal - value).max(-step).min(step)
}
