//! Every award of the round in one list, which waits for a slow reader as the festival's beats do not.

use crate::language::{id, say};
use crate::run::Run;
use crate::run::awards::{self, Award};
use crate::screens::Next;
use crate::screens::row::Row;
use crate::screens::sheet::{Room, Sheet};
use crate::screens::wording;
use crate::toolbox::words::words;

pub(crate) fn sheet(run: &Run) -> Sheet {
    let rows = awards::hand_out(&run.tallies).iter().map(|award| row(award, run)).chain([Row::back()]).collect();
    Sheet { room: Room::middle(400.0), ..Sheet::new("awards", say!("festival-awards"), rows) }
}

fn row(award: &Award, run: &Run) -> Row {
    let by_helpers = award.seats.iter().all(|seat| run.tallies[*seat].bot);
    let who = |seat: &usize| {
        if run.tallies[*seat].bot { say!("festival-helper", player = seat + 1) } else { (seat + 1).to_string() }
    };
    let winners: Vec<String> = award.seats.iter().map(who).collect();
    let shared = if winners.len() > 1 || by_helpers { format!(" ({})", winners.join(", ")) } else { String::new() };
    let name = words!(id("award", award.medal));
    Row::button((name.said() + &shared).into(), |_| Next::Stay)
        .known_as(format!("{name}{shared}"))
        .icon(&if by_helpers { "helper".to_owned() } else { format!("seat{}", award.seats[0] + 1) })
        .showing(wording::deed(award))
}
