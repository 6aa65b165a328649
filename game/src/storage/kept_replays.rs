//! The contents of `replays.json`: the replays in the cellar book.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::format::{Document, Fields, from_fields};
use crate::toolbox::words::Words;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptReplay {
    pub(crate) id: String,
    /// Like `2026-09-20 Vineyard`.
    pub title: String,
    pub(crate) juice_ml: u32,
    /// A whole replay file. It is checked when it is watched.
    pub(crate) replay: serde_json::Value,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptReplays {
    /// Oldest first.
    pub replays: Vec<KeptReplay>,
    #[serde(flatten)]
    extra: Fields,
}

#[derive(Debug)]
pub(crate) enum ReplaysChange {
    Add(Vec<KeptReplay>),
    Remove(String),
}

impl Document for KeptReplays {
    const NAME: &str = "replays";
    type Change = ReplaysChange;

    fn from_fields(fields: Fields) -> Result<Self, Words> {
        from_fields(fields)
    }

    fn apply(&mut self, change: &ReplaysChange) {
        match change {
            ReplaysChange::Add(offered) => {
                let mut known: BTreeSet<String> = self.replays.iter().map(|kept| kept.id.clone()).collect();
                self.replays.extend(offered.iter().filter(|kept| known.insert(kept.id.clone())).cloned());
            }
            ReplaysChange::Remove(id) => self.replays.retain(|kept| kept.id != *id),
        }
    }
}
