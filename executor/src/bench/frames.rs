//! What a frame costs: as the game draws it, as Fyrox's stock pipeline draws the same scene, and with no scene.

use super::{Bout, median, rounded};
use fyrox::application::ApplicationHandler;
use fyrox::dpi::PhysicalSize;
use fyrox::engine::GraphicsContextParams;
use fyrox::event::WindowEvent;
use fyrox::event_loop::{ActiveEventLoop, EventLoop};
use fyrox::resource::texture::TextureResource;
use fyrox::window::{Window, WindowId};
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;
use vineguard_game::assets::Assets;
use vineguard_game::headless::{self, Headless};
use vineguard_game::level::FIRST_LEVEL;
use vineguard_game::run::{Mode, Setup};
use vineguard_game::show::{Framing, PixelPass, Show, Stage, hud, idle_stock_pipeline, restore_stock_pipeline};
use vineguard_game::sprites::batches::install_art;
use vineguard_game::storage::Settings;

pub const SIZE: (u32, u32) = (1280, 720);
/// The three ways take turns, so that whatever else the computer is doing slows them alike.
const TURNS: usize = 7;
const FRAMES_A_TURN: usize = 15;
/// A stock frame can take half a second.
const STOCK_FRAMES_A_TURN: usize = 1;

/// Its stream floods, and its vines float off.
const BUSY_LEVEL: &str = "mill_stream";

/// Milliseconds.
#[derive(Clone, Copy, Serialize)]
pub struct FrameTimes {
    pub game: f64,
    /// The 99th percentile, over a change of act and the last rush.
    pub game_slowest: f64,
    pub stock_pipeline: f64,
    pub empty: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Game,
    Stock,
    Empty,
}

pub fn connect() -> Option<EventLoop<()>> {
    EventLoop::new().ok()
}

pub fn measure(display: EventLoop<()>, assets: &Assets) -> Result<FrameTimes, String> {
    let mut job = Job { assets, studio: None, outcome: Err("the window never opened".to_owned()) };
    display.run_app(&mut job).map_err(|error| format!("the display failed: {error}"))?;
    job.outcome
}

/// A window can only be opened from inside the event loop.
struct Job<'a> {
    assets: &'a Assets,
    /// Kept until the loop has ended. Closing the window inside it is an X error under a window manager.
    studio: Option<Studio>,
    outcome: Result<FrameTimes, String>,
}

impl ApplicationHandler for Job<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.outcome = Studio::open(events, self.assets).and_then(|studio| self.studio.insert(studio).measure());
        events.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

struct Studio {
    bout: Bout,
    show: Show,
    stage: Stage,
    settings: Settings,
    pixel_pass: Rc<RefCell<PixelPass>>,
    /// What the stage set up for the pixel pass. The stock pipeline goes without.
    tiny_target: Option<TextureResource>,
}

impl Studio {
    fn open(events: &ActiveEventLoop, assets: &Assets) -> Result<Studio, String> {
        let window = Window::default_attributes().with_title("Vineguard benchmark").with_resizable(false);
        let window_attributes = window.with_inner_size(PhysicalSize::new(SIZE.0, SIZE.1));
        let graphics = GraphicsContextParams { window_attributes, vsync: false, ..Default::default() };
        let mut game = headless::wait(Headless::prepare(assets.clone(), graphics))?;
        let engine = &mut game.engine;
        install_art(assets, &engine.resource_manager);
        engine.initialize_graphics_context(events).map_err(|error| format!("the window could not open: {error}"))?;
        engine.set_frame_size(SIZE).map_err(|error| error.to_string())?;
        // A frame drawn before the art has loaded would be empty, and flatteringly quick.
        let loading = engine.resource_manager.state().get_wait_context();
        while !loading.is_all_loaded() {
            std::thread::yield_now();
        }
        let stage = Stage::new(&mut engine.scenes[game.scene]);
        let tiny_target = engine.scenes[game.scene].rendering_options.render_target.clone();
        let level = game.loader.level(FIRST_LEVEL)?;
        let bout = Bout::new(game, &level)?;
        let pixel_pass = Rc::new(RefCell::new(PixelPass::default()));
        pixel_pass.borrow_mut().framing = Framing { window: SIZE, whole_pixels: true };
        Ok(Studio { bout, show: Show::default(), stage, settings: Settings::default(), pixel_pass, tiny_target })
    }

