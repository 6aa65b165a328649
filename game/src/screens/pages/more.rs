//! What else can be done with a run that has ended. A result has room for only four rows.

use super::{Page, Row, pause, scores, share};
use crate::couch::{Couch, Kind};
use crate::language::say;
use crate::run::{Mode, Report};
use crate::screens::naming::Naming;
use crate::screens::sheet::{Room, Sheet};
use crate::screens::{Next, Screen};
use crate::storage::KeptReplay;
use crate::toolbox::day::Day;
use crate::toolbox::words::words;

pub(crate) fn row() -> Row {
    Row::link(words!("more"), Page::More).icon("book")
}

pub(crate) fn play_again() -> Row {
    Row::button(words!("play-again"), |_| Next::Begin(Kind::Play)).icon("again")
}

pub(crate) fn lobby() -> Row {
    Row::button(words!("back-to-lobby"), |_| Next::Begin(Kind::Lobby)).icon("home")
}

pub(super) fn sheet(couch: &Couch) -> Sheet {
    let name =
        |_| Row::button(words!("name-team"), |couch| Next::Open(Screen::Naming(Naming::new(couch)))).icon("quill");
    let mut rows = Vec::from_iter(couch.session.stored_score(&couch.store).map(name));
    rows.push(Row::button(words!("high-scores"), scores::open).icon("trophy"));
    if couch.session.kind == Kind::Play {
        rows.push(Row::button(words!("save-replay"), save_replay).icon("film"));
        rows.extend(share::row(couch));
        rows.push(Row::link(words!("assists"), Page::Assists).icon("assist"));
        if couch.session.run.board.setup.mode == Mode::Year {
            rows.extend([play_again(), lobby()]);
        }
    }
    rows.extend(pause::quit(couch));
    rows.push(Row::back());
    Sheet {
        room: Room::middle(250.0),
        figures: Some(["villager1_rest", "villager2_rest"]),
        ..Sheet::new("more", say!("more"), rows)
    }
}

/// Saves the run's replay twice: as a file to pass on, and in the cellar book.
fn save_replay(couch: &mut Couch) -> Next {
    let Some(replay) = couch.session.replay() else { return Next::Stay };
    let (file, Report { seed, ticks, checksum, juice_ml, .. }) = (replay.encode(), replay.report);
    couch.give_file("run", "replay.json", file.as_bytes());
    let kept = couch.store.keep_replay(KeptReplay {
        id: format!("{seed}-{ticks}-{checksum:08x}"),
        title: format!("{} {}", Day::today(), couch.session.level.title()),
        juice_ml,
        replay: serde_json::from_str(&file).unwrap_or_default(),
    });
    // It may have been kept before, and be waiting for room.
    couch.store.retry_saving();
    couch.notices.tell(match kept {
        Ok(()) if couch.store.replays_are_saved() => words!("notice-replay-kept"),
        Ok(()) => words!("notice-replay-unsaved"),
        Err(fault) => fault,
    });
    Next::Stay
}
