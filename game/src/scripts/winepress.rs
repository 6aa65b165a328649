//! The vat and the jar. The vat holds one cluster, and strokes turn it into juice.

use super::prelude::*;
use super::sign::{Gift, Luck};
use super::{Message, Stage};
use crate::run::{Mode, Seen, What};
use crate::toolbox::geometry::{Area, Point};
use crate::toolbox::ticks;

/// Where the vat stands, to the right of the press's own position.
pub(crate) const VAT_OFFSET: f32 = -18.0;
const VAT_WIDTH: f32 = 52.0;
/// Taller than the picture, so that jumping over the vat drops a cluster in.
const VAT_REACH: f32 = 56.0;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e08")]
#[visit(optional)]
pub struct Winepress {
    /// The juice in one cluster, in millilitres.
    #[reflect(min_value = 50.0, max_value = 2000.0)]
    pub cluster_ml: InheritableVariable<u32>,

    /// How many ordinary strokes empty a cluster.
    #[reflect(min_value = 1.0, max_value = 40.0)]
    pub strokes_per_cluster: InheritableVariable<u32>,

    /// What a perfect stroke presses, as a percentage of an ordinary one.
    #[reflect(min_value = 100.0, max_value = 400.0)]
    pub perfect_percent: InheritableVariable<u32>,

    /// A perfect stroke also gives this percentage more juice than it takes from the cluster.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub extra_percent: InheritableVariable<u32>,

    /// A stroke is perfect when it answers a partner's, and the gap differs from the last gap by at
    /// most this many seconds.
    #[reflect(min_value = 0.0, max_value = 0.5, step = 0.01)]
    pub rhythm_slack_s: InheritableVariable<f32>,

    /// A longer gap between strokes than this, in seconds, is no rhythm.
    #[reflect(min_value = 0.2, max_value = 3.0, step = 0.1)]
    pub slowest_beat_s: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    state: PressState,

    #[visit(skip)]
    #[reflect(hidden)]
    luck: Luck,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PressState {
    pub cluster_ml: u32,
    /// Juice still in the vat's cluster. The vat is empty at 0.
    pub vat_ml: u32,
    /// How many clusters the one in the vat counts as. A richer one takes no more strokes.
    pub(crate) vat_worth: u32,
    pub jar_ml: u32,
    /// The part of that which perfect strokes have added.
    pub extra_ml: u32,
    pub(crate) streak: u32,
    pub(crate) ticks_since_stroke: u32,
    last_seat: Option<usize>,
    /// Between the last two strokes. The next is on the beat after as long again.
    pub(crate) last_gap: Option<u32>,
}

impl Seen<PressState> {
    pub fn vat(&self) -> Point {
        self.at.moved(VAT_OFFSET, 0.0)
    }

    pub(crate) fn vat_area(&self) -> Area {
        Area::standing_at(self.vat(), VAT_WIDTH, VAT_REACH)
    }
}

impl Default for Winepress {
    fn default() -> Winepress {
        Winepress {
            cluster_ml: 200.into(),
            strokes_per_cluster: 9.into(),
            perfect_percent: 175.into(),
            extra_percent: 0.into(),
            rhythm_slack_s: 0.17.into(),
            slowest_beat_s: 1.2.into(),
            state: PressState::default(),
            luck: Luck::default(),
        }
    }
}

impl Winepress {
    pub(crate) fn seen(&self) -> PressState {
        PressState { cluster_ml: *self.cluster_ml, ..self.state }
    }

    /// `offered` is whether a player is holding a cluster to the vat. Returns whether it goes in.
    pub(crate) fn think(&mut self, stage: Stage, offered: bool) -> bool {
        if stage == Stage::Clearing {
            self.state = PressState::default();
        }
        self.state.ticks_since_stroke += 1;
        let accepted = offered && self.state.vat_ml == 0 && stage == Stage::Playing;
        if accepted {
            self.fill(1);
        }
        accepted
    }

    fn fill(&mut self, worth: u32) {
        (self.state.vat_ml, self.state.vat_worth) = (worth * *self.cluster_ml, worth);
    }

    /// Puts back in the vat whatever would run over the jar, and returns how much that is.
    fn hold_back(&mut self, goal_ml: u32) -> u32 {
        let over = self.state.jar_ml.saturating_sub(goal_ml);
        (self.state.jar_ml, self.state.vat_ml) = (self.state.jar_ml - over, self.state.vat_ml + over);
        over
    }

