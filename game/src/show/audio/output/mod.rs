//! Takes Fyrox's mix to the loudspeakers in short blocks.
//!
//! The engine's own output holds 140 ms of sound, which is too late for keeping a beat, and it never reopens a device
//! that was lost. It cannot be given shorter blocks, so the game's voices are in a mix of their own.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod device;
#[cfg(not(target_arch = "wasm32"))]
mod resample;

#[cfg(target_os = "linux")]
pub(crate) use alsa::without_the_engines_sound;

use fyrox_sound::context::{SoundContext, State};
use fyrox_sound::engine::SoundEngine;
use std::sync::{LazyLock, MutexGuard};

static VOICES: LazyLock<SoundContext> = LazyLock::new(SoundContext::new);
static MIX: LazyLock<SoundEngine> = LazyLock::new(|| {
    let mix = SoundEngine::without_device();
    mix.state().add_context(VOICES.clone());
    mix
});

/// Everything that can be heard. The loudspeakers wait while this is held, so let go of it soon.
pub(super) fn voices() -> MutexGuard<'static, State> {
    VOICES.state()
}

/// Fills `block` with the next left and right samples, at 44,100 a second. The web page calls this itself.
pub fn mix(block: &mut [(f32, f32)]) {
    MIX.state().render(block);
}

/// Elsewhere the engine's own output does no harm, and plays silence.
#[cfg(not(target_os = "linux"))]
pub(crate) fn without_the_engines_sound<T>(open: impl FnOnce() -> T) -> T {
    open()
}
