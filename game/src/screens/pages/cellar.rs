//! The cellar book's menus: its awards and its backup. `cellar_book.rs` paints the book itself.

use super::{Page, Row, scores};
use crate::language::say;
use crate::screens::sheet::{Room, Sheet};
use crate::screens::{Next, cellar_book, cellar_shelves};
use crate::sprites::Painter;
use crate::storage::Store;
use crate::toolbox::geometry::Area;
use crate::toolbox::words::words;

pub(crate) fn sheet(store: &Store) -> Sheet {
    let [back_up, merge] = scores::backup_rows();
    let rows = vec![
        Row::link(words!("replays"), Page::Replays).icon("film").showing(store.kept_replays().len()),
        Row::link(words!("awards"), Page::Awards(0)).icon("rosette"),
        back_up,
        merge,
        scores::unerase_row(),
        Row::back(),
    ];
    Sheet { room: Room::SIDE, ..Sheet::new("cellar", say!("cellar-title"), rows) }
}

pub(crate) fn awards(page: usize) -> Sheet {
    let rows = vec![Row::leaves(page, cellar_book::award_pages(), Page::Awards), Row::back()];
    Sheet { room: Room::SIDE, ..Sheet::new("cellar", say!("cellar-title"), rows) }
}

/// The book is open at a page of its `awards`, or else at its front.
pub(crate) fn paint(store: &Store, newest_edition: u32, awards: Option<usize>, painter: &mut Painter, below: Area) {
    match awards {
        Some(page) => cellar_book::paint_awards(store, painter, page),
        None => cellar_book::paint(store, newest_edition, painter),
    }
    cellar_shelves::paint(painter, below, store.lifetime().0);
}

pub(crate) fn open(store: &mut Store) -> Next {
    store.refresh();
    Next::Page(Page::Cellar)
}
