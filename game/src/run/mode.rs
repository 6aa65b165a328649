//! The kinds of run.

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum, strum_macros::AsRefStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    /// Fill the jar, round after round
    #[default]
    Harvest,
    /// One unbroken run, until the foxes have stolen too much
    Endless,
    /// The date decides the level, the seed and a twist
    Daily,
    /// One round of the Vineyard Year, for three stars
    Year,
}

impl Mode {
    /// Challenge codes hold a place in this list, so a new mode goes at its end.
    pub const ALL: [Mode; 4] = [Mode::Harvest, Mode::Endless, Mode::Daily, Mode::Year];

    pub(crate) fn is_harvest(&self) -> bool {
        *self == Mode::Harvest
    }
}
