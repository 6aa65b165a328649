//! The game's own event loop. Fyrox's `Executor` draws on every turn, never rests, and panics if it cannot draw.

use super::{Parts, Window, opening, pace::Pace, report};
use crate::app::App;
use crate::cabinet::Cabinet;
use crate::headless::Headless;
use fyrox::application::ApplicationHandler;
use fyrox::core::instant::Instant;
use fyrox::engine::GraphicsContext;
use fyrox::event::{DeviceEvent, DeviceId, TouchPhase, WindowEvent};
use fyrox::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use fyrox::window::WindowId;

const IN_A_BROWSER: bool = cfg!(target_arch = "wasm32");

/// Why the loop ended early.
#[derive(Debug)]
pub(crate) enum Stopped {
    /// Nothing has been played, so another way of opening can be tried.
    NeverOpened(String),
    Broke(String),
}

pub(crate) struct MainLoop {
    game: Cabinet,
    window: Window,
    pace: Pace,
    started: Instant,
    /// The window does not show the picture as it now is.
    stale: bool,
    stopped: Option<Stopped>,
}

impl MainLoop {
    pub(crate) fn new(game: Cabinet, window: Window) -> MainLoop {
        MainLoop { game, window, pace: Pace::default(), started: Instant::now(), stale: true, stopped: None }
    }

    /// Plays until the window is closed.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn run(mut self, events: EventLoop<()>) -> Result<(), Stopped> {
        let ended = events.run_app(&mut self);
        self.game.app.couch.quit();
        self.stopped.map_or(ended.map_err(|error| Stopped::Broke(format!("the display failed: {error}"))), Err)
    }

    /// Returns at once, and plays for as long as the page is open.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn run(self, events: EventLoop<()>) {
        fyrox::platform::web::EventLoopExtWebSys::spawn_app(events, self);
    }

    fn with_window<T>(&mut self, work: impl FnOnce(&mut Window, &mut App, Parts) -> T) -> T {
        let Headless { engine, scene, .. } = &mut self.game.headless;
        let (seconds, scene) = (engine.elapsed_time(), &mut engine.scenes[*scene]);
        let parts =
            Parts { scene, graphics: &mut engine.graphics_context, resources: &engine.resource_manager, seconds };
        work(&mut self.window, &mut self.game.app, parts)
    }

    fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            loop {
                self.window.before_tick(&mut self.game.app);
                self.game.tick();
                self.with_window(Window::after_tick);
                if self.window.extra_ticks == 0 {
                    break;
                }
            }
        }
        if ticks > 0 || self.stale {
            self.stale |= self.with_window(Window::paint);
        }
    }

    fn draw(&mut self, events: &ActiveEventLoop) {
        self.stale = false;
        if let Err(error) = self.game.headless.engine.render() {
            self.stop(Stopped::Broke(format!("the picture could not be drawn: {error}")), events);
        }
    }

    fn ask_to_draw(&self) {
        if let GraphicsContext::Initialized(ready) = &self.game.headless.engine.graphics_context {
            ready.window.request_redraw();
        }
    }

    fn stop(&mut self, why: Stopped, events: &ActiveEventLoop) {
        let (Stopped::NeverOpened(cause) | Stopped::Broke(cause)) = &why;
        self.game.app.couch.host.cannot_draw(cause);
        self.stopped = Some(why);
        events.exit();
    }
}

fn may_pick(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => event.state.is_pressed() && !event.repeat,
        WindowEvent::MouseInput { state, .. } => state.is_pressed(),
        WindowEvent::Touch(touch) => touch.phase == TouchPhase::Ended,
        _ => false,
    }
}

impl ApplicationHandler for MainLoop {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        match opening::open(&mut self.game.headless.engine, events) {
            Ok(()) => self.with_window(Window::opened),
            Err(cause) => self.stop(Stopped::NeverOpened(cause), events),
        }
        self.ask_to_draw();
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            _ if events.exiting() => {}
            WindowEvent::RedrawRequested if IN_A_BROWSER => {
                // The page takes its cover off at the first frame, and there is no picture before a tick.
                let ticks = self.pace.frame(self.started.elapsed()).max(u32::from(!self.window.has_ticked));
                self.play(ticks);
                if self.stale {
                    self.draw(events);
                }
                report(&mut self.game.app);
                self.ask_to_draw();
            }
            WindowEvent::RedrawRequested => {
                self.draw(events);
                self.pace.drew(self.started.elapsed());
            }
            WindowEvent::Resized(size) => {
                self.stale = true;
                if let Err(cause) = opening::resize(&mut self.game.headless.engine, size) {
                    self.stop(Stopped::Broke(cause), events);
                }
            }
            _ => {
                self.with_window(|window, app, parts| window.hear(app, parts, &event));
                // A browser lets a row copy, paste or pick a file only inside the press, so a menu does not wait for the frame.
                if IN_A_BROWSER && self.game.app.screen().is_a_menu() && may_pick(&event) {
                    self.play(1);
                }
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta } = event {
            self.window.fly_through.turn(delta, &mut self.game.headless.engine.scenes[self.game.headless.scene].graph);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if IN_A_BROWSER || events.exiting() {
            return;
        }
        let ticks = self.pace.woke(self.started.elapsed());
        if ticks > 0 {
            self.play(ticks);
            report(&mut self.game.app);
            if self.stale && !self.window.hidden {
                self.ask_to_draw();
            }
        }
        if self.game.app.couch.quitting {
            events.exit();
        }
        events.set_control_flow(ControlFlow::wait_duration(self.pace.alarm().saturating_sub(self.started.elapsed())));
    }

    /// This is all the warning that a browser gives as its tab closes.
    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.game.app.couch.quit();
    }

    /// And this all that macOS gives of Cmd+Q.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.game.app.couch.quit();
    }
}
