//! The cellar book's menus: the way to the scores, replays, awards, codes and backups. `cellar_book.rs` paints the book itself.

use super::{Page, Row, scores, ways};
use crate::couch::Couch;
use crate::language::say;
use crate::screens::naming::Naming;
use crate::screens::sheet::{Room, Sheet};
use crate::screens::{Next, Screen, cellar_book, cellar_shelves};
use crate::sprites::Painter;
use crate::storage::Store;
use crate::toolbox::geometry::Area;
use crate::toolbox::words::words;

pub(crate) fn sheet(store: &Store) -> Sheet {
    let type_code = |couch: &mut Couch| Next::Open(Screen::Naming(Naming::for_code(couch)));
    let rows = vec![
        Row::button(words!("high-scores"), scores::open).icon("trophy"),
        Row::link(words!("replays"), Page::Replays).icon("film").showing(store.kept_replays().len()),
        Row::link(words!("awards"), Page::Awards(0)).icon("rosette"),
        Row::button(words!("enter-challenge"), type_code).icon("flag"),
        Row::button(words!("paste-challenge"), ways::paste).icon("paste"),
        Row::link(words!("backups"), Page::Backups).icon("save"),
        Row::back(),
    ];
    Sheet { room: Room::SIDE, ..Sheet::new("cellar", say!("cellar-title"), rows) }
}

pub(crate) fn awards(page: usize) -> Sheet {
    let rows = vec![Row::leaves(page, cellar_book::award_pages(), |page| Next::Turn(Page::Awards(page))), Row::back()];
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
