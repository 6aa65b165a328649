//! Fyrox clears the window and its depth buffer before every frame, and cannot be told not to. On the processor that
//! is a quarter of the frame, for pixels that are all about to be replaced.

#![allow(unsafe_code)]

use fyrox::graphics::server::GraphicsServer;
use fyrox::graphics_gl::server::GlGraphicsServer;
use glow::{HasContext, RASTERIZER_DISCARD};

/// While this is on, OpenGL ignores all clearing and drawing. Fyrox never touches the switch.
pub(crate) fn discard_drawing(server: &dyn GraphicsServer, on: bool) {
    let Some(GlGraphicsServer { gl, .. }) = server.as_any().downcast_ref() else { return };
    // SAFETY: the engine's context is current on this thread, and no pointer is passed.
    unsafe { if on { gl.enable(RASTERIZER_DISCARD) } else { gl.disable(RASTERIZER_DISCARD) } }
}
