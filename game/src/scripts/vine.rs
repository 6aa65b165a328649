//! A vine grows one cluster at a time, from blossom to ripe, and gives it away once.

use super::prelude::*;
use super::{Cluster, Message, Ripeness, Stage};
use crate::place;
use crate::run::{Fruit, What};
use crate::toolbox::geometry::Point;

/// A cluster hangs this far above the foot of its vine.
const HANG_HEIGHT: f32 = 20.0;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e05")]
#[visit(optional)]
pub struct Vine {
    /// How much of the crop buds here. A vine of 3 buds three times as often as a vine of 1.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub richness: InheritableVariable<u32>,

    #[visit(skip)]
    #[reflect(hidden)]
    state: VineState,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct VineState {
    pub cluster: Option<Cluster>,
    pub(crate) richness: u32,
    /// Ticks since the cluster budded.
    pub(crate) age: u32,
    unripe_at: u32,
    ripe_at: u32,
}

impl VineState {
    pub(crate) fn fruit(&self, foot: Point) -> Option<Fruit> {
        self.cluster.map(|cluster| Fruit { cluster, at: foot.moved(0.0, -HANG_HEIGHT), stand: foot, dropped: false })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum VineAct {
    Ripened,
    Give(Cluster),
}

impl Default for Vine {
    fn default() -> Vine {
        Vine { richness: 2.into(), state: VineState::default() }
    }
}

impl Vine {
    pub(crate) fn seen(&self) -> VineState {
        VineState { richness: *self.richness, ..self.state }
    }

    pub(crate) fn bud(&mut self, number: u32, grew_at: Point, blossom_ticks: u32, unripe_ticks: u32) {
        let cluster = Some(Cluster { number, grew_at, ripeness: Ripeness::Blossom, golden: false, little_one: None });
        self.state = VineState {
            cluster,
            age: 0,
            unripe_at: blossom_ticks,
            ripe_at: blossom_ticks + unripe_ticks,
            ..self.state
        };
    }

    /// Its cluster is ripe within two ticks.
    fn ripen(&mut self) {
        (self.state.unripe_at, self.state.ripe_at) = (0, 0);
    }

    /// Turns its cluster golden and ripe. Returns whether it had to bud one first.
    fn gild(&mut self, number: u32, foot: Point) -> bool {
        let was_bare = self.state.cluster.is_none();
        let number = self.state.cluster.map_or(number, |cluster| cluster.number);
        self.state.cluster =
            Some(Cluster { number, grew_at: foot, ripeness: Ripeness::Ripe, golden: true, little_one: None });
        was_bare
    }

    /// `wanted` is whether anyone is reaching for the cluster.
    pub(crate) fn think(&mut self, stage: Stage, wanted: bool) -> Option<VineAct> {
        let state = &mut self.state;
        if stage == Stage::Clearing {
            state.cluster = None;
        }
        let cluster = state.cluster.as_mut()?;
        if wanted && cluster.ripeness != Ripeness::Blossom {
            return state.cluster.take().map(VineAct::Give);
        }
        state.age += 1;
        if cluster.ripeness == Ripeness::Blossom && state.age >= state.unripe_at {
            cluster.ripeness = Ripeness::Unripe;
        } else if cluster.ripeness == Ripeness::Unripe && state.age >= state.ripe_at {
            cluster.ripeness = Ripeness::Ripe;
            return Some(VineAct::Ripened);
        }
        None
    }
}

impl ScriptTrait for Vine {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        super::listen(ctx)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        let taker = self.state.cluster.and_then(|cluster| board.view.taker(cluster));
        match (self.think(board.view.round.stage, taker.is_some()), taker) {
            (Some(VineAct::Give(cluster)), Some(taker)) => {
                ctx.message_sender.send_to_target(taker, Message::Take(cluster))
            }
            (Some(VineAct::Ripened), _) => {
                let foot = place::position(&ctx.scene.graph[ctx.handle]);
                board.events.push(What::Ripened.at(foot.moved(0.0, -HANG_HEIGHT)));
            }
            _ => {}
        }
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, ctx: &mut ScriptMessageContext) -> GameResult {
        let Some(board) = super::board(&mut ctx.plugins) else { return Ok(()) };
        let foot = place::position(&ctx.scene.graph[ctx.handle]);
        let mut announce = |what: What| board.events.push(what.at(foot.moved(0.0, -HANG_HEIGHT)));
        match super::read(message) {
            Some(Message::Bud { number, blossom_ticks, unripe_ticks }) => {
                self.bud(number, foot, blossom_ticks, unripe_ticks);
                announce(What::Budded);
            }
            Some(Message::Gild { number }) if self.gild(number, foot) => announce(What::Budded),
            Some(Message::Ripen) => self.ripen(),
            Some(Message::Shed) => {
                // Ripe fruit falls, and the rest buds again elsewhere.
                let shed = |cluster: Cluster| match cluster.ripeness {
                    Ripeness::Ripe => Message::Drop { cluster, at: foot.moved(0.0, -HANG_HEIGHT) },
                    Ripeness::Blossom | Ripeness::Unripe => Message::Given(1),
                };
                if let Some(message) = self.state.cluster.take().map(shed) {
                    ctx.message_sender.send_to_target(board.view.round.node, message);
                }
            }
            _ => {}
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn budded() -> Vine {
        let mut vine = Vine::default();
        vine.bud(7, Point::default(), 2, 3);
        vine
    }

    #[test]
    fn a_cluster_blossoms_then_swells_then_ripens_once() {
        let mut vine = budded();
        let mut grow = || (vine.think(Stage::Playing, false), vine.seen().cluster.unwrap().ripeness);
        assert_eq!(grow(), (None, Ripeness::Blossom));
        assert_eq!([grow(), grow(), grow()], [(None, Ripeness::Unripe); 3]);
        assert_eq!(grow(), (Some(VineAct::Ripened), Ripeness::Ripe));
        assert_eq!(grow(), (None, Ripeness::Ripe));
    }

    #[test]
    fn a_vine_keeps_its_blossom_and_gives_its_fruit_away_once() {
        let mut vine = budded();
        let answers: Vec<_> = (0..5).map(|_| vine.think(Stage::Playing, true)).collect();
        let unripe = Cluster { number: 7, ripeness: Ripeness::Unripe, ..Cluster::default() };
        assert_eq!(answers, [None, None, Some(VineAct::Give(unripe)), None, None]);
    }

    #[test]
    fn a_shower_ripens_it_and_gilding_keeps_its_cluster_or_buds_one() {
        let mut vine = Vine::default();
        vine.bud(7, Point::default(), 500, 500);
        vine.ripen();
        assert_eq!([0, 1].map(|_| vine.think(Stage::Playing, false)), [None, Some(VineAct::Ripened)]);
        for (mut vine, budded, number) in [(vine, false, 7), (Vine::default(), true, 8)] {
            assert_eq!(vine.gild(8, Point::default()), budded);
            assert_eq!(vine.seen().cluster.map(|cluster| (cluster.number, cluster.worth())), Some((number, 3)));
        }
    }

    #[test]
    fn a_vine_is_bare_for_the_next_round() {
        let mut vine = budded();
        vine.think(Stage::Clearing, false);
        assert_eq!(vine.seen().cluster, None);
    }
}
