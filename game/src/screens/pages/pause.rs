//! The pause menu, and the rows that it shares with others.

use super::{Page, Row};
use crate::couch::{Couch, Kind};
use crate::screens::question::Question;
use crate::screens::sheet::{Music, Sheet, tall};
use crate::screens::{Next, Screen};
use crate::scripts::Stage;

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
        rows.extend([Row::button("Restart", restart).icon("again"), helpers(couch)]);
    }
    // Between rounds, this is the festival's menu.
    if couch.session.run.board.view.round.stage == Stage::Clearing && couch.session.run.report.ticks > 0 {
        rows.push(Row::link("All the awards", Page::RoundAwards).icon("rosette"));
        rows.extend(couch.moments.best.as_ref().map(|_| Row::link("Best moment", Page::Moment).icon("film")));
    }
    rows.push(Row::link("Options", Page::Options).icon("gear"));
    rows.extend(leavers(couch));
    rows.push(Row::button("End the run", end_the_run).icon("jar"));
    rows.extend(quit(couch));
    rows
}

fn restart(_: &mut Couch) -> Next {
    let text = "This run ends with the juice that it has, and another begins.";
    Question::new("Start again?", text, ["Keep playing", "Start again"], |_| Next::Begin(Kind::Play)).ask()
}

fn end_the_run(couch: &mut Couch) -> Next {
    let end = |couch: &mut Couch| Next::Replace(Screen::end_of_run(couch));
    if couch.session.kind == Kind::Replay {
        return end(couch);
    }
    Question::new(
        "End the run?",
        "It ends with the juice that it has, and cannot be continued.",
        ["Keep playing", "End it"],
        end,
    )
    .ask()
}

fn why_paused(couch: &Couch) -> String {
    let lost = couch.people().into_iter().find(|seat| couch.devices.pad_lost(*seat));
    lost.map_or(String::new(), |seat| {
        format!("Player {}'s pad is unplugged. Plug it in again, or use another.", seat + 1)
    })
}

pub fn helpers(couch: &Couch) -> Row {
    let count = couch.helping().len();
    Row::dial("Helpers", count, Couch::change_helpers).icon("helper").tally("icon_helper", count)
}

pub fn leavers(couch: &Couch) -> impl Iterator<Item = Row> {
    couch.people().into_iter().map(|seat| {
        Row::button(format!("Player {} leaves", seat + 1), move |couch| leave(couch, seat))
            .icon(&format!("seat{}", seat + 1))
    })
}

fn leave(couch: &mut Couch, seat: usize) -> Next {
    let leave = move |couch: &mut Couch| {
        couch.devices.leave(seat);
        Next::Close
    };
    if couch.steering.is_none_or(|steering| steering == seat) || couch.devices.pad_lost(seat) {
        return leave(couch);
    }
    let text = "That is someone else's seat. They lose what they have done toward this round's awards.";
    Question::new(format!("Player {} leaves?", seat + 1), text, ["They stay", "They leave"], leave).ask()
}

pub fn quit(couch: &Couch) -> Option<Row> {
    let ask = |couch: &mut Couch| {
        let text = if couch.session.is_under_way() {
            "The round that you are in will be lost."
        } else {
            "The game will close."
        };
        let quit = |couch: &mut Couch| {
            couch.quit();
            Next::Stay
        };
        Question::new("Quit?", text, ["Stay", "Quit the game"], quit).ask()
    };
    couch.host.can_quit().then(|| Row::button("Quit", ask).icon("door"))
}
