//! How the director runs a round. Nothing that it decides needs the engine, or knows how many are playing.

use super::crop::OPENING_BLOSSOM_S;
use super::queue::Queue;
use super::{Director, Offer, SceneChange};
use crate::run::{Mode, Setup, View, What};
use crate::scripts::fox::Orders;
use crate::scripts::happening::Afoot;
use crate::scripts::sign::Luck;
use crate::scripts::year::Goals;
use crate::scripts::{Cluster, Gift, Happening, Message, Phase};
use crate::toolbox::dice::{Dice, Roller};
use crate::toolbox::geometry::Point;
use crate::toolbox::ticks;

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
    pub(crate) table_rows: u32,
    pub phase: Phase,
    pub goal_ml: u32,
    /// The juice of the jars that an endless harvest has filled and put by. `goal_ml` includes it.
    pub(crate) bottled_ml: u32,
    pub unbudded: u32,
    /// Clusters that thieves have got away with.
    pub stolen: u32,
    /// How many more clusters the team can lose. Below 0 the run is over.
    pub spare: i32,
    /// What `spare` was as the round began.
    pub(crate) spare_at_first: i32,
    /// How much is in the jar when the last rush begins, if the round has one.
    pub(crate) last_rush_ml: Option<u32>,
    pub is_last_rush: bool,
    /// Between two rushes, when no thieves are sent.
    pub calm: bool,
    /// Ticks since the rush or the calm began.
    pub(crate) wave_ticks: u32,
    pub happening: Option<Afoot>,
    /// Counted from 0.
    pub act: usize,
    /// Its thieves wait for a later act.
    pub(crate) is_a_lesson: bool,
    /// In the first tick on its ground.
    pub act_is_new: bool,
    pub change: Option<SceneChange>,
    /// Ticks since the run began. The ferries go by it.
    pub clock: u32,
    /// The signs of the festival, once the round is won.
    pub offer: Option<Offer>,
    pub luck: Luck,
    /// What a level of the Year asks for.
    pub(crate) goals: Goals,
    /// In a level of the Year, its time of day. Otherwise that goes by the phase.
    pub(crate) light: Option<u32>,
    /// How many of the timetable's happenings have come.
    pub(super) appointments_kept: usize,
    /// How many of the marks on the jar have had their happening.
    pub(crate) marks_passed: usize,
    pub(super) budded: u32,
    /// How many clusters the giants that have ripened are worth.
    pub(super) in_giants: u32,
    pub(super) next_bud: u32,
    /// How much longer than the opening buds the next one blossoms.
    pub(super) slower_ticks: u32,
    pub(crate) foxes: Queue,
    pub(crate) ravens: Queue,
    /// The juice that has called its thieves, and for how long there has been no more.
    pub(super) smelt_ml: u32,
    pub(super) stalled_ticks: u32,
    /// The number of a cluster that goes bad in this tick.
    pub(crate) overripe: Option<u32>,
    /// They do in this tick, since they are all that is left.
    pub(crate) giants_go_bad: bool,
    pub(super) next_happening: u32,
    pub(super) happened: Option<Happening>,
    /// The juice and the spare clusters, and for how long neither has changed.
    pub(super) standing: (u32, i32),
    pub(super) quiet_ticks: u32,
    pub(super) clusters_made: u32,
    pub(super) thieves_made: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    /// At the press.
    Announce(What),
    AnnounceAt(What, Point),
    /// For a vine, counted as in the view.
    Bud {
        vine: usize,
        message: Message,
    },
    SendFox(Orders),
    SendRaven {
        number: u32,
    },
    SendDog,
    /// Whatever is not in the new act lets go of its clusters.
    Shed,
}

impl Round {
    /// Where the jar sets the pace, good play wins back what was lost, but never makes the rest of the round safe.
    pub(crate) fn is_at_its_most_spare(&self) -> bool {
        self.phase.follows_the_jar() && self.spare >= self.spare_at_first
    }
}

