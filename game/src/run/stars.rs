//! The three stars that a level of the Vineyard Year can earn.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stars {
    pub jar: bool,
    pub crop: bool,
    pub deed: bool,
}

impl Stars {
    pub fn count(self) -> u32 {
        u32::from(self.jar) + u32::from(self.crop) + u32::from(self.deed)
    }
}
