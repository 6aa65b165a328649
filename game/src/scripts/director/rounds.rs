//! What the director decides. Nothing here needs the engine, or knows how many are playing.

use super::Director;
use crate::run::Mode;
use crate::run::{Setup, View, What};
use crate::scripts::fox::Orders;
use crate::scripts::{Message, Phase, Ripeness};
use crate::toolbox::dice::{Dice, Roller};
use crate::toolbox::geometry::{Point, SCREEN_WIDTH};
use crate::toolbox::ticks;

/// The first buds come this close together, so that a round does not open with a wait.
const OPENING_BUDS: u32 = 3;
const OPENING_BUD_TICKS: u32 = 30;
/// They blossom for no longer than this, and later buds blossom longer and longer until they take the phase's time.
const OPENING_BLOSSOM_S: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// The one tick before a round, in which every script forgets the last.
    #[default]
    Clearing,
    Playing,
    Won,
    Lost,
    Over,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Round {
    pub stage: Stage,
    pub stage_ticks: u32,
    /// Counted from 1. It is 0 before the first round.
    pub number: u32,
    /// How many rows the table has. Winning the last one is worth a celebration.
    pub table_rows: u32,
    pub phase: Phase,
    pub goal_ml: u32,
    /// The juice of the jars that an endless harvest has filled and put by. `goal_ml` includes it.
    pub bottled_ml: u32,
    pub unbudded: u32,
    /// Clusters that thieves have got away with.
    pub stolen: u32,
    /// How many more clusters the team can lose. Below 0 the run is over.
    pub spare: i32,
    /// What `spare` was as the round began.
    pub spare_at_first: i32,
    next_bud: u32,
    /// How much longer than the opening buds the next one blossoms.
    slower_ticks: u32,
    next_fox: u32,
    next_raven: u32,
    clusters_made: u32,
    thieves_made: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Announce(What),
    /// For a vine, counted as in the view.
    Bud {
        vine: usize,
        message: Message,
    },
    SendFox(Orders),
    SendRaven {
        number: u32,
    },
}

impl Director {
    pub fn think(&mut self, view: &View, entrances: &[Point], setup: &Setup) -> Vec<Order> {
        let mut orders = Vec::new();
        self.round.stage_ticks += 1;
        let lingered = self.round.stage_ticks >= ticks(*self.round_end_s);
        match self.round.stage {
            Stage::Clearing => {
                self.start_round(view.press.cluster_ml, setup);
                orders.push(Order::Announce(What::RoundStarted));
            }
            Stage::Playing => {
                let endless = setup.mode == Mode::Endless;
                let news = if endless { self.judge_endless(view, setup) } else { self.judge(view, setup) };
                orders.extend(news.map(Order::Announce));
                if self.round.stage == Stage::Playing {
                    orders.extend(self.bud(view));
                    orders.extend(self.send_foxes(view, entrances).into_iter().map(Order::SendFox));
                    orders.extend(self.send_raven(view));
                }
            }
            Stage::Won if lingered => self.enter(Stage::Clearing),
            Stage::Lost if lingered => self.enter(Stage::Over),
            Stage::Won | Stage::Lost | Stage::Over => {}
        }
        orders
    }

    pub(super) fn enter(&mut self, stage: Stage) {
        (self.round.stage, self.round.stage_ticks) = (stage, 0);
    }

    /// A row of the table, as this run plays it.
    pub(super) fn phase(&self, number: u32, setup: &Setup) -> Phase {
        let phase = Phase::from_table(&self.phases, number);
        let phase = setup.twist.map_or(phase, |twist| twist.bend(phase));
        if setup.gentle_foxes { phase.gentler() } else { phase }
    }

    fn start_round(&mut self, cluster_ml: u32, setup: &Setup) {
        if self.round.number == 0 {
            self.dice = Dice::new(setup.seed, Roller::Director);
        }
        let number = if self.round.number == 0 || *self.practice { setup.phase } else { self.round.number + 1 };
        let phase = self.phase(number, setup);
        let (jar_clusters, spare) = match setup.mode {
            Mode::Endless => (self.endless.jar_clusters, self.endless.thefts as i32 - 1),
            Mode::Harvest | Mode::Daily => {
                (phase.goal_clusters, phase.crop_clusters as i32 - phase.goal_clusters as i32)
            }
        };
        self.round = Round {
            number,
            table_rows: self.phases.len() as u32,
            phase,
            goal_ml: jar_clusters * cluster_ml,
            unbudded: phase.crop_clusters,
            stolen: 0,
            spare,
            spare_at_first: spare,
            next_bud: 0,
            slower_ticks: 0,
            next_fox: ticks(phase.blossom_s.min(OPENING_BLOSSOM_S) + phase.fox_every_s),
            next_raven: ticks(OPENING_BLOSSOM_S + phase.raven_every_s),
            ..self.round
        };
        self.enter(Stage::Playing);
    }

