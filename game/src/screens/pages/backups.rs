//! Backing up, merging and erasing.

use super::{Page, Row};
use crate::couch::Couch;
use crate::language::say;
use crate::screens::Next;
use crate::screens::pictures::Illustration;
use crate::screens::question::Question;
use crate::screens::sheet::{Room, Sheet};
use crate::storage::Store;
use crate::toolbox::words::words;

pub(super) fn sheet(store: &Store) -> Sheet {
    let mut rows = Vec::from(backup_rows());
    rows.extend((!store.scores().is_empty()).then(|| Row::link(words!("scores-erase"), Page::Erase).icon("bin")));
    rows.extend([unerase_row(), Row::back()]);
    Sheet { room: Room::SIDE, ..Sheet::new("cellar", say!("backups"), rows) }
}

/// A backup holds the scores and the cellar book.
fn backup_rows() -> [Row; 2] {
    [
        Row::button(words!("scores-back-up"), |couch| {
            match couch.store.backup() {
                Ok(backup) => couch.give_file("scores", "json", backup.as_bytes()),
                Err(fault) => couch.notices.tell(words!("notice-no-backup", fault = fault)),
            }
            Next::Stay
        })
        .icon("save"),
        Row::button(words!("scores-merge"), |couch| {
            couch.host.ask_for_backups().into_iter().for_each(|line| couch.notices.tell(line));
            Next::Stay
        })
        .icon("merge"),
    ]
}

fn unerase_row() -> Row {
    let unerase = |couch: &mut Couch| {
        let told = couch.store.bring_back_erased().map(|back| words!("notice-unerased", count = back));
        couch.notices.tell(told.unwrap_or_else(|fault| fault));
        Next::Stay
    };
    Row::button(words!("scores-unerase"), unerase).icon("again")
}

pub(crate) fn erase(store: &Store) -> Sheet {
    let erase = |couch: &mut Couch| {
        couch.store.erase_scores();
        Next::Stay
    };
    let text = say!("ask-erase-text", count = store.scores().len());
    let sheet =
        Question::new(say!("ask-erase"), text, [words!("ask-erase-no"), words!("ask-erase-yes")], erase).sheet();
    let (emblem, illustration) = (Some("icon_warning"), Some(Illustration::CupsAtRisk));
    Sheet { name: "scores", emblem, figures: None, illustration, ..sheet }
}

/// For the pages of levels and of languages. It leaves the page, which would not show what was added.
pub(super) fn open_a_file_row(couch: &Couch) -> Option<Row> {
    let open = |couch: &mut Couch| {
        couch.host.ask_for_backups().into_iter().for_each(|line| couch.notices.tell(line));
        Next::Close
    };
    couch.host.has_a_file_chooser().then(|| Row::button(words!("open-file"), open).icon("merge"))
}
