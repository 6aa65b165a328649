//! The level designers' workshop: the Fyrox editor, with Vineguard's scripts and a plugin of our own.
//!
//! [`workshop`] is that plugin, and where to start reading.

mod acts;
mod arrange;
mod autosave;
mod bots;
mod camera;
mod campaign;
mod desk;
mod draft;
#[cfg(test)]
mod editing_tests;
mod field;
mod font;
#[cfg(test)]
mod form_tests;
mod inspector;
mod keepsafe;
mod letters;
mod levels;
mod light;
mod looks;
mod magnet;
mod menus;
mod overlays;
mod own_art;
#[cfg(test)]
mod own_art_tests;
mod palette;
mod panel;
mod parts;
mod phase_table;
mod phases;
mod play;
mod previews;
mod project;
#[cfg(test)]
mod saving_tests;
mod settings;
mod share;
mod shortcuts;
mod sound_loader;
mod sprite_picker;
mod state;
mod survey;
#[cfg(test)]
mod testing;
mod true_colours;
mod typing;
mod widgets;
mod workshop;
mod year;

use fyrox::{engine::GraphicsContext, event_loop::EventLoop};
use fyroxed_base::{Editor, StartupData};
use std::process::ExitCode;
use vineguard_game::{Game, level::FIRST_LEVEL};

const USAGE: &str = "usage: editor [LEVEL] [--print-state]
  LEVEL          a name from data/levels, or the path of a scene in the project
  --print-state  prints what the window shows as lines of JSON, for scripts";

fn main() -> ExitCode {
    let words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let (printing, arguments): (Vec<_>, Vec<_>) = words.partition(|word| word == "--print-state");
    levels::enter_workshop();
    let safe = keepsafe::Keepsafe::default();
    let last = safe.last_level().inspect(|level| safe.finish_saving(level.as_ref()));
    let wanted = match &arguments[..] {
        [] => &last.filter(|level| levels::find(level).is_ok()).unwrap_or(FIRST_LEVEL.to_owned()),
        [help] if help == "--help" || help == "-h" => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        [level] if !level.starts_with('-') => level,
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match open(wanted, !printing.is_empty()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("editor: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn open(wanted: &str, printing: bool) -> Result<(), String> {
    let scenes = vec![levels::find(wanted)?];
    let event_loop = EventLoop::new().map_err(|error| format!("no window could be opened: {error}"))?;
    let startup = StartupData { working_directory: Default::default(), scenes, named_objects: false };
    let mut editor = Editor::new_with_settings(Some(startup), settings::first_time());
    if let GraphicsContext::Uninitialized(window) = &mut editor.engine.graphics_context {
        // Smoothed edges do nothing for pixel art, and are slow without a graphics card.
        window.msaa_sample_count = None;
    }
    font::widen(&editor.engine.user_interfaces.first().default_font)?;
    settings::make_room_for_the_palette(&mut editor);
    sound_loader::install(&editor.engine.resource_manager);
    editor.add_game_plugin(Game);
    Game::teach_the_inspector(&editor.property_editors);
    editor.add_editor_plugin(workshop::Workshop::new(printing));
    editor.run(event_loop);
    Ok(())
}
