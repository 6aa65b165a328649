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

    /// One that cannot be played loads as silence, and the level check says what is wrong with it.
    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
            let silence = || {
                SoundBuffer::raw_generic(DataSource::Raw {
                    sample_rate: 44_100,
                    channel_count: 1,
                    samples: vec![0.0; 2],
                })
            };
            let buffer = sound_source(&bytes).map_or_else(silence, SoundBuffer::raw_streaming);
            buffer.map(LoaderPayload::new).map_err(|_| LoadError::new("it is not a sound"))
        })
    }
}
