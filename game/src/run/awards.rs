//! Who is thanked for what at the festival. Every award is true, ties are shared, and nobody sees a zero.
//! People vie only with each other. A helper gets an award that no person has earned.

use super::Tally;
use crate::toolbox::controls::SEATS;
use serde::{Deserialize, Serialize};

/// A villager's step, for telling distances.
const PACE_PX: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum_macros::AsRefStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Medal {
    Bane,
    Stomper,
    Harvester,
    Guardian,
    Hauler,
    Steady,
    Rhythm,
    Rescue,
    Gleaner,
    Hopper,
    Scout,
    Thrower,
    Catcher,
    Bouncer,
    Springboard,
    Golden,
    Neighbour,
    Waterer,
    Bearer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    pub medal: Medal,
    pub seats: Vec<usize>,
    pub count: u32,
}

impl Medal {
    /// These go to whoever did most.
    pub const CONTESTED: [Medal; 16] = [
        Medal::Bane,
        Medal::Stomper,
        Medal::Harvester,
        Medal::Guardian,
        Medal::Hauler,
        Medal::Steady,
        Medal::Rhythm,
        Medal::Rescue,
        Medal::Thrower,
        Medal::Catcher,
        Medal::Bouncer,
        Medal::Springboard,
        Medal::Golden,
        Medal::Neighbour,
        Medal::Waterer,
        Medal::Bearer,
    ];
    /// These claim no "most", so they can go to anyone who has no other.
    pub const PERSONAL: [Medal; 3] = [Medal::Gleaner, Medal::Hopper, Medal::Scout];

    fn count(self, tally: &Tally) -> u32 {
        match self {
            Medal::Bane => tally.scared,
            Medal::Stomper => tally.strokes,
            Medal::Harvester => tally.delivered,
            Medal::Guardian => tally.saved,
            Medal::Hauler => tally.hauled_px / PACE_PX,
            Medal::Steady => tally.steady,
            Medal::Rhythm => tally.perfect_strokes,
            Medal::Rescue => tally.rescued,
            Medal::Gleaner => tally.picked,
            Medal::Hopper => tally.jumps,
            Medal::Scout => (tally.ran_px.ceil() as u32).div_ceil(PACE_PX),
            Medal::Thrower => tally.tosses,
            Medal::Catcher => tally.catches,
            Medal::Bouncer => tally.bounces,
            Medal::Springboard => tally.boosts,
            Medal::Golden => tally.golden,
            Medal::Neighbour => tally.gifts,
            Medal::Waterer => tally.watered,
            Medal::Bearer => tally.giants,
        }
    }

    /// The least that makes it worth having.
    pub fn least(self) -> u32 {
        match self {
            Medal::Hauler => 30,
            Medal::Stomper => 5,
            Medal::Steady | Medal::Rhythm => 3,
            Medal::Bane | Medal::Harvester | Medal::Guardian => 2,
            _ => 1,
        }
    }
}

pub fn hand_out(tallies: &[Tally; SEATS]) -> Vec<Award> {
    let mut awards = Vec::new();
    for medal in Medal::CONTESTED {
        let claim = |tally: &Tally| Some((!tally.bot, medal.count(tally))).filter(|(_, count)| *count >= medal.least());
        if let Some(best @ (_, count)) = tallies.iter().filter_map(claim).max() {
            let seats = (0..SEATS).filter(|seat| claim(&tallies[*seat]) == Some(best)).collect();
            awards.push(Award { medal, seats, count });
        }
    }
    for (seat, tally) in tallies.iter().enumerate() {
        let earned = Medal::PERSONAL.into_iter().find(|medal| medal.count(tally) > 0);
        if let Some(medal) = earned.filter(|_| !awards.iter().any(|award| award.seats.contains(&seat))) {
            awards.push(Award { medal, seats: vec![seat], count: medal.count(tally) });
        }
    }
    awards
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_are_shared_and_everyone_who_did_anything_is_thanked() {
        let mut tallies = [Tally::default(); SEATS];
        (tallies[0].scared, tallies[1].scared, tallies[2].scared) = (3, 3, 1);
        tallies[2].jumps = 40;
        let bane = Award { medal: Medal::Bane, seats: vec![0, 1], count: 3 };
        assert_eq!(hand_out(&tallies), [bane, Award { medal: Medal::Hopper, seats: vec![2], count: 40 }]);
    }

    #[test]
    fn people_come_before_helpers_and_nothing_trifling_is_called_the_most() {
        let mut tallies = [Tally::default(); SEATS];
        (tallies[3].bot, tallies[3].delivered, tallies[3].steady) = (true, 20, 1);
        (tallies[0].delivered, tallies[0].hauled_px, tallies[0].steady) = (10, 1600, 1);
        (tallies[1].delivered, tallies[1].hauled_px) = (2, 640);
        let won: Vec<_> = hand_out(&tallies).into_iter().map(|award| (award.medal, award.seats, award.count)).collect();
        assert_eq!(won, [(Medal::Harvester, vec![0], 10), (Medal::Hauler, vec![0], 100)]);
    }

    #[test]
    fn a_single_step_earns_an_award_and_standing_still_shows_no_zero() {
        let mut tallies = [Tally::default(); SEATS];
        assert_eq!(hand_out(&tallies), []);
        tallies[3].ran_px = 0.4;
        assert_eq!(hand_out(&tallies), [Award { medal: Medal::Scout, seats: vec![3], count: 1 }]);
    }
}
