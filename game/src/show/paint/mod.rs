//! What is painted. Each file paints its part of a run with a [`Painter`], and [`Show`] puts them in order.

mod badges;
mod boars;
mod charms;
pub(crate) mod chutes;
mod costumes;
pub mod daylight;
mod den;
mod dogs;
pub(crate) mod effects;
mod fitting;
mod foxes;
mod fruit;
mod giants;
mod gleaners;
mod happenings;
pub(crate) mod hats;
mod hazards;
pub mod hud;
mod last_rush;
mod old_russet;
mod passes;
pub(crate) mod press;
mod ravens;
mod scenery;
mod swarms;
mod text;
mod upheavals;
pub mod villagers;
mod wells;

pub(crate) use text::Align;
pub use text::{Font, Style};

use crate::level::Level;
use crate::run::{Board, What};
use crate::sprites::{Painter, atlas};
use crate::storage::Settings;
use crate::toolbox::geometry::Area;
use costumes::Costumes;
use den::Den;
use effects::Effects;
use press::Slosh;
use villagers::Villagers;

/// What the picture remembers from tick to tick.
#[derive(Debug, Default)]
pub struct Show {
    pub(crate) effects: Effects,
    villagers: Villagers,
    slosh: Slosh,
    den: Den,
    upheavals: upheavals::Upheavals,
    costumes: Costumes,
    jar: press::Jar,
    night: bool,
    shake_ticks: u32,
    ticks: u32,
}

/// One frame, ready for the stage.
#[derive(Debug, Default)]
pub struct Frame {
    pub action: Painter,
    pub overlay: Painter,
    /// How many pixels the level is jolted upward.
    pub(crate) jolt: f32,
}

impl Show {
    pub fn of(level: &Level) -> Show {
        let upheavals = upheavals::Upheavals(level.layout.acts().cloned().collect());
        Show {
            upheavals,
            costumes: Costumes::of(level),
            jar: press::Jar::of(level),
            night: daylight::is_night(level),
            ..Show::default()
        }
    }

    /// Takes in a tick that the scripts have just played.
    pub fn note(&mut self, board: &Board, settings: &Settings) {
        self.ticks += 1;
        self.shake_ticks = self.shake_ticks.saturating_sub(1);
        self.effects.tick();
        self.effects.linger(&board.view, self.ticks);
        hazards::splash(&mut self.effects, board, self.ticks);
        self.villagers.tick(&board.view, &mut self.effects);
        self.slosh.tick();
        self.den.note(board);
        self.upheavals.raise_dust(&mut self.effects, board);
        for event in &board.events {
            self.effects.react(*event, &board.view, settings.flashes);
            let is_scare = matches!(event.what, What::Scared { .. });
            if !is_scare || villagers::scarer(*event, &board.view).is_some() {
                self.villagers.react(event.what);
            }
            self.slosh.react(event.what);
            let shake_ticks = match event.what {
                What::RoundWon | What::ActBegan | What::JarBurst => 41,
                What::LastRushBegan | What::Foiled { together: true } => 23,
                What::Routed { .. } => 11,
                What::Stroke { streak: 1.., .. } => 5,
                _ => 0,
            };
            self.shake_ticks = if settings.shake { self.shake_ticks.max(shake_ticks) } else { 0 };
        }
    }

    /// Holds the picture still while no ticks are played.
    pub(crate) fn settle(&mut self) {
        self.shake_ticks = 0;
    }

    /// A panel gives way to a thief that passes behind it. Call this once the HUD has been painted.
    pub(crate) fn paint_thieves_over_the_hud(&self, painter: &mut Painter, board: &Board) {
        let first = painter.quads.len();
        let panels: Vec<Area> = painter.plates.clone();
        painter.wearing(&self.costumes.boar, |painter| boars::paint(painter, &board.view));
        painter.wearing(&self.costumes.fox, |painter| foxes::paint(painter, board));
        painter.wearing(&self.costumes.raven, |painter| ravens::paint(painter, &board.view));
        painter.wearing(&self.costumes.swarm, |painter| swarms::paint(painter, &board.view));
        let thieves = painter.quads.split_off(first);
        painter.quads.extend(thieves.into_iter().filter(|quad| panels.iter().any(|panel| panel.overlaps(quad.to))));
    }

    pub fn jolt(&self) -> f32 {
        [0.0, 1.0, 1.0, 0.0, 2.0, 2.0][self.shake_ticks as usize % 6]
    }

    pub fn paint(&self, board: &Board, settings: &Settings) -> Frame {
        let view = &board.view;
        let time_of_day = last_rush::hour(view.round.light.unwrap_or(view.round.number), view);
        let mut action = Painter::new(daylight::hour(time_of_day, self.night), self.ticks);
        (action.hats, action.large_text) = (settings.hats, settings.large_text);
        let mut overlay = action.clone();
        let bold = if settings.high_contrast { "_bold" } else { "" };
        last_rush::paint(&mut action, view);
        self.den.paint(&mut action, board);
        old_russet::paint(&mut action, board);
        // A chute passes behind the jar, which is the meter.
        chutes::paint(&mut action, view);
        press::paint(&mut action, view, &self.slosh, self.jar);
        charms::paint_in_the_vineyard(&mut action, view);
        happenings::paint(&mut action, view);
        hazards::paint(&mut action, view);
        wells::paint(&mut action, view);
        // Effects go behind fruit, foxes and villagers, so that they never hide one.
        self.effects.paint(&mut action);
        press::paint_cues(&mut action, view, bold);
        fruit::paint(&mut action, view);
        giants::paint(&mut action, view);
        old_russet::paint_hook(&mut action, view);
        action.wearing(&self.costumes.gleaner, |action| gleaners::paint(action, view));
        action.wearing(&self.costumes.boar, |action| boars::paint(action, view));
        action.wearing(&self.costumes.dog, |action| dogs::paint(action, board));
        action.wearing(&self.costumes.fox, |action| foxes::paint(action, board));
        action.wearing(&self.costumes.player, |action| self.villagers.paint(action, board));
        action.wearing(&self.costumes.raven, |action| ravens::paint(action, view));
        action.wearing(&self.costumes.swarm, |action| swarms::paint(action, view));
        passes::paint(&mut action, view);

        fruit::paint_cues(&mut overlay, view, bold);
        foxes::paint_cues(&mut overlay, view, bold);
        ravens::paint_cues(&mut overlay, view, bold);
        press::paint_nudge(&mut overlay, view);
        wells::paint_cues(&mut overlay, view);
        chutes::paint_cues(&mut overlay, view, bold);
        giants::paint_cues(&mut overlay, view);
        gleaners::paint_cues(&mut overlay, view);
        boars::paint_cues(&mut overlay, view, bold);
        old_russet::paint_cues(&mut overlay, view, bold);
        swarms::paint_cues(&mut overlay, view);
        passes::paint_cues(&mut overlay, view, bold);
        happenings::paint_cues(&mut overlay, view, bold);
        badges::paint_badges(&mut overlay, board);
        // The level's own pictures go by this, and a night sky needs the true phase.
        action.hour = time_of_day;
        Frame { action, overlay, jolt: self.jolt() }
    }
}
