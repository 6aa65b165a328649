//! Hands a WAV or an Ogg Vorbis file to the decoder, a packet at a time.

use super::vorbis_setup;
use crate::toolbox::words::{Words, words};
use std::io::Cursor;
use std::ops::RangeInclusive;
use std::sync::Arc;
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, well_known::CODEC_ID_VORBIS};
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::{errors::Error, io::MediaSourceStream, packet::Packet, units::Duration, units::Timestamp};
use symphonia::default::{formats::WavReader, get_codecs};

const RATES: RangeInclusive<u32> = 8_000..=96_000;
const CHANNELS: RangeInclusive<usize> = 1..=8;
/// A real file has one such packet, at its start.
const MOST_EMPTY_PACKETS: usize = 16;

pub(super) struct Decoding {
    packets: Packets,
    decoder: Box<dyn AudioDecoder>,
    pub rate: u32,
    file_channels: usize,
}

enum Packets {
    Wave(Box<WavReader<'static>>),
    Ogg(Ogg),
}

/// The decoder's own reader of Ogg would parse the setup before we could look at it.
struct Ogg {
    reader: ogg::PacketReader<Cursor<Arc<[u8]>>>,
    stream: u32,
    /// What follows the last packet may be anything, such as a tag.
    has_ended: bool,
}

fn damaged<Cause>(_: Cause) -> Words {
    words!("check-sound-damaged")
}

impl Ogg {
    fn open(bytes: Arc<[u8]>) -> Result<(Ogg, AudioCodecParameters), Words> {
        let mut reader = ogg::PacketReader::new(Cursor::new(bytes.clone()));
        let first = loop {
            match reader.read_packet().ok().flatten().filter(ogg::Packet::first_in_stream) {
                Some(packet) if packet.data.starts_with(b"\x01vorbis") => break packet,
                Some(packet) if packet.data.starts_with(b"OpusHead") => return Err(words!("check-sound-opus")),
                Some(_) => {}
                None if bytes.windows(7).take(256).any(|bytes| bytes == b"\x01vorbis") => return Err(damaged(())),
                None => return Err(words!("check-not-sound")),
            }
        };
        let mut ogg = Ogg { reader, stream: first.stream_serial(), has_ended: false };
        let (_comments, setup) = (ogg.next(), ogg.next().ok().flatten().ok_or(damaged(()))?.data);
        if first.data.len() != 30 || !CHANNELS.contains(&first.data[11].into()) || !vorbis_setup::is_safe(&setup) {
            return Err(damaged(()));
        }
        let mut form = AudioCodecParameters::new();
        form.for_codec(CODEC_ID_VORBIS).with_extra_data([first.data, setup].concat().into());
        Ok((ogg, form))
    }

    fn next(&mut self) -> Result<Option<ogg::Packet>, ogg::OggReadError> {
        while !self.has_ended
            && let Some(packet) = self.reader.read_packet()?
        {
            if packet.stream_serial() == self.stream {
                self.has_ended = packet.last_in_stream();
                return Ok(Some(packet));
            }
        }
        Ok(None)
    }
}

fn for_the_decoder(packet: ogg::Packet) -> Packet {
    Packet::new(0, Timestamp::ZERO, Duration::ZERO, packet.data)
}

impl Decoding {
    pub(super) fn open(bytes: Arc<[u8]>) -> Result<Decoding, Words> {
        let refused = |error| if let Error::Unsupported(_) = error { words!("check-sound-form") } else { damaged(()) };
        let (packets, form) = if bytes.starts_with(b"RIFF") {
            let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
            let wave = WavReader::try_new(stream, Default::default()).map_err(refused)?;
            let form = wave.default_track(TrackType::Audio).and_then(|track| track.codec_params.as_ref()?.audio());
            let form = form.cloned().ok_or(damaged(()))?;
            (Packets::Wave(Box::new(wave)), form)
        } else {
            Ogg::open(bytes).map(|(ogg, form)| (Packets::Ogg(ogg), form))?
        };
        let decoder = get_codecs().make_audio_decoder(&form, &Default::default()).map_err(refused)?;
        let (rate, file_channels) = (decoder.last_decoded().spec().rate(), decoder.last_decoded().num_planes());
        if !RATES.contains(&rate) || !CHANNELS.contains(&file_channels) {
            return Err(words!("check-sound-form"));
        }
        Ok(Decoding { packets, decoder, rate, file_channels })
    }

    /// Surround sound is mixed down to one.
    pub(super) fn channels(&self) -> usize {
        if self.file_channels == 2 { 2 } else { 1 }
    }

    /// Nothing, if the file is damaged. It decodes no more than an Ogg's first page.
    pub(super) fn count_frames(mut self) -> Option<u64> {
        let ogg = match &mut self.packets {
            // One that was written to a pipe does not know its length, and just stops.
            Packets::Wave(wave) => {
                return Some(std::iter::from_fn(|| wave.next_packet().ok()?).map(|packet| packet.dur.get()).sum());
            }
            Packets::Ogg(ogg) => ogg,
        };
        // Each page says where it ends. One that was cut from a longer file does not start at 0.
        let (mut decoded, mut start, mut end) = (0, None, 0);
        while let Some(packet) = ogg.next().ok()? {
            end = packet.absgp_page();
            if start.is_none() {
                let ends_a_page = packet.last_in_page();
                decoded += self.decoder.decode(&for_the_decoder(packet)).ok()?.frames() as u64;
                start = ends_a_page.then(|| end.saturating_sub(decoded));
            }
        }
        end.checked_sub(start?)
    }

    /// Some more of it, or nothing at its end or at a fault.
    pub(super) fn next_samples(&mut self) -> Option<Vec<i16>> {
        let mut samples = Vec::new();
        for _ in 0..MOST_EMPTY_PACKETS {
            let packet = match &mut self.packets {
                Packets::Wave(wave) => wave.next_packet().ok()??,
                Packets::Ogg(ogg) => for_the_decoder(ogg.next().ok()??),
            };
            self.decoder.decode(&packet).ok()?.copy_to_vec_interleaved::<i16>(&mut samples);
            if !samples.is_empty() {
                let mixed = |frame: &[i16]| frame.iter().map(|sample| sample / frame.len() as i16).sum();
                return Some(samples.chunks(self.file_channels / self.channels()).map(mixed).collect());
            }
        }
        None
    }
}
