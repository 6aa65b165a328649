//! Textures whose bytes are in the window's order: blue, green, red, alpha. llvmpipe has its quick ways only for those.
//!
//! Fyrox cannot ask for such a texture, so this speaks to OpenGL itself.

#![allow(unsafe_code)]

use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer};
use fyrox::graphics::{error::FrameworkError, gpu_texture::PixelKind, server::GraphicsServer};
use fyrox::graphics_gl::{server::GlGraphicsServer, texture::GlTexture};
use glow::{BGRA, HasContext, PixelUnpackData, RENDERER, RGBA, TEXTURE_2D, TEXTURE_BINDING_2D, UNSIGNED_BYTE};

/// Whether llvmpipe is the driver, in its desktop form.
pub(crate) fn is_in_use(server: &dyn GraphicsServer) -> bool {
    let Some(GlGraphicsServer { gl, .. }) = server.as_any().downcast_ref() else { return false };
    // SAFETY: the engine's context is current while it draws.
    !gl.version().is_embedded && unsafe { gl.get_parameter_string(RENDERER) }.starts_with("llvmpipe")
}

pub(crate) fn new_sheet(
    server: &dyn GraphicsServer,
    width: i32,
    height: i32,
) -> Result<GpuFrameBuffer, FrameworkError> {
    let texture = server.create_2d_render_target("Picture", PixelKind::BGRA8, width as usize, height as usize)?;
    if let Some(GlGraphicsServer { gl, .. }) = server.as_any().downcast_ref()
        && let Some(texture) = texture.as_any().downcast_ref::<GlTexture>()
    {
        // SAFETY: the engine's context is current while it draws, the texture is alive, and no pointer is passed.
        unsafe {
            // Fyrox remembers which texture it bound, so that one is put back afterwards.
            let bound = gl.get_parameter_texture(TEXTURE_BINDING_2D);
            gl.bind_texture(TEXTURE_2D, Some(texture.id()));
            // Fyrox said RGBA8, which fixes the order. Plain RGBA leaves it to the driver, which follows BGRA.
            let no_pixels = PixelUnpackData::Slice(None);
            gl.tex_image_2d(TEXTURE_2D, 0, RGBA as i32, width, height, 0, BGRA, UNSIGNED_BYTE, no_pixels);
            gl.bind_texture(TEXTURE_2D, bound);
        }
    }
    server.create_frame_buffer(None, vec![Attachment::color(texture)])
}
