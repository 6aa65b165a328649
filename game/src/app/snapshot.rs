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
            selected: if let Some(Screen::Menu(menu)) = screens.last() { menu.selected(couch) } else { None },
            ..Snapshot::of_run(&couch.session.run, &couch.session.level)
        }
    }
}
