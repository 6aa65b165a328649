//! Plays a level's own Sound nodes from the start of each run, at the volumes that the players chose.

use super::sound::{Mixer, Tune, effects_gain};
use crate::level::{Level, OwnSound};
use crate::storage::Settings;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::sound::SoundBuffer;
use fyrox::scene::sound::{Sound, SoundBufferResource, SoundBuilder};
use fyrox::scene::{base::BaseBuilder, graph::Graph, node::Node};

#[derive(Debug, Default)]
pub(crate) struct OwnSounds {
    /// The root of the run that the voices are under. They go when it does.
    run: Handle<Node>,
    /// Each with its place among the level's sounds.
    voices: Vec<(Handle<Sound>, usize)>,
}

impl OwnSounds {
    pub fn play(&mut self, level: &Level, run: Handle<Node>, mixer: &Mixer, settings: &Settings, graph: &mut Graph) {
        if self.run != run {
            let voices = level.sounds.iter().enumerate().filter_map(|(at, own)| Some((voice(own, run, graph)?, at)));
            *self = OwnSounds { run, voices: voices.collect() };
        }
        for &(voice, at) in &self.voices {
            // The dances are faded in while the level is played, and so is whatever loops.
            let loudness = match level.sounds[at].looping {
                _ if level.own_music() == Some(at) => {
                    Tune::DANCES.iter().map(|dance| mixer.music_gain(*dance, settings)).sum()
                }
                true => mixer.dancing() * effects_gain(settings),
                false => effects_gain(settings),
            };
            graph[voice].set_gain(level.sounds[at].gain * loudness);
        }
    }
}

fn voice(own: &OwnSound, run: Handle<Node>, graph: &mut Graph) -> Option<Handle<Sound>> {
    let buffer = SoundBufferResource::new_embedded(SoundBuffer::raw_generic(own.clip.source()).ok()?);
    let handle = SoundBuilder::new(BaseBuilder::new().with_name("Own sound")).with_gain(0.0).build(graph);
    graph.link_nodes(handle, run);
    let voice = &mut graph[handle];
    voice.set_buffer(Some(buffer));
    voice.set_spatial_blend(0.0);
    voice.set_panning(own.panning);
    voice.set_pitch(own.pitch);
    voice.set_looping(own.looping);
    voice.play();
    Some(handle)
}
