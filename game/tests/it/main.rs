//! Tests that play the shipped levels with their real scripts. One program, because each one links the engine again.

mod art;
mod bots;
mod couch;
mod couch_cases;
mod editions;
mod floors;
mod flows;
mod inspector;
mod keepsakes;
mod levels_check;
mod levels_draft;
mod levels_files;
mod levels_random;
mod looking;
mod modes;
mod outings;
mod play;
mod press;
mod properties;
mod ravens;
mod replays;
mod romp;
mod screens;
mod sound;
mod visits;
