//! llvmpipe keeps megabytes for each compiled shader, and those of the stock pipeline draw nothing that is seen.

use fyrox::core::ImmutableString;
use fyrox::graphics::error::FrameworkError;
use fyrox::renderer::resources::ShadersContainer;

/// The passes still run, so they get the simplest shader, with nothing bound to it. WebGL would refuse that.
pub fn drop_shaders(shaders: &mut ShadersContainer) -> Result<(), FrameworkError> {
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
