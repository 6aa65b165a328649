//! Plays a level's own Sound nodes from the start of each run or from their marks, at the volumes that the players chose.

use super::output;
use super::sound::{Mixer, Tune, effects_gain};
use crate::level::{Level, OwnSound};
use crate::run::Board;
use crate::storage::Settings;
use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;
use fyrox::scene::sound::{SoundBuffer, SoundBufferResource, Status};
use fyrox_sound::source::{SoundSource, SoundSourceBuilder};

#[derive(Debug, Default)]
pub(crate) struct OwnSounds {
    /// The root of the run that the voices belong to.
    run: Handle<Node>,
    /// Each with its place among the level's sounds.
    voices: Vec<(Handle<SoundSource>, usize)>,
    /// How many times each of those sounds has been due.
    calls: Vec<usize>,
}

impl OwnSounds {
    pub(crate) fn stop(&mut self) {
        self.voices.drain(..).for_each(|(voice, _)| output::voices().remove_source(voice));
    }

    pub(crate) fn play(&mut self, level: &Level, board: &Board, mixer: &Mixer, settings: &Settings) {
        if self.run != board.root {
            self.stop();
            *self = OwnSounds { run: board.root, voices: Vec::new(), calls: vec![0; level.sounds.len()] };
        }
        for (at, (own, calls)) in level.sounds.iter().zip(&mut self.calls).enumerate() {
            let due = usize::from(own.marks.is_empty()) + own.marks.iter().filter(|mark| mark.is_cued(board)).count();
            if due > *calls {
                *calls = due;
                self.voices
                    .extract_if(.., |(_, its)| *its == at)
                    .for_each(|(voice, _)| output::voices().remove_source(voice));
                self.voices.extend(voice(own).map(|voice| (voice, at)));
            }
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
            output::voices().source_mut(voice).set_gain(level.sounds[at].gain * loudness);
        }
    }
}

fn voice(own: &OwnSound) -> Option<Handle<SoundSource>> {
    let buffer = SoundBufferResource::new_embedded(SoundBuffer::raw_streaming(own.clip.source(own.looping)?).ok()?);
    let voice = SoundSourceBuilder::new().with_buffer(buffer).with_gain(0.0).with_spatial_blend_factor(0.0);
    let voice = voice.with_panning(own.panning).with_pitch(own.pitch);
    Some(output::voices().add_source(voice.with_status(Status::Playing).build().ok()?))
}