    /// Counts what is really left, wherever it is, against what the jar still needs.
    fn judge(&mut self, view: &View, setup: &Setup) -> Option<What> {
        let (round, press) = (&mut self.round, &view.press);
        let pressed_or_pressing = (press.jar_ml + press.vat_ml) / press.cluster_ml;
        let left = round.unbudded + view.clusters().count() as u32 + pressed_or_pressing;
        round.spare = left as i32 - round.phase.goal_clusters as i32;
        if round.spare < 0 && (setup.cannot_lose || *self.practice) {
            round.unbudded += round.spare.unsigned_abs();
            round.spare = 0;
        }
        let (stage, what) = match round.spare {
            _ if press.jar_ml >= round.goal_ml => (Stage::Won, What::RoundWon),
            ..0 => (Stage::Lost, What::RunLost),
            _ => return None,
        };
        self.enter(stage);
        Some(what)
    }

    fn bud(&mut self, view: &View) -> Option<Order> {
        let round = &mut self.round;
        round.next_bud = round.next_bud.saturating_sub(1);
        if round.next_bud > 0 || round.unbudded == 0 {
            return None;
        }
        let in_use = view.vines.len().min(round.phase.vines as usize);
        let bare: Vec<usize> = (0..in_use).filter(|vine| view.vines[*vine].cluster.is_none()).collect();
        let vine = *self.dice.pick(&bare, |vine| view.vines[*vine].richness)?;
        round.unbudded -= 1;
        round.clusters_made += 1;
        let opening = round.phase.crop_clusters.saturating_sub(round.unbudded) < OPENING_BUDS;
        let gap = ticks(round.phase.bud_every_s).min(if opening { OPENING_BUD_TICKS } else { u32::MAX });
        let (in_full, unripe_ticks) = (ticks(round.phase.blossom_s), ticks(round.phase.unripe_s));
        let blossom_ticks = in_full.min(ticks(OPENING_BLOSSOM_S) + round.slower_ticks);
        // The next bud comes as much sooner as it blossoms longer, so fruit still ripens at an even pace.
        let sooner = (in_full - blossom_ticks).min(gap.saturating_sub(OPENING_BUD_TICKS));
        (round.next_bud, round.slower_ticks) = (gap - sooner, round.slower_ticks + sooner);
        Some(Order::Bud { vine, message: Message::Bud { number: round.clusters_made, blossom_ticks, unripe_ticks } })
    }

    fn send_raven(&mut self, view: &View) -> Option<Order> {
        let round = &mut self.round;
        round.next_raven = round.next_raven.saturating_sub(1);
        if round.next_raven > 0 || view.ravens.len() >= round.phase.ravens as usize || !is_tempting(view) {
            return None;
        }
        round.next_raven = ticks(round.phase.raven_every_s * self.dice.between(0.75, 1.25));
        round.thieves_made += 1;
        Some(Order::SendRaven { number: round.thieves_made })
    }

    fn send_foxes(&mut self, view: &View, entrances: &[Point]) -> Vec<Orders> {
        let (round, dice) = (&mut self.round, &mut self.dice);
        let phase = round.phase;
        round.next_fox = round.next_fox.saturating_sub(1);
        let room = (phase.foxes as usize).saturating_sub(view.foxes.len());
        if round.next_fox > 0 || room == 0 || !is_tempting(view) {
            return Vec::new();
        }
        round.next_fox = ticks(phase.fox_every_s * dice.between(0.75, 1.25));
        // A fox would rather not come in under someone's nose.
        let appeal = |entrance: &Point| {
            if view.players.iter().any(|player| player.at.distance(*entrance) < 80.0) { 1 } else { 20 }
        };
        let on_left = |entrance: &Point| entrance.x < SCREEN_WIDTH / 2.0;
        let Some(first) = dice.pick(entrances, appeal).copied() else { return Vec::new() };
        let paired = room >= 2 && dice.chance(phase.pair_percent);
        let opposite =
            |entrance: &Point| if paired && on_left(entrance) != on_left(&first) { appeal(entrance) } else { 0 };
        let second = dice.pick(entrances, opposite).copied();
        let decoy = second.is_some() && dice.chance(phase.decoy_percent);
        let foxes = [(first, decoy)].into_iter().chain(second.map(|entrance| (entrance, false)));
        foxes
            .map(|(entrance, decoy)| {
                round.thieves_made += 1;
                Orders { number: round.thieves_made, entrance, speed_percent: phase.fox_speed_percent, decoy }
            })
            .collect()
    }
}

fn is_tempting(view: &View) -> bool {
    view.fruit.iter().any(|fruit| fruit.cluster.ripeness != Ripeness::Blossom)
}
