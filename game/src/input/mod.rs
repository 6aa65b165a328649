//! Whatever produces [`Controls`]: keyboards and pads, bots, and replays.

pub mod bots;
pub mod devices;
pub mod replay;

pub use crate::toolbox::controls::{Controls, SEATS, SeatInput, TickInput};
