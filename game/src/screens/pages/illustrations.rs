//! Which pictures go with which menu.

use super::Page;
use crate::app::Couch;
use crate::screens::{cellar_shelves, pictures};
use crate::show::{Font, Painter};
use crate::toolbox::geometry::{Area, point};

/// Paints a scene into a box. It is told which row the cursor is on.
type Illustration = Box<dyn Fn(&mut Painter, Area, usize)>;

impl Page {
    /// The picture above its rows, if it has so few that there is room.
    pub(in crate::screens) fn illustration(&self, couch: &Couch) -> Option<Illustration> {
        let rest: Illustration = Box::new(|painter, area, _| pictures::paint_rest(painter, area));
        Some(match *self {
            Page::Replays if couch.store.kept_replays().is_empty() => rest,
            Page::Replays if couch.store.kept_replays().len() > 3 => return None,
            Page::Note { title: "Messages", ref text } if text.len() < 80 => rest,
            Page::Erase => Box::new(|painter, area, row| pictures::paint_cups_at_risk(painter, area, row == 1)),
            Page::Replays | Page::Replay(_) => Box::new(|painter, area, _| {
                pictures::paint_chase(painter, area, 1);
                pictures::paint_film(
                    painter,
                    Area { top: area.top + 3.0, bottom: area.bottom - 3.0, ..area.grown(-3.0) },
                );
            }),
            Page::Keys(set) => Box::new(move |painter, area, row| pictures::paint_control(painter, area, set, row)),
            Page::Pad(ref name) => {
                let shared = couch.settings().pads.get(name).is_some_and(|pad| pad.shared);
                Box::new(move |painter, area, _| pictures::paint_pad(painter, area, shared))
            }
            Page::Ways => Box::new(|painter, area, row| match row {
                0 => pictures::paint_waiting_harvest(painter, area),
                1 => pictures::paint_chase(painter, area, 4),
                _ => pictures::paint_rivals(painter, area),
            }),
            _ => return None,
        })
    }

    /// The icon on either side of its text, when that is one short line.
    pub(in crate::screens) fn emblem(&self) -> Option<&'static str> {
        Some(match self {
            Page::Levels | Page::Challenge => "icon_trophy",
            Page::Daily => "icon_grapes",
            Page::Moment | Page::Replay(_) => "icon_rosette",
            Page::Erase | Page::Pause => "icon_warning",
            _ => return None,
        })
    }

    /// The picture that fills the column under a menu at the side.
    pub(in crate::screens) fn paint_below(&self, couch: &Couch, painter: &mut Painter, panel: Area) {
        let below = Area { top: panel.bottom + 6.0, bottom: 338.0, ..panel };
        match self {
            Page::Scores => pictures::paint_podium(painter, below, couch.table.scores(couch).len()),
            Page::Cellar | Page::Awards => cellar_shelves::paint(painter, below, couch.store.lifetime().0),
            _ => {}
        }
    }

    /// Two figures stand on the frame, either side of the ribbon.
    pub(in crate::screens) fn paint_on_top(&self, painter: &mut Painter, panel: Area) {
        let (left, right) = match self {
            Page::Pause => ("villager1_rest", "villager2_rest"),
            Page::Main => ("villager1_idle", "fox_taunt"),
            Page::Assists => ("villager4_cheer", "villager2_idle"),
            Page::Controls => ("villager3_run", "fox_flee"),
            Page::Note { .. } => ("villager2_idle", "fox_taunt"),
            _ => return,
        };
        let ribbon = Font::Big.width(&self.title()) / 2.0 + 28.0;
        if panel.top > 28.0 && panel.width() / 2.0 - ribbon > 44.0 {
            let middle = point(panel.centre().x, panel.top + 2.0);
            painter.sprite(left, middle.moved(-ribbon - 10.0, 0.0));
            painter.sprite(right, middle.moved(ribbon + 14.0, 0.0));
        }
    }
}
