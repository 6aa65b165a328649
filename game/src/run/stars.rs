//! The three stars that a level of the Vineyard Year can earn.

use super::{Board, Event, MachineKind, Rescue, ThiefKind, What};
use crate::scripts::year::{Deed, Goals};
use serde::{Deserialize, Serialize};

/// No stroke can be perfect until this many have gone before it, so they do not spoil a perfect cluster.
const STROKES_TO_SET_A_BEAT: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stars {
    pub jar: bool,
    pub crop: bool,
    pub deed: bool,
}

impl Stars {
    /// Every screen has them in this order.
    pub(crate) fn each(self) -> [bool; 3] {
        [self.jar, self.crop, self.deed]
    }

    pub fn count(self) -> u32 {
        u32::from(self.jar) + u32::from(self.crop) + u32::from(self.deed)
    }
}

/// How a round stands toward its second and third stars.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub lost: u32,
    pub deed_done: u32,
    deed_spoilt: bool,
    /// How many ordinary strokes the cluster in the vat has had.
    plain_strokes: u32,
}

impl Progress {
    /// All three wait for a full jar.
    pub(crate) fn stars(&self, goals: Goals, won: bool) -> Stars {
        let deed = if goals.deed.is_spotless() { !self.deed_spoilt } else { self.deed_done >= goals.deed_count };
        Stars { jar: won, crop: won && self.lost <= goals.most_lost, deed: won && deed }
    }

    pub(super) fn note(&mut self, board: &Board) {
        for event in board.events.iter().filter(|_| board.is_in_a_round()) {
            self.lost += u32::from(event.what.is_a_loss());
            self.weigh(*event, board);
        }
    }

    fn weigh(&mut self, Event { what, at }: Event, board: &Board) {
        let view = &board.view;
        match (view.round.goals.deed, what) {
            (Deed::PerfectRun, What::Stroke { streak, .. }) => self.deed_done = self.deed_done.max(streak),
            (Deed::TopRow, What::Picked { seat }) => {
                let grew_at = view.player(seat).and_then(|player| player.carrying).map(|cluster| cluster.grew_at);
                let is_top = |y: f32| view.vines.iter().all(|vine| vine.at.y >= y) && at.y <= y + 32.0;
                self.deed_done += u32::from(grew_at.is_some_and(|foot| is_top(foot.y)));
            }
            (Deed::OverWater, What::Caught { thrown_at, .. }) => {
                let mut middles = board.layout.terrain.patches.iter().map(|patch| patch.area.centre().x);
                self.deed_done += u32::from(middles.any(|x| (thrown_at.x < x) != (at.x < x)));
            }
            (Deed::PerfectCluster, What::Stroke { juice_ml: 1.., streak: 0, .. }) => self.plain_strokes += 1,
            (Deed::PerfectCluster, What::ClusterPressed) => {
                self.deed_done += u32::from(std::mem::take(&mut self.plain_strokes) <= STROKES_TO_SET_A_BEAT)
            }
            (Deed::ByChute, What::Worked { machine: MachineKind::Chute, .. })
            | (Deed::EveryGiant, What::GiantLoaded { .. })
            | (Deed::AirRescue, What::Scared { thief: ThiefKind::Raven, rescue: Rescue::LastMoment, .. })
            | (Deed::OffHisStilts | Deed::OutOfTheSky | Deed::JamHisPress, What::Foiled { together: true })
            | (Deed::ToTheBrim, What::SpareWon) => self.deed_done += 1,
            (Deed::NoWilting, What::Wilted)
            | (Deed::EveryGleaner, What::GleanerLeft)
            | (Deed::NothingStripped, What::Ruined(ThiefKind::Swarm)) => self.deed_spoilt = true,
            (Deed::NothingTrampled, What::Ruined(thief)) => self.deed_spoilt |= thief != ThiefKind::Swarm,
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_star_waits_for_the_jar_and_a_spotless_deed_ignores_the_count() {
        let goals = |deed| Goals { most_lost: 2, deed, deed_count: 5 };
        let progress = |lost, deed_done, deed_spoilt| Progress { lost, deed_done, deed_spoilt, ..Progress::default() };
        let stars = |progress: Progress, deed, won| progress.stars(goals(deed), won).count();
        assert_eq!([true, false].map(|won| stars(progress(2, 5, false), Deed::ByChute, won)), [3, 0]);
        assert_eq!(stars(progress(3, 4, false), Deed::ByChute, true), 1);
        assert_eq!([false, true].map(|spoilt| stars(progress(0, 0, spoilt), Deed::NoWilting, true)), [3, 2]);
    }
}
