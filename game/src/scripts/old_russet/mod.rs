//! Old Russet, whom each season ends against. He hooks a ripe cluster, reels it in and pockets it, unless he is foiled.
//!
//! That much is `mind.rs`. Each of his three schemes has a file, which says where he goes and what foils him.

mod basket;
mod mind;
mod rival_press;
mod stilts;
#[cfg(test)]
mod tests;

pub(crate) use mind::{Act, Mood, RussetState};
pub(crate) use rival_press::BURSTING_TICKS;
pub(crate) use stilts::LENGTH_PX;

use super::Message;
use super::prelude::*;
use crate::place;
use crate::run::{Mode, What};
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "209cb1f8-1b06-49eb-812b-de7cd7ce02dd")]
pub enum Scheme {
    /// One holds his stilts, and a friend bounces up to his face.
    #[default]
    Stilts,
    /// One stands on the low piston, and a friend's landing flings them up to his basket.
    Basket,
    /// Two stand on its bellows at once. In the Year, the last deed is to give him a cluster.
    RivalPress,
}

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4035c4bb-68fa-4841-9557-db7f2ff5f932")]
#[visit(optional)]
pub struct OldRusset {
    /// How he comes by the grapes, and so how he is foiled.
    pub scheme: InheritableVariable<Scheme>,

    /// How many tries he makes for each fox that the round calls.
    #[reflect(min_value = 0.05, max_value = 5.0, step = 0.05)]
    pub tries_per_fox: InheritableVariable<f32>,

    /// How fast he travels, in pixels a second. The round's Fox Speed Percent quickens all that he does.
    #[reflect(min_value = 20.0, max_value = 200.0, step = 2.0)]
    pub travel_px_per_s: InheritableVariable<f32>,

    /// How long his hook takes to get to a cluster, in seconds.
    #[reflect(min_value = 0.2, max_value = 10.0, step = 0.1)]
    pub reach_s: InheritableVariable<f32>,

    /// How long he takes to reel it in and gloat, in seconds. Until then it can be won back.
    #[reflect(min_value = 0.5, max_value = 15.0, step = 0.1)]
    pub reel_s: InheritableVariable<f32>,

    /// How long one player takes to foil him, in seconds. Two do it at once.
    #[reflect(min_value = 0.5, max_value = 20.0, step = 0.5)]
    pub alone_s: InheritableVariable<f32>,

    /// How long he is dizzy for, in seconds.
    #[reflect(min_value = 0.5, max_value = 20.0, step = 0.5)]
    pub dizzy_s: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    state: RussetState,
}

impl Default for OldRusset {
    fn default() -> OldRusset {
        OldRusset {
            scheme: Scheme::Stilts.into(),
            tries_per_fox: 0.6.into(),
            travel_px_per_s: 90.0.into(),
            reach_s: 1.2.into(),
            reel_s: 4.0.into(),
            alone_s: 3.0.into(),
            dizzy_s: 3.0.into(),
            state: RussetState::default(),
        }
    }
}

impl ScriptTrait for OldRusset {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        super::listen(ctx)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        let (view, home) = (&board.view, place::position(&ctx.scene.graph[ctx.handle]));
        let (grip, is_the_year) = (self.seen(ctx.handle, home).grip(), board.setup.mode == Mode::Year);
        let giver = view.players.iter().find(|player| view.receiver(player) == Some(ctx.handle)).map(|it| it.seat);
        let acts = self.think(home, giver, is_the_year, view, &board.layout, &mut board.events);
        let to_seat = |seat, message| view.player(seat).map(|player| (player.node, message));
        let messages: Vec<_> = acts
            .into_iter()
            .flat_map(|act| match act {
                Act::Drop(cluster) => [Some((view.round.node, Message::Drop { cluster, at: grip })), None],
                Act::Pocket => [Some((view.round.node, Message::Stolen)), None],
                Act::Fling { seat, px } => [to_seat(seat, Message::Fling(px)), None],
                Act::Accept { seat } => [to_seat(seat, Message::Unload), Some((view.press.node, Message::Brim))],
            })
            .flatten()
            .collect();
        messages.into_iter().for_each(|(node, message)| ctx.message_sender.send_to_target(node, message));
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, ctx: &mut ScriptMessageContext) -> GameResult {
        if let Some(Message::Take(cluster)) = super::read(message)
            && let Some(board) = super::board(&mut ctx.plugins)
        {
            self.take(cluster);
            board.events.push(What::RussetGrabbed.at(self.state.aim));
        }
        Ok(())
    }
}
