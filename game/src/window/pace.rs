//! Decides how many ticks each frame plays. It is told the time, so tests can make up a display.
//!
//! Simply adding up the time gives frames with no tick and then two, whenever the frames fall about where the ticks
//! do. So a frame that took about a whole number of beats counts as exactly that many. What this rounds away is
//! saved up and paid back, which keeps the rules at 60 ticks a second.

use std::time::Duration;

/// Half a tick, which is one frame at 120 Hz.
const BEAT: Duration = Duration::from_nanos(8_333_333);
/// In beats. It is 1.2 ms: enough for one frame half a millisecond early and the next as much late.
const JITTER: f64 = 0.15;
/// After a hitch the game catches up by at most this many ticks, and lets the rest of the time go.
const MOST_LATE_TICKS: u32 = 10;
/// A timer that rings within this counts as on time.
const PUNCTUAL: Duration = Duration::from_millis(2);

/// Times are since any fixed moment.
#[derive(Debug, Default)]
pub(crate) struct Pace {
    last_frame: Option<Duration>,
    unplayed_beats: f64,
    saved_up_beats: f64,
    alarm: Duration,
}

impl Pace {
    /// The ticks to play in a frame that begins `now`. A browser calls the frames itself, and needs no more than this.
    pub(crate) fn frame(&mut self, now: Duration) -> u32 {
        let took = now.saturating_sub(self.last_frame.replace(now).unwrap_or(now)).div_duration_f64(BEAT);
        let counted = if (took - took.round()).abs() < JITTER { took.round() } else { took };
        self.saved_up_beats += took - counted;
        let paid_back = self.saved_up_beats.trunc();
        self.saved_up_beats -= paid_back;
        self.unplayed_beats += counted + paid_back;
        let ticks = (self.unplayed_beats / 2.0).floor().max(0.0);
        self.unplayed_beats -= 2.0 * ticks;
        (ticks as u32).min(MOST_LATE_TICKS)
    }

    /// On the desktop nothing calls the frames, so the loop sleeps until this time.
    pub(crate) fn alarm(&self) -> Duration {
        self.alarm
    }

    /// The ticks to play now that the loop is awake.
    pub(crate) fn woke(&mut self, now: Duration) -> u32 {
        let Some(late) = now.checked_sub(self.alarm) else { return 0 };
        let now = if late < PUNCTUAL { self.alarm } else { now };
        self.alarm = now + BEAT;
        self.frame(now)
    }

    /// A display that kept us waiting past the alarm sets the pace from here on.
    pub(crate) fn drew(&mut self, now: Duration) {
        self.alarm = self.alarm.max(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolbox::dice::{Dice, Roller};

    const SECONDS: f64 = 300.0;

    /// A display whose frames are each told of up to half a millisecond early or late.
    struct Display {
        hz: f64,
        dice: Dice,
    }

    impl Display {
        fn time_of(&mut self, frame: usize) -> Duration {
            Duration::from_secs_f64(1.0 + frame as f64 / self.hz + f64::from(self.dice.between(-0.0005, 0.0005)))
        }

        fn frames(&self) -> usize {
            (SECONDS * self.hz) as usize
        }
    }

    fn in_a_browser(mut display: Display) -> Vec<u32> {
        let mut pace = Pace::default();
        (0..display.frames()).map(|frame| pace.frame(display.time_of(frame))).collect()
    }

    /// Drawing takes 2 ms, and then waits for the display's next frame. The timer rings a little late.
    fn on_the_desktop(mut display: Display) -> Vec<u32> {
        let (mut pace, mut shown, mut frame) = (Pace::default(), vec![0; display.frames() + 9], 0);
        let mut now = display.time_of(0);
        while frame < display.frames() {
            if now < pace.alarm() {
                now = pace.alarm() + Duration::from_secs_f32(display.dice.between(0.0, 0.0005));
            }
            let ticks = pace.woke(now);
            if ticks > 0 {
                frame = (((now.as_secs_f64() + 0.002 - 1.0) * display.hz).ceil() as usize).max(frame + 1);
                (shown[frame], now) = (ticks, display.time_of(frame));
                pace.drew(now);
            }
        }
        shown.truncate(display.frames());
        shown
    }

    #[test]
    fn ticks_fall_evenly_on_frames_but_for_the_few_that_keep_them_at_sixty_a_second() {
        for (hz, frames_a_tick) in [(59.94, 1), (60.0, 1), (60.05, 1), (120.0, 2)] {
            for (seed, play) in (0..10).zip([in_a_browser, on_the_desktop].into_iter().cycle()) {
                let shown = play(Display { hz, dice: Dice::new(seed, Roller::Effects) });
                let uneven = shown[9..].windows(frames_a_tick).filter(|ticks| ticks.iter().sum::<u32>() != 1).count();
                let unavoidable = ((hz / frames_a_tick as f64 - 60.0).abs() * SECONDS).round() as usize;
                assert!(uneven <= unavoidable + 1, "{uneven} uneven frames at {hz} Hz with seed {seed}");
                assert!(shown.iter().sum::<u32>().abs_diff(18_000) <= 3, "at {hz} Hz");
            }
        }
    }

    #[test]
    fn any_other_display_gets_sixty_ticks_a_second_too() {
        for hz in [30.0, 50.0, 75.0, 90.0, 144.0, 165.0, 240.0] {
            for play in [in_a_browser, on_the_desktop] {
                let played: u32 = play(Display { hz, dice: Dice::new(1, Roller::Effects) }).iter().sum();
                assert!(played.abs_diff(18_000) <= 5, "{played} at {hz} Hz");
            }
        }
    }

    #[test]
    fn a_long_sleep_is_not_made_up_for() {
        let mut pace = Pace::default();
        let frames = [0.0, 3600.0, 3600.0 + 1.0 / 60.0].map(|seconds| pace.frame(Duration::from_secs_f64(seconds)));
        assert_eq!(frames, [0, MOST_LATE_TICKS, 1]);
    }
}
