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
    /// In the order of [`Tune`].
    tunes: Vec<Handle<sound::Sound>>,
}

async fn load(resources: &ResourceManager, name: &str) -> Result<SoundBufferResource, String> {
    let path = format!("data/audio/{name}.ogg");
    resources.request::<SoundBuffer>(&path).await.map_err(|error| format!("{path}: {error}"))
}

impl Speakers {
    pub async fn new(resources: &ResourceManager, graph: &mut Graph) -> Result<Speakers, String> {
        let mut node =
            |buffer| SoundBuilder::new(BaseBuilder::new().with_name("Speaker")).with_buffer(buffer).build(graph);
        let mut speakers =
            Speakers { buffers: Vec::new(), voices: (0..VOICES).map(|_| node(None)).collect(), tunes: Vec::new() };
        for sound in Sound::iter() {
            speakers.buffers.push(load(resources, sound.as_ref()).await?);
        }
        for tune in Tune::iter() {
            speakers.tunes.push(node(Some(load(resources, &format!("music_{}", tune.as_ref())).await?)));
        }
        for handle in speakers.voices.iter().chain(&speakers.tunes) {
            // Fyrox ignores this when it is given to the builder, and would place the sound in a 3D world.
            graph[*handle].set_spatial_blend(0.0);
            graph[*handle].set_looping(speakers.tunes.contains(handle));
        }
        Ok(speakers)
    }

    pub fn play(&mut self, mixer: &mut Mixer, settings: &Settings, graph: &mut Graph) {
        for cue in mixer.take_cues(settings) {
            self.voices.rotate_left(1);
            let voice = &mut graph[self.voices[0]];
            voice.set_buffer(Some(self.buffers[cue.sound as usize].clone()));
            voice.set_gain(cue.gain);
            voice.set_pitch(f64::from(cue.pitch));
            // In Fyrox, positive is left.
            voice.set_panning(-cue.pan);
            voice.set_playback_time(0.0);
            voice.play();
        }
        for (tune, handle) in Tune::iter().zip(&self.tunes) {
            // The danger layer starts and stops with the tune that it plays along with, to stay in time.
            let leader = if tune == Tune::Danger { Tune::Play } else { tune };
            let status = if mixer.music_gain(leader, settings) > 0.0 { Status::Playing } else { Status::Stopped };
            let speaker = &mut graph[*handle];
            speaker.set_gain(mixer.music_gain(tune, settings));
            if speaker.status() != status {
                speaker.set_status(status);
            }
        }
    }
}
