//! Opens the window at a good size, or says in one line why it cannot.

use crate::assets::Assets;
use crate::show;
use crate::toolbox::geometry::{SCREEN_HEIGHT, SCREEN_WIDTH};
use fyrox::dpi::{PhysicalPosition, PhysicalSize};
use fyrox::engine::{Engine, GraphicsContext};
use fyrox::event_loop::{ActiveEventLoop, EventLoop};
use fyrox::resource::texture::{Texture, TextureImportOptions};
use fyrox::window::{Icon, WindowAttributes};

/// Smaller than this, even a smoothed picture cannot be read.
const SMALLEST: PhysicalSize<u32> = PhysicalSize::new(320, 180);
/// An 8K screen fits, and any graphics card with OpenGL 3.3 can draw it.
const LARGEST: PhysicalSize<u32> = PhysicalSize::new(8192, 8192);
/// Room for the window's edges, and for its title bar and a taskbar, before the screen's own scaling.
const EDGES_PX: f64 = 16.0;
const BARS_PX: f64 = 40.0 + 48.0;

pub(crate) fn attributes(assets: &Assets) -> WindowAttributes {
    let window = WindowAttributes::default().with_title("Vineguard");
    // A web page sizes its own canvas, and has its own icon.
    if cfg!(target_arch = "wasm32") {
        return window;
    }
    let icon = assets.read("data/art/icon.png").and_then(|png| {
        let texture = Texture::load_from_memory(&png, TextureImportOptions::default()).ok()?;
        let size = texture.kind().rectangle_size()?;
        Icon::from_rgba(texture.mip_level_data(0).to_vec(), size.x, size.y).ok()
    });
    // The desktop finds vineguard.desktop by this name, and under Wayland the icon comes only from there.
    #[cfg(target_os = "linux")]
    let window = fyrox::platform::wayland::WindowAttributesExtWayland::with_name(window, "vineguard", "vineguard");
    let window = window.with_min_inner_size(SMALLEST).with_max_inner_size(LARGEST);
    window.with_window_icon(icon).with_inner_size(PhysicalSize::new(1280, 720))
}

pub(crate) fn connect() -> Result<EventLoop<()>, String> {
    let connected = caught(EventLoop::new).map_err(|cause| format!("the window could not open: {cause}"))?;
    connected.map_err(|_| "there is no display to open a window on".to_owned())
}

pub(crate) fn open(engine: &mut Engine, events: &ActiveEventLoop) -> Result<(), String> {
    if let GraphicsContext::Uninitialized(params) = &mut engine.graphics_context
        && let Some(screen) = events.primary_monitor().or_else(|| events.available_monitors().next())
    {
        let (corner, size) = fitting(screen.size(), screen.scale_factor());
        params.window_attributes.inner_size = Some(size.into());
        // Other systems find a good place themselves.
        params.window_attributes.position = cfg!(windows)
            .then(|| PhysicalPosition::new(screen.position().x + corner.x, screen.position().y + corner.y).into());
    }
    let opened = show::without_the_engines_sound(|| caught(|| engine.initialize_graphics_context(events)));
    opened
        .and_then(|opened| opened.map_err(|error| error.to_string()))
        .map_err(|cause| format!("the graphics driver did not give the game OpenGL 3.3 or OpenGL ES 3.0: {cause}"))?;
    // The page has sized its canvas already, but winit tells of that only after the first frame.
    #[cfg(target_arch = "wasm32")]
    if let GraphicsContext::Initialized(ready) = &engine.graphics_context
        && let Some(canvas) = fyrox::platform::web::WindowExtWebSys::canvas(&ready.window)
    {
        resize(engine, PhysicalSize::new(canvas.width(), canvas.height()))?;
    }
    Ok(())
}

pub(crate) fn resize(engine: &mut Engine, size: PhysicalSize<u32>) -> Result<(), String> {
    let drawn = PhysicalSize::new(size.width.min(LARGEST.width), size.height.min(LARGEST.height));
    if let (true, GraphicsContext::Initialized(ready)) = (drawn != size, &engine.graphics_context) {
        // The answer comes as another event.
        let _ = ready.window.request_inner_size(drawn);
    }
    engine.set_frame_size(drawn.into()).map_err(|error| format!("the window could not be resized: {error}"))
}

/// The largest whole multiple of the picture that fits on a screen, and the corner that puts it in the middle.
fn fitting(screen: PhysicalSize<u32>, scaling: f64) -> (PhysicalPosition<i32>, PhysicalSize<u32>) {
    let (width, height) = (SCREEN_WIDTH as u32, SCREEN_HEIGHT as u32);
    let room = |length: u32, taken: f64| length.saturating_sub((taken * scaling) as u32);
    let (across, down) = (room(screen.width, EDGES_PX), room(screen.height, BARS_PX));
    let times = (across / width).min(down / height).max(1);
    let corner =
        [across.saturating_sub(width * times), down.saturating_sub(height * times)].map(|spare| spare as i32 / 2);
    (corner.into(), PhysicalSize::new(width * times, height * times))
}

/// The window libraries panic over a missing system library or driver. This turns their words into an error.
fn caught<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    // In a browser a panic cannot be caught, and the page's own hook must hear of it.
    if cfg!(target_arch = "wasm32") {
        return Ok(work());
    }
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
    std::panic::set_hook(usual);
    outcome.map_err(|panic| match panic.downcast::<String>() {
        Ok(words) => *words,
        Err(panic) => panic.downcast_ref::<&str>().copied().unwrap_or_default().to_owned(),
    })
}

/// Starts the program again in a way that may work better: under X11, or else drawing on the processor.
/// It returns only if there is none left, since a program can connect to the display just once.
#[cfg(target_os = "linux")]
pub(crate) fn try_another_way(cause: &str) {
    use std::env::{args_os, current_exe, var_os};
    let Ok(mut again) = current_exe().map(std::process::Command::new) else { return };
    let way = if var_os("WAYLAND_DISPLAY").is_some() && var_os("DISPLAY").is_some() {
        again.env_remove("WAYLAND_DISPLAY");
        "X11"
    } else if var_os("LIBGL_ALWAYS_SOFTWARE").is_none() {
        again.env("LIBGL_ALWAYS_SOFTWARE", "1");
        "software OpenGL"
    } else {
        return;
    };
    fyrox::core::log::Log::warn(format!("Trying {way}, because {cause}"));
    // If this fails too, the first cause is the one to tell.
    let _ = std::os::unix::process::CommandExt::exec(again.args(args_os().skip(1)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_is_the_largest_whole_multiple_that_fits_whatever_the_scaling() {
        let width = |width, height, scaling| fitting(PhysicalSize::new(width, height), scaling).1.width;
        assert_eq!([1.0, 1.25, 1.75].map(|scaling| width(1920, 1080, scaling)), [1280; 3]);
        assert_eq!([width(1366, 768, 1.0), width(2560, 1440, 1.0), width(3840, 2160, 2.0)], [640, 1920, 3200]);
        assert_eq!(fitting(PhysicalSize::new(1920, 1200), 1.0), ([312, 196].into(), [1280, 720].into()));
        assert_eq!([width(1080, 1920, 1.0), width(600, 300, 1.0), width(0, 0, 1.0)], [640; 3]);
    }
}
