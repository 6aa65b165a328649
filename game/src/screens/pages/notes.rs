//! Pages that are only there to be read.

use super::Row;
use crate::couch::Couch;
use crate::screens::pictures;
use crate::screens::sheet::{Sheet, picture, tall};

/// With more letters than this to show, there is no room for a picture.
const SHORT: usize = 80;

pub fn note(title: &'static str, text: String) -> Sheet {
    Sheet {
        text: Box::new(move |_| text.clone()),
        room: |font| tall(460.0, font),
        figures: Some(["villager2_idle", "fox_taunt"]),
        ..Sheet::new("note", title, |_| vec![Row::back()])
    }
}

pub fn messages() -> Sheet {
    let illustration = |couch: &Couch| {
        picture(|painter, area, _| pictures::paint_rest(painter, area)).filter(|_| couch.notices.recent().len() < SHORT)
    };
    Sheet {
        text: Box::new(|couch| couch.notices.recent()),
        illustration: Box::new(illustration),
        ..note("Messages", String::new())
    }
}
