//! Turns [`Words`] into text where they are shown: in the player's language on the screen, and in English for the
//! command line, the editor and scripts.

use super::{english, translated};
use crate::toolbox::words::Words;
use std::fmt::{self, Display};

impl Words {
    /// In the player's language. A phrase that it lacks is given in English.
    pub(crate) fn said(&self) -> String {
        match self {
            Words::Plain(text) => text.clone(),
            Words::Phrase(id, fillings) => {
                let fillings: Vec<_> = fillings.iter().map(|(name, filling)| (*name, filling.said())).collect();
                translated(id, &fillings).unwrap_or_else(|| english(id, &fillings))
            }
            Words::About(file, fault) => format!("{file}: {}", fault.said()),
        }
    }
}

impl Display for Words {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&match self {
            Words::Plain(text) => text.clone(),
            Words::Phrase(id, fillings) => {
                english(id, &fillings.iter().map(|(name, filling)| (*name, filling.to_string())).collect::<Vec<_>>())
            }
            Words::About(file, fault) => format!("{file}: {fault}"),
        })
    }
}

/// For the command line and the editor, which are in English.
impl From<Words> for String {
    fn from(words: Words) -> String {
        words.to_string()
    }
}

impl serde::Serialize for Words {
    fn serialize<S: serde::Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.collect_str(self)
    }
}
