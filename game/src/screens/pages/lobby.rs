//! The lobby's menu.

use super::pause::{helpers, leavers, quit};
use super::{Page, Row, cellar, languages};
use crate::couch::{Couch, Kind};
use crate::language::{id, say};
use crate::run::{Mode, Setup};
use crate::screens::sheet::{Room, Sheet};
use crate::screens::{Next, setting_out, wording, year};
use crate::storage::SavedRun;
use crate::toolbox::words::words;

pub(crate) fn sheet(couch: &Couch) -> Sheet {
    Sheet {
        room: Room::middle(250.0),
        figures: Some(["villager1_idle", "fox_taunt"]),
        ..Sheet::new("menu", "Vineguard".to_owned(), rows(couch))
    }
}

fn rows(couch: &Couch) -> Vec<Row> {
    let mut rows: Vec<Row> = couch.store.saved_runs().iter().enumerate().map(continue_row).collect();
    rows.extend([
        Row::button(words!("begin-harvest"), |_| Next::Begin(Kind::Play))
            .icon("grapes")
            .showing(couch.plans.outing.title().unwrap_or_default()),
        Row::button(words!("vineyard-year"), year::open_the_map).icon("year"),
        helpers(couch),
        Row::button(words!("level"), super::levels::open)
            .icon("map")
            .showing(wording::level(couch.plans.coming_level())),
        Row::link(words!("more-ways"), Page::Ways).icon("flag"),
        Row::button(words!("high-scores"), super::scores::open).icon("trophy"),
        Row::button(words!("cellar-book"), |couch| cellar::open(&mut couch.store)).icon("book"),
        Row::link(words!("options"), Page::Options).icon("gear"),
        languages::row(),
        Row::link(words!("credits"), Page::Credits(0)).icon("quill"),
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
        _ => say!("continue-phase", mode = say!(id("mode", mode)), phase = phase),
    };
    Row::button(if index == 0 { words!("continue") } else { words!("continue-other") }, move |couch| {
        let run = run.clone();
        Next::once_fetched(couch, move |couch| setting_out::continue_saved(couch, &run))
    })
    .icon("jar")
    .showing(what)
}
