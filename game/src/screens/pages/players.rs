//! Who is playing: how many helpers, who is a little one, and who leaves.

use super::options::switch;
use super::{Page, Row};
use crate::couch::{Couch, Players};
use crate::language::say;
use crate::screens::Next;
use crate::screens::question::Question;
use crate::screens::sheet::Sheet;
use crate::toolbox::controls::SEATS;
use crate::toolbox::words::words;

pub(super) fn row(players: &Players) -> Row {
    Row::link(words!("players"), Page::Players).icon("player").tally("icon_helper", players.helping().len())
}

pub(super) fn sheet(couch: &Couch) -> Sheet {
    let (people, count) = (couch.players.people(), couch.players.helping().len());
    let helpers = Row::dial(words!("helpers"), count, |couch, step| couch.players.change_helpers(step));
    let mut rows = Vec::from_iter((people.len() < SEATS).then(|| helpers.icon("helper").tally("icon_helper", count)));
    rows.extend(people.iter().map(|&seat| {
        let little =
            switch(couch.settings(), words!("be-little-seat", player = seat + 1), move |s| &mut s.little_ones[seat]);
        little.icon("little").hint(say!("be-little-hint"))
    }));
    rows.extend(people.iter().map(|&seat| {
        Row::button(words!("player-leaves", player = seat + 1), move |couch| leave(couch, seat))
            .icon(&format!("seat{}", seat + 1))
    }));
    rows.push(Row::back());
    Sheet { figures: Some(["villager4_cheer", "villager2_idle"]), ..Sheet::new("players", say!("players"), rows) }
}

/// Someone else's seat is taken only after a question.
fn leave(couch: &mut Couch, seat: usize) -> Next {
    let leave = move |couch: &mut Couch| {
        couch.players.devices.leave(seat);
        Next::CloseThen(Box::new(Next::Close))
    };
    if couch.players.steering == Some(seat) || couch.players.people() == [seat] || couch.players.devices.pad_lost(seat)
    {
        return leave(couch);
    }
    let text = say!("ask-leave-text");
    Question::new(say!("ask-leave", player = seat + 1), text, [words!("ask-leave-no"), words!("ask-leave-yes")], leave)
        .ask()
}
