//! Feeds a replay's controls to a new run, and notices if that run strays from the recorded one.

use super::track::Bookmark;
use super::{Replay, TICKS_PER_CHECKSUM};
use crate::run::{Choice, Report, Run};
use crate::toolbox::controls::{SEATS, TickInput};
use crate::toolbox::words::{Words, minutes, words};

#[derive(Debug)]
pub struct Playback {
    replay: Replay,
    bookmarks: [Bookmark; SEATS],
    ticks: u32,
}

impl Playback {
    pub fn new(replay: Replay) -> Playback {
        Playback { replay, bookmarks: Default::default(), ticks: 0 }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Begins the run's next tick as it was recorded. Returns false once the recording has ended.
    pub(crate) fn next_tick(&mut self, run: &mut Run) -> bool {
        let Some(input) = self.next_input() else { return false };
        self.choice().into_iter().for_each(|choice| run.choose(choice));
        run.begin_tick(input);
        true
    }

    /// What was chosen in the tick that `next_input` last gave.
    pub(crate) fn choice(&self) -> Option<Choice> {
        let found = self.replay.choices.binary_search_by_key(&self.ticks, |(tick, _)| *tick);
        found.ok().map(|index| self.replay.choices[index].1)
    }

    /// The next tick's input, or nothing once the recording has ended.
    pub fn next_input(&mut self) -> Option<TickInput> {
        if self.ticks >= self.replay.report.ticks {
            return None;
        }
        self.ticks += 1;
        Some(std::array::from_fn(|seat| self.replay.tracks[seat].read(&mut self.bookmarks[seat])))
    }

    /// Call this after every tick. An error means that what is playing is no longer what was recorded.
    pub fn check(&self, run: &Run) -> Result<(), Words> {
        self.check_report(&run.report)
    }

    pub(super) fn check_report(&self, report: &Report) -> Result<(), Words> {
        let due = (report.ticks / TICKS_PER_CHECKSUM)
            .checked_sub(1)
            .filter(|_| report.ticks.is_multiple_of(TICKS_PER_CHECKSUM));
        let recorded = due.and_then(|index| self.replay.checksums.get(index as usize));
        if recorded.is_some_and(|checksum| *checksum != report.checksum) {
            return Err(words!("fault-replay-strays", time = minutes(report.ticks)));
        }

        let recorded = &self.replay.report;
        if report.ticks == recorded.ticks && !report.bears_out(recorded) {
            return Err(words!("fault-replay-result"));
        }
        Ok(())
    }
}