impl Director {
    pub(crate) fn think(&mut self, view: &View, entrances: &[Point], setup: &Setup) -> Vec<Order> {
        let mut orders = Vec::new();
        self.round.stage_ticks += 1;
        (self.round.clock, self.round.act_is_new) = (self.round.clock + 1, false);
        let lingered = self.round.stage_ticks >= ticks(*self.round_end_s);
        match self.round.stage {
            Stage::Clearing => {
                orders.extend(self.take_a_sign().map(Order::Announce));
                self.start_round(view.press.cluster_ml, setup);
                self.set_the_stage(setup);
                orders.extend((self.round.luck.has(Gift::Watchdog) && view.dogs.is_empty()).then_some(Order::SendDog));
                orders.push(Order::Announce(What::RoundStarted));
            }
            Stage::Playing => {
                let endless = setup.mode == Mode::Endless;
                let news = if endless { self.judge_endless(view, setup) } else { self.judge(view, setup) };
                orders.extend(news.map(Order::Announce));
                if self.round.stage == Stage::Playing {
                    orders.extend(self.bud(view));
                    orders.extend(self.begin_the_last_rush(view).map(Order::Announce));
                    self.happen(view, entrances, setup, &mut orders);
                    self.send_thieves(view, entrances, &mut orders);
                    self.change_the_scene(view, setup, &mut orders);
                }
            }
            Stage::Won if lingered && setup.mode == Mode::Year => self.enter(Stage::Over),
            Stage::Won if lingered => self.enter(Stage::Clearing),
            Stage::Lost if lingered => self.enter(Stage::Over),
            Stage::Won | Stage::Lost | Stage::Over => {}
        }
        orders
    }

    pub(super) fn enter(&mut self, stage: Stage) {
        (self.round.stage, self.round.stage_ticks) = (stage, 0);
        (self.round.happening, self.round.change) = (None, None);
    }

    /// A row of the table, as this run plays it.
    pub(super) fn phase(&self, number: u32, setup: &Setup) -> Phase {
        let phase = if setup.mode == Mode::Year {
            self.year.round_on(setup.difficulty)
        } else {
            Phase::from_table(&self.phases, number)
        };
        let phase = setup.twist.map_or(phase, |twist| twist.bend(phase));
        let phase = self.round.luck.bend(phase);
        if setup.gentle_foxes { phase.gentler() } else { phase }
    }

    fn start_round(&mut self, cluster_ml: u32, setup: &Setup) {
        if self.round.number == 0 {
            self.dice = Dice::new(setup.seed, Roller::Director);
            self.happening_dice = Dice::new(setup.seed, Roller::Happenings);
            let twist = self.year.twist_on(setup.difficulty);
            self.round.luck = setup.signs.iter().chain(&twist).fold(Luck::default(), Luck::with);
        }
        let number = if self.round.number == 0 || *self.practice { setup.phase } else { self.round.number + 1 };
        let phase = self.phase(number, setup);
        let (jar_clusters, spare) = match setup.mode {
            Mode::Endless => (self.endless.jar_clusters, self.endless.thefts as i32 - 1),
            Mode::Harvest | Mode::Daily | Mode::Year => {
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
            goals: self.year.goals_on(setup.difficulty),
            light: (setup.mode == Mode::Year).then_some(self.year.light),
            last_rush_ml: self.last_rush_ml(jar_clusters * cluster_ml, setup),
            is_last_rush: false,
            is_a_lesson: setup.mode == Mode::Year && self.year.thieves_from_act > 1,
            calm: false,
            smelt_ml: 0,
            overripe: None,
            stalled_ticks: 0,
            wave_ticks: 0,
            budded: 0,
            in_giants: 0,
            next_bud: 0,
            next_happening: ticks(phase.happening_every_s / 2.0),
            slower_ticks: 0,
            foxes: Queue::first_after(ticks(phase.blossom_s.min(OPENING_BLOSSOM_S) + phase.fox_every_s)),
            ravens: Queue::first_after(ticks(OPENING_BLOSSOM_S + phase.raven_every_s)),
            ..self.round
        };
        self.enter(Stage::Playing);
    }

    /// Counts what is really left, wherever it is, against what the jar still needs.
    fn judge(&mut self, view: &View, setup: &Setup) -> Option<What> {
        let (round, press) = (&mut self.round, &view.press);
        let pressed_or_pressing = (press.jar_ml + press.vat_ml) / press.cluster_ml;
        if round.phase.follows_the_jar() {
            // A giant takes the place of so much of the crop, or each would win back all that had been lost.
            let grown =
                view.giants.iter().map(|giant| giant.worth * (giant.brought_home + u32::from(giant.is_ripe))).sum();
            round.unbudded = round.unbudded.saturating_sub(u32::saturating_sub(grown, round.in_giants));
            round.in_giants = grown;
        }
        let giants = view.giants.iter().filter(|giant| giant.is_ripe).map(|giant| giant.worth);
        let left =
            round.unbudded + view.clusters().map(Cluster::worth).chain(giants).sum::<u32>() + pressed_or_pressing;
        round.spare = left as i32 - round.phase.goal_clusters as i32;
        if round.is_at_its_most_spare() {
            round.unbudded = round.unbudded.saturating_sub(round.spare.abs_diff(round.spare_at_first));
            round.spare = round.spare_at_first;
        }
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
        self.round.offer = self.offer(setup).filter(|_| stage == Stage::Won && setup.mode != Mode::Year);
        Some(what)
    }
}
