//! Whatever produces [`Controls`]: keyboards and pads, bots, and replays.

pub mod bots;
mod controls;
pub mod devices;
pub mod replay;

pub use controls::{Controls, SEATS, SeatInput, TickInput};
