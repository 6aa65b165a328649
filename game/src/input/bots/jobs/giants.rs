//! The job that takes two: bearing a giant cluster to the vat.

use super::Job;
use super::crew::Crew;
use crate::input::bots::Knack;
use crate::input::bots::sight::Mate;
use crate::run::Seen;
use crate::scripts::giant::GiantState;

const BEARERS: usize = 2;

type Giant = Seen<GiantState>;

fn has_hold(mate: &Mate, giant: &Giant) -> bool {
    mate.bearing && giant.is_within_reach(mate.at)
}

impl<'a> Crew<'a> {
    /// A giant is worth more than whatever a fox is after, so only a boar makes its bearers let go.
    pub(crate) fn keep_bearing(&mut self) -> Option<Job> {
        if self.seen.threats.iter().any(|threat| threat.is_urgent() && self.knacks.has(Knack::Scare(threat.thief))) {
            return None;
        }
        for (index, giant) in self.giants() {
            for mate in self.free.into_iter().flatten().filter(|mate| has_hold(mate, giant)).take(BEARERS) {
                if self.hire(mate) {
                    return Some(Job::Bear { giant: index });
                }
            }
        }
        None
    }

    /// Makes up a pair for each giant.
    pub(crate) fn bear(&mut self) -> Option<Job> {
        for (index, giant) in self.giants() {
            let mine = self.doing == Job::Bear { giant: index };
            for _ in self.holding(giant)..BEARERS {
                let cost = |mate: &Mate, trip| (!mate.carrying).then(|| trip - 2.0 * self.loyalty(mate, mine));
                if self.best(giant.at, cost).is_some_and(|(mate, _)| self.hire(mate)) {
                    return Some(Job::Bear { giant: index });
                }
            }
        }
        None
    }

    fn holding(&self, giant: &Giant) -> usize {
        self.seen.mates.iter().flatten().filter(|mate| has_hold(mate, giant)).count()
    }

    /// The one that has come farthest is first, so that a friend who is dragging it gets help.
    fn giants(&self) -> Vec<(usize, &'a Giant)> {
        // When the vines are bare, even a bot with no head for giants sees what is left.
        let heeds = self.knacks.has(Knack::Bear) || self.seen.fruit.is_empty();
        let mut giants: Vec<_> = self.seen.giants.iter().enumerate().filter(|_| heeds).collect();
        let come = |giant: &Giant| giant.at.distance(giant.home);
        giants.sort_by(|(_, a), (_, b)| come(b).total_cmp(&come(a)));
        giants
    }
}
