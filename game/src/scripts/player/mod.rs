//! A villager: runs, jumps, reaches for ripe fruit and holds it out to the vat.
//! This file has its tuning and its ties to the engine. What it does is in `mind.rs`, and what friends do together is
//! in `friends.rs`. Scaring is not here: thieves notice who is near by themselves.

mod friends;
mod little_one;
mod mind;
#[cfg(test)]
mod tests;

pub(crate) use friends::{Pass, is_over_a_piston};
pub use mind::PlayerState;

use super::Message;
use super::prelude::*;
use crate::place;
use crate::run::What;
use crate::toolbox::mover::{BODY_HEIGHT, Gait};
use crate::toolbox::{TICK, ticks};

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e09")]
#[visit(optional)]
pub(crate) struct Player {
    /// Running speed, in pixels a second. The screen is 640 pixels wide.
    #[reflect(min_value = 60.0, max_value = 300.0, step = 5.0)]
    pub run_px_per_s: InheritableVariable<f32>,

    /// How long it takes to reach full speed, in seconds.
    #[reflect(min_value = 0.02, max_value = 0.3, step = 0.01)]
    pub speed_up_s: InheritableVariable<f32>,

    /// The height of a jump that is held all the way, in pixels. A tile is 16.
    #[reflect(min_value = 40.0, max_value = 120.0, step = 1.0)]
    pub jump_height_px: InheritableVariable<f32>,

    /// Gravity, in pixels a second each second.
    #[reflect(min_value = 400.0, max_value = 2000.0, step = 20.0)]
    pub gravity_px_per_s2: InheritableVariable<f32>,

    /// A jump still works this many seconds after leaving a ledge.
    #[reflect(min_value = 0.0, max_value = 0.3, step = 0.01)]
    pub late_jump_s: InheritableVariable<f32>,

    /// A jump pressed this many seconds before landing is remembered.
    #[reflect(min_value = 0.0, max_value = 0.3, step = 0.01)]
    pub early_jump_s: InheritableVariable<f32>,

    /// A cluster this many pixels from the body is picked.
    #[reflect(min_value = 4.0, max_value = 24.0, step = 1.0)]
    pub reach_px: InheritableVariable<f32>,

    /// A cluster can be tossed to a friend this many pixels away. With 0 there is no tossing.
    #[reflect(min_value = 0.0, max_value = 640.0, step = 10.0)]
    pub toss_reach_px: InheritableVariable<f32>,

    /// The speed of a tossed cluster, in pixels a second.
    #[reflect(min_value = 100.0, max_value = 1000.0, step = 10.0)]
    pub pass_px_per_s: InheritableVariable<f32>,

    /// How far a bounce goes above a friend's head, in pixels. With 0 there is no bouncing.
    #[reflect(min_value = 0.0, max_value = 200.0, step = 2.0)]
    pub bounce_px: InheritableVariable<f32>,

    /// How far a little one scares, as a percentage of a villager's reach. With 0, nobody can be a little one.
    #[reflect(min_value = 0.0, max_value = 300.0)]
    pub little_scare_percent: InheritableVariable<u32>,

    /// How long a fall out of the level costs, in seconds.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub comeback_s: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    pub state: PlayerState,
}

impl Default for Player {
    fn default() -> Player {
        Player {
            run_px_per_s: 160.0.into(),
            speed_up_s: 0.1.into(),
            jump_height_px: 86.0.into(),
            gravity_px_per_s2: 940.0.into(),
            late_jump_s: 0.1.into(),
            early_jump_s: 0.12.into(),
            reach_px: 9.0.into(),
            toss_reach_px: 0.0.into(),
            pass_px_per_s: 420.0.into(),
            bounce_px: 0.0.into(),
            little_scare_percent: 0.into(),
            comeback_s: 2.0.into(),
            state: PlayerState::default(),
        }
    }
}

impl Player {
    pub(crate) fn gait(&self) -> Gait {
        let speed = *self.run_px_per_s * TICK;
        Gait {
            speed,
            acceleration: speed * TICK / *self.speed_up_s,
            gravity: *self.gravity_px_per_s2 * TICK * TICK,
            jump_height: *self.jump_height_px,
            late_jump_ticks: ticks(*self.late_jump_s),
            early_jump_ticks: ticks(*self.early_jump_s),
            stays_on_screen: true,
            slinks: false,
        }
    }
}

impl ScriptTrait for Player {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        super::listen(ctx)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        let PlayerState { seat, body, .. } = self.state;
        if let Some(input) = board.input[seat] {
            self.be_little(input.little);
            self.think(input.controls, &board.view, &board.layout, &mut board.events);
            place::put(&mut ctx.scene.graph[ctx.handle], self.state.body.feet);
            return Ok(());
        }
        if let Some(cluster) = self.state.load() {
            let drop = Message::Drop { cluster, at: body.feet.moved(0.0, -BODY_HEIGHT) };
            ctx.message_sender.send_to_target(board.view.round.node, drop);
        }
        board.events.push(What::Left { seat }.at(body.feet));
        super::remove(ctx);
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, ctx: &mut ScriptMessageContext) -> GameResult {
        let (gait, state, Some(board)) = (self.gait(), &mut self.state, super::board(&mut ctx.plugins)) else {
            return Ok(());
        };
        match super::read(message) {
            Some(Message::Take(cluster)) => {
                (state.carrying, state.reaching_for, state.waited) = (Some(cluster), None, false);
                board.events.push(What::Picked { seat: state.seat }.at(state.body.feet));
            }
            Some(Message::Unload) => (state.carrying, state.offering) = (None, false),
            Some(Message::Fling(px)) => {
                state.body.launch(px, &gait);
                state.is_flung = true;
            }
            Some(Message::Jug(vines)) => (state.jug, state.reaching_for) = (vines, None),
            _ => {}
        }
        Ok(())
    }
}
