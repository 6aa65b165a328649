//! llvmpipe keeps megabytes for each compiled shader, and those of the stock pipeline draw nothing that is seen.

use crate::show::display::stock_pipeline::unseen_shaders;
use fyrox::core::ImmutableString;
use fyrox::graphics::error::FrameworkError;
use fyrox::renderer::resources::ShadersContainer;

/// The passes still run, so they get the simplest shader, with nothing bound to it. WebGL would refuse that.
pub(crate) fn drop_shaders(shaders: &mut ShadersContainer) -> Result<(), FrameworkError> {
    let simplest = shaders.blit.get(&ImmutableString::new("Primary"))?.program.clone();
    for shader in unseen_shaders(shaders) {
        shader.resources.clear();
        shader.render_passes.values_mut().for_each(|pass| pass.program = simplest.clone());
    }
    Ok(())
}
