//! The lobby's menu.

use super::pause::{helpers, leavers, quit};
use super::{Page, Row, cellar};
use crate::couch::{Couch, Kind};
use crate::modes::Mode;
use crate::run::Setup;
use crate::screens::sheet::{Sheet, tall};
use crate::screens::{Next, Screen, year};
use crate::storage::SavedRun;

pub fn sheet() -> Sheet {
    Sheet {
        room: |font| tall(250.0, font),
        figures: Some(["villager1_idle", "fox_taunt"]),
        ..Sheet::new("menu", "Vineguard", rows)
    }
}

fn rows(couch: &Couch) -> Vec<Row> {
    let mut rows: Vec<Row> = couch.store.saved_runs().iter().enumerate().map(continue_row).collect();
    rows.extend([
        Row::button("Begin the harvest", |_| Next::Begin(Kind::Play))
            .icon("grapes")
            .showing(couch.outing.title().unwrap_or_default()),
        Row::button("The Vineyard Year", year::open_the_map).icon("year"),
        helpers(couch),
        Row::link("Level", Page::Levels).icon("map").showing(couch.coming_level().title()),
        Row::link("More ways to play", Page::Ways).icon("flag"),
        Row::button("High scores", |couch| Next::Open(Screen::scores(couch))).icon("trophy"),
        Row::button("The cellar book", cellar::open).icon("book"),
        Row::link("Options", Page::Options).icon("gear"),
    ]);
    rows.extend(leavers(couch));
    rows.extend(quit(couch));
    rows.push(Row::back());
    rows
}

/// The newest comes first.
fn continue_row((index, saved): (usize, &SavedRun)) -> Row {
    let (id, Setup { mode, phase, .. }) = (saved.id.clone(), saved.setup.clone());
    let what = match mode {
        _ if saved.to_beat_ml.is_some() => format!("Challenge, phase {phase}"),
        Mode::Harvest => format!("Phase {phase}"),
        _ => format!("{}, phase {phase}", mode.title()),
    };
    Row::button(if index == 0 { "Continue" } else { "Or continue" }, move |couch| couch.continue_saved(&id))
        .icon("jar")
        .showing(what)
}
