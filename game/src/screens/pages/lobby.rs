//! The lobby's menu.

use super::pause::{helpers, leavers, quit};
use super::{Page, Row, cellar, languages};
use crate::couch::{Couch, Kind};
use crate::language::{id, say};
use crate::run::{Mode, Setup};
use crate::screens::sheet::{Sheet, tall};
use crate::screens::{Next, Screen, wording, year};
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
        Row::button(say!("begin-harvest"), |_| Next::Begin(Kind::Play))
            .icon("grapes")
            .showing(couch.outing.title().unwrap_or_default()),
        Row::button(say!("vineyard-year"), year::open_the_map).icon("year"),
        helpers(couch),
        Row::button(say!("level"), |couch| Next::once_fetched(couch, |_| Next::page(Page::Levels)))
            .icon("map")
            .showing(wording::level(couch.coming_level())),
        Row::link(say!("more-ways"), Page::Ways).icon("flag"),
        Row::button(say!("high-scores"), |couch| Next::Open(Screen::scores(couch))).icon("trophy"),
        Row::button(say!("cellar-book"), cellar::open).icon("book"),
        Row::link(say!("options"), Page::Options).icon("gear"),
        languages::row(),
        Row::link(say!("credits"), Page::Credits(0)).icon("quill"),
    ]);
    rows.extend(leavers(couch));
    rows.extend(quit(couch));
    rows.push(Row::back());
    rows
}

/// The newest comes first.
fn continue_row((index, saved): (usize, &SavedRun)) -> Row {
    let (run, Setup { mode, phase, .. }) = (saved.id.clone(), saved.setup.clone());
    let what = match mode {
        _ if saved.to_beat_ml.is_some() => say!("continue-phase", mode = say!("mode-challenge"), phase = phase),
        Mode::Harvest => say!("phase", phase = phase),
        _ => say!("continue-phase", mode = say!(&id("mode", mode)), phase = phase),
    };
    Row::button(if index == 0 { say!("continue") } else { say!("continue-other") }, move |couch| {
        let run = run.clone();
        Next::once_fetched(couch, move |couch| couch.continue_saved(&run))
    })
    .icon("jar")
    .showing(what)
}
