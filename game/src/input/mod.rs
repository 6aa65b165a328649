//! Whatever produces controls: keyboards and pads, bots, and replays.

pub mod bots;
pub mod devices;
pub mod replay;
