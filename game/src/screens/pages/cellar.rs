//! The cellar book's menus: its awards, its replays and its backup. `cellar_book.rs` paints the book itself.

use super::{Page, Row, scores};
use crate::app::Couch;
use crate::input::replay::Replay;
use crate::screens::Next;
use crate::show::hud;
use crate::storage::KeptReplay;

pub fn open(couch: &mut Couch) -> Next {
    couch.store.refresh();
    Next::page(Page::Cellar)
}

pub fn rows(couch: &Couch) -> Vec<Row> {
    let replays = Row::link("Replays", Page::Replays).icon("film").showing(couch.store.kept_replays().len());
    [replays, Row::link("Awards", Page::Awards).icon("rosette")]
        .into_iter()
        .chain(scores::backup_rows())
        .chain([Row::back()])
        .collect()
}

pub fn replays(couch: &Couch) -> Vec<Row> {
    let row = |kept: &KeptReplay| {
        Row::link(&kept.title, Page::Replay(kept.id.clone())).icon("film").showing(hud::millilitres(kept.juice_ml))
    };
    couch.store.kept_replays().iter().rev().map(row).chain([Row::back()]).collect()
}

pub fn no_replays(couch: &Couch) -> String {
    let advice = "None yet. After a run, pick Save the replay.";
    if couch.store.kept_replays().is_empty() { advice } else { "" }.to_owned()
}

fn find<'a>(couch: &'a Couch, id: &str) -> Option<&'a KeptReplay> {
    couch.store.kept_replays().iter().find(|kept| kept.id == id)
}

pub fn about(couch: &Couch, id: &str) -> String {
    find(couch, id).map(|kept| format!("{:.80}, {}", kept.title, hud::millilitres(kept.juice_ml))).unwrap_or_default()
}

pub fn replay(id: &str) -> Vec<Row> {
    let with_file = |label: &str, act: fn(&mut Couch, &[u8]) -> Next| {
        let id = id.to_owned();
        Row::button(label, move |couch| {
            let file = find(couch, &id).map(|kept| kept.replay.to_string()).unwrap_or_default();
            act(couch, file.as_bytes())
        })
    };
    let id = id.to_owned();
    vec![
        with_file("Watch", watch).icon("right"),
        with_file("Save as a file", |couch, file| {
            couch.give_file("run", "replay.json", file);
            Next::Stay
        })
        .icon("save"),
        Row::button("Remove from the book", move |couch| {
            couch.store.remove_replay(&id);
            Next::Close
        })
        .icon("bin"),
        Row::back(),
    ]
}

fn watch(couch: &mut Couch, file: &[u8]) -> Next {
    match Replay::decode(file) {
        Ok(replay) => couch.watch(replay),
        Err(fault) => {
            couch.notices.tell(format!("It cannot be watched: {fault}"));
            Next::Stay
        }
    }
}
