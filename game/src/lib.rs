//! Vineguard's Fyrox plugin. Start reading here.
//!
//! Data flows one way. Devices, bots or a replay ([`input`]) make one set of controls for each player each tick.
//! The [`scripts`] on a [`level`]'s nodes act on them and announce events. The picture and the sound ([`show`]),
//! the awards and the scores listen. A [`run`] holds what the scripts share.
//!
//! The same plugin serves the window ([`launch`]), tests and bots ([`headless`]), and the editor.

pub mod assets;
pub mod flags;
pub mod headless;
pub mod input;
pub mod level;
pub mod place;
pub mod run;
pub mod scripts;
pub mod show;
pub mod simulate;
pub mod storage;
pub mod toolbox;

use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::plugin::{Plugin, PluginRegistrationContext, error::GameResult};
use run::Run;
use std::sync::Arc;

#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game {
    #[visit(skip)]
    #[reflect(hidden)]
    driver: Driver,
}

/// Who makes the ticks happen.
#[derive(Debug, Default)]
enum Driver {
    /// In the editor, scripts do not run.
    #[default]
    Nobody,
    Headless(Box<Run>),
}

impl Driver {
    fn run(&self) -> Option<&Run> {
        match self {
            Driver::Nobody => None,
            Driver::Headless(run) => Some(run),
        }
    }

    fn run_mut(&mut self) -> Option<&mut Run> {
        match self {
            Driver::Nobody => None,
            Driver::Headless(run) => Some(run),
        }
    }
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        scripts::register(&context.serialization_context.script_constructors);
        context.serialization_context.node_constructors.add::<show::Picture>();
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        editors.register_inheritable_enum::<scripts::PlatformKind, _>();
        editors.register_inheritable_inspectable::<scripts::Phase>();
        editors.register_inheritable_vec_collection::<scripts::Phase>();
        editors.register_inheritable_enum::<show::Layer, _>();
    }
}
