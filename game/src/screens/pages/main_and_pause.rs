//! The lobby's menu and the pause menu.

use super::{Page, Row, cellar};
use crate::app::{Couch, Kind, Outing};
use crate::screens::{Next, Screen};
use crate::storage::SavedRun;

pub fn main(couch: &Couch) -> Vec<Row> {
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

pub fn pause(couch: &Couch) -> Vec<Row> {
    let mut rows = vec![Row::button("Resume", |_| Next::Close).icon("right")];
    if couch.session.kind == Kind::Play {
        rows.extend([Row::button("Restart", |_| Next::Begin(Kind::Play)).icon("again"), helpers(couch)]);
    }
    rows.push(Row::link("Options", Page::Options).icon("gear"));
    rows.extend(leavers(couch));
    rows.push(Row::button("End the run", |couch| Next::Replace(Screen::game_over(couch))).icon("jar"));
    rows.extend(quit(couch));
    rows
}

pub fn why_paused(couch: &Couch) -> String {
    let lost = couch.people().into_iter().find(|seat| couch.devices.pad_lost(*seat));
    lost.map_or(String::new(), |seat| {
        format!("Player {}'s pad is unplugged. Plug it in again, or use another.", seat + 1)
    })
}

fn helpers(couch: &Couch) -> Row {
    let count = couch.helpers.iter().filter(|seated| **seated).count();
    Row::dial("Helpers", count, Couch::change_helpers).icon("helper").tally("icon_helper", count)
}

fn leavers(couch: &Couch) -> impl Iterator<Item = Row> {
    couch.people().into_iter().map(|seat| {
        Row::button(format!("Player {} leaves", seat + 1), move |couch| {
            couch.devices.leave(seat);
            Next::Close
        })
        .icon(&format!("seat{}", seat + 1))
    })
}

pub fn quit(couch: &Couch) -> Option<Row> {
    let quit = |couch: &mut Couch| {
        couch.quit();
        Next::Stay
    };
    couch.host.can_quit().then(|| Row::button("Quit", quit).icon("door"))
}
