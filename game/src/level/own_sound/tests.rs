use super::*;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// Each is a note of 440 Hz, but for `tagged.ogg`. libsndfile counts 9 of its waves where the others have 10 to 12.
const PLAYABLE: [&str; 9] = [
    "8-bit.wav",
    "24-bit.wav",
    "float.wav",
    "piped.wav",
    "adpcm.wav",
    "surround.wav",
    "tagged.ogg",
    "trimmed.ogg",
    "stereo.ogg",
];

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/sounds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn stream(bytes: &[u8], looping: bool) -> Result<Box<dyn RawStreamingDataSource>, String> {
    match Clip::open(bytes, &mut MAX_SOUND_SECONDS.clone())?.source(looping) {
        Some(DataSource::RawStreaming(stream)) => Ok(stream),
        _ => panic!("what opens must play"),
    }
}

#[test]
fn every_usual_form_plays_its_note_and_then_silence() {
    for name in PLAYABLE {
        let mut stream = stream(&file(name), false).expect(name);
        let (rate, channels, frames) =
            (stream.sample_rate(), stream.channel_count(), stream.channel_duration_in_samples());
        let left: Vec<f32> = stream.by_ref().take(frames * channels).step_by(channels).collect();
        let middle = &left[frames / 4..frames / 4 + rate / 40];
        let rises = middle.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        let waves = if name == "tagged.ogg" { 9..=9 } else { 10..=12 };
        assert!(waves.contains(&rises), "{name}: {rises} waves in a fortieth of a second");
        assert!(stream.take(1000).all(|sample| sample == 0.0), "{name}");
    }
}

#[test]
fn an_ogg_is_as_long_as_what_it_holds_wherever_it_was_cut_from() {
    let frames = |name| stream(&file(name), false).unwrap().channel_duration_in_samples();
    assert_eq!(["stereo.ogg", "trimmed.ogg"].map(frames), [13_230, 3200]);
}

#[test]
fn opus_is_refused_by_its_name() {
    assert!(stream(&file("opus.ogg"), false).unwrap_err().contains("Opus"));
}

#[test]
fn a_loop_of_one_sample_goes_on_for_as_long_as_it_is_mixed() {
    use fyrox::scene::sound::{SoundBuffer, SoundBufferResource};
    use fyrox_sound::{context::SoundContext, engine::SoundEngine, source::SoundSourceBuilder};
    let wave = file("piped.wav");
    let source = DataSource::RawStreaming(stream(&[&wave[..44], &[0, 64]].concat(), true).unwrap());
    let buffer = SoundBufferResource::new_embedded(SoundBuffer::raw_streaming(source).unwrap());
    let voice = SoundSourceBuilder::new().with_buffer(buffer).with_pitch(0.7).with_spatial_blend_factor(0.0);
    let (mix, voices) = (SoundEngine::without_device(), SoundContext::new());
    voices.state().add_source(voice.with_status(Status::Playing).build().unwrap());
    mix.state().add_context(voices);
    let mut block = [(0.0, 0.0); 512];
    (0..300).for_each(|_| mix.state().render(&mut block));
    assert!(block.iter().all(|(left, _)| *left > 0.1));
}

/// Each page of an Ogg has a sum, and a change would get no further than that.
fn with_true_sums(mut bytes: Vec<u8>) -> Vec<u8> {
    let starts: Vec<usize> = (0..bytes.len()).filter(|at| bytes[*at..].starts_with(b"OggS")).collect();
    for start in starts {
        let Some(sizes) = bytes.get(start + 26).and_then(|count| bytes.get(start + 27..start + 27 + *count as usize))
        else {
            continue;
        };
        let length = 27 + sizes.len() + sizes.iter().map(|size| *size as usize).sum::<usize>();
        let Some(page) = bytes.get_mut(start..start + length) else { continue };
        page[22..26].fill(0);
        let shift = |sum: u32, _| (sum << 1) ^ ((sum >> 31) * 0x04c1_1db7);
        let sum = page.iter().fold(0, |sum, byte| (0..8).fold(sum ^ (u32::from(*byte) << 24), shift));
        page[22..26].copy_from_slice(&sum.to_le_bytes());
    }
    bytes
}

#[test]
fn a_mangled_sound_plays_or_is_refused_and_never_panics() {
    let (mut dice, files) = (TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]), PLAYABLE.map(file));
    let cases = std::env::var("PROPTEST_CASES").map_or(3000, |cases| cases.parse().unwrap());
    let mut played = 0;
    for _ in 0..cases {
        let mut bytes = files[dice.next_u32() as usize % files.len()].clone();
        let reach =
            if bytes.starts_with(b"RIFF") { 80 } else { [120, bytes.len(), bytes.len()][dice.next_u32() as usize % 3] };
        for _ in 0..=dice.next_u32() % 3 {
            let (at, roll) = (dice.next_u32() as usize % reach, dice.next_u32());
            bytes[at] = [0, 255, bytes[at] ^ (1 << (roll % 8)), roll as u8][(roll >> 8) as usize % 4];
        }
        played += stream(&with_true_sums(bytes), true).map_or(0, |stream| stream.take(30_000).count() / 30_000);
    }
    assert!((cases / 10..cases * 9 / 10).contains(&played), "{played} of {cases}");
}
