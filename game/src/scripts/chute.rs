//! A chute. A cluster that touches its mouth rolls to the far end, and lies there for a player or a fox.

use super::prelude::*;
use super::{Cluster, Message, Stage};
use crate::place;
use crate::run::{Machine, MachineKind, Seen, View};
use crate::toolbox::geometry::{Area, Point};
use crate::toolbox::ticks;
use fyrox::{core::pool::Handle, scene::node::Node};

const MOUTH_SIZE: (f32, f32) = (22.0, 44.0);

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e64")]
#[visit(optional)]
pub struct Chute {
    /// How far to the right of the mouth it ends, in pixels. Below 0 is to the left.
    #[reflect(min_value = -640.0, max_value = 640.0, step = 8.0)]
    pub end_right_px: InheritableVariable<f32>,

    /// How far below the mouth it ends, in pixels.
    #[reflect(min_value = 16.0, max_value = 360.0, step = 8.0)]
    pub end_down_px: InheritableVariable<f32>,

    /// How fast a cluster rolls, in pixels a second.
    #[reflect(min_value = 40.0, max_value = 600.0, step = 10.0)]
    pub roll_px_per_s: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) state: ChuteState,
}

impl Default for Chute {
    fn default() -> Chute {
        Chute {
            end_right_px: (-160.0).into(),
            end_down_px: 128.0.into(),
            roll_px_per_s: 200.0.into(),
            state: ChuteState::default(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct ChuteState {
    pub(crate) end: Point,
    /// Each with the ticks that it has rolled for.
    pub(crate) rolling: Vec<(Cluster, u32)>,
    pub(crate) full_ticks: u32,
}

impl Seen<ChuteState> {
    pub(crate) fn machine(&self) -> Machine<'_> {
        let mouth = Some(Area::standing_at(self.at, MOUTH_SIZE.0, MOUTH_SIZE.1));
        let rolled = self.rolling.iter().map(|(_, ticks)| *ticks);
        Machine { mouth, holding: &self.rolling, ..self.as_machine(MachineKind::Chute, rolled) }
    }
}

impl Chute {
    pub fn end(&self, foot: Point) -> Point {
        foot.moved(*self.end_right_px, *self.end_down_px)
    }

    /// Where it lets a cluster go, a little above its end.
    pub(crate) fn lip(&self, foot: Point) -> Point {
        self.end(foot).moved(0.0, -12.0)
    }

    fn full_ticks(&self) -> u32 {
        ticks(Point::default().distance(self.end(Point::default())) / *self.roll_px_per_s)
    }

    pub(crate) fn seen(&self, node: Handle<Node>, foot: Point) -> Seen<ChuteState> {
        let state =
            ChuteState { end: self.end(foot), rolling: self.state.rolling.clone(), full_ticks: self.full_ticks() };
        Seen::new(node, foot, state)
    }

    /// Takes what is `put_in`, and returns what comes out at the end.
    pub(crate) fn think(&mut self, view: &View, put_in: impl IntoIterator<Item = Cluster>) -> Vec<Cluster> {
        let (full_ticks, rolling) = (self.full_ticks(), &mut self.state.rolling);
        if view.round.stage == Stage::Clearing {
            rolling.clear();
        }
        rolling.iter_mut().for_each(|(_, ticks)| *ticks += 1);
        rolling.extend(put_in.into_iter().map(|cluster| (cluster, 0)));
        rolling.extract_if(.., |(_, ticks)| *ticks > full_ticks).map(|(cluster, _)| cluster).collect()
    }
}

impl ScriptTrait for Chute {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        super::listen(ctx)
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, ctx: &mut ScriptMessageContext) -> GameResult {
        if let (Some(Message::Shed), Some(board)) = (super::read(message), super::board(&mut ctx.plugins)) {
            let at = self.lip(place::position(&ctx.scene.graph[ctx.handle]));
            for (cluster, _) in self.state.rolling.drain(..) {
                ctx.message_sender.send_to_target(board.view.round.node, Message::Drop { cluster, at });
            }
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        let (view, foot) = (&board.view, place::position(&ctx.scene.graph[ctx.handle]));
        let givers = || view.players.iter().filter(|player| view.receiver(player) == Some(ctx.handle));
        for player in givers() {
            ctx.message_sender.send_to_target(player.node, Message::Unload);
            board.events.push(MachineKind::Chute.worked(Some(player.seat)).at(foot));
        }
        for cluster in self.think(view, givers().filter_map(|player| player.carrying)) {
            let at = self.lip(foot);
            ctx.message_sender.send_to_target(view.round.node, Message::Drop { cluster, at });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scripts::testing;

    #[test]
    fn clusters_come_out_once_in_the_order_that_they_went_in_after_rolling_its_length() {
        let (mut chute, view) =
            (Chute { end_right_px: 0.0.into(), end_down_px: 200.0.into(), ..Chute::default() }, testing::view());
        let mut out = Vec::new();
        for tick in 0..200 {
            let put_in = [0, 10].contains(&tick).then_some(Cluster { number: tick, ..Cluster::default() });
            out.extend(chute.think(&view, put_in).iter().map(|cluster| (cluster.number, tick)));
        }
        assert_eq!(out, [(0, 61), (10, 71)]);
    }
}
