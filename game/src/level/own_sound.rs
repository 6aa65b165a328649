//! A level's own sounds. Their files are measured when the level opens, and decoded only when they are to be heard.

use crate::toolbox::words::{Words, words};
use fyrox::scene::sound::{DataSource, Sound, SoundBuffer, Status};
use hound::{SampleFormat, WavReader};
use std::io::Cursor;
use std::sync::Arc;
use symphonia::core::{codecs::CODEC_TYPE_VORBIS, formats::FormatReader, io::MediaSourceStream};
use symphonia::default::formats::OggReader;

/// How long a level's sounds may last together.
pub(super) const MAX_SECONDS: f32 = 180.0;
const RATES: std::ops::RangeInclusive<u32> = 8_000..=48_000;

/// A Sound node that plays.
#[derive(Clone, Debug)]
pub(crate) struct OwnSound {
    pub clip: Arc<Clip>,
    pub gain: f32,
    pub panning: f32,
    pub pitch: f64,
    pub looping: bool,
}

impl OwnSound {
    pub(super) fn of(node: &Sound, clip: Arc<Clip>) -> Option<OwnSound> {
        let (gain, panning, pitch, looping) = (node.gain(), node.panning(), node.pitch(), node.is_looping());
        let plays = node.status() == Status::Playing && node.is_globally_enabled();
        plays.then_some(OwnSound { clip, gain, panning, pitch, looping })
    }
}

/// A sound's file.
#[derive(Debug)]
pub(crate) enum Clip {
    Ogg(Vec<u8>),
    Wave(Vec<u8>),
}

struct Measure {
    rate: u32,
    channels: usize,
    frames: u64,
}

impl Clip {
    /// Takes its length from the `seconds` that the level has left. An error carries on from "which".
    pub(super) fn open(bytes: &[u8], seconds: &mut f32) -> Result<Clip, Words> {
        let (clip, Measure { rate, channels, frames }) = match bytes.get(..4) {
            Some(b"OggS") => (Clip::Ogg(bytes.to_vec()), measure_ogg(bytes)?),
            Some(b"RIFF") => (Clip::Wave(bytes.to_vec()), measure_wave(bytes).ok_or(words!("check-sound-damaged"))?),
            _ => return Err(words!("check-not-sound")),
        };
        if !RATES.contains(&rate) || !(1..=2).contains(&channels) {
            return Err(words!("check-sound-form"));
        }
        *seconds -= frames as f32 / rate as f32;
        if *seconds < 0.0 {
            return Err(words!("check-long-sounds", most = MAX_SECONDS));
        }
        // This decodes only the first second.
        let opens = || {
            matches!(clip, Clip::Wave(_)) || clip.source().is_some_and(|ogg| SoundBuffer::raw_streaming(ogg).is_ok())
        };
        if frames > 0 && opens() { Ok(clip) } else { Err(words!("check-sound-damaged")) }
    }

    pub(crate) fn source(&self) -> Option<DataSource> {
        let wave = match self {
            Clip::Ogg(bytes) => return Some(DataSource::from_memory(bytes.clone())),
            Clip::Wave(bytes) => WavReader::new(&bytes[..]).ok()?,
        };
        let spec = wave.spec();
        let loudest = 2_f32.powi(i32::from(spec.bits_per_sample) - 1);
        let samples: Result<_, _> = match spec.sample_format {
            SampleFormat::Float => wave.into_samples::<f32>().map(|level| Ok(level?.clamp(-1.0, 1.0))).collect(),
            SampleFormat::Int => wave.into_samples::<i32>().map(|level| level.map(|it| it as f32 / loudest)).collect(),
        };
        let (sample_rate, channel_count) = (spec.sample_rate as usize, spec.channels.into());
        Some(DataSource::Raw { sample_rate, channel_count, samples: samples.ok()? })
    }
}

fn measure_ogg(bytes: &[u8]) -> Result<Measure, Words> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes.to_vec())), Default::default());
    let mut ogg = OggReader::try_new(stream, &Default::default()).map_err(|_| words!("check-sound-damaged"))?;
    let track = ogg.default_track().map(|track| track.codec_params.clone()).ok_or(words!("check-sound-damaged"))?;
    if track.codec != CODEC_TYPE_VORBIS {
        return Err(words!("check-not-sound"));
    }
    // The last page says how long it is, so a file that is cut short does not. It may lie, so the packets are counted.
    let ((rate, channels), _) =
        track.sample_rate.zip(track.channels).zip(track.n_frames).ok_or(words!("check-sound-damaged"))?;
    let frames = std::iter::from_fn(|| ogg.next_packet().ok()).map(|packet| packet.dur).sum();
    Ok(Measure { rate, channels: channels.count(), frames })
}

fn measure_wave(bytes: &[u8]) -> Option<Measure> {
    let mut wave = WavReader::new(Cursor::new(bytes)).ok()?;
    let (spec, frames) = (wave.spec(), wave.duration());
    let has_every_sample = match spec.sample_format {
        SampleFormat::Float => wave.samples::<f32>().all(|sample| sample.is_ok_and(f32::is_finite)),
        SampleFormat::Int => wave.samples::<i32>().all(|sample| sample.is_ok()),
    };
    has_every_sample.then_some(Measure {
        rate: spec.sample_rate,
        channels: spec.channels.into(),
        frames: frames.into(),
    })
}
