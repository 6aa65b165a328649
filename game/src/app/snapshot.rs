//! Fills in the [`Snapshot`] that the host is given with each frame.

use crate::couch::Couch;
use crate::host::Snapshot;
use crate::screens::Screen;

impl Snapshot {
    pub(super) fn of(screens: &[Screen], couch: &Couch) -> Snapshot {
        Snapshot {
            screen: screens.last().map_or("", Screen::name),
            paused: screens.iter().any(Screen::is_pause),
            to_beat_ml: couch.session.to_beat_ml,
            notice: couch.notices.showing().map(str::to_owned),
            selected: screens.last().and_then(|screen| screen.selected(couch)),
            ..Snapshot::of_run(&couch.session.run, &couch.session.level)
        }
    }
}
