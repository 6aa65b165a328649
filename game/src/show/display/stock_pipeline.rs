//! Gives Fyrox's own pipeline as little to do as it can be given.
//!
//! It is made for 3D: it is slow without a graphics card, and its tone mapping changes our colours. It cannot be
//! switched off, because a render pass only runs as its last step. Nothing that it draws is ever seen.

use fyrox::graphics::error::FrameworkError;
use fyrox::renderer::cache::shader::{RenderPassContainer, RenderPassData};
use fyrox::renderer::resources::{RendererResources, ShadersContainer};
use fyrox::renderer::{CsmSettings, QualitySettings, Renderer};

/// The settings that ask for the least work.
pub(crate) fn idle_quality() -> QualitySettings {
    let mut quality = QualitySettings::low();
    quality.csm_settings = CsmSettings { enabled: false, size: 1, ..quality.csm_settings };
    quality
}

pub fn idle_stock_pipeline(renderer: &mut Renderer) -> Result<(), FrameworkError> {
    // Lighting, exposure and tone mapping are a dozen passes that all draw this one square. Without it they do nothing.
    renderer.renderer_resources.quad.set_triangles(&[]);
    if cfg!(target_arch = "wasm32") {
        // The page's `tools/trim.js` has emptied these, so that none is compiled. Their passes still ask for a program.
        let shaders = &mut renderer.renderer_resources.shaders;
        let nothing = shaders.debug.get(&"Primary".into())?;
        let (program, draw_params) = (nothing.program.clone(), nothing.draw_params.clone());
        for shader in unseen_shaders(shaders) {
            let pass = || RenderPassData { program: program.clone(), draw_params: draw_params.clone() };
            shader.render_passes.entry("Primary".into()).or_insert_with(pass);
        }
    }
    #[cfg(target_os = "linux")]
    if super::llvmpipe::is_in_use(renderer.graphics_server()) {
        super::llvmpipe::drop_shaders(&mut renderer.renderer_resources.shaders)?;
        // Until a pixel pass has run, the window must still be cleared.
        super::llvmpipe::discard_drawing(renderer.graphics_server(), false);
    }
    renderer.set_quality_settings(&idle_quality())
}

pub(super) fn unseen_shaders(shaders: &mut ShadersContainer) -> [&mut RenderPassContainer; 24] {
    [
        &mut shaders.decal,
        &mut shaders.spot_light,
        &mut shaders.point_light,
        &mut shaders.directional_light,
        &mut shaders.ambient_light,
        &mut shaders.volume_marker_lit,
        &mut shaders.pixel_counter,
        &mut shaders.fxaa,
        &mut shaders.spot_light_volume,
        &mut shaders.point_light_volume,
        &mut shaders.volume_marker_vol,
        &mut shaders.visibility_optimizer,
        &mut shaders.ssao,
        &mut shaders.visibility,
        &mut shaders.hdr_adaptation,
        &mut shaders.hdr_luminance,
        &mut shaders.hdr_downscale,
        &mut shaders.hdr_map,
        &mut shaders.bloom,
        &mut shaders.skybox,
        &mut shaders.gaussian_blur,
        &mut shaders.box_blur,
        &mut shaders.environment_map_specular_convolution,
        &mut shaders.environment_map_irradiance_convolution,
    ]
}

/// Puts the pipeline back as Fyrox ships it, for the benchmark to compare with.
pub fn restore_stock_pipeline(renderer: &mut Renderer) -> Result<(), FrameworkError> {
    #[cfg(target_os = "linux")]
    super::llvmpipe::discard_drawing(renderer.graphics_server(), false);
    renderer.renderer_resources = RendererResources::new(renderer.graphics_server())?;
    renderer.set_quality_settings(&QualitySettings::default())
}
