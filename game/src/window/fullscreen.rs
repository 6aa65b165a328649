//! Keeps the fullscreen option and the real window in step, whichever of them changes.

use crate::host::Host;
use crate::storage::Store;
use fyrox::window::{Fullscreen, Window};

/// Asking the display takes a moment, so it is not done in every tick.
const LOOK_EVERY_TICKS: u32 = 15;
/// How long a desktop is given to do as it was asked.
const PATIENCE_TICKS: u32 = 120;

#[derive(Debug, Default)]
pub(crate) struct FullscreenKeeper {
    /// The option as it was last acted on.
    wanted: bool,
    /// How the window was when last seen, or is about to be.
    pub is_on: bool,
    next_look_ticks: u32,
}

impl FullscreenKeeper {
    pub(crate) fn opened(&mut self, flagged: bool, store: &Store, host: &mut dyn Host, window: &Window) {
        self.wanted = store.settings().fullscreen;
        if self.wanted || flagged {
            ask_for(true, host, window);
        }
    }

    pub(crate) fn tick(&mut self, store: &mut Store, host: &mut dyn Host, window: &Window) {
        let looks = self.next_look_ticks == 0;
        self.next_look_ticks = if looks { LOOK_EVERY_TICKS } else { self.next_look_ticks - 1 };
        let real = host.is_fullscreen().or_else(|| looks.then(|| fills_the_screen(window)));
        if let Some(real) = real.filter(|real| *real != self.is_on) {
            self.is_on = real;
            store.change_settings(|settings| settings.fullscreen = real);
        }
        if self.wanted != store.settings().fullscreen {
            self.wanted = !self.wanted;
            ask_for(self.wanted, host, window);
            // Or a change that is undone between two looks would go unseen.
            if host.is_fullscreen().is_none() {
                (self.is_on, self.next_look_ticks) = (self.wanted, PATIENCE_TICKS);
            }
        }
        // A browser may refuse, or wait for the next press. Until it acts, the option shows what is so.
        if let Some(real) = host.is_fullscreen().filter(|real| *real != self.wanted) {
            self.wanted = real;
            store.change_settings(|settings| settings.fullscreen = real);
        }
    }
}

fn ask_for(on: bool, host: &mut dyn Host, window: &Window) {
    if !host.set_fullscreen(on) {
        window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
    }
}

fn fills_the_screen(window: &Window) -> bool {
    // Under X11, winit knows only what it asked for itself.
    #[cfg(target_os = "linux")]
    if fyrox::platform::wayland::WindowExtWayland::xdg_toplevel(window).is_none() {
        return window.current_monitor().is_some_and(|screen| screen.size() == window.inner_size());
    }
    window.fullscreen().is_some()
}
