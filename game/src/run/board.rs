//! The notice board that scripts share: this tick's controls, the view, the level's layout, and a place
//! to pin events. It holds no rules of its own.

use super::{Choice, Event, Layout, Setup, View, What};
use crate::toolbox::controls::TickInput;
use fyrox::core::{pool::Handle, reflect::prelude::*, visitor::prelude::*};
use fyrox::plugin::Plugin;
use fyrox::scene::node::Node;
use std::sync::Arc;

/// Where the board hangs while the engine has its turn. It is a plugin, because that is what a script can reach.
#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub(crate) struct Wall {
    #[visit(skip)]
    #[reflect(hidden)]
    pub board: Board,
}

impl Plugin for Wall {}

#[derive(Debug, Default)]
pub struct Board {
    /// False while the game is paused. Scripts then do nothing.
    pub(crate) ticking: bool,
    pub setup: Setup,
    pub input: TickInput,
    pub(crate) choice: Option<Choice>,
    pub view: View,
    pub layout: Arc<Layout>,
    /// The node that the level, and everything spawned in it, hangs under.
    pub(crate) root: Handle<Node>,
    pub events: Vec<Event>,
    /// Fyrox only logs a script's error. Collected here, it stops a test or a simulation too.
    pub(crate) errors: Vec<String>,
}

impl Board {
    /// Whether the tick that has just been played was part of a round. The one that ends it still is.
    pub(crate) fn is_in_a_round(&self) -> bool {
        self.view.is_playing() || self.events.iter().any(|event| matches!(event.what, What::RoundWon | What::RunLost))
    }
}
