//! A ripe cluster that was dropped. It tumbles to a spot that players can reach and waits there.

use super::prelude::*;
use super::{Cluster, Message, Stage};
use crate::place;
use crate::run::Fruit;
use crate::toolbox::geometry::Point;
use crate::toolbox::{TICK, approach};

/// The middle of a lying cluster is this far above the ground.
const LYING_HEIGHT: f32 = 8.0;
const GRAVITY: f32 = 0.25;
const DRIFT: f32 = 3.0;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e06")]
#[visit(optional)]
pub(crate) struct DroppedGrapes {
    /// How fast the cluster is flung upward when it is let go, in pixels a second.
    #[reflect(min_value = 0.0, max_value = 400.0, step = 10.0)]
    pub toss_px_per_s: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    pub state: Fall,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Fall {
    pub(crate) cluster: Cluster,
    pub(crate) at: Point,
    pub ground: Point,
    speed: f32,
}

impl Fall {
    pub(crate) fn fruit(&self) -> Fruit {
        Fruit { cluster: self.cluster, at: self.at, stand: self.ground, dropped: true }
    }
}

impl Default for DroppedGrapes {
    fn default() -> DroppedGrapes {
        DroppedGrapes { toss_px_per_s: 180.0.into(), state: Fall::default() }
    }
}

impl DroppedGrapes {
    pub(crate) fn toss(&mut self, cluster: Cluster, at: Point, ground: Point) {
        self.state = Fall { cluster, at, ground, speed: -*self.toss_px_per_s * TICK };
    }

    pub(crate) fn think(&mut self) {
        let fall = &mut self.state;
        let rest = fall.ground.y - LYING_HEIGHT;
        fall.speed = (fall.speed + GRAVITY).min(2.0 * DRIFT);
        fall.at.x = approach(fall.at.x, fall.ground.x, DRIFT);
        // One that was dropped down a pit comes back up to its spot.
        fall.at.y =
            if fall.at.y > rest { approach(fall.at.y, rest, 2.0 * DRIFT) } else { (fall.at.y + fall.speed).min(rest) };
    }
}

impl ScriptTrait for DroppedGrapes {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        let taker = board.view.taker(self.state.cluster);
        if board.view.round.act_is_new {
            (self.state.ground, self.state.speed) = (board.layout.resting_place(self.state.at), 0.0);
        }
        self.think();
        place::put(&mut ctx.scene.graph[ctx.handle], self.state.at);
        if let Some(taker) = taker {
            ctx.message_sender.send_to_target(taker, Message::Take(self.state.cluster));
        }
        if taker.is_some() || board.view.round.stage == Stage::Clearing {
            super::remove(ctx);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolbox::geometry::point;

    #[test]
    fn it_comes_to_rest_on_its_spot_from_above_and_from_down_a_pit() {
        for from in [point(90.0, 20.0), point(300.0, 420.0)] {
            let mut grapes = DroppedGrapes::default();
            grapes.toss(Cluster::default(), from, point(100.0, 200.0));
            (0..120).for_each(|_| grapes.think());
            assert_eq!(grapes.state.at, point(100.0, 192.0));
        }
    }
}
