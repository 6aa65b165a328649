//! Tests that play the shipped levels with their real scripts. One program, because each one links the engine again.

mod bots;
mod flows;
mod play;
mod press;
mod properties;
mod replays;
mod romp;
