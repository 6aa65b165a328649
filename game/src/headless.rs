//! Steps the real scene and its real scripts with no window. Tests, bots and replays all use this.

use crate::Game;
use crate::assets::Assets;
use crate::input::replay::{Playback, Replay};
use crate::level::{Level, Loader};
use crate::run::{Run, Setup, View, Wall};
use crate::toolbox::TICK;
use crate::toolbox::controls::TickInput;
use crate::toolbox::words::Words;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::{log::Log, pool::Handle, task::TaskPool};
use fyrox::engine::{ApplicationLoopController, Engine, EngineInitParams, GraphicsContextParams, SerializationContext};
use fyrox::scene::{Scene, node::constructor::NodeConstructorContainer};
use std::cell::Cell;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

/// An engine that has the game's plugin and reads from `assets`.
pub(crate) fn engine(assets: &Assets, graphics: GraphicsContextParams) -> Result<Engine, Words> {
    // Standard output belongs to our commands.
    Log::enable_writing_to_stdout(std::env::var_os("VINEGUARD_LOG").is_some());
    let task_pool = Arc::new(TaskPool::new());
    let mut engine = Engine::new(EngineInitParams {
        graphics_context_params: graphics,
        serialization_context: Arc::new(kinds_of_node()),
        // The game paints its own menus.
        widget_constructors: Default::default(),
        dyn_type_constructors: Default::default(),
        resource_manager: ResourceManager::new(Arc::new(assets.clone()), task_pool.clone()),
        task_pool,
    })
    .map_err(|error| format!("the engine could not start: {error}"))?;
    engine.add_plugin(Game);
    engine.add_plugin(Wall::default());
    Ok(engine)
}

/// The program is spared the code of every kind that no level may have, such as terrain and ragdolls.
fn kinds_of_node() -> SerializationContext {
    let node_constructors = NodeConstructorContainer::default();
    crate::level_check::register_usable_kinds(&node_constructors);
    SerializationContext { node_constructors, script_constructors: Default::default() }
}

/// The engine's own part of a tick. The run lends its board to the scripts for that long.
pub(crate) fn run_scripts(engine: &mut Engine, run: &mut Run) {
    let mut swap_boards = |engine: &mut Engine| {
        let wall = engine.plugins_mut().iter_mut().find_map(|plugin| plugin.cast_mut::<Wall>());
        std::mem::swap(&mut wall.expect("`engine` adds the wall").board, &mut run.board);
    };
    swap_boards(engine);
    update(engine);
    swap_boards(engine);
}

pub fn update(engine: &mut Engine) {
    let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
    engine.update(TICK, controller, &mut 0.0, Default::default());
}

/// Waits for loading to finish. Fyrox calls `block_on` while it loads, and one of those cannot be inside another.
pub fn wait<T>(loading: impl Future<Output = T>) -> T {
    let mut loading = std::pin::pin!(loading);
    loop {
        match loading.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(loaded) => return loaded,
            Poll::Pending => std::thread::sleep(std::time::Duration::from_micros(200)),
        }
    }
}

pub struct Headless {
    pub engine: Engine,
    pub scene: Handle<Scene>,
    pub loader: Loader,
    run: Option<Run>,
}

impl Headless {
    pub fn new(assets: Assets) -> Result<Headless, Words> {
        wait(Headless::prepare(assets, GraphicsContextParams::default()))
    }

    /// `graphics` is for a window that may be opened later.
    pub async fn prepare(assets: Assets, graphics: GraphicsContextParams) -> Result<Headless, Words> {
        let mut engine = engine(&assets, graphics)?;
        let loader = Loader::prepare(&engine, assets).await?;
        let scene = engine.scenes.add(Scene::new());
        engine.register_scripted_scene(scene);
        Ok(Headless { engine, scene, loader, run: None })
    }

    /// Begins a run, in place of the last one.
    pub fn start(&mut self, level: &Level, setup: Setup) {
        let scene = &mut self.engine.scenes[self.scene];
        if let Some(last) = &self.run {
            last.clear_away(scene);
        }
        self.run = Some(Run::start(level, setup, scene));
    }

    /// One tick. A script's error is an error here.
    pub fn step(&mut self, input: TickInput) -> Result<(), Words> {
        let run = self.run.as_mut().ok_or("no run has been started")?;
        run.begin_tick(input);
        run_scripts(&mut self.engine, run);
        run.end_tick(&mut self.engine.scenes[self.scene].graph)
    }

    /// One tick of a recording, or false once it has ended. It fails if the run differs.
    pub fn step_as_recorded(&mut self, playback: &mut Playback) -> Result<bool, Words> {
        let run = self.run.as_mut().ok_or("no run has been started")?;
        if !playback.next_tick(run) {
            return Ok(false);
        }
        run_scripts(&mut self.engine, run);
        run.end_tick(&mut self.engine.scenes[self.scene].graph)?;
        playback.check(run).map(|()| true)
    }

    /// Plays a recording to its end, and fails as soon as the run differs from it.
    pub fn play_again(&mut self, replay: Replay, level: &Level) -> Result<(), Words> {
        self.start(level, replay.setup.clone());
        let mut playback = Playback::new(replay);
        playback.check(self.run())?;
        while self.step_as_recorded(&mut playback)? {}
        Ok(())
    }

    /// # Panics
    /// If no run has been started.
    pub fn run(&self) -> &Run {
        self.run.as_ref().expect("call `start` first")
    }

    pub fn view(&self) -> &View {
        &self.run().board.view
    }
}
