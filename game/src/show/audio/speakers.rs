//! Plays the mixer's choices through a fixed set of Fyrox sound nodes.

use super::sound::{Mixer, Sound, Tune};
use crate::storage::Settings;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::pool::Handle;
use fyrox::scene::sound::{self, SoundBuffer, SoundBufferResource, SoundBuilder, Status};
use fyrox::scene::{base::BaseBuilder, graph::Graph};
use strum::IntoEnumIterator;

/// How many short sounds can play at once. One more takes the place of the oldest.
pub const VOICES: usize = 12;
/// A dance takes 5 MB once it is decoded. This is enough for the danger layer, and for one tune to fade into another.
const TUNES_HELD: usize = 3;

#[derive(Debug)]
pub struct Speakers {
    /// In the order of [`Sound`].
    buffers: Vec<SoundBufferResource>,
    voices: Vec<Handle<sound::Sound>>,
    /// The tunes that are in memory, with the one that was wanted last at the end.
    music: Vec<(Tune, SoundBufferResource)>,
    /// Those that the engine has yet to let go of.
    leaving: Vec<SoundBufferResource>,
    resources: Option<ResourceManager>,
    /// A level's own music plays in place of the dances.
    pub(crate) skips_dances: bool,
    /// In the order of [`Tune`].
    tunes: Vec<Handle<sound::Sound>>,
}

impl Speakers {
    pub fn new(graph: &mut Graph) -> Speakers {
        let mut node = || SoundBuilder::new(BaseBuilder::new().with_name("Speaker")).build(graph);
        let (voices, tunes) = ((0..VOICES).map(|_| node()).collect(), Tune::iter().map(|_| node()).collect());
        let speakers = Speakers {
            buffers: Vec::new(),
            music: Vec::new(),
            leaving: Vec::new(),
            resources: None,
            skips_dances: false,
            voices,
            tunes,
        };
        for handle in speakers.voices.iter().chain(&speakers.tunes) {
            // Fyrox ignores this when it is given to the builder, and would place the sound in a 3D world.
            graph[*handle].set_spatial_blend(0.0);
            graph[*handle].set_looping(speakers.tunes.contains(handle));
        }
        speakers
    }

    /// Starts loading. Nothing is heard until it is done.
    pub fn load(&mut self, resources: &ResourceManager) {
        self.buffers = Sound::iter().map(|sound| request(resources, sound.as_ref())).collect();
        self.resources = Some(resources.clone());
    }

    pub fn play(&mut self, mixer: &mut Mixer, settings: &Settings, graph: &mut Graph) {
        for cue in mixer.take_cues(settings) {
            let Some(buffer) = self.buffers.get(cue.sound as usize).filter(|buffer| buffer.is_ok()) else { continue };
            self.voices.rotate_left(1);
            let voice = &mut graph[self.voices[0]];
            voice.set_buffer(Some(buffer.clone()));
            voice.set_gain(cue.gain);
            voice.set_pitch(f64::from(cue.pitch));
            // In Fyrox, positive is left.
            voice.set_panning(-cue.pan);
            voice.set_playback_time(0.0);
            voice.play();
        }
        self.play_music(mixer, settings, graph);
    }

    fn play_music(&mut self, mixer: &Mixer, settings: &Settings, graph: &mut Graph) {
        let skipped = |tune: Tune| self.skips_dances && Tune::DANCES.contains(&tune);
        let heard = |tune: Tune| mixer.music_gain(tune, settings) > 0.0 && !skipped(tune);
        let dancing = Tune::DANCES.into_iter().any(heard);
        let wanted: Vec<Tune> =
            Tune::iter().filter(|tune| if *tune == Tune::Danger { dancing } else { heard(*tune) }).collect();
        self.hold(&wanted, graph);
        // A dance waits for its danger layer.
        let loaded = !self.music.iter().any(|(_, music)| music.is_loading());
        for (tune, music) in &self.music {
            let speaker = &mut graph[self.tunes[*tune as usize]];
            speaker.set_gain(mixer.music_gain(*tune, settings));
            if !wanted.contains(tune) {
                speaker.stop();
            } else if loaded && music.is_ok() && speaker.status() != Status::Playing {
                speaker.set_buffer(Some(music.clone()));
                speaker.play();
                // The two start together, to stay in time, even if the last dance is still fading.
                if Tune::DANCES.contains(tune) {
                    graph[self.tunes[Tune::Danger as usize]].set_playback_time(0.0);
                }
            }
        }
    }

    /// Loads the `wanted` tunes, and lets go of the oldest others to make room.
    fn hold(&mut self, wanted: &[Tune], graph: &mut Graph) {
        let Some(resources) = &self.resources else { return };
        for tune in wanted {
            if self.music.iter().all(|(held, _)| held != tune) {
                self.music.push((*tune, request(resources, &format!("music_{}", tune.as_ref()))));
            }
        }
        self.music.sort_by_key(|(tune, _)| wanted.contains(tune));
        let surplus = self.music.len().saturating_sub(TUNES_HELD.max(wanted.len()));
        for (tune, music) in self.music.drain(..surplus) {
            let speaker = &mut graph[self.tunes[tune as usize]];
            speaker.stop();
            speaker.set_buffer(None);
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

fn request(resources: &ResourceManager, name: &str) -> SoundBufferResource {
    resources.request::<SoundBuffer>(format!("data/audio/{name}.ogg"))
}
