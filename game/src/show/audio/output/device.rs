//! Keeps the desktop's default sound device open, through its being unplugged, changed or missing at the start.

use super::resample::Resampler;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, Stream, StreamConfig};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{sleep, spawn};
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// The first that the device takes is used. ALSA's own choice holds 100 ms, where these hold about 35 and 45.
#[cfg(target_os = "linux")]
const BUFFERS: &[BufferSize] = &[BufferSize::Fixed(1536), BufferSize::Fixed(2048), BufferSize::Default];
#[cfg(not(target_os = "linux"))]
const BUFFERS: &[BufferSize] = &[BufferSize::Default];

static MISSING: AtomicBool = AtomicBool::new(false);
/// The device has asked for sound since the last look.
static ASKED: AtomicBool = AtomicBool::new(false);

pub(crate) fn start() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| drop(spawn(keep_open)));
}

pub(crate) fn is_missing() -> bool {
    MISSING.load(Relaxed)
}

fn keep_open() {
    #[cfg(target_os = "linux")]
    super::alsa::hush();
    let host = cpal::default_host();
    let default_name = || host.default_output_device()?.name().ok();
    let (_stream, name) = loop {
        let stream = host.default_output_device().as_ref().and_then(open);
        MISSING.store(stream.is_none(), Relaxed);
        match stream {
            Some(stream) => break (stream, default_name()),
            None => sleep(LOOK_EVERY),
        }
    };
    // Systems tell of a lost device in many ways, or in none. On all of them it stops asking for sound.
    ASKED.store(true, Relaxed);
    while ASKED.swap(false, Relaxed) && default_name() == name {
        sleep(LOOK_EVERY);
    }
    // Closing a lost device can hang, so the next one gets a thread of its own.
    spawn(keep_open);
}

fn open(device: &Device) -> Option<Stream> {
    let usual = device.default_output_config().ok()?.config();
    let stream = BUFFERS.iter().find_map(|&buffer_size| {
        let (mut resampler, channels) = (Resampler::new(super::mix, usual.sample_rate.0), usual.channels.into());
        let play = move |samples: &mut [f32], _: &_| {
            ASKED.store(true, Relaxed);
            resampler.fill(samples, channels);
        };
        // A lost device fails again at once, and without a pause would spin a core.
        let fail = |_| sleep(Duration::from_millis(5));
        device.build_output_stream(&StreamConfig { buffer_size, ..usual }, play, fail, None).ok()
    })?;
    stream.play().is_ok().then_some(stream)
}
