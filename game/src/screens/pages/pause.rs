//! The pause menu, and the rows that it shares with others.

use super::options::little_one;
use super::{Page, Row};
use crate::couch::{Couch, Kind};
use crate::language::say;
use crate::screens::question::Question;
use crate::screens::sheet::{Music, Room, Sheet};
use crate::screens::{Next, Screen};
use crate::scripts::Stage;
use crate::toolbox::words::words;

pub(crate) fn sheet(couch: &Couch) -> Sheet {
    Sheet {
        text: why_paused(couch),
        emblem: Some("icon_warning"),
        room: Room::middle(250.0),
        figures: Some(["villager1_rest", "villager2_rest"]),
        music: Music::Silent,
        ..Sheet::new("play", say!("paused"), rows(couch))
    }
}

fn rows(couch: &Couch) -> Vec<Row> {
    let mut rows = vec![Row::button(words!("resume"), |_| Next::Close).icon("right")];
    if couch.session.kind == Kind::Play {
        rows.extend([Row::button(words!("restart"), restart).icon("again"), helpers(couch)]);
        rows.extend(couch.players.people().into_iter().map(|seat| little_one(couch.settings(), seat)));
    }
    // Between rounds, this is the festival's menu.
    if couch.session.run.board.view.round.stage == Stage::Clearing && couch.session.run.report.ticks > 0 {
        rows.push(Row::link(words!("all-awards"), Page::RoundAwards).icon("rosette"));
        rows.extend(
            couch.session.moments.best.as_ref().map(|_| Row::link(words!("best-moment"), Page::Moment).icon("film")),
        );
    }
    rows.push(Row::link(words!("options"), Page::Options).icon("gear"));
    rows.extend(leavers(couch));
    rows.push(Row::button(words!("end-run"), end_the_run).icon("jar"));
    rows.extend(quit(couch));
    rows
}

fn restart(_: &mut Couch) -> Next {
    let text = say!("ask-restart-text");
    Question::new(say!("ask-restart"), text, [words!("keep-playing"), words!("ask-restart-yes")], |_| {
        Next::Begin(Kind::Play)
    })
    .ask()
}

fn end_the_run(couch: &mut Couch) -> Next {
    let end = |couch: &mut Couch| Next::Replace(Screen::end_of_run(couch));
    if couch.session.kind == Kind::Replay {
        return end(couch);
    }
    Question::new(say!("ask-end"), say!("ask-end-text"), [words!("keep-playing"), words!("ask-end-yes")], end).ask()
}

fn why_paused(couch: &Couch) -> String {
    let lost = couch.players.people().into_iter().find(|seat| couch.players.devices.pad_lost(*seat));
    lost.map_or(String::new(), |seat| say!("pause-pad-lost", player = seat + 1))
}

pub(crate) fn helpers(couch: &Couch) -> Row {
    let count = couch.players.helping().len();
    Row::dial(words!("helpers"), count, |couch, step| couch.players.change_helpers(step))
        .icon("helper")
        .tally("icon_helper", count)
}

pub(crate) fn leavers(couch: &Couch) -> impl Iterator<Item = Row> {
    couch.players.people().into_iter().map(|seat| {
        Row::button(words!("player-leaves", player = seat + 1), move |couch| leave(couch, seat))
            .icon(&format!("seat{}", seat + 1))
    })
}

fn leave(couch: &mut Couch, seat: usize) -> Next {
    let leave = move |couch: &mut Couch| {
        couch.players.devices.leave(seat);
        Next::Close
    };
    if couch.players.steering.is_none_or(|steering| steering == seat) || couch.players.devices.pad_lost(seat) {
        return leave(couch);
    }
    let text = say!("ask-leave-text");
    Question::new(say!("ask-leave", player = seat + 1), text, [words!("ask-leave-no"), words!("ask-leave-yes")], leave)
        .ask()
}

pub(crate) fn quit(couch: &Couch) -> Option<Row> {
    let ask = |couch: &mut Couch| {
        let text = if couch.session.is_under_way() { say!("ask-quit-text-in-play") } else { say!("ask-quit-text") };
        let quit = |couch: &mut Couch| {
            couch.quit();
            Next::Stay
        };
        Question::new(say!("ask-quit"), text, [words!("ask-quit-no"), words!("ask-quit-yes")], quit).ask()
    };
    couch.host.can_quit().then(|| Row::button(words!("quit"), ask).icon("door"))
}
