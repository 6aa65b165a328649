//! The pause menu, and the rows that it shares with others.

use super::{Page, Row};
use crate::couch::{Couch, Kind};
use crate::screens::sheet::{Music, Sheet, tall};
use crate::screens::{Next, Screen};

pub fn sheet() -> Sheet {
    Sheet {
        text: Box::new(why_paused),
        emblem: Some("icon_warning"),
        room: |font| tall(250.0, font),
        figures: Some(["villager1_rest", "villager2_rest"]),
        music: Music::Silent,
        ..Sheet::new("play", "Paused", rows)
    }
}

fn rows(couch: &Couch) -> Vec<Row> {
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

fn why_paused(couch: &Couch) -> String {
    let lost = couch.people().into_iter().find(|seat| couch.devices.pad_lost(*seat));
    lost.map_or(String::new(), |seat| {
        format!("Player {}'s pad is unplugged. Plug it in again, or use another.", seat + 1)
    })
}

pub fn helpers(couch: &Couch) -> Row {
    let count = couch.helpers.iter().filter(|seated| **seated).count();
    Row::dial("Helpers", count, Couch::change_helpers).icon("helper").tally("icon_helper", count)
}

pub fn leavers(couch: &Couch) -> impl Iterator<Item = Row> {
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
