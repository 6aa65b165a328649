//! Joins the [`App`] to a real window: its events, pads, picture and loudspeakers.

use crate::app::{App, Kind};
use crate::input::devices::{Gamepads, KeyPress, MenuKey, Signal};
use crate::memory;
use crate::show::{self, FlyThrough, Framing, Ink, OwnSounds, PixelPass, Speakers, Stage};
use crate::toolbox::TICK;
use crate::toolbox::geometry::{Point, point};
use fyrox::core::pool::Handle;
use fyrox::engine::GraphicsContext;
use fyrox::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use fyrox::keyboard::{KeyCode, PhysicalKey};
use fyrox::plugin::PluginContext;
use fyrox::scene::Scene;
use fyrox::window::Fullscreen;
use std::cell::RefCell;
use std::rc::Rc;

/// After a hitch the game catches up by at most this many ticks, and lets the rest of the time go.
const MOST_LATE_TICKS: f32 = 10.0;
const FAST_FORWARD: u32 = 8;
/// A window that appears under a resting mouse is told a few times that it moved. A hand makes many more.
const FALSE_MOVES: u32 = 4;
const RUMBLE_MS: u32 = 90;

#[derive(Debug)]
pub struct Window {
    pub scene: Handle<Scene>,
    pub stage: Stage,
    fly_through: FlyThrough,
    speakers: Speakers,
    own_sounds: OwnSounds,
    gamepads: Gamepads,
    pass: Rc<RefCell<PixelPass>>,
    pointer: Point,
    pointer_moves: u32,
    focused: bool,
    has_ticked: bool,
    has_loaded: bool,
    /// The fullscreen option as it was last acted on.
    fullscreen: bool,
    /// Ticks that fast-forward has added and that are still to be played.
    extra_ticks: u32,
}

impl Window {
    pub fn new(scene: Handle<Scene>, stage: Stage, speakers: Speakers, fullscreen: bool) -> Window {
        let (gamepads, pass, pointer) = (Gamepads::new(), Rc::default(), Point::default());
        Window {
            scene,
            stage,
            fly_through: FlyThrough::default(),
            speakers,
            own_sounds: OwnSounds::default(),
            gamepads,
            pass,
            pointer,
            pointer_moves: 0,
            focused: cfg!(target_arch = "wasm32"),
            has_ticked: false,
            has_loaded: false,
            fullscreen,
            extra_ticks: 0,
        }
    }

    pub fn opened(&mut self, app: &mut App, context: &mut PluginContext) {
        let GraphicsContext::Initialized(ready) = context.graphics_context else { return };
        // A failure here only costs speed.
        let _ = show::idle_stock_pipeline(&mut ready.renderer);
        ready.renderer.set_backbuffer_clear_color(Ink::DARK.into());
        ready.renderer.add_render_pass(self.pass.clone());
        if self.fullscreen || app.couch.flags.fullscreen {
            set_fullscreen(app, context.graphics_context, true);
        }
        // Opening the window is when the game needs most memory, so these wait until now.
        memory::give_back();
        show::install_art(context.resource_manager);
        self.speakers.load(context.resource_manager);
    }

    pub fn before_scripts(&mut self, app: &mut App, context: &mut PluginContext) {
        self.has_ticked = true;
        if self.extra_ticks > 0 {
            self.extra_ticks -= 1;
        } else {
            self.extra_ticks = if app.couch.fast_forward { FAST_FORWARD - 1 } else { 0 };
            *context.lag = context.lag.min(MOST_LATE_TICKS * TICK) + self.extra_ticks as f32 * TICK;
            match app.couch.host.pads() {
                Some(readings) => app.couch.devices.read_pads(readings),
                None => self.gamepads.pump(&mut app.couch.devices),
            }
        }
        let scene = &mut context.scenes[self.scene];
        app.before_scripts(scene);
        self.stage.aim(app.couch.show.jolt(), &mut scene.graph);
        self.fly_through.update(&self.stage, &mut scene.graph);
    }

