//! Keeps the screen saver off during play, since a desktop does not count a gamepad as someone being there.
//! The web page does this for itself.

use std::sync::mpsc::{Sender, channel};

#[derive(Debug, Default)]
pub(crate) struct Awake {
    /// The screen stays on until this is dropped.
    holding: Option<Sender<()>>,
}

impl Awake {
    pub(crate) fn set(&mut self, on: bool) {
        if on != self.holding.is_some() {
            self.holding = on.then(hold);
        }
    }
}

fn hold() -> Sender<()> {
    let (holding, dropped) = channel();
    // The desktop may be slow to answer, and the game must not wait for it.
    std::thread::spawn(move || {
        // Where it refuses, the screen saver is only as it was.
        let _promise = keepawake::Builder::default()
            .display(true)
            .reason("A game is being played")
            .app_name("Vineguard")
            .app_reverse_domain("vineguard")
            .create();
        #[cfg(target_os = "linux")]
        nudge_x11(&dropped);
        let _ = dropped.recv();
    });
    holding
}

/// With no desktop to ask, the X server blanks the screen by itself unless it is told that somebody is there.
#[cfg(target_os = "linux")]
fn nudge_x11(dropped: &std::sync::mpsc::Receiver<()>) {
    use std::{sync::mpsc::RecvTimeoutError::Timeout, time::Duration};
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
    let Ok((server, _)) = x11rb::connect(None) else { return };
    let nudge = || server.force_screen_saver(ScreenSaver::RESET).is_ok_and(|sent| sent.check().is_ok());
    while nudge() && dropped.recv_timeout(Duration::from_secs(1)) == Err(Timeout) {}
}
