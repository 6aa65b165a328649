//! Gives Fyrox's own pipeline as little to do as it can be given.
//!
//! It is made for 3D: it is slow without a graphics card, and its tone mapping changes our colours. It cannot be
//! switched off, because a render pass only runs as its last step. Nothing that it draws is ever seen.

use fyrox::core::ImmutableString;
use fyrox::graphics::error::FrameworkError;
use fyrox::renderer::resources::{RendererResources, ShadersContainer};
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
    drop_shaders(&mut renderer.renderer_resources.shaders)?;
    renderer.set_quality_settings(&idle_quality())
}

/// The driver keeps megabytes for each compiled shader. Their passes still run, so they get the simplest one.
fn drop_shaders(shaders: &mut ShadersContainer) -> Result<(), FrameworkError> {
    let simplest = shaders.blit.get(&ImmutableString::new("Primary"))?.program.clone();
    for shader in [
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
    ] {
        shader.resources.clear();
        shader.render_passes.values_mut().for_each(|pass| pass.program = simplest.clone());
    }
    Ok(())
}

/// Puts the pipeline back as Fyrox ships it, for the benchmark to compare with.
pub fn restore_stock_pipeline(renderer: &mut Renderer) -> Result<(), FrameworkError> {
    renderer.renderer_resources = RendererResources::new(renderer.graphics_server())?;
    renderer.set_quality_settings(&QualitySettings::default())
}
