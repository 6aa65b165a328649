//! Joins the [`App`] to a real window: its events, pads, picture and loudspeakers. The [`MainLoop`] calls the turns.

#[cfg(not(target_arch = "wasm32"))]
mod awake;
mod finger;
mod fullscreen;
#[cfg(any(target_os = "linux", windows))]
mod key_caps;
mod main_loop;
pub(crate) mod opening;
mod pace;
mod pointer;

pub(crate) use main_loop::MainLoop;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use main_loop::Stopped;

use crate::app::App;
use crate::couch::Kind;
use crate::input::devices::{Gamepads, KeyPress, Signal};
use crate::memory;
use crate::show::{self, FlyThrough, Framing, OwnSounds, PixelPass, Speakers, Stage};
use crate::toolbox::Ink;
use crate::toolbox::geometry::point;
use crate::toolbox::words::words;
use fullscreen::FullscreenKeeper;
use fyrox::asset::manager::ResourceManager;
use fyrox::engine::GraphicsContext;
use fyrox::event::{Ime, KeyEvent, WindowEvent};
use fyrox::keyboard::{KeyCode, PhysicalKey};
use fyrox::scene::{Scene, graph::Graph};
use pointer::Pointer;
use std::cell::RefCell;
use std::rc::Rc;

const FAST_FORWARD: u32 = 8;
const RUMBLE_MS: u32 = 90;
const FINGER_CSS_PX: f32 = 32.0;

/// The parts of the engine that the window works with.
pub(crate) struct Parts<'a> {
    pub scene: &'a mut Scene,
    pub graphics: &'a mut GraphicsContext,
    pub resources: &'a ResourceManager,
    /// The engine's clock.
    pub seconds: f32,
}

pub(crate) struct Window {
    /// Ticks that fast-forward has added and that are still to be played.
    pub extra_ticks: u32,
    stage: Stage,
    fly_through: FlyThrough,
    speakers: Speakers,
    own_sounds: OwnSounds,
    gamepads: Gamepads,
    pass: Rc<RefCell<PixelPass>>,
    pointer: Pointer,
    pointer_shown: bool,
    fullscreen: FullscreenKeeper,
    #[cfg(not(target_arch = "wasm32"))]
    awake: awake::Awake,
    focused: bool,
    /// Minimised, or wholly covered.
    hidden: bool,
    has_ticked: bool,
    has_loaded: bool,
    /// A name or a code is being typed.
    is_typing: bool,
}

impl Window {
    pub(crate) fn new(scene: &mut Scene) -> Window {
        let stage = Stage::new(scene);
        stage.show_to_stock_pipeline(false, &mut scene.graph);
        Window {
            extra_ticks: 0,
            stage,
            fly_through: FlyThrough::default(),
            speakers: Speakers::new(),
            own_sounds: OwnSounds::default(),
            gamepads: Gamepads::new(),
            pass: Rc::default(),
            pointer: Pointer::default(),
            pointer_shown: true,
            fullscreen: FullscreenKeeper::default(),
            #[cfg(not(target_arch = "wasm32"))]
            awake: awake::Awake::default(),
            focused: cfg!(target_arch = "wasm32"),
            hidden: false,
            has_ticked: false,
            has_loaded: false,
            is_typing: false,
        }
    }

    pub(crate) fn opened(&mut self, app: &mut App, parts: Parts) {
        let GraphicsContext::Initialized(ready) = parts.graphics else { return };
        // A failure here only costs speed.
        let _ = show::idle_stock_pipeline(&mut ready.renderer);
        ready.renderer.set_backbuffer_clear_color(Ink::DARK.into());
        ready.renderer.add_render_pass(self.pass.clone());
        self.fullscreen.opened(app.couch.flags.fullscreen, &app.couch.store, &mut *app.couch.host, &ready.window);
        #[cfg(any(target_os = "linux", windows))]
        key_caps::teach(&mut app.couch.players.devices);
        // Opening the window is when the game needs most memory, so these wait until now.
        memory::give_back();
        crate::sprites::batches::install_art(&app.couch.loader.assets, parts.resources);
        self.speakers.assets = Some(app.couch.loader.assets.clone());
        self.speakers.load(parts.resources);
    }

    pub(crate) fn before_tick(&mut self, app: &mut App) {
        self.has_ticked = true;
        if self.extra_ticks > 0 {
            self.extra_ticks -= 1;
        } else {
            self.extra_ticks = if app.couch.session.fast_forward { FAST_FORWARD - 1 } else { 0 };
            match app.couch.host.pads() {
                Some(readings) => app.couch.players.devices.read_pads(readings),
                None => self.gamepads.pump(&mut app.couch.players.devices),
            }
        }
    }

