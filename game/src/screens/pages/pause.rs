//! The pause menu, and the ways of stopping.

use super::{Page, Row, players};
use crate::couch::{Couch, Kind, Session};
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
    let run = &couch.session.run;
    let mut rows = vec![Row::button(words!("resume"), |_| Next::Close).icon("right")];
    // Between rounds, this is the festival's menu.
    if run.board.view.round.stage == Stage::Clearing && run.report.ticks > 0 {
        rows.push(Row::link(words!("this-round"), Page::ThisRound).icon("rosette"));
    }
    rows.extend([
        players::row(&couch.players),
        Row::link(words!("how-to-play"), Page::HowTo).icon("eye"),
        Row::link(words!("options"), Page::Options).icon("gear"),
        Row::link(words!("stop-playing"), Page::Stop).icon("door"),
    ]);
    rows
}

pub(crate) fn stop(couch: &Couch) -> Sheet {
    let mut rows = vec![Row::back()];
    rows.extend((couch.session.kind == Kind::Play).then(|| Row::button(words!("restart"), restart).icon("again")));
    rows.push(Row::button(words!("end-run"), end_the_run).icon("jar"));
    rows.extend(quit(couch));
    Sheet { room: Room::middle(250.0), ..Sheet::new("stop", say!("stop-playing"), rows) }
}

pub(crate) fn this_round(session: &Session) -> Sheet {
    let mut rows = vec![Row::link(words!("all-awards"), Page::RoundAwards).icon("rosette")];
    rows.extend(session.moments.best.as_ref().map(|_| Row::link(words!("best-moment"), Page::Moment).icon("film")));
    rows.push(Row::back());
    Sheet { room: Room::middle(250.0), ..Sheet::new("round", say!("this-round"), rows) }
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

pub(crate) fn quit(couch: &Couch) -> Option<Row> {
    let ask = |couch: &mut Couch| {
        let text = if couch.session.is_under_way() { say!("ask-quit-text-in-play") } else { say!("ask-quit-text") };
        let quit = |couch: &mut Couch| {
            couch.ask_to_quit();
            Next::Stay
        };
        Question::new(say!("ask-quit"), text, [words!("ask-quit-no"), words!("ask-quit-yes")], quit).ask()
    };
    couch.host.can_quit().then(|| Row::button(words!("quit"), ask).icon("door"))
}
