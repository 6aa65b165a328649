//! Which act is on. In the Year the jar calls each one, and in a harvest they take turns with the phases.

use super::{Director, Order};
use crate::run::{Mode, Setup, View, What};
use crate::scripts::in_acts::PASSAGE_TICKS;
use crate::toolbox::ticks;

/// From one act to another, each counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SceneChange {
    pub from: usize,
    pub to: usize,
    /// Since the ground changed. It is below 0 while that is being announced.
    pub ticks: i32,
}

impl Director {
    /// How full the jar is as each act after the first is announced.
    pub fn act_percents(&self) -> Vec<u32> {
        [*self.second_act_percent, *self.third_act_percent].into_iter().take_while(|percent| *percent > 0).collect()
    }

    fn act_that_is_due(&self, jar_ml: u32, setup: &Setup) -> usize {
        let marks = [*self.second_act_percent, *self.third_act_percent].into_iter().take_while(|percent| *percent > 0);
        if setup.mode == Mode::Year {
            marks.take_while(|percent| 100 * u64::from(jar_ml) >= u64::from(percent * self.round.goal_ml)).count()
        } else {
            self.round.number.saturating_sub(1) as usize % (1 + marks.count())
        }
    }

    /// A round opens on its act with no announcement.
    pub(super) fn set_the_stage(&mut self, setup: &Setup) {
        let act = self.act_that_is_due(0, setup);
        (self.round.act_is_new, self.round.act, self.round.change) = (act != self.round.act, act, None);
    }

    pub(super) fn change_the_scene(&mut self, view: &View, setup: &Setup, orders: &mut Vec<Order>) {
        let (due, round) = (self.act_that_is_due(view.press.jar_ml, setup), &mut self.round);
        match &mut round.change {
            None if due != round.act => {
                // A jar that leaps past two marks still has each act in turn.
                let to = if setup.mode == Mode::Year { round.act + 1 } else { due };
                round.change = Some(SceneChange { from: round.act, to, ticks: -(ticks(*self.herald_s) as i32) });
                orders.push(Order::Announce(What::ActHeralded));
            }
            None => {}
            Some(SceneChange { ticks: PASSAGE_TICKS.., .. }) => round.change = None,
            Some(change) => {
                change.ticks += 1;
                if change.ticks == 0 {
                    (round.act, round.act_is_new) = (change.to, true);
                    orders.extend([Order::Shed, Order::Announce(What::ActBegan)]);
                }
            }
        }
    }
}
