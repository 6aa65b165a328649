//! The ways in which a screen begins a run: a new one, a saved one, or a replay.

use super::{Next, Screen};
use crate::couch::{Couch, Kind, Outing};
use crate::input::replay::Replay;
use crate::toolbox::words::{millilitres, minutes};
use std::rc::Rc;

impl Couch {
    /// Begins a run of this kind. Restarting it, or playing again, begins another like it.
    pub fn set_out(&mut self, outing: Outing) -> Next {
        self.outing = outing;
        Next::Begin(Kind::Play)
    }

    /// Takes up the saved run at its next round.
    pub fn continue_run(&mut self) -> Next {
        // Another open copy of the game may have finished it.
        self.store.refresh();
        let Some(saved) = self.store.saved_run().cloned() else { return Next::Stay };
        match self.find_level(&saved.level) {
            Ok(level) => {
                let outing = Outing::fixed(level, saved.setup.clone().at_its_start());
                self.set_out(Outing { continued: Some(saved), ..outing })
            }
            Err(fault) => {
                self.notices.tell(format!("The run cannot go on: {fault}"));
                Next::Stay
            }
        }
    }

    /// Shows a replay or, if it cannot be played, its recorded result and the reason.
    pub fn watch(&mut self, replay: Replay) -> Next {
        let level = self.find_level(&replay.level);
        match level.and_then(|level| replay.why_not_playable(&level).map_or(Ok(level), Err)) {
            Ok(level) => {
                self.to_watch = Some((replay, Rc::new(level)));
                Next::Begin(Kind::Replay)
            }
            Err(why) => {
                let (juice, time) = (millilitres(replay.report.juice_ml), minutes(replay.report.ticks));
                Next::Open(Screen::note(
                    "Replay",
                    format!("This run made {juice} in {time}. It cannot be re-played: {why}"),
                ))
            }
        }
    }
}
