//! Loads sounds for the editor with the game's decoder. Fyrox's own refuses some that the game plays, and panics on others.

use fyrox::asset::loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader};
use fyrox::asset::{io::ResourceIo, manager::ResourceManager, state::LoadError};
use fyrox::core::{SafeLock, TypeUuidProvider, Uuid};
use fyrox::scene::sound::{DataSource, SoundBuffer};
use fyrox_sound::buffer::loader::SoundBufferLoader;
use std::{path::PathBuf, sync::Arc};
use vineguard_game::level::sound_source;

struct Loader;

pub fn install(resources: &ResourceManager) {
    let loaders = resources.state().loaders.clone();
    loaders.safe_lock().try_replace::<SoundBufferLoader, _>(Loader);
}

impl ResourceLoader for Loader {
    fn extensions(&self) -> &[&str] {
        &["wav", "ogg"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <SoundBuffer as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
            buffer(&bytes).map(LoaderPayload::new).ok_or_else(|| LoadError::new("it is not a sound"))
        })
    }
}

/// One that cannot be played is a second of silence, and the level check says what is wrong with it. Fyrox panics as
/// it draws the picture of a sound with fewer samples than that picture has columns.
fn buffer(bytes: &[u8]) -> Option<SoundBuffer> {
    let silence = || DataSource::Raw { sample_rate: 44_100, channel_count: 1, samples: vec![0.0; 44_100] };
    sound_source(bytes).map_or_else(|| SoundBuffer::raw_generic(silence()), SoundBuffer::raw_streaming).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::asset::untyped::UntypedResource;
    use fyroxed_base::asset::preview::{AssetPreviewGenerator, SoundPreview};

    #[test]
    fn fyrox_can_draw_a_sound_that_is_unplayable_or_has_one_sample() {
        let one_sample =
            b"RIFF\x26\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0\x02\0\x10\0data\x02\0\0\0\0\x40";
        assert!(sound_source(one_sample).is_some());
        let mut engine = crate::levels::headless().unwrap().engine;
        for bytes in [&one_sample[..], b"ID3 and so on", b""] {
            let sound = UntypedResource::new_embedded(buffer(bytes).unwrap());
            assert!(SoundPreview.generate_preview(&sound, &mut engine).is_some());
        }
    }
}
