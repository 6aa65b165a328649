//! The scripts that designers attach to nodes. They are the rules of the game.
//!
//! Each tick a script **looks** at the [`Board`], **thinks** in a method that needs no engine, and
//! **acts**: it moves its node, sends a [`Message`] or announces an event. Unit tests call `think`.

pub(crate) mod boar;
pub(crate) mod chute;
mod cluster;
mod difficulty;
pub mod director;
pub(crate) mod dog;
pub(crate) mod dropped_grapes;
mod ferry;
pub mod fox;
pub(crate) mod giant;
pub(crate) mod gleaner;
pub(crate) mod happening;
pub mod in_acts;
mod landmarks;
mod message;
mod music;
pub(crate) mod old_russet;
pub(crate) mod phase;
pub mod piston;
pub mod player;
pub(crate) mod raven;
pub(crate) mod scarecrow;
pub(crate) mod sign;
pub(crate) mod swarm;
#[cfg(test)]
pub(crate) mod testing;
mod thief;
pub(crate) mod vine;
pub(crate) mod well;
pub(crate) mod winepress;
pub(crate) mod year;

pub use boar::Boar;
pub use chute::Chute;
pub use cluster::{Cluster, Ripeness};
pub use difficulty::{Difficulty, Grade};
pub use director::{Director, Endless, LastRush, Stage};
pub(crate) use dog::Dog;
pub(crate) use dropped_grapes::DroppedGrapes;
pub use ferry::Ferry;
pub use fox::Fox;
pub use giant::Giant;
pub use gleaner::Gleaner;
pub use happening::{Happening, Odds};
pub use in_acts::{InActs, Way};
pub(crate) use landmarks::SlowPatch;
pub use landmarks::{FoxEntrance, Platform, PlatformKind, PlayerStart};
pub(crate) use message::Message;
pub use music::Music;
pub use old_russet::{OldRusset, Scheme};
pub use phase::Phase;
pub use piston::Piston;
pub(crate) use player::Player;
pub(crate) use raven::Raven;
pub use scarecrow::Scarecrow;
pub use sign::{Gift, Sign, Snag};
pub use swarm::Swarm;
pub(crate) use thief::ThiefAct;
pub use vine::Vine;
pub use well::Well;
pub use winepress::Winepress;
pub use year::{Appointment, Deed, Mark, Year};

use crate::run::{Board, Wall};
use fyrox::plugin::error::GameResult;
use fyrox::script::constructor::ScriptConstructorContainer;
use fyrox::script::{PluginsRefMut, ScriptContext, ScriptMessagePayload};

/// What every script file needs from the engine.
mod prelude {
    pub(super) use fyrox::core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
    };
    pub(super) use fyrox::plugin::error::GameResult;
    pub(super) use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};
}

pub(crate) fn register(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<Boar>("Boar")
        .add::<Chute>("Chute")
        .add::<Director>("Director")
        .add::<Dog>("Dog")
        .add::<DroppedGrapes>("Dropped Grapes")
        .add::<Ferry>("Ferry")
        .add::<Fox>("Fox")
        .add::<FoxEntrance>("Fox Entrance")
        .add::<Giant>("Giant Cluster")
        .add::<Gleaner>("Gleaner")
        .add::<InActs>("In Acts")
        .add::<OldRusset>("Old Russet")
        .add::<Piston>("Piston")
        .add::<Platform>("Platform")
        .add::<Player>("Player")
        .add::<PlayerStart>("Player Start")
        .add::<Raven>("Raven")
        .add::<Scarecrow>("Scarecrow")
        .add::<SlowPatch>("Slow Patch")
        .add::<Swarm>("Swarm")
        .add::<Vine>("Vine")
        .add::<Well>("Well")
        .add::<Winepress>("Winepress");
}

fn board<'a>(plugins: &'a mut PluginsRefMut) -> Option<&'a mut Board> {
    plugins.of_type_mut::<Wall>().map(|wall| &mut wall.board)
}

/// The board, unless the game is paused.
fn ticking<'a>(plugins: &'a mut PluginsRefMut) -> Option<&'a mut Board> {
    board(plugins).filter(|board| board.ticking)
}

fn listen(ctx: &mut ScriptContext) -> GameResult {
    ctx.message_dispatcher.subscribe_to::<Message>(ctx.handle);
    Ok(())
}

fn read(payload: &dyn ScriptMessagePayload) -> Option<Message> {
    payload.downcast_ref::<Message>().copied()
}

/// Takes the script's own node out of the scene.
fn remove(ctx: &mut ScriptContext) {
    use fyrox::graph::SceneGraph;
    ctx.scene.graph.remove_node(ctx.handle);
}
