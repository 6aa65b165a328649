//! Giving the run that has just ended to a friend, as a challenge.

use super::{Page, Row};
use crate::couch::Couch;
use crate::language::say;
use crate::screens::Next;
use crate::screens::sheet::{Room, Sheet, centred};
use crate::toolbox::words::words;

pub(crate) fn sheet() -> Sheet {
    let rows = vec![Row::back(), Row::button(words!("share-copy"), |couch| copy(couch, Next::Stay)).icon("paste")];
    let room = Room { area: centred(220.0, 200.0, 84.0), growth: 0.0, hangs_from_the_top: false };
    Sheet { room, ..Sheet::new("share", say!("share-title"), rows) }
}

/// The game-over row, which copies the challenge and shows its code.
pub(crate) fn row(couch: &Couch) -> Option<Row> {
    couch.session.challenge(&couch.store)?;
    Some(Row::button(words!("challenge-friend"), |couch| copy(couch, Next::Page(Page::Share))).icon("flag"))
}

fn copy(couch: &mut Couch, then: Next) -> Next {
    let Some(challenge) = couch.session.challenge(&couch.store) else { return then };
    let message = challenge.message(couch.host.challenge_link(&challenge.code()));
    let copied = couch.host.copy(&message);
    if !couch.host.clipboard_answers_later() {
        couch.notices.tell_of_copying(copied);
    }
    then
}
