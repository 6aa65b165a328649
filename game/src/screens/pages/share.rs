//! Giving the run that has just ended to a friend, as a challenge.

use super::{Page, Row};
use crate::couch::Couch;
use crate::language::say;
use crate::screens::sheet::{Sheet, centred};
use crate::screens::{Next, mode_signs};

pub fn sheet() -> Sheet {
    Sheet {
        room: |_| centred(220.0, 200.0, 84.0),
        behind: Box::new(mode_signs::paint_code),
        ..Sheet::new("share", say!("share-title"), rows)
    }
}

/// The game-over row, which copies the challenge and shows its code.
pub fn row(couch: &Couch) -> Option<Row> {
    couch.challenge().map(|_| {
        Row::button(say!("challenge-friend"), |couch| {
            copy(couch);
            Next::page(Page::Share)
        })
        .icon("flag")
    })
}

fn rows(_: &Couch) -> Vec<Row> {
    let again = |couch: &mut Couch| {
        copy(couch);
        Next::Stay
    };
    vec![Row::back(), Row::button(say!("share-copy"), again).icon("paste")]
}

fn copy(couch: &mut Couch) {
    let Some(challenge) = couch.challenge() else { return };
    let message = challenge.message(couch.host.challenge_link(&challenge.code()));
    let copied = couch.host.copy(&message);
    if !couch.host.clipboard_answers_later() {
        couch.tell_of_copying(copied);
    }
}
