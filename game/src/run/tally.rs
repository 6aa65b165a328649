//! Counts what each player does in a round, for the awards.

use super::{Board, MachineKind, Rescue, ThiefKind, What};
use crate::toolbox::controls::SEATS;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub scared: u32,
    pub saved: u32,
    pub rescued: u32,
    pub strokes: u32,
    pub perfect_strokes: u32,
    pub picked: u32,
    pub delivered: u32,
    pub hauled_px: u32,
    /// The longest run of deliveries with no wait at a full vat.
    pub steady: u32,
    pub jumps: u32,
    pub ran_px: f32,
    pub tosses: u32,
    pub catches: u32,
    pub bounces: u32,
    /// How often a friend bounced on this player.
    pub boosts: u32,
    pub golden: u32,
    pub gifts: u32,
    pub watered: u32,
    pub giants: u32,
    /// Whether it is a helper who did all this.
    pub(crate) bot: bool,
    steady_now: u32,
    waited: bool,
}

pub(super) fn note(tallies: &mut [Tally; SEATS], board: &Board) {
    let in_play = board.is_in_a_round();
    for event in board.events.iter().filter(|event| in_play || matches!(event.what, What::Left { .. })) {
        count(tallies, event.what);
    }
    // Whoever takes over a seat has not earned what was done in it.
    for (tally, input) in tallies.iter_mut().zip(board.input) {
        if let Some(input) = input.filter(|input| input.bot != tally.bot) {
            *tally = Tally { bot: input.bot, ..Tally::default() };
        }
    }
    for player in board.view.players.iter().filter(|_| in_play) {
        tallies[player.seat].ran_px += player.body.speed.x.abs();
    }
}

fn count(tallies: &mut [Tally; SEATS], what: What) {
    match what {
        What::RoundStarted => *tallies = tallies.map(|tally| Tally { bot: tally.bot, ..Tally::default() }),
        // Whoever takes the seat next has not earned these.
        What::Left { seat } => tallies[seat] = Tally::default(),
        What::Jumped { seat } => tallies[seat].jumps += 1,
        What::Picked { seat } => tallies[seat].picked += 1,
        What::Tossed { seat, .. } => tallies[seat].tosses += 1,
        What::Caught { seat, .. } => tallies[seat].catches += 1,
        What::Credited { seat } => tallies[seat].delivered += 1,
        What::LoadedGold { seat } => tallies[seat].golden += 1,
        What::Worked { machine: MachineKind::Gleaner, seat: Some(seat) } => tallies[seat].gifts += 1,
        What::Watered { seat } => tallies[seat].watered += 1,
        What::GiantLoaded { bearers } => {
            tallies.iter_mut().zip(bearers).for_each(|(tally, bore)| tally.giants += u32::from(bore));
        }
        What::Bounced { seat, on } => {
            tallies[seat].bounces += 1;
            tallies[on].boosts += 1;
        }
        What::WaitedAtFullVat { seat } => (tallies[seat].steady_now, tallies[seat].waited) = (0, true),
        What::Loaded { seat, carried_px } => {
            let tally = &mut tallies[seat];
            tally.delivered += 1;
            tally.hauled_px += carried_px;
            tally.steady_now += u32::from(!std::mem::take(&mut tally.waited));
            tally.steady = tally.steady.max(tally.steady_now);
        }
        What::Stroke { seat, juice_ml: 1.., streak } => {
            tallies[seat].strokes += 1;
            tallies[seat].perfect_strokes += u32::from(streak > 0);
        }
        What::Scared { thief, seat, rescue } => {
            // The award for scares is the Bane of Foxes, which a raven must not earn.
            tallies[seat].scared += u32::from(thief == ThiefKind::Fox);
            tallies[seat].saved += u32::from(rescue != Rescue::Nothing);
            tallies[seat].rescued += u32::from(rescue == Rescue::LastMoment);
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_at_the_vat_ends_a_steady_run_and_that_delivery_does_not_begin_the_next() {
        let (load, wait) = (What::Loaded { seat: 1, carried_px: 100 }, What::WaitedAtFullVat { seat: 1 });
        let mut tallies = Default::default();
        [load, load, wait, load, load, load].into_iter().for_each(|what| count(&mut tallies, what));
        assert_eq!((tallies[1].delivered, tallies[1].steady, tallies[1].hauled_px), (5, 2, 500));
    }
}
