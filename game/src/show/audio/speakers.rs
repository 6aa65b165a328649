//! Plays the mixer's choices through a fixed set of Fyrox sound sources.

use super::output;
use super::sound::{Mixer, Sound, Tune};
use crate::assets::Assets;
use crate::storage::Settings;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::pool::Handle;
use fyrox::scene::sound::{SoundBuffer, SoundBufferResource, Status};
use fyrox_sound::bus::AudioBusGraph;
use fyrox_sound::source::SoundSource;
use std::time::Duration;
use strum::IntoEnumIterator;

/// How many short sounds can play at once. One more takes the place of the oldest.
pub(crate) const VOICES: usize = 12;
/// A dance takes 5 MB once it is decoded. This is enough for the danger layer, and for one tune to fade into another.
const TUNES_HELD: usize = 3;
/// A browser decodes between two frames, so it takes the short sounds one at a time.
const LOADED_IN_A_TICK: usize = if cfg!(target_arch = "wasm32") { 1 } else { usize::MAX };

#[derive(Debug)]
pub(crate) struct Speakers {
    /// In the order of [`Sound`].
    buffers: Vec<SoundBufferResource>,
    voices: Vec<Handle<SoundSource>>,
    /// The tunes that are in memory, with the one that was wanted last at the end.
    music: Vec<(Tune, SoundBufferResource)>,
    /// Those that the engine has yet to let go of.
    leaving: Vec<SoundBufferResource>,
    resources: Option<ResourceManager>,
    /// Tells which files a browser is still fetching.
    pub assets: Option<Assets>,
    /// A level's own music plays in place of the dances.
    pub skips_dances: bool,
    has_device: bool,
    /// In the order of [`Tune`].
    tunes: Vec<Handle<SoundSource>>,
}

impl Speakers {
    /// The voices are in [the game's own mix](output), and not in the scene.
    pub(crate) fn new() -> Speakers {
        let voice = |looping| {
            let mut source = SoundSource::default();
            // The default names a bus that does not exist, and would be silent.
            source.set_bus(AudioBusGraph::PRIMARY_BUS);
            // Or Fyrox would place the sound in a 3D world.
            source.set_looping(looping).set_spatial_blend(0.0);
            output::voices().add_source(source)
        };
        Speakers {
            buffers: Vec::new(),
            music: Vec::new(),
            leaving: Vec::new(),
            resources: None,
            assets: None,
            skips_dances: false,
            has_device: true,
            voices: (0..VOICES).map(|_| voice(false)).collect(),
            tunes: Tune::iter().map(|_| voice(true)).collect(),
        }
    }

    /// Starts loading. Nothing is heard until it is done.
    pub(crate) fn load(&mut self, resources: &ResourceManager) {
        self.resources = Some(resources.clone());
        self.load_more();
        #[cfg(not(target_arch = "wasm32"))]
        output::device::start();
    }

    fn load_more(&mut self) {
        let next = Sound::iter().skip(self.buffers.len()).take(LOADED_IN_A_TICK);
        let buffers: Vec<_> = next.map_while(|sound| self.request(sound.as_ref())).collect();
        self.buffers.extend(buffers);
    }

    /// Nothing, until its file has arrived.
    fn request(&self, name: &str) -> Option<SoundBufferResource> {
        let path = format!("data/audio/{name}.ogg");
        let awaited = self.assets.as_ref().is_some_and(|assets| assets.is_awaited(&path));
        Some(self.resources.as_ref().filter(|_| !awaited)?.request::<SoundBuffer>(path))
    }

    /// Whether there is a sound device, if that has changed since the last call.
    pub(crate) fn take_device_news(&mut self) -> Option<bool> {
        let had_device = self.has_device;
        #[cfg(not(target_arch = "wasm32"))]
        {
            self.has_device = !output::device::is_missing();
        }
        (self.has_device != had_device).then_some(self.has_device)
    }

    pub(crate) fn play(&mut self, mixer: &mut Mixer, settings: &Settings) {
        self.load_more();
        for cue in mixer.take_cues(settings) {
            let Some(buffer) = self.buffers.get(cue.sound as usize) else { continue };
            self.voices.rotate_left(1);
            let mut voices = output::voices();
            let voice = voices.source_mut(self.voices[0]);
            // In Fyrox, positive is left.
            voice.set_gain(cue.gain).set_pitch(f64::from(cue.pitch)).set_panning(-cue.pan);
            start(voice, buffer);
        }
        self.play_music(mixer, settings);
    }

    fn play_music(&mut self, mixer: &Mixer, settings: &Settings) {
        let skipped = |tune: Tune| self.skips_dances && Tune::DANCES.contains(&tune);
        let heard = |tune: Tune| mixer.music_gain(tune, settings) > 0.0 && !skipped(tune);
        let dancing = Tune::DANCES.into_iter().any(heard);
        let wanted: Vec<Tune> =
            Tune::iter().filter(|tune| if *tune == Tune::Danger { dancing } else { heard(*tune) }).collect();
        self.hold(&wanted);
        // A dance waits for its danger layer.
        let loaded = !self.music.iter().any(|(_, music)| music.is_loading());
        let mut voices = output::voices();
        for (tune, music) in &self.music {
            let speaker = voices.source_mut(self.tunes[*tune as usize]);
            let is_of_play = *tune == Tune::Danger || Tune::DANCES.contains(tune);
            speaker.set_gain(mixer.music_gain(*tune, settings)).set_pitch(if is_of_play {
                mixer.tempo().into()
            } else {
                1.0
            });
            if !wanted.contains(tune) {
                speaker.pause();
            } else if loaded && music.is_ok() && speaker.status() != Status::Playing {
                start(speaker, music);
                // The two start together, to stay in time, even if the last dance is still fading.
                if Tune::DANCES.contains(tune) {
                    voices.source_mut(self.tunes[Tune::Danger as usize]).set_playback_time(Duration::ZERO);
                }
            }
        }
    }

    /// Loads the `wanted` tunes, and lets go of the oldest others to make room.
    fn hold(&mut self, wanted: &[Tune]) {
        let Some(resources) = &self.resources else { return };
        for tune in wanted {
            if self.music.iter().all(|(held, _)| held != tune)
                && let Some(music) = self.request(&format!("music_{}", tune.as_ref()))
            {
                self.music.push((*tune, music));
            }
        }
        self.music.sort_by_key(|(tune, _)| wanted.contains(tune));
        let surplus = self.music.len().saturating_sub(TUNES_HELD.max(wanted.len()));
        for (tune, music) in self.music.drain(..surplus) {
            // Taking a buffer away cannot fail.
            let _ = output::voices().source_mut(self.tunes[tune as usize]).pause().set_buffer(None);
            self.leaving.push(music);
        }
        // Fyrox would keep each for another minute. It can go once only we and the resource manager hold it.
        if self.leaving.iter().any(|music| music.use_count() <= 2) {
            self.leaving.retain(|music| music.use_count() > 2);
            resources.state().destroy_unused_resources();
            crate::memory::give_back();
        }
    }
}

/// Plays a sound from its beginning, if it has loaded.
fn start(voice: &mut SoundSource, buffer: &SoundBufferResource) {
    if buffer.is_ok() && voice.set_buffer(Some(buffer.clone())).is_ok() {
        voice.play();
    }
}
