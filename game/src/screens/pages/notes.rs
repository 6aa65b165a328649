//! Pages that are only there to be read.

use super::Row;
use crate::couch::Notices;
use crate::language::say;
use crate::screens::pictures::Illustration;
use crate::screens::sheet::{Room, Sheet};

/// With more letters than this to show, there is no room for a picture.
const SHORT: usize = 80;

pub(crate) fn note(title: String, text: String) -> Sheet {
    let figures = Some(["villager2_idle", "fox_taunt"]);
    Sheet { text, room: Room::middle(460.0), figures, ..Sheet::new("note", title, vec![Row::back()]) }
}

pub(crate) fn messages(notices: &Notices) -> Sheet {
    let text = notices.recent();
    Sheet { illustration: (text.len() < SHORT).then_some(Illustration::Rest), ..note(say!("messages"), text) }
}