    pub(crate) fn after_tick(&mut self, app: &mut App, parts: Parts) {
        self.stage.aim(app.couch.session.show.jolt(), &mut parts.scene.graph);
        self.fly_through.update(&self.stage, &mut parts.scene.graph);
        let in_play = matches!(app.couch.session.kind, Kind::Play | Kind::Replay) && app.screen().lets_scripts_play();
        #[cfg(not(target_arch = "wasm32"))]
        self.awake.set(in_play);
        let is_typing = app.screen().takes_typing();
        let couch = &mut app.couch;
        couch.host.set_in_play(in_play);
        couch.host.set_second_side_taken(couch.players.has_a_second_side());
        let (level, board) = (&couch.session.level, &couch.session.run.board);
        if couch.session.kind == Kind::Attract {
            self.own_sounds.stop();
        } else {
            self.own_sounds.play(level, board, &couch.mixer, couch.store.settings());
        }
        self.speakers.skips_dances = level.own_music().is_some();
        self.speakers.play(&mut couch.mixer, couch.store.settings());
        match self.speakers.take_device_news() {
            Some(true) => couch.notices.tell(words!("notice-sound-back")),
            Some(false) => couch.notices.tell(words!("notice-no-sound")),
            None => {}
        }
        for (seat, strength) in couch.players.rumbles.drain(..) {
            self.gamepads.rumble(&couch.players.devices, seat, strength, RUMBLE_MS);
        }
        if crate::signals::asked_to_stop() {
            couch.quit();
        }
        let GraphicsContext::Initialized(ready) = parts.graphics else { return };
        if std::mem::replace(&mut self.is_typing, is_typing) != is_typing {
            couch.host.set_typing(is_typing);
            // Only there does winit need this to join an accent key to its letter.
            ready.window.set_ime_allowed(is_typing && cfg!(target_os = "macos"));
        }
        self.fullscreen.tick(&mut couch.store, &mut *couch.host, &ready.window);
        if self.pointer_shown != (self.pointer.tick() || !self.fullscreen.is_on) {
            self.pointer_shown = !self.pointer_shown;
            ready.window.set_cursor_visible(self.pointer_shown);
        }
    }

    /// Gets the next frame ready, and tells whether it can differ from the last.
    pub(crate) fn paint(&mut self, app: &mut App, parts: Parts) -> bool {
        let GraphicsContext::Initialized(ready) = parts.graphics else { return false };
        let loading = parts.resources.state().count_pending_resources() > 0;
        if !self.has_loaded && !loading {
            self.has_loaded = true;
            memory::give_back();
        }
        // Not every system says so when it minimises a window, but each takes the focus away.
        if !self.focused && ready.window.is_minimized() == Some(true) || self.hidden {
            return false;
        }
        let mut pass = self.pass.borrow_mut();
        let framing =
            Framing { window: ready.renderer.get_frame_size(), whole_pixels: app.couch.settings().whole_pixels };
        let finger = FINGER_CSS_PX * ready.window.scale_factor() as f32;
        let finger_px = framing.game_pixel(point(0.0, finger)).y - framing.game_pixel(point(0.0, 0.0)).y;
        app.couch.least_row_px = if app.couch.players.devices.is_by_touch() { finger_px.ceil() } else { 0.0 };
        self.stage.present(app.paint(), &mut parts.scene.graph);
        pass.prepare(framing, &parts.scene.graph, parts.seconds) || self.fly_through.wanted
    }

    /// In a game that the editor started, F2 starts and ends a fly-through, which has the keys while it lasts.
    fn flies_with(&mut self, app: &App, key: &KeyEvent, graph: &mut Graph) -> bool {
        let pressed = key.state.is_pressed() && app.couch.flags.override_scene.is_some();
        if pressed && !key.repeat && key.physical_key == KeyCode::F2 {
            self.fly_through.wanted = !self.fly_through.wanted;
        }
        self.fly_through.steer(key, graph);
        pressed && self.fly_through.wanted
    }

    pub(crate) fn hear(&mut self, app: &mut App, parts: Parts, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput { event, .. } if self.flies_with(app, event, &mut parts.scene.graph) => {}
            // A window that gains the focus is told of keys that are already down, such as the Tab of Alt+Tab.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => hear_key(app, event),
            WindowEvent::Ime(Ime::Commit(text)) => app.signal(Signal::Typed(text.clone())),
            WindowEvent::Focused(true) => {
                (self.focused, self.hidden) = (true, false);
                app.gain_focus();
            }
            // A new window is told that it has no focus just before it gets it.
            WindowEvent::Focused(false) if std::mem::take(&mut self.focused) => app.lose_focus(),
            // One that opens over another window is told that it is hidden just before it is raised.
            WindowEvent::Occluded(true) if self.has_ticked => {
                self.hidden = true;
                app.lose_focus();
            }
            WindowEvent::Occluded(false) => self.hidden = false,
            #[cfg(not(target_arch = "wasm32"))]
            WindowEvent::DroppedFile(path) => app.drop_file(crate::host::Desktop::read(path)),
            WindowEvent::CloseRequested => app.couch.ask_to_quit(),
            _ => self.pointer.hear(app, event, self.pass.borrow().framing),
        }
    }
}

/// Tells the host how the game stands.
pub(crate) fn report(app: &mut App) {
    let snapshot = app.snapshot();
    app.couch.host.frame_drawn(snapshot);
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
    app.couch.players.devices.key(KeyPress { code, pressed, repeat: event.repeat, text });
}
