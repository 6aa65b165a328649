//! The picture and the sound. They read the scripts' state and events, and never change them.
//!
//! `villagers`, `foxes`, `ravens`, `hazards`, `fruit`, `press`, `effects` and `hud` each paint their part with a [`Painter`].
//! The [`Stage`] hands the result to the engine, where the level's own [`Picture`] nodes join it.

pub mod atlas;
mod badges;
mod batches;
mod canvas;
mod changes;
pub(crate) mod daylight;
pub mod effects;
mod fly_through;
mod foxes;
mod fruit;
mod gif_maker;
mod hazards;
pub mod hud;
#[cfg(target_os = "linux")]
mod llvmpipe;
pub mod moments;
mod painter;
mod picture;
mod pixel_pass;
pub(crate) mod press;
mod raster;
mod ravens;
mod scenery;
pub mod sound;
mod speakers;
mod stage;
mod stock_pipeline;
mod text;
mod tiles;
pub mod villagers;

pub use batches::{install_art, is_painted};
pub use canvas::Canvas;
pub use fly_through::FlyThrough;
pub use gif_maker::GifMaker;
pub use painter::{Ink, Painter, Quad};
pub use picture::{Layer, Picture};
pub use pixel_pass::{Framing, PixelPass, draw_pass};
pub use speakers::Speakers;
pub use stage::Stage;
pub use stock_pipeline::{idle_quality, idle_stock_pipeline, restore_stock_pipeline};
pub use text::{Align, Font, Style};

use crate::level::Level;
use crate::run::{Board, What};
use crate::storage::Settings;
use effects::Effects;
use press::Slosh;
use villagers::Villagers;

/// What the picture remembers from tick to tick.
#[derive(Debug, Default)]
pub struct Show {
    pub effects: Effects,
    villagers: Villagers,
    slosh: Slosh,
    night: bool,
    shake_ticks: u32,
    ticks: u32,
}

/// One frame, ready for the [`Stage`].
#[derive(Debug, Default)]
pub struct Frame {
    pub action: Painter,
    pub overlay: Painter,
    /// How many pixels the level is jolted upward.
    pub jolt: f32,
}

impl Show {
    pub fn of(level: &Level) -> Show {
        Show { night: daylight::is_night(level), ..Show::default() }
    }

    /// Takes in a tick that the scripts have just played.
    pub fn note(&mut self, board: &Board, settings: &Settings) {
        self.ticks += 1;
        self.shake_ticks = self.shake_ticks.saturating_sub(1);
        self.effects.tick();
        self.effects.linger(&board.view, self.ticks);
        hazards::splash(&mut self.effects, board, self.ticks);
        self.villagers.tick();
        self.slosh.tick();
        for event in &board.events {
            self.effects.react(*event, &board.view, settings.flashes);
            let is_scare = matches!(event.what, What::FoxScared { .. } | What::RavenScared { .. });
            if !is_scare || villagers::scarer(*event, &board.view).is_some() {
                self.villagers.react(event.what);
            }
            self.slosh.react(event.what);
            if matches!(event.what, What::Stroke { streak: 1.., .. }) && settings.shake {
                self.shake_ticks = 5;
            }
        }
    }

    /// Holds the picture still while no ticks are played.
    pub fn settle(&mut self) {
        self.shake_ticks = 0;
    }

    pub fn jolt(&self) -> f32 {
        [0.0, 1.0, 1.0, 0.0, 2.0, 2.0][self.shake_ticks as usize]
    }

    pub fn paint(&self, board: &Board, settings: &Settings) -> Frame {
        let view = &board.view;
        let mut action = Painter::new(daylight::hour(view.round.number, self.night), self.ticks);
        let mut overlay = action.clone();
        let bold = if settings.high_contrast { "_bold" } else { "" };
        press::paint(&mut action, view, &self.slosh);
        hazards::paint(&mut action, view);
        // Effects go behind fruit, foxes and villagers, so that they never hide one.
        self.effects.paint(&mut action);
        press::paint_cues(&mut action, view, bold);
        fruit::paint(&mut action, view);
        foxes::paint(&mut action, board);
        self.villagers.paint(&mut action, board);
        ravens::paint(&mut action, view);

        fruit::paint_cues(&mut overlay, view, bold);
        foxes::paint_cues(&mut overlay, view, bold);
        ravens::paint_cues(&mut overlay, view, bold);
        badges::paint_badges(&mut overlay, board);
        // The level's own pictures go by this, and a night sky needs the true phase.
        action.hour = view.round.number;
        Frame { action, overlay, jolt: self.jolt() }
    }
}
