//! About once a minute something happens. It is announced first, and two never overlap.

use super::{Director, Order};
use crate::run::{Mode, Setup, View, What};
use crate::scripts::fox::Orders;
use crate::scripts::happening::Afoot;
use crate::scripts::{Happening, Message};
use crate::toolbox::geometry::{Point, cheapest};
use crate::toolbox::ticks;
use strum::IntoEnumIterator;

/// The foxes of a pack come this far apart.
const PACK_GAP_TICKS: i32 = 24;

impl Director {
    pub(super) fn happen(&mut self, view: &View, entrances: &[Point], setup: &Setup, orders: &mut Vec<Order>) {
        self.round.next_happening = self.round.next_happening.saturating_sub(1);
        let Some(mut now) = self.round.happening else { return orders.extend(self.herald(view, entrances, setup)) };
        now.ticks += 1;
        let is_over = now.ticks >= ticks(*self.happening_s) as i32 && !now.what.lingers(view);
        self.round.happening = Some(now).filter(|_| !is_over);
        if now.ticks == 0 {
            orders.push(Order::AnnounceAt(What::Began(now.what), now.at));
        }
        match now.what {
            Happening::Golden if now.ticks == 0 => {
                let message = Message::Gild { number: self.new_cluster() };
                let vine = cheapest(0..view.vines.len(), |vine| view.vines[*vine].at.distance(now.at));
                orders.extend(vine.map(|vine| Order::Bud { vine, message }));
            }
            Happening::Shower if now.ticks == 0 => self.shower(view, orders),
            Happening::Raid | Happening::Cubs => orders.extend(self.one_of_the_pack(now, entrances)),
            _ => {}
        }
    }

    fn herald(&mut self, view: &View, entrances: &[Point], setup: &Setup) -> Option<Order> {
        let what = self.mark(view, setup).or_else(|| self.appointment(setup)).or_else(|| self.draw(view, entrances))?;
        let at = *self.happening_dice.pick(&what.places(view, entrances), |_| 1)?;
        self.round.happening = Some(Afoot { what, at, ticks: -(ticks(*self.herald_s).max(1) as i32) });
        self.round.happened = Some(what);
        Some(Order::AnnounceAt(What::Heralded(what), at))
    }

    fn mark(&mut self, view: &View, setup: &Setup) -> Option<Happening> {
        let mut marks: Vec<_> =
            self.year.marks.iter().filter(|mark| mark.is_on(setup.difficulty) && !mark.only_for_show).collect();
        marks.sort_by_key(|mark| mark.at_percent);
        let next = marks.get(self.round.marks_passed)?;
        let is_due = next.is_reached(view.press.jar_ml, self.round.goal_ml);
        self.round.marks_passed += usize::from(is_due);
        is_due.then_some(next.happening)
    }

    fn appointment(&mut self, setup: &Setup) -> Option<Happening> {
        let next = self.year.timetable.get(self.round.appointments_kept).filter(|_| setup.mode == Mode::Year)?;
        let is_due = self.round.stage_ticks >= ticks(next.at_s);
        self.round.appointments_kept += usize::from(is_due);
        is_due.then_some(next.happening)
    }

    fn draw(&mut self, view: &View, entrances: &[Point]) -> Option<Happening> {
        let (round, dice) = (&mut self.round, &mut self.happening_dice);
        // The last rush is event enough, and a shower would spoil it.
        if round.next_happening > 0 || round.is_last_rush {
            return None;
        }
        round.next_happening = ticks(round.phase.happening_every_s * dice.between(0.8, 1.2));
        let possible: Vec<_> = Happening::iter().filter(|what| !what.places(view, entrances).is_empty()).collect();
        // The same thing twice running is no surprise, so it comes only if the list has nothing else.
        let odds = |what: &Happening| round.phase.happenings.of(*what);
        let fresh = dice.pick(&possible, |what| if round.happened == Some(*what) { 0 } else { odds(what) });
        fresh.or_else(|| dice.pick(&possible, odds)).copied()
    }

    fn shower(&mut self, view: &View, orders: &mut Vec<Order>) {
        let is_budding =
            |vine: &usize| orders.iter().any(|order| matches!(order, Order::Bud { vine: it, .. } if it == vine));
        let bare: Vec<usize> = self.bare_vines(view).into_iter().filter(|vine| !is_budding(vine)).collect();
        for vine in bare.into_iter().take(self.round.unbudded as usize) {
            self.round.unbudded -= 1;
            let message = Message::Bud { number: self.new_cluster(), blossom_ticks: 0, unripe_ticks: 0 };
            orders.push(Order::Bud { vine, message });
        }
        orders.extend((0..view.vines.len()).map(|vine| Order::Bud { vine, message: Message::Ripen }));
    }

    fn one_of_the_pack(&mut self, now: Afoot, entrances: &[Point]) -> Option<Order> {
        let (round, turn) = (&mut self.round, usize::try_from(now.ticks / PACK_GAP_TICKS).ok()?);
        if now.ticks % PACK_GAP_TICKS != 0 || turn >= round.phase.pack as usize {
            return None;
        }
        let on_their_side = entrances.iter().filter(|entrance| entrance.is_on_the_left() == now.at.is_on_the_left());
        let entrance = *on_their_side.cycle().nth(turn)?;
        round.thieves_made += 1;
        let (number, speed_percent, cub) =
            (round.thieves_made, round.phase.fox_speed_percent, now.what == Happening::Cubs);
        Some(Order::SendFox(Orders { number, entrance, speed_percent, cub, of_a_pack: true, ..Orders::default() }))
    }
}
