//! The lobby's menu, and the runs that wait to be continued.

use super::pause::quit;
use super::{Page, Row, cellar, players};
use crate::couch::Couch;
use crate::language::{self, id, say};
use crate::level::name_of_file;
use crate::run::{Mode, Setup};
use crate::screens::sheet::{Room, Sheet};
use crate::screens::{Next, setting_out};
use crate::storage::{SavedRun, Store};
use crate::toolbox::words::words;

pub(crate) fn sheet(couch: &Couch) -> Sheet {
    let mut rows = match couch.store.saved_runs() {
        [] => Vec::new(),
        [only] => vec![continue_row(only)],
        several => vec![Row::link(words!("continue"), Page::Continue).icon("jar").showing(several.len())],
    };
    rows.extend([
        Row::link(words!("play-menu"), Page::Ways).icon("grapes"),
        players::row(&couch.players),
        Row::link(words!("how-to-play"), Page::HowTo).icon("eye"),
        Row::button(words!("cellar-book"), |couch| cellar::open(&mut couch.store)).icon("book"),
        Row::link(words!("options"), Page::Options).icon("gear"),
    ]);
    rows.extend(quit(couch));
    rows.push(Row::back());
    Sheet {
        room: Room::middle(250.0),
        figures: Some(["villager1_idle", "fox_taunt"]),
        ..Sheet::new("menu", "Vineguard".to_owned(), rows)
    }
}

/// The newest comes first.
pub(crate) fn waiting_runs(store: &Store) -> Sheet {
    let row = |saved: &SavedRun| {
        let juice = saved.setup.earlier.as_ref().map_or(0, |earlier| earlier.juice_ml);
        let level =
            if saved.level_sum.is_empty() { language::level_title(&saved.level) } else { name_of_file(&saved.level) };
        continue_row(saved).labelled(format!("{level}, {}", language::millilitres(juice)))
    };
    Sheet::new("menu", say!("continue"), store.saved_runs().iter().map(row).chain([Row::back()]).collect())
}

fn continue_row(saved: &SavedRun) -> Row {
    let (run, Setup { mode, phase, .. }) = (saved.id.clone(), saved.setup.clone());
    let what = match mode {
        _ if saved.to_beat_ml.is_some() => say!("continue-phase", mode = say!("mode-challenge"), phase = phase),
        Mode::Harvest => say!("phase", phase = phase),
        _ => say!("continue-phase", mode = say!(id("mode", mode)), phase = phase),
    };
    let go_on = move |couch: &mut Couch| {
        let run = run.clone();
        Next::once_fetched(couch, move |couch| setting_out::continue_saved(couch, &run))
    };
    Row::button(words!("continue"), go_on).icon("jar").showing(what)
}
