//! Where and when the crop buds. The rule reads the vines, never the number of players.

use super::{Director, Order};
use crate::run::View;
use crate::scripts::{Message, Snag};
use crate::toolbox::ticks;

/// The first buds come this close together, so that a round does not open with a wait.
const OPENING_BUDS: u32 = 3;
const OPENING_BUD_TICKS: u32 = 30;
/// They blossom for no longer than this, and later buds blossom longer and longer until they take the phase's time.
pub(super) const OPENING_BLOSSOM_S: f32 = 3.0;
/// Where vines are kept full, the first buds come this close together.
const FILLING_TICKS: u32 = 5;

impl Director {
    pub(super) fn bud(&mut self, view: &View) -> Option<Order> {
        let round = &mut self.round;
        round.next_bud = round.next_bud.saturating_sub(1);
        let growing = round.phase.growing as usize;
        let is_full = || view.vines.iter().filter(|vine| vine.cluster.is_some()).count() >= growing;
        if round.next_bud > 0 || round.unbudded == 0 || growing > 0 && is_full() {
            return None;
        }
        let (bare, far) = (self.bare_vines(view), self.round.luck.snag(Snag::FarFields));
        // The view lists the vines outward from the press.
        let weight = |vine: &usize| {
            let favour = if 2 * vine >= view.vines.len() { far } else { 1.0 };
            (view.vines[*vine].richness as f32 * favour).round() as u32
        };
        let vine = *self.dice.pick(&bare, weight)?;
        self.round.unbudded -= 1;
        let (blossom_ticks, unripe_ticks) =
            if growing > 0 { self.time_a_full_vine() } else { self.time_by_the_clock() };
        Some(Order::Bud { vine, message: Message::Bud { number: self.new_cluster(), blossom_ticks, unripe_ticks } })
    }

    /// Those in use that could bud, counted as in the view.
    pub(super) fn bare_vines(&self, view: &View) -> Vec<usize> {
        let in_use = view.vines.len().min(self.round.phase.vines as usize);
        (0..in_use).filter(|vine| view.vines[*vine].cluster.is_none() && !view.is_dry(view.vines[*vine].at)).collect()
    }

    pub(super) fn new_cluster(&mut self) -> u32 {
        self.round.clusters_made += 1;
        self.round.clusters_made
    }

    /// The ticks of blossom and of green fruit. A round opens with fruit of every age, the first of it ripe.
    fn time_a_full_vine(&mut self) -> (u32, u32) {
        let (phase, round) = (self.round.phase, &mut self.round);
        let youth = (round.budded as f32 / phase.growing as f32).min(1.0);
        round.budded += 1;
        round.next_bud = if round.budded < phase.growing { FILLING_TICKS } else { ticks(phase.bud_every_s) };
        (ticks(phase.blossom_s * youth * youth), ticks(phase.unripe_s * youth))
    }

    fn time_by_the_clock(&mut self) -> (u32, u32) {
        let round = &mut self.round;
        let opening = round.phase.crop_clusters.saturating_sub(round.unbudded) < OPENING_BUDS;
        let gap = ticks(round.phase.bud_every_s).min(if opening { OPENING_BUD_TICKS } else { u32::MAX });
        let (in_full, unripe_ticks) = (ticks(round.phase.blossom_s), ticks(round.phase.unripe_s));
        let blossom_ticks = in_full.min(ticks(OPENING_BLOSSOM_S) + round.slower_ticks);
        // The next bud comes as much sooner as it blossoms longer, so fruit still ripens at an even pace.
        let sooner = (in_full - blossom_ticks).min(gap.saturating_sub(OPENING_BUD_TICKS));
        (round.next_bud, round.slower_ticks) = (gap - sooner, round.slower_ticks + sooner);
        (blossom_ticks, unripe_ticks)
    }
}
