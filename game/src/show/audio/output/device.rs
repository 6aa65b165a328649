//! Keeps the desktop's default sound device open, through its being unplugged, changed or missing at the start.

use super::resample::Resampler;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, Stream, StreamConfig};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Once, mpsc::Sender, mpsc::channel};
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
    STARTED
        .call_once(|| drop(spawn(|| keep_open(|| _ = cpal::default_host().default_output_device(), play_until_lost))));
}

pub(crate) fn is_missing() -> bool {
    MISSING.load(Relaxed)
}

/// On Windows, cpal finds devices through an object that dies with the first thread to ask for one. So this thread
/// asks first, and never ends. Closing a lost device can hang, so each device gets a thread of its own.
fn keep_open(ask: impl FnOnce(), play: impl Fn(Sender<()>) + Copy + Send + 'static) {
    #[cfg(target_os = "linux")]
    super::alsa::hush();
    ask();
    loop {
        let (lost, told) = channel();
        spawn(move || play(lost));
        if told.recv().is_err() {
            sleep(LOOK_EVERY);
        }
    }
}

fn play_until_lost(lost: Sender<()>) {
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
    let _ = lost.send(());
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

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::{Arc, Barrier, OnceLock, Weak};

    /// A stand-in for cpal's enumerator, which is made once and is freed when the thread that made it ends.
    static ENUMERATOR: OnceLock<Weak<()>> = OnceLock::new();
    thread_local!(static OWNER: Arc<()> = Arc::new(()));

    fn can_find_devices() -> bool {
        ENUMERATOR.get_or_init(|| OWNER.with(Arc::downgrade)).strong_count() > 0
    }

    #[test]
    fn devices_can_still_be_found_after_the_thread_of_a_lost_one_has_ended() {
        static TURN: Barrier = Barrier::new(2);
        let play = |lost: Sender<()>| {
            can_find_devices();
            TURN.wait();
            lost.send(()).unwrap();
        };
        spawn(move || keep_open(|| _ = can_find_devices(), play));
        for _ in 0..50 {
            TURN.wait();
            assert!(can_find_devices());
        }
    }
}
