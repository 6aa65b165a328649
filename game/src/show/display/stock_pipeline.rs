//! Gives Fyrox's own pipeline as little to do as it can be given.
//!
//! It is made for 3D: it is slow without a graphics card, and its tone mapping changes our colours. It cannot be
//! switched off, because a render pass only runs as its last step. Nothing that it draws is ever seen.

use fyrox::graphics::error::FrameworkError;
use fyrox::renderer::resources::RendererResources;
use fyrox::renderer::{CsmSettings, QualitySettings, Renderer};

/// The settings that ask for the least work.
pub fn idle_quality() -> QualitySettings {
    let mut quality = QualitySettings::low();
    quality.csm_settings = CsmSettings { enabled: false, size: 1, ..quality.csm_settings };
    quality
}

pub fn idle_stock_pipeline(renderer: &mut Renderer) -> Result<(), FrameworkError> {
    // Lighting, exposure and tone mapping are a dozen passes that all draw this one square. Without it they do nothing.
    renderer.renderer_resources.quad.set_triangles(&[]);
    #[cfg(target_os = "linux")]
    if super::llvmpipe::is_in_use(renderer.graphics_server()) {
        super::llvmpipe::drop_shaders(&mut renderer.renderer_resources.shaders)?;
        // Until a pixel pass has run, the window must still be cleared.
        super::llvmpipe::discard_drawing(renderer.graphics_server(), false);
    }
    renderer.set_quality_settings(&idle_quality())
}

/// Puts the pipeline back as Fyrox ships it, for the benchmark to compare with.
pub fn restore_stock_pipeline(renderer: &mut Renderer) -> Result<(), FrameworkError> {
    #[cfg(target_os = "linux")]
    super::llvmpipe::discard_drawing(renderer.graphics_server(), false);
    renderer.renderer_resources = RendererResources::new(renderer.graphics_server())?;
    renderer.set_quality_settings(&QualitySettings::default())
}
