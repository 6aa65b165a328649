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

#[derive(Debug)]
pub struct Speakers {
    /// In the order of [`Sound`].
    buffers: Vec<SoundBufferResource>,
    voices: Vec<Handle<sound::Sound>>,
    /// These two are in the order of [`Tune`].
    music: Vec<SoundBufferResource>,
    tunes: Vec<Handle<sound::Sound>>,
}

impl Speakers {
    pub fn new(graph: &mut Graph) -> Speakers {
        let mut node = || SoundBuilder::new(BaseBuilder::new().with_name("Speaker")).build(graph);
        let (voices, tunes) = ((0..VOICES).map(|_| node()).collect(), Tune::iter().map(|_| node()).collect());
        let speakers = Speakers { buffers: Vec::new(), music: Vec::new(), voices, tunes };
        for handle in speakers.voices.iter().chain(&speakers.tunes) {
            // Fyrox ignores this when it is given to the builder, and would place the sound in a 3D world.
            graph[*handle].set_spatial_blend(0.0);
            graph[*handle].set_looping(speakers.tunes.contains(handle));
        }
        speakers
    }

    /// Starts loading. Nothing is heard until it is done.
    pub fn load(&mut self, resources: &ResourceManager) {
        let request = |name: &str| resources.request::<SoundBuffer>(format!("data/audio/{name}.ogg"));
        self.buffers = Sound::iter().map(|sound| request(sound.as_ref())).collect();
        self.music = Tune::iter().map(|tune| request(&format!("music_{}", tune.as_ref()))).collect();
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
        if self.music.iter().any(|music| music.is_loading()) {
            return;
        }
        for ((tune, handle), music) in Tune::iter().zip(&self.tunes).zip(&self.music) {
            // The danger layer starts and stops with the tune that it plays along with, to stay in time.
            let leader = if tune == Tune::Danger { Tune::Play } else { tune };
            let status = if mixer.music_gain(leader, settings) > 0.0 { Status::Playing } else { Status::Stopped };
            let speaker = &mut graph[*handle];
            if speaker.buffer().is_none() && music.is_ok() {
                speaker.set_buffer(Some(music.clone()));
            }
            speaker.set_gain(mixer.music_gain(tune, settings));
            if speaker.status() != status {
                speaker.set_status(status);
            }
        }
    }
}
