//! A shortcut for Linux computers with no graphics card, where Mesa's llvmpipe draws on the processor.
//!
//! Enlarging the picture is the dearest part of a frame there. llvmpipe has a much quicker way to do it, but only
//! for a texture whose bytes are in the window's order: blue, green, red, alpha. Fyrox cannot ask for such a
//! texture, so this is the one place where the game speaks to OpenGL itself. The picture looks the same either way.

use fyrox::graphics::gpu_texture::GpuTexture;
use fyrox::graphics::server::GraphicsServer;
use fyrox::graphics_gl::{server::GlGraphicsServer, texture::GlTexture};
use glow::{BGRA, HasContext, PixelUnpackData, RENDERER, RGBA, TEXTURE_2D, TEXTURE_BINDING_2D, UNSIGNED_BYTE};

/// Gives a new, empty texture the window's byte order. With any other driver it does nothing.
pub fn use_window_byte_order(server: &dyn GraphicsServer, texture: &GpuTexture, width: i32, height: i32) {
    let server = server.as_any().downcast_ref::<GlGraphicsServer>();
    let (Some(server), Some(texture)) = (server, texture.as_any().downcast_ref::<GlTexture>()) else { return };
    let gl = &server.gl;
    // SAFETY: the engine's context is current while it draws, the texture is alive, and no pointer is passed.
    unsafe {
        if gl.version().is_embedded || !gl.get_parameter_string(RENDERER).starts_with("llvmpipe") {
            return;
        }
        // Fyrox remembers which texture it bound, so that one is put back afterwards.
        let bound = gl.get_parameter_texture(TEXTURE_BINDING_2D);
        gl.bind_texture(TEXTURE_2D, Some(texture.id()));
        let no_pixels = PixelUnpackData::Slice(None);
        gl.tex_image_2d(TEXTURE_2D, 0, RGBA as i32, width, height, 0, BGRA, UNSIGNED_BYTE, no_pixels);
        gl.bind_texture(TEXTURE_2D, bound);
    }
}
