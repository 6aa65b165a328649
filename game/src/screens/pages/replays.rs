//! The replays that are kept in the cellar book.

use super::{Page, Row};
use crate::couch::Couch;
use crate::input::replay::Replay;
use crate::screens::question::Question;
use crate::screens::sheet::{Illustration, Sheet, picture, tall};
use crate::screens::{Next, pictures};
use crate::show::hud;
use crate::storage::KeptReplay;
use crate::toolbox::geometry::Area;

pub fn sheet() -> Sheet {
    let illustration = |couch: &Couch| match couch.store.kept_replays().len() {
        0 => picture(|painter, area, _| pictures::paint_rest(painter, area)),
        1..=3 => film(),
        _ => None,
    };
    Sheet {
        text: Box::new(no_replays),
        room: |font| tall(460.0, font),
        illustration: Box::new(illustration),
        ..Sheet::new("cellar", "Saved replays", rows)
    }
}

pub fn one(id: String) -> Sheet {
    let described = id.clone();
    Sheet {
        text: Box::new(move |couch| about(couch, &described)),
        emblem: Some("icon_rosette"),
        illustration: Box::new(|_| film()),
        ..Sheet::new("cellar", "Replay", move |_| one_rows(&id))
    }
}

fn film() -> Option<Illustration> {
    picture(|painter, area, _| {
        pictures::paint_chase(painter, area, 1);
        pictures::paint_film(painter, Area { top: area.top + 3.0, bottom: area.bottom - 3.0, ..area.grown(-3.0) });
    })
}

fn rows(couch: &Couch) -> Vec<Row> {
    let row = |kept: &KeptReplay| {
        Row::link(&kept.title, Page::Replay(kept.id.clone())).icon("film").showing(hud::millilitres(kept.juice_ml))
    };
    couch.store.kept_replays().iter().rev().map(row).chain([Row::back()]).collect()
}

fn no_replays(couch: &Couch) -> String {
    let advice = "None yet. After a run, pick Save the replay.";
    if couch.store.kept_replays().is_empty() { advice } else { "" }.to_owned()
}

fn find<'a>(couch: &'a Couch, id: &str) -> Option<&'a KeptReplay> {
    couch.store.kept_replays().iter().find(|kept| kept.id == id)
}

fn about(couch: &Couch, id: &str) -> String {
    find(couch, id).map(|kept| format!("{:.80}, {}", kept.title, hud::millilitres(kept.juice_ml))).unwrap_or_default()
}

fn one_rows(id: &str) -> Vec<Row> {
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
        Row::button("Remove from the book", move |couch| remove(couch, id.clone())).icon("bin"),
        Row::back(),
    ]
}

fn remove(couch: &Couch, id: String) -> Next {
    let text = about(couch, &id);
    let remove = move |couch: &mut Couch| {
        couch.store.remove_replay(&id);
        Next::Close
    };
    Question::new("Remove this replay?", text, ["Keep it", "Remove it"], remove).ask()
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
