//! A fox peeks in, hunts a cluster, tugs it free and carries it home, unless someone scares it first.
//! This file has its tuning and its ties to the engine. What it decides is in `mind.rs` and `fright.rs`.

mod fright;
mod mind;
#[cfg(test)]
mod tests;

pub use mind::Mood;
pub(crate) use mind::{FoxState, Orders};

use super::Message;
use super::prelude::*;
use crate::place;
use crate::run::What;
use crate::toolbox::TICK;
use crate::toolbox::dice::Dice;
use crate::toolbox::mover::Gait;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e0a")]
#[visit(optional)]
pub struct Fox {
    /// Speed on the way to a cluster, in pixels a second, before the phase's percentage.
    #[reflect(min_value = 30.0, max_value = 250.0, step = 5.0)]
    pub trot_px_per_s: InheritableVariable<f32>,

    /// Speed with a cluster, in pixels a second. No phase makes it faster, so a thief can be caught.
    #[reflect(min_value = 30.0, max_value = 250.0, step = 5.0)]
    pub carry_px_per_s: InheritableVariable<f32>,

    /// Speed when scared, in pixels a second.
    #[reflect(min_value = 30.0, max_value = 300.0, step = 5.0)]
    pub flee_px_per_s: InheritableVariable<f32>,

    /// Speed through the air, in pixels a second. With the jump height, it sets which gaps it can cross.
    #[reflect(min_value = 60.0, max_value = 250.0, step = 5.0)]
    pub leap_px_per_s: InheritableVariable<f32>,

    /// The height of its highest jump, in pixels. A tile is 16.
    #[reflect(min_value = 20.0, max_value = 160.0, step = 1.0)]
    pub jump_height_px: InheritableVariable<f32>,

    /// A player this many pixels away scares it.
    #[reflect(min_value = 8.0, max_value = 120.0, step = 1.0)]
    pub scare_radius_px: InheritableVariable<f32>,

    /// How long it shows itself at the edge before it comes in, in seconds.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub peek_s: InheritableVariable<f32>,

    /// How long it tugs at a vine, in seconds, before the phase's percentage.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub tug_s: InheritableVariable<f32>,

    /// How long a fright roots it to the spot before it tumbles, in seconds. With 0 it only jumps.
    #[reflect(min_value = 0.0, max_value = 0.5, step = 0.01)]
    pub freeze_s: InheritableVariable<f32>,

    /// How long it stops at the edge to show off what it has stolen, in seconds, before the phase's percentage.
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.1)]
    pub gloat_s: InheritableVariable<f32>,

    /// A cub's speed in every phase, as a percentage of the values above.
    #[reflect(min_value = 40.0, max_value = 100.0)]
    pub cub_speed_percent: InheritableVariable<u32>,

    /// It goes home if it has caught nothing after this many seconds.
    #[reflect(min_value = 5.0, max_value = 40.0, step = 1.0)]
    pub patience_s: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) state: FoxState,

    #[visit(skip)]
    #[reflect(hidden)]
    dice: Dice,
}

impl Default for Fox {
    fn default() -> Fox {
        Fox {
            trot_px_per_s: 110.0.into(),
            carry_px_per_s: 135.0.into(),
            flee_px_per_s: 210.0.into(),
            leap_px_per_s: 145.0.into(),
            jump_height_px: 88.0.into(),
            scare_radius_px: 34.0.into(),
            peek_s: 1.5.into(),
            tug_s: 1.4.into(),
            freeze_s: 0.0.into(),
            gloat_s: 0.0.into(),
            cub_speed_percent: 45.into(),
            patience_s: 20.0.into(),
            state: FoxState::default(),
            dice: Dice::default(),
        }
    }
}

impl Fox {
    /// How it moves in the air. That is the same in every phase and mood, so one set of routes serves.
    pub(crate) fn gait(&self) -> Gait {
        Gait {
            speed: *self.leap_px_per_s * TICK,
            acceleration: 0.6,
            gravity: 0.3,
            jump_height: *self.jump_height_px,
            late_jump_ticks: 2,
            early_jump_ticks: 0,
            stays_on_screen: true,
            slinks: true,
        }
    }
}

impl ScriptTrait for Fox {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        super::listen(ctx)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        let act = self.think(&board.view, &board.layout, &mut board.events);
        place::put(&mut ctx.scene.graph[ctx.handle], self.state.body.feet);
        if let Some(act) = act {
            let director = board.view.round.node;
            act.carry_out(self.state.mouth(), self.state.carrying, director, ctx);
        }
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, ctx: &mut ScriptMessageContext) -> GameResult {
        if let Some(Message::Take(cluster)) = super::read(message)
            && let Some(board) = super::board(&mut ctx.plugins)
        {
            self.take(cluster);
            board.events.push(What::FoxGrabbed.at(self.state.mouth()));
        }
        Ok(())
    }
}
