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
    let rows = awards::hand_out(&run.tallies).iter().map(row).chain([Row::back()]).collect();
    Sheet { room: Room::middle(400.0), ..Sheet::new("awards", say!("festival-awards"), rows) }
}

fn row(award: &Award) -> Row {
    let winners: Vec<String> = award.seats.iter().map(|seat| (seat + 1).to_string()).collect();
    let shared = if winners.len() > 1 { format!(" ({})", winners.join(", ")) } else { String::new() };
    let name = words!(id("award", award.medal));
    Row::button((name.said() + &shared).into(), |_| Next::Stay)
        .known_as(format!("{name}{shared}"))
        .icon(&format!("seat{}", winners[0]))
        .showing(wording::deed(award))
}
