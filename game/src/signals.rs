//! Ctrl-C, SIGTERM and SIGHUP end the game as closing its window does, with everything saved.

use std::sync::atomic::{AtomicBool, Ordering};

static ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn listen() {
    /// A game that is stuck must still stop. A second signal is no sign of that: a closing terminal sends two.
    const PATIENCE: std::time::Duration = std::time::Duration::from_secs(20);
    // If this fails, a signal ends the game at once, which costs only the round in progress.
    let _ = ctrlc::set_handler(|| {
        ASKED_TO_STOP.store(true, Ordering::Relaxed);
        std::thread::sleep(PATIENCE);
        std::process::exit(1);
    });
}

pub(crate) fn asked_to_stop() -> bool {
    ASKED_TO_STOP.load(Ordering::Relaxed)
}
