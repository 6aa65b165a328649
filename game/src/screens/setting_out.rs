//! The ways in which a screen begins a run: a new one, a saved one, or a replay.

use super::{Next, Screen};
use crate::couch::{Couch, Kind, Outing, Session};
use crate::host::level_of_replay;
use crate::input::replay::{Playback, Replay};
use crate::language::{self, english, fixed_english, retell, say};
use crate::toolbox::words::minutes;
use std::rc::Rc;

impl Couch {
    /// Begins a run of this kind. Restarting it, or playing again, begins another like it.
    pub fn set_out(&mut self, outing: Outing) -> Next {
        self.outing = outing;
        Next::Begin(Kind::Play)
    }

    pub(crate) fn continue_saved(&mut self, id: &str) -> Next {
        // Another open copy of the game may have finished it.
        self.store.refresh();
        let Some(saved) = self.store.saved_runs().iter().find(|saved| saved.id == id).cloned() else {
            self.notices.tell(english!("notice-run-finished"));
            return Next::Stay;
        };
        match self.prepare_to_continue(saved) {
            Ok(outing) => self.set_out(outing),
            Err(fault) => {
                self.notices.tell(english!("notice-run-stuck", fault = fault));
                Next::Stay
            }
        }
    }

    pub(crate) fn try_the_round_again(&mut self) -> Next {
        // It is still the same day's harvest after midnight.
        (self.outing.continued, self.outing.follows_the_calendar) = (self.round_again(), false);
        Next::Begin(Kind::Play)
    }

    /// Shows a replay or, if its level does not open, its recorded result and the reason.
    pub fn watch(&mut self, replay: Replay) -> Next {
        match level_of_replay(&replay, &self.loader, &*self.host) {
            Ok(level) => {
                self.to_watch = Some((replay, Rc::new(level)));
                Next::Begin(Kind::Replay)
            }
            Err(why) => Next::Open(unplayable(&replay, &why)),
        }
    }
}

impl Screen {
    /// For a run that a script's fault has stopped, or a replay that has strayed from its recording.
    pub(crate) fn stopped(session: &Session, fault: String) -> Screen {
        let Some(replay) = session.playback.as_ref().map(Playback::replay) else {
            return Screen::note(fixed_english("note-run-stopped"), fault);
        };
        let cause = replay.why_not_playable(&session.level);
        unplayable(
            replay,
            &cause.map_or(fault.clone(), |cause| english!("fault-because", fault = fault, cause = cause)),
        )
    }
}

fn unplayable(replay: &Replay, why: &str) -> Screen {
    let (juice, time) = (language::millilitres(replay.report.juice_ml), minutes(whole_time(replay)));
    Screen::note(fixed_english("replay"), say!("notice-unplayable", juice = juice, time = time, fault = retell(why)))
}

/// How long a replay's run lasted, counting the part before it was continued.
pub(super) fn whole_time(replay: &Replay) -> u32 {
    replay.report.ticks.saturating_add(replay.setup.earlier.as_ref().map_or(0, |earlier| earlier.ticks))
}
