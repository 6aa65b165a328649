//! A cluster of grapes. It is no script: whichever script has it holds it as a value, and hands it on.

use crate::toolbox::geometry::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ripeness {
    #[default]
    Blossom,
    Unripe,
    Ripe,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cluster {
    /// No two clusters of a run share a number.
    pub number: u32,
    pub ripeness: Ripeness,
    pub grew_at: Point,
    pub golden: bool,
    /// The seat of a little one who passed it on, and shares the credit for it.
    pub little_one: Option<usize>,
}

impl Cluster {
    /// How many ordinary clusters it counts as.
    pub(crate) fn worth(self) -> u32 {
        if self.golden { 3 } else { 1 }
    }
}
