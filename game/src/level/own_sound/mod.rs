//! A level's own sounds. Their files are measured when the level opens, and decoded only as they are heard.

mod decoding;
#[cfg(test)]
mod tests;
mod vorbis_setup;

use crate::scripts::Mark;
use crate::toolbox::words::{Words, words};
use decoding::Decoding;
use fyrox::scene::sound::{DataSource, Sound, Status};
use fyrox_sound::buffer::RawStreamingDataSource;
use std::sync::Arc;

/// How long a level's sounds may last together.
pub const MAX_SOUND_SECONDS: f32 = 180.0;

/// A Sound node that plays.
#[derive(Clone, Debug)]
pub(crate) struct OwnSound {
    pub clip: Arc<Clip>,
    pub gain: f32,
    pub panning: f32,
    pub pitch: f64,
    pub looping: bool,
    /// The marks that it waits for. With none, it starts with the run.
    pub marks: Vec<Mark>,
}

impl OwnSound {
    pub(super) fn of(node: &Sound, clip: Arc<Clip>, marks: Vec<Mark>) -> Option<OwnSound> {
        let (gain, panning, pitch, looping) = (node.gain(), node.panning(), node.pitch(), node.is_looping());
        let plays = node.status() == Status::Playing || !marks.is_empty();
        plays.then_some(OwnSound { clip, gain, panning, pitch, looping, marks })
    }
}

/// A sound's file.
#[derive(Debug)]
pub(crate) struct Clip {
    bytes: Arc<[u8]>,
    frames: u64,
}

impl Clip {
    /// Takes its length from the `seconds` that the level has left. An error carries on from "which".
    pub(super) fn open(bytes: &[u8], seconds: &mut f32) -> Result<Clip, Words> {
        let bytes: Arc<[u8]> = bytes.into();
        let decoding = Decoding::open(bytes.clone())?;
        let (rate, frames) = (decoding.rate, decoding.count_frames().ok_or(words!("check-sound-damaged"))?);
        *seconds -= frames as f32 / rate as f32;
        if *seconds < 0.0 {
            return Err(words!("check-long-sounds", most = MAX_SOUND_SECONDS));
        }
        if frames > 0 { Ok(Clip { bytes, frames }) } else { Err(words!("check-sound-damaged")) }
    }

    pub(crate) fn source(&self, looping: bool) -> Option<DataSource> {
        let decoding = Decoding::open(self.bytes.clone()).ok()?;
        let (rate, channels) = (decoding.rate as usize, decoding.channels());
        let length = self.frames as usize * channels;
        let stream = Stream { decoding: Some(decoding), rate, channels, length, looping, heard: Vec::new(), at: 0 };
        Some(DataSource::RawStreaming(Box::new(stream)))
    }
}

/// For the editor, which plays a file once. Nothing, if the game would refuse it.
pub fn sound_source(bytes: &[u8]) -> Option<DataSource> {
    Clip::open(bytes, &mut { MAX_SOUND_SECONDS }).ok()?.source(false)
}

/// It never ends, but begins again or falls silent. Fyrox can hang at the end of a very short sound.
struct Stream {
    decoding: Option<Decoding>,
    rate: usize,
    channels: usize,
    /// In samples. A file that holds more than it said is cut here.
    length: usize,
    looping: bool,
    heard: Vec<i16>,
    at: usize,
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.at == self.heard.len() {
            if let Some(decoding) = self.decoding.as_mut().filter(|_| self.at < self.length) {
                self.heard.extend(decoding.next_samples().into_iter().flatten().take(self.length - self.at));
            }
            if self.at == self.heard.len() {
                self.decoding = None;
                self.at *= usize::from(!self.looping);
            }
        }
        let sample = self.heard.get(self.at).inspect(|_| self.at += 1);
        Some(sample.map_or(0.0, |sample| f32::from(*sample) / 32768.0))
    }
}

impl RawStreamingDataSource for Stream {
    fn sample_rate(&self) -> usize {
        self.rate
    }

    fn channel_count(&self) -> usize {
        self.channels
    }

    fn channel_duration_in_samples(&self) -> usize {
        self.length / self.channels
    }
}

impl std::fmt::Debug for Stream {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("Stream")
    }
}
