//! A raven circles over a cluster, dives, plucks it and carries it up into the sky. Only a jump scares it.
//! This file has its tuning and its ties to the engine. What it decides is in `mind.rs`.

mod mind;
#[cfg(test)]
mod tests;

pub(crate) use mind::{RavenMood, RavenState};

use super::Message;
use super::prelude::*;
use crate::place;
use crate::run::What;
use crate::toolbox::dice::Dice;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e30")]
#[visit(optional)]
pub(crate) struct Raven {
    /// Speed across the sky, in pixels a second.
    #[reflect(min_value = 80.0, max_value = 300.0, step = 5.0)]
    pub fly_px_per_s: InheritableVariable<f32>,

    /// Speed in a dive, and when scared, in pixels a second.
    #[reflect(min_value = 80.0, max_value = 400.0, step = 5.0)]
    pub dive_px_per_s: InheritableVariable<f32>,

    /// Speed upward with a cluster, in pixels a second. It is slow, so that a thief can be caught.
    #[reflect(min_value = 20.0, max_value = 200.0, step = 1.0)]
    pub climb_px_per_s: InheritableVariable<f32>,

    /// A player in the air this many pixels away scares it.
    #[reflect(min_value = 8.0, max_value = 120.0, step = 1.0)]
    pub scare_radius_px: InheritableVariable<f32>,

    /// How long it circles over its target before it dives, in seconds.
    #[reflect(min_value = 0.5, max_value = 10.0, step = 0.1)]
    pub circle_s: InheritableVariable<f32>,

    /// How long it plucks at a cluster, in seconds.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub pluck_s: InheritableVariable<f32>,

    /// It flies off if it has not begun a dive after this many seconds.
    #[reflect(min_value = 5.0, max_value = 30.0, step = 1.0)]
    pub patience_s: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    pub state: RavenState,

    #[visit(skip)]
    #[reflect(hidden)]
    dice: Dice,
}

impl Default for Raven {
    fn default() -> Raven {
        Raven {
            fly_px_per_s: 130.0.into(),
            dive_px_per_s: 190.0.into(),
            climb_px_per_s: 42.0.into(),
            scare_radius_px: 36.0.into(),
            circle_s: 2.2.into(),
            pluck_s: 1.2.into(),
            patience_s: 16.0.into(),
            state: RavenState::default(),
            dice: Dice::default(),
        }
    }
}

impl ScriptTrait for Raven {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        super::listen(ctx)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        let act = self.think(&board.view, &mut board.events);
        place::put(&mut ctx.scene.graph[ctx.handle], self.state.at);
        if let Some(act) = act {
            let director = board.view.round.node;
            act.carry_out(self.state.claws(), self.state.carrying, director, ctx);
        }
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, ctx: &mut ScriptMessageContext) -> GameResult {
        if let Some(Message::Take(cluster)) = super::read(message)
            && let Some(board) = super::board(&mut ctx.plugins)
        {
            self.take(cluster);
            board.events.push(What::RavenGrabbed.at(self.state.claws()));
        }
        Ok(())
    }
}
