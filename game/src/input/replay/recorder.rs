//! Writes a run down as it is played.

use super::{MAX_REPLAY_TICKS, RULES_VERSION, Replay, TICKS_PER_CHECKSUM, fingerprint};
use crate::level::Level;
use crate::run::{Choice, Report, Run, Setup};
use crate::toolbox::controls::TickInput;

#[derive(Debug)]
pub struct Recorder(pub(super) Replay);

impl Recorder {
    pub fn new(level: &Level, setup: &Setup) -> Recorder {
        Recorder(Replay {
            level: level.address(),
            setup: Setup { edition: level.edition, ..setup.clone() },
            source: level.source.clone(),
            choices: Vec::new(),
            report: Report::opening(setup),
            rules: RULES_VERSION,
            fingerprint: fingerprint(level),
            tracks: Default::default(),
            checksums: Vec::new(),
        })
    }

    /// Call this after every tick of the run.
    pub fn note(&mut self, run: &Run) {
        self.note_tick(run.board.input, run.board.choice, &run.report);
    }

    /// The recording so far.
    pub fn replay(&self, run: &Run) -> Replay {
        debug_assert_eq!(self.0.report.ticks, run.report.ticks.min(MAX_REPLAY_TICKS), "a tick was not noted");
        self.0.clone()
    }

    pub(super) fn note_tick(&mut self, input: TickInput, choice: Option<Choice>, report: &Report) {
        let replay = &mut self.0;
        if report.ticks == replay.report.ticks || report.ticks > MAX_REPLAY_TICKS {
            return;
        }
        for (track, seat) in replay.tracks.iter_mut().zip(input) {
            track.push(seat);
        }
        replay.choices.extend(choice.map(|choice| (report.ticks, choice)));
        if report.ticks.is_multiple_of(TICKS_PER_CHECKSUM) {
            replay.checksums.push(report.checksum);
        }
        replay.report.clone_from(report);
    }
}
