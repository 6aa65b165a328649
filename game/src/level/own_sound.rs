//! A level's own sounds. Their files are measured when the level opens, and decoded only when they are to be heard.

use fyrox::scene::sound::{DataSource, Sound, SoundBuffer, Status};
use std::sync::Arc;

/// How long a level's sounds may last together.
pub(super) const MAX_SECONDS: f32 = 180.0;
const RATES: std::ops::RangeInclusive<usize> = 8_000..=48_000;
const DAMAGED: &str = "is damaged or cut short. Export it again";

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

#[derive(Debug)]
pub(crate) enum Clip {
    Ogg(Vec<u8>),
    /// The samples have 16 bits each.
    Wave {
        rate: usize,
        channels: usize,
        samples: Vec<u8>,
    },
}

impl Clip {
    /// Takes its length from the `seconds` that the level has left. An error carries on from "which".
    pub(super) fn open(bytes: &[u8], seconds: &mut f32) -> Result<Clip, String> {
        let (clip, Measure { rate, channels, frames }) = match bytes.get(..4) {
            Some(b"OggS") => (Clip::Ogg(bytes.to_vec()), measure_ogg(bytes).ok_or(DAMAGED)?),
            Some(b"RIFF") => wave(bytes).ok_or("is cut short, or is not a 16-bit WAV file. Export it as one")?,
            _ => return Err("is not an Ogg Vorbis or WAV file. Export it as one".to_owned()),
        };
        if !RATES.contains(&rate) || !(1..=2).contains(&channels) {
            return Err("is not mono or stereo at 8 to 48 kHz. Export it so".to_owned());
        }
        *seconds -= frames as f32 / rate as f32;
        if *seconds < 0.0 {
            return Err(format!("takes the level's sounds past {MAX_SECONDS} seconds in all. Shorten it"));
        }
        // This decodes only the first second.
        let opens = matches!(clip, Clip::Wave { .. }) || SoundBuffer::raw_streaming(clip.source()).is_ok();
        if frames > 0 && opens { Ok(clip) } else { Err(DAMAGED.to_owned()) }
    }

    pub fn source(&self) -> DataSource {
        match self {
            Clip::Ogg(bytes) => DataSource::from_memory(bytes.clone()),
            Clip::Wave { rate, channels, samples } => {
                let level = |pair: &[u8; 2]| f32::from(i16::from_le_bytes(*pair)) / 32768.0;
                let samples = samples.as_chunks().0.iter().map(level).collect();
                DataSource::Raw { sample_rate: *rate, channel_count: *channels, samples }
            }
        }
    }
}

struct Measure {
    rate: usize,
    channels: usize,
    frames: u64,
}

/// A little-endian number of up to four bytes.
fn number(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    Some(bytes.get(at..at + length)?.iter().rev().fold(0, |sum, byte| sum << 8 | usize::from(*byte)))
}

/// An Ogg file is a row of pages. Each says how many frames there have been so far, and how long its packets are.
fn measure_ogg(bytes: &[u8]) -> Option<Measure> {
    const LAST_PAGE: u8 = 4;
    bytes.get(28..35).filter(|mark| mark == b"\x01vorbis")?;
    let (channels, rate) = (number(bytes, 39, 1)?, number(bytes, 40, 4)?);
    let longest_block = 1_u64 << (bytes.get(56)? >> 4);
    let (mut rest, mut packets) = (bytes, 0);
    loop {
        let page = rest;
        let lengths = page.get(27..27 + number(page, 26, 1)?).filter(|_| page.starts_with(b"OggS"))?;
        packets += lengths.iter().filter(|length| **length < 255).count() as u64;
        rest = page.get(27 + lengths.len() + lengths.iter().map(|length| usize::from(*length)).sum::<usize>()..)?;
        if rest.is_empty() {
            // A packet holds up to half a block, whatever the pages say, so many packets count as a long sound.
            let frames = (number(page, 6, 4)? as u64).max(packets * longest_block / 8);
            return (page[5] & LAST_PAGE != 0).then_some(Measure { rate, channels, frames });
        }
    }
}

/// A WAV file is a row of named chunks, of which `fmt ` describes the samples in `data`.
fn wave(bytes: &[u8]) -> Option<(Clip, Measure)> {
    let chunk = |name: &[u8]| {
        let mut rest = bytes.get(12..)?;
        loop {
            let length = number(rest, 4, 4)?;
            let body = rest.get(8..)?.get(..length)?;
            if rest.starts_with(name) {
                return Some(body);
            }
            rest = rest.get(8 + length + length % 2..)?;
        }
    };
    let format = chunk(b"fmt ").filter(|format| number(format, 14, 2) == Some(16))?;
    let (channels, rate, data) = (number(format, 2, 2)?, number(format, 4, 4)?, chunk(b"data")?);
    let frames = data.len().checked_div(2 * channels)?;
    let clip = Clip::Wave { rate, channels, samples: data[..frames * 2 * channels].to_vec() };
    Some((clip, Measure { rate, channels, frames: frames as u64 }))
}
