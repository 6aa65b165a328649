//! The ways in which a screen begins a run: a new one, a saved one, or a replay.

use super::{Next, Page, Screen};
use crate::couch::{Couch, Kind, Outing, Stop};
use crate::host::added_levels::level_of_saved_run;
use crate::host::level_of_replay;
use crate::input::replay::{Playback, Replay};
use crate::language;
use crate::toolbox::words::{Words, minutes, words};
use std::rc::Rc;

/// Begins a run of this kind. Restarting it, or playing again, begins another like it.
pub(crate) fn set_out(couch: &mut Couch, outing: Outing) -> Next {
    couch.plans.outing = outing;
    Next::Begin(Kind::Play)
}

pub(crate) fn continue_saved(couch: &mut Couch, id: &str) -> Next {
    // Another open copy of the game may have finished it.
    couch.store.refresh();
    let Some(saved) = couch.store.saved_runs().iter().find(|saved| saved.id == id).cloned() else {
        couch.notices.tell(words!("notice-run-finished"));
        return Next::Stay;
    };
    match level_of_saved_run(&saved, &couch.loader, &*couch.host) {
        Ok(level) => {
            // Its helpers return.
            (couch.players.helping().len()..saved.helpers.into()).for_each(|_| couch.players.change_helpers(1));
            set_out(couch, Outing::continuing(saved, level, couch.settings()))
        }
        Err(fault) => {
            couch.notices.tell(words!("notice-run-stuck", fault = fault));
            Next::Stay
        }
    }
}

pub(crate) fn try_the_round_again(couch: &mut Couch) -> Next {
    couch.plans.outing.continued = couch.session.round_again();
    Next::Begin(Kind::Play)
}

/// Shows a replay or, if its level does not open, its recorded result and the reason.
pub fn watch(couch: &mut Couch, replay: Replay) -> Next {
    match level_of_replay(&replay, &couch.loader, &*couch.host) {
        Ok(level) => {
            couch.plans.to_watch = Some((replay, Rc::new(level)));
            Next::Begin(Kind::Replay)
        }
        Err(why) => Next::Page(unplayable(&replay, why)),
    }
}

/// For a level of the Year.
pub(crate) fn set_out_for(couch: &mut Couch, stop: &Stop) -> Next {
    match stop.outing(&couch.loader) {
        Ok(outing) => set_out(couch, outing),
        Err(text) => Next::Page(Page::Note { title: words!("note-level-closed"), text }),
    }
}

impl Screen {
    /// For a run that a script's fault has stopped, or a replay that has strayed from its recording.
    pub(crate) fn stopped(couch: &Couch, fault: Words) -> Screen {
        let page = match couch.session.playback.as_ref().map(Playback::replay) {
            Some(replay) => {
                let because = |cause: Words| words!("fault-because", fault = fault.clone(), cause = cause);
                unplayable(replay, replay.why_not_playable(&couch.session.level).map_or(fault.clone(), because))
            }
            None => Page::Note { title: words!("note-run-stopped"), text: fault },
        };
        Screen::menu(page, couch)
    }
}

fn unplayable(replay: &Replay, why: Words) -> Page {
    let (juice, time) = (language::millilitres(replay.report.juice_ml), minutes(replay.report.play_ticks()));
    Page::Note { title: words!("replay"), text: words!("notice-unplayable", juice = juice, time = time, fault = why) }
}