    fn measure(&mut self) -> Result<FrameTimes, String> {
        let mut samples: [Vec<f64>; 3] = Default::default();
        for _ in 0..TURNS {
            for (way, times) in [Way::Game, Way::Stock, Way::Empty].into_iter().zip(&mut samples) {
                self.switch_to(way)?;
                // The first frame after a switch builds buffers and shaders.
                self.time_a_frame(way)?;
                for _ in 0..if way == Way::Stock { STOCK_FRAMES_A_TURN } else { FRAMES_A_TURN } {
                    times.push(self.time_a_frame(way)?);
                }
            }
        }
        let [game, stock_pipeline, empty] = samples.map(median);
        Ok(FrameTimes { game, game_slowest: self.slowest()?, stock_pipeline, empty })
    }

    /// Plays a level of the Year, and draws its busiest stretches.
    fn slowest(&mut self) -> Result<f64, String> {
        self.switch_to(Way::Game)?;
        let level = self.bout.game.loader.level(BUSY_LEVEL)?;
        self.bout.start(&level, Setup { mode: Mode::Year, cannot_lose: true, ..Setup::default() });
        self.show = Show::of(&level);
        let (mut times, mut was_busy) = (Vec::new(), false);
        while !self.bout.game.run().is_over() {
            let round = &self.bout.game.view().round;
            let is_busy = round.change.is_some() || round.is_last_rush;
            if is_busy {
                let time = self.time_a_frame(Way::Game)?;
                // The first after a gap has nothing to build on, which never happens in play.
                times.extend(was_busy.then_some(time));
            } else {
                self.tick()?;
            }
            was_busy = is_busy;
        }
        times.sort_by(f64::total_cmp);
        times.get(times.len() * 99 / 100).map(|time| rounded(*time)).ok_or(format!("{BUSY_LEVEL} has no last rush"))
    }

    fn tick(&mut self) -> Result<(), String> {
        let Headless { engine, scene, .. } = &mut self.bout.game;
        self.stage.aim(self.show.jolt(), &mut engine.scenes[*scene].graph);
        self.bout.tick()?;
        self.show.note(&self.bout.game.run().board, &self.settings);
        Ok(())
    }

    fn switch_to(&mut self, way: Way) -> Result<(), String> {
        let Headless { engine, scene, .. } = &mut self.bout.game;
        let (scene, renderer) =
            (&mut engine.scenes[*scene], &mut engine.graphics_context.as_initialized_mut().renderer);
        *scene.enabled = way != Way::Empty;
        scene.rendering_options.render_target = self.tiny_target.clone().filter(|_| way == Way::Game);
        self.stage.show_to_stock_pipeline(way == Way::Stock, &mut scene.graph);
        renderer.clear_render_passes();
        if way == Way::Game {
            renderer.add_render_pass(self.pixel_pass.clone());
        }
        let switched = if way == Way::Stock { restore_stock_pipeline(renderer) } else { idle_stock_pipeline(renderer) };
        switched.map_err(|error| error.to_string())
    }

    fn time_a_frame(&mut self, way: Way) -> Result<f64, String> {
        if way != Way::Empty {
            self.tick()?;
        }
        let game = &mut self.bout.game;
        let started = Instant::now();
        if way != Way::Empty {
            let mut frame = self.show.paint(&game.run().board, &self.settings);
            hud::paint(&mut frame.overlay, game.run(), &self.settings);
            self.stage.present(frame, &mut game.engine.scenes[game.scene].graph);
        }
        game.engine.render().map_err(|error| format!("drawing failed: {error}"))?;
        // OpenGL only queues its work. Without this wait, the drawing itself would go untimed.
        game.engine.graphics_context.as_initialized_ref().renderer.graphics_server().finish();
        Ok(started.elapsed().as_secs_f64() * 1000.0)
    }
}
