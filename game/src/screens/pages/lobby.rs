//! The lobby's menu.

use super::pause::{helpers, leavers, quit};
use super::{Page, Row, cellar};
use crate::couch::{Couch, Outing};
use crate::screens::sheet::{Sheet, tall};
use crate::screens::{Next, Screen};
use crate::storage::SavedRun;

pub fn sheet() -> Sheet {
    Sheet {
        room: |font| tall(250.0, font),
        figures: Some(["villager1_idle", "fox_taunt"]),
        ..Sheet::new("menu", "Vineguard", rows)
    }
}

fn rows(couch: &Couch) -> Vec<Row> {
    let go_on = |saved: &SavedRun| {
        Row::button("Continue", Couch::continue_run).icon("jar").showing(format!("Phase {}", saved.setup.phase))
    };
    let mut rows: Vec<Row> = couch.store.saved_run().map(go_on).into_iter().collect();
    rows.extend([
        Row::button("Begin the harvest", |couch| couch.set_out(Outing::default())).icon("grapes"),
        helpers(couch),
        Row::link("Level", Page::Levels).icon("map").showing(couch.level.title()),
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