    pub fn after_scripts(&mut self, app: &mut App, context: &mut PluginContext) {
        let scene = &mut context.scenes[self.scene];
        app.after_scripts(scene);
        let couch = &mut app.couch;
        let (level, run) = (&couch.session.level, couch.session.run.board.root);
        if couch.session.kind != Kind::Attract {
            self.own_sounds.play(level, run, &couch.mixer, couch.store.settings(), &mut scene.graph);
        }
        self.speakers.skips_dances = level.own_music().is_some();
        self.speakers.play(&mut couch.mixer, couch.store.settings(), &mut scene.graph);
        for (seat, strength) in couch.rumbles.drain(..) {
            self.gamepads.rumble(&couch.devices, seat, strength, RUMBLE_MS);
        }
        if crate::signals::asked_to_stop() {
            couch.quit();
        }
        if couch.quitting {
            context.loop_controller.exit();
        }
        if self.fullscreen != couch.settings().fullscreen {
            self.fullscreen = !self.fullscreen;
            set_fullscreen(app, context.graphics_context, self.fullscreen);
        }
    }

    pub fn draw(&mut self, app: &mut App, context: &mut PluginContext) {
        let GraphicsContext::Initialized(ready) = context.graphics_context else { return };
        if !self.has_loaded && context.resource_manager.state().count_pending_resources() == 0 {
            self.has_loaded = true;
            memory::give_back();
        }
        let whole_pixels = app.couch.settings().whole_pixels;
        self.pass.borrow_mut().framing = Framing { window: ready.renderer.get_frame_size(), whole_pixels };
        self.stage.present(app.paint(), &mut context.scenes[self.scene].graph);
        let snapshot = app.snapshot();
        app.couch.host.frame_drawn(snapshot);
    }

    /// In a game that the editor started, F2 starts and ends a fly-through, which has the keys while it lasts.
    fn flies_with(&mut self, app: &App, key: &KeyEvent) -> bool {
        let pressed = key.state.is_pressed() && app.couch.flags.override_scene.is_some();
        if pressed && !key.repeat && key.physical_key == KeyCode::F2 {
            self.fly_through.wanted = !self.fly_through.wanted;
        }
        pressed && self.fly_through.wanted
    }

    pub fn hear(&mut self, app: &mut App, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput { event, .. } if self.flies_with(app, event) => {}
            // A window that gains the focus is told of keys that are already down, such as the Tab of Alt+Tab.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => hear_key(app, event),
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = self.pass.borrow().framing.game_pixel(point(position.x as f32, position.y as f32));
                self.pointer_moves = self.pointer_moves.saturating_add(1);
                if self.pointer_moves > FALSE_MOVES {
                    app.point_at(self.pointer, false);
                }
            }
            WindowEvent::CursorEntered { .. } => self.pointer_moves = 0,
            WindowEvent::MouseInput { state, button, .. } if state.is_pressed() => match button {
                MouseButton::Left => app.point_at(self.pointer, true),
                _ => app.signal(Signal::Menu { key: MenuKey::Back, seat: None }),
            },
            WindowEvent::MouseInput { button: MouseButton::Left, .. } => app.let_go(),
            WindowEvent::MouseWheel { delta, .. } => {
                let up = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => f64::from(*lines),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / 40.0,
                };
                if up.abs() >= 0.5 {
                    app.scroll(if up > 0.0 { -1 } else { 1 });
                }
            }
            WindowEvent::Focused(true) => {
                self.focused = true;
                app.gain_focus();
            }
            // A new window is told that it has no focus just before it gets it.
            WindowEvent::Focused(false) if std::mem::take(&mut self.focused) => app.lose_focus(),
            // One that opens over another window is told that it is hidden just before it is raised.
            WindowEvent::Occluded(true) if self.has_ticked => app.lose_focus(),
            #[cfg(not(target_arch = "wasm32"))]
            WindowEvent::DroppedFile(path) => app.couch.dropped.push(crate::host::Desktop::read(path)),
            WindowEvent::CloseRequested => app.couch.quit(),
            _ => {}
        }
    }
}

fn hear_key(app: &mut App, event: &KeyEvent) {
    let PhysicalKey::Code(code) = event.physical_key else { return };
    let pressed = event.state.is_pressed();
    // A browser has its own F11.
    if code == KeyCode::F11 && pressed && !event.repeat && cfg!(not(target_arch = "wasm32")) {
        app.couch.change_settings(|settings| settings.fullscreen = !settings.fullscreen);
    }
    // winit names its keys as the W3C does.
    let (code, text) = (format!("{code:?}"), event.text.as_ref().map(ToString::to_string));
    app.couch.devices.key(KeyPress { code, pressed, repeat: event.repeat, text });
}

fn set_fullscreen(app: &mut App, graphics: &mut GraphicsContext, on: bool) {
    if let (false, GraphicsContext::Initialized(ready)) = (app.couch.host.set_fullscreen(on), graphics) {
        ready.window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
    }
}
