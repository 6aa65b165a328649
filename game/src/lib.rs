//! Vineguard's Fyrox plugin. Start reading here.
//!
//! Data flows one way. Devices, bots or a replay ([`input`]) make one set of controls for each player each tick.
//! The [`scripts`] on a [`level`]'s nodes act on them and announce events. The picture and the sound ([`show`]),
//! the awards and the scores listen. A [`run`] holds what the scripts share.
//!
//! The same plugin serves the window ([`launch`]), tests and bots ([`headless`]), and the editor.

// In a browser the engine's types belong to one thread, but it still asks for them in an `Arc`.
#![cfg_attr(target_arch = "wasm32", allow(clippy::arc_with_non_send_sync))]

pub mod app;
pub mod assets;
pub mod cabinet;
pub mod couch;
pub mod flags;
pub mod headless;
pub mod host;
pub mod input;
pub mod language;
pub mod launch;
pub mod level;
pub mod level_check;
mod memory;
pub mod modes;
pub mod place;
pub mod run;
pub mod screens;
pub mod scripts;
pub mod show;
mod signals;
pub mod simulate;
pub mod sprites;
pub mod storage;
pub mod toolbox;
mod window;

use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
#[cfg(not(target_arch = "wasm32"))]
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::plugin::{Plugin, PluginRegistrationContext, error::GameResult};

/// Tells the engine of our scripts, and of the node that levels are painted with.
#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game;

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        scripts::register(&context.serialization_context.script_constructors);
        context.serialization_context.node_constructors.add::<sprites::Picture>();
        Ok(())
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Game {
    /// Fyrox's `Plugin` has a method for this, but that would bring every widget into the players' program.
    pub fn teach_the_inspector(editors: &PropertyEditorDefinitionContainer) {
        editors.register_inheritable_enum::<scripts::PlatformKind, _>();
        editors.register_inheritable_enum::<scripts::Way, _>();
        editors.register_inheritable_inspectable::<scripts::Endless>();
        editors.register_inheritable_inspectable::<scripts::Phase>();
        editors.register_inheritable_vec_collection::<scripts::Phase>();
        editors.register_inheritable_inspectable::<scripts::Odds>();
        editors.register_inheritable_inspectable::<scripts::Sign>();
        editors.register_inheritable_vec_collection::<scripts::Sign>();
        editors.register_inheritable_inspectable::<scripts::Year>();
        editors.register_inheritable_inspectable::<scripts::Appointment>();
        editors.register_inheritable_vec_collection::<scripts::Appointment>();
        editors.register_inheritable_inspectable::<scripts::Mark>();
        editors.register_inheritable_vec_collection::<scripts::Mark>();
        editors.register_inheritable_inspectable::<scripts::Grade>();
        editors.register_inheritable_inspectable::<scripts::LastRush>();
        editors.register_inheritable_enum::<scripts::Difficulty, _>();
        editors.register_inheritable_enum::<scripts::Deed, _>();
        editors.register_inheritable_option::<scripts::Deed>();
        editors.register_inheritable_enum::<scripts::Happening, _>();
        editors.register_inheritable_enum::<scripts::Music, _>();
        editors.register_inheritable_enum::<scripts::Scheme, _>();
        editors.register_inheritable_enum::<scripts::Gift, _>();
        editors.register_inheritable_enum::<scripts::Snag, _>();
        editors.register_inheritable_enum::<sprites::Layer, _>();
    }
}
