//! The scripts that designers attach to nodes. They are the rules of the game.
//!
//! Each tick a script **looks** at the [`Board`], **thinks** in a method that needs no engine, and
//! **acts**: it moves its node, sends a [`Message`] or announces an event. Unit tests call `think`.

pub mod boar;
pub mod chute;
pub mod director;
pub mod dog;
pub mod dropped_grapes;
pub mod fox;
pub mod giant;
pub mod gleaner;
pub mod happening;
mod landmarks;
mod music;
pub mod phase;
pub mod piston;
pub mod player;
pub mod raven;
pub mod scarecrow;
pub mod sign;
pub mod swarm;
#[cfg(test)]
pub(crate) mod testing;
mod thief;
pub mod vine;
pub mod well;
pub mod winepress;
pub mod year;

pub use boar::Boar;
pub use chute::Chute;
pub use director::{Director, Endless, Stage};
pub use dog::Dog;
pub use dropped_grapes::DroppedGrapes;
pub use fox::Fox;
pub use giant::Giant;
pub use gleaner::Gleaner;
pub use happening::{Happening, Odds};
pub use landmarks::{FoxEntrance, Platform, PlatformKind, PlayerStart, SlowPatch};
pub use music::Music;
pub use phase::Phase;
pub use piston::Piston;
pub use player::Player;
pub use raven::Raven;
pub use scarecrow::Scarecrow;
pub use sign::{Gift, Sign, Snag};
pub use swarm::Swarm;
pub use thief::ThiefAct;
pub use vine::Vine;
pub use well::Well;
pub use winepress::Winepress;
pub use year::{Appointment, Deed, Year};

use crate::Game;
use crate::run::Board;
use crate::toolbox::geometry::Point;
use fyrox::plugin::error::GameResult;
use fyrox::script::constructor::ScriptConstructorContainer;
use fyrox::script::{PluginsRefMut, ScriptContext, ScriptMessagePayload};

/// What every script file needs from the engine.
mod prelude {
    pub use fyrox::core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
    };
    pub use fyrox::plugin::error::GameResult;
    pub use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};
}

pub fn register(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<Boar>("Boar")
        .add::<Chute>("Chute")
        .add::<Director>("Director")
        .add::<Dog>("Dog")
        .add::<DroppedGrapes>("Dropped Grapes")
        .add::<Fox>("Fox")
        .add::<FoxEntrance>("Fox Entrance")
        .add::<Giant>("Giant Cluster")
        .add::<Gleaner>("Gleaner")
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ripeness {
    #[default]
    Blossom,
    Unripe,
    Ripe,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cluster {
    /// No two clusters of a run share a number.
    pub number: u32,
    pub ripeness: Ripeness,
    pub grew_at: Point,
    pub golden: bool,
}

impl Cluster {
    /// How many ordinary clusters it counts as.
    pub fn worth(self) -> u32 {
        if self.golden { 3 } else { 1 }
    }
}

/// What one script tells another. Fyrox delivers these after every script has had its turn, and before
/// the tick ends, so a cluster is never seen in two places or in none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    /// Director to vine.
    Bud { number: u32, blossom_ticks: u32, unripe_ticks: u32 },
    /// Director to vine: turn your cluster golden, or grow one with this number.
    Gild { number: u32 },
    /// Director to vine: ripen now.
    Ripen,
    /// A cluster's owner to a player or thief that reached for it.
    Take(Cluster),
    /// To a player or a giant: your cluster is with me now.
    Unload,
    /// Well to player: your jug now has water for this many vines.
    Jug(u32),
    /// Gleaner to director: grow this many again, since a gift is no loss.
    Given(u32),
    /// Piston to its partner.
    Rise,
    /// Piston to winepress.
    Stroke { seat: usize, at: Point },
    /// Player, thief or chute to director: put this on the ground.
    Drop { cluster: Cluster, at: Point },
    /// Thief to director: I got away with one.
    Stolen,
}

impl ScriptMessagePayload for Message {}

fn board<'a>(plugins: &'a mut PluginsRefMut) -> Option<&'a mut Board> {
    plugins.get_mut::<Game>().driver.run_mut().map(|run| &mut run.board)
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