    /// Presses the vat's cluster, and returns the juice that came out. A little one is always on the beat.
    pub(crate) fn stroke(&mut self, seat: usize, is_little: bool) -> u32 {
        let state = &mut self.state;
        let gap = Some(state.ticks_since_stroke)
            .filter(|gap| state.last_seat.is_some() && *gap <= ticks(*self.slowest_beat_s));
        let on_beat =
            gap.zip(state.last_gap).is_some_and(|(gap, last)| gap.abs_diff(last) <= ticks(*self.rhythm_slack_s));
        let perfect = (is_little || on_beat && state.last_seat != Some(seat)) && state.vat_ml > 0;
        let percent = if perfect { *self.perfect_percent } else { 100 };
        let percent = (percent as f32 * self.luck.gift(Gift::OiledPress)) as u32 * state.vat_worth;
        let pressed = (*self.cluster_ml * percent).div_ceil(100 * *self.strokes_per_cluster).min(state.vat_ml);
        let extra_percent = if perfect { *self.extra_percent as f32 * self.luck.gift(Gift::JuicyGrapes) } else { 0.0 };
        let extra = (pressed as f32 * extra_percent / 100.0).round() as u32;
        let juice = pressed + extra;
        state.vat_ml -= pressed;
        state.jar_ml += juice;
        state.extra_ml += extra;
        state.streak = if perfect { state.streak + 1 } else { 0 };
        (state.last_seat, state.last_gap, state.ticks_since_stroke) = (Some(seat), gap, 0);
        juice
    }
}

impl ScriptTrait for Winepress {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        super::listen(ctx)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        let view = &board.view;
        self.luck = view.round.luck;
        let offer =
            view.players.iter().filter(|player| player.offering).find_map(|player| Some((player, player.carrying?)));
        let giant = view.giants.iter().find(|giant| giant.at_the_vat);
        if !self.think(view.round.stage, (offer.is_some() || giant.is_some()) && !view.russet_is_beaten()) {
            return Ok(());
        }
        if let Some(giant) = giant {
            self.fill(giant.worth);
            ctx.message_sender.send_to_target(giant.node, Message::Unload);
            board.events.push(What::GiantLoaded { bearers: giant.borne_by }.at(view.press.vat()));
        } else if let Some((player, cluster)) = offer {
            self.fill(cluster.worth());
            ctx.message_sender.send_to_target(player.node, Message::Unload);
            let carried_px = cluster.grew_at.distance(view.press.at) as u32;
            board.events.push(What::Loaded { seat: player.seat, carried_px }.at(view.press.vat()));
            let helped = cluster.little_one.filter(|seat| *seat != player.seat).and_then(|seat| view.player(seat));
            board.events.extend(helped.map(|her| What::Credited { seat: her.seat }.at(her.at)));
            board.events.extend(cluster.golden.then_some(What::LoadedGold { seat: player.seat }.at(view.press.vat())));
        }
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, ctx: &mut ScriptMessageContext) -> GameResult {
        if super::read(message) == Some(Message::Brim)
            && let Some(board) = super::board(&mut ctx.plugins)
        {
            self.state.jar_ml = board.view.round.goal_ml;
        }
        if let Some(Message::Stroke { seat, at }) = super::read(message)
            && let Some(board) = super::board(&mut ctx.plugins)
            && board.view.is_playing()
            // The director learns of a full jar a tick late, and the jar must not run over meanwhile.
            && self.state.jar_ml < board.view.round.goal_ml
        {
            let won_before = self.state.extra_ml / *self.cluster_ml;
            let is_little = board.view.player(seat).is_some_and(|player| player.is_little());
            let juice_ml = self.stroke(seat, is_little) - self.hold_back(board.view.round.goal_ml);
            // An endless harvest counts thefts, and has no spare clusters to win back.
            if self.state.extra_ml / *self.cluster_ml > won_before && board.setup.mode != Mode::Endless {
                board.events.push(What::SpareWon.at(board.view.press.vat()));
            }
            board.events.push(What::Stroke { seat, juice_ml, streak: self.state.streak }.at(at));
            if juice_ml > 0 && self.state.vat_ml == 0 {
                board.events.push(What::ClusterPressed.at(board.view.press.vat()));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The juice of each stroke on one cluster, for strokes given as (ticks to wait, seat).
    fn pump(strokes: impl IntoIterator<Item = (u32, usize)>) -> Vec<u32> {
        let mut press = Winepress::default();
        assert!(press.think(Stage::Playing, true));
        let stroke = |(wait, seat)| {
            (0..wait).for_each(|_| assert!(!press.think(Stage::Playing, false)));
            press.stroke(seat, false)
        };
        strokes.into_iter().map(stroke).collect()
    }

    #[test]
    fn a_little_one_is_on_the_beat_however_she_hops_but_not_on_an_empty_vat() {
        let mut press = Winepress::default();
        assert_eq!((press.stroke(0, true), press.state.streak), (0, 0));
        press.think(Stage::Playing, true);
        assert_eq!([press.stroke(0, true), press.stroke(0, true), press.stroke(0, false)], [39, 39, 23]);
    }

    #[test]
    fn a_full_vat_refuses_a_second_cluster() {
        let mut press = Winepress::default();
        assert_eq!([press.think(Stage::Playing, true), press.think(Stage::Playing, true)], [true, false]);
    }

    #[test]
    fn one_player_alone_presses_ordinary_strokes_until_the_vat_is_dry() {
        assert_eq!(pump([(30, 0); 10]), [23, 23, 23, 23, 23, 23, 23, 23, 16, 0]);
    }

    #[test]
    fn partners_in_rhythm_press_the_same_juice_in_fewer_strokes() {
        assert_eq!(pump((0..7).map(|turn| (30, turn % 2))), [23, 23, 39, 39, 39, 37, 0]);
    }

    #[test]
    fn perfect_strokes_alone_add_extra_juice_and_a_rich_cluster_takes_no_more_strokes() {
        let press_one = |worth, partners: usize| {
            let mut press = Winepress { extra_percent: 20.into(), ..Winepress::default() };
            press.fill(worth);
            let mut strokes = 0;
            while press.state.vat_ml > 0 {
                press.stroke(strokes % partners, false);
                (0..30).for_each(|_| assert!(!press.think(Stage::Playing, false)));
                strokes += 1;
            }
            (strokes, press.state.jar_ml)
        };
        assert_eq!([press_one(1, 1), press_one(1, 2), press_one(3, 1)], [(9, 200), (6, 231), (9, 600)]);
    }

    #[test]
    fn sloppy_or_very_slow_partners_still_press() {
        assert_eq!(pump([(10, 0), (50, 1), (10, 0), (50, 1)]), [23; 4]);
        assert_eq!(pump((0..4).map(|turn| (100, turn % 2))), [23; 4]);
    }
}
