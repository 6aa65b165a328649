//! The replays that are kept in the cellar book.

use super::{Page, Row};
use crate::couch::Couch;
use crate::input::replay::Replay;
use crate::language::{self, say};
use crate::screens::pictures::Illustration;
use crate::screens::question::Question;
use crate::screens::sheet::{Room, Sheet};
use crate::screens::{Next, setting_out, wording};
use crate::storage::{KeptReplay, Store};
use crate::toolbox::words::{Words, words};

pub(crate) fn sheet(store: &Store) -> Sheet {
    let row = |kept: &KeptReplay| {
        let link = Row::link(title(kept).into(), Page::Replay(kept.id.clone())).known_as(kept.title.clone());
        link.icon("film").showing(language::millilitres(kept.juice_ml))
    };
    let rows = store.kept_replays().iter().rev().map(row).chain([Row::back()]).collect();
    let (text, illustration) = match store.kept_replays().len() {
        0 => (say!("replays-none"), Some(Illustration::Rest)),
        count => (String::new(), (count <= 3).then_some(Illustration::Film)),
    };
    Sheet { text, illustration, room: Room::middle(460.0), ..Sheet::new("cellar", say!("replays-title"), rows) }
}

pub(crate) fn one(store: &Store, id: String) -> Sheet {
    let (text, emblem, illustration) = (about(store, &id), Some("icon_rosette"), Some(Illustration::Film));
    Sheet { text, emblem, illustration, ..Sheet::new("cellar", say!("replay"), one_rows(&id)) }
}

/// It is stored as a day and a level's English title.
fn title(kept: &KeptReplay) -> String {
    let (day, rest) = wording::dated(&kept.title);
    let level = match kept.replay["level"].as_str().filter(|_| kept.replay.get("level_file").is_none()) {
        Some(ours) if !ours.contains(['.', '/']) => language::level_title(ours),
        _ => rest.trim().to_owned(),
    };
    format!("{day} {level}").trim().to_owned()
}

fn find<'a>(store: &'a Store, id: &str) -> Option<&'a KeptReplay> {
    store.kept_replays().iter().find(|kept| kept.id == id)
}

fn about(store: &Store, id: &str) -> String {
    find(store, id)
        .map(|kept| format!("{:.80}, {}", title(kept), language::millilitres(kept.juice_ml)))
        .unwrap_or_default()
}

fn one_rows(id: &str) -> Vec<Row> {
    let with_file = |label: Words, act: fn(&mut Couch, &[u8]) -> Next| {
        let id = id.to_owned();
        Row::button(label, move |couch| {
            let file = find(&couch.store, &id).map(|kept| kept.replay.to_string()).unwrap_or_default();
            act(couch, file.as_bytes())
        })
    };
    let id = id.to_owned();
    vec![
        with_file(words!("replay-watch"), watch).icon("right"),
        with_file(words!("replay-save"), |couch, file| {
            couch.give_file("run", "replay.json", file);
            Next::Stay
        })
        .icon("save"),
        Row::button(words!("replay-remove"), move |couch| remove(couch, id.clone())).icon("bin"),
        Row::back(),
    ]
}

fn remove(couch: &Couch, id: String) -> Next {
    let text = about(&couch.store, &id);
    let remove = move |couch: &mut Couch| {
        couch.store.remove_replay(&id);
        Next::Close
    };
    Question::new(
        say!("ask-remove-replay"),
        text,
        [words!("ask-remove-replay-no"), words!("ask-remove-replay-yes")],
        remove,
    )
    .ask()
}

fn watch(couch: &mut Couch, file: &[u8]) -> Next {
    match Replay::decode(file) {
        Ok(replay) => Next::once_fetched(couch, |couch| setting_out::watch(couch, replay)),
        Err(fault) => {
            couch.notices.tell(words!("notice-not-watched", fault = fault));
            Next::Stay
        }
    }
}
