//! Keeps the window's memory small.

use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind};
use fyrox::scene::skybox::SkyBoxKind;

/// Fyrox keeps a skybox that the game never shows, and copies it when the first scene is made. Call this before then.
pub(crate) fn shrink_skybox() {
    let one_pixel = TextureKind::Rectangle { width: 1, height: 1 };
    let Some(blank) = Texture::from_bytes(one_pixel, TexturePixelKind::RGBA8, vec![0; 4]) else { return };
    for face in SkyBoxKind::built_in_skybox_textures() {
        *face.resource().data_ref() = blank.clone();
    }
}

/// Opening the window and decoding the art free tens of megabytes, which glibc would otherwise keep to itself.
pub(crate) fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, and may be called at any time from any thread.
    #[allow(unsafe_code)]
    unsafe {
        libc::malloc_trim(0);
    }
}
