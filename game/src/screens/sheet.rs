//! What a page of the menus shows, as plain data. Each page's file makes its own, and [`Menu`](super::Menu) works it.

use super::pictures::Illustration;
use super::row::Row;
use crate::show::sound::Tune;
use crate::toolbox::geometry::{Area, SCREEN_WIDTH};

pub(crate) struct Sheet {
    /// As the web page's `state()` tells it.
    pub name: &'static str,
    pub title: String,
    /// There is always at least one.
    pub rows: Vec<Row>,
    /// Shown above the rows.
    pub text: String,
    /// The icon on either side of the text, when that is one short line.
    pub emblem: Option<&'static str>,
    /// The picture above the text.
    pub illustration: Option<Illustration>,
    /// The sprites that stand on the frame, either side of the ribbon.
    pub figures: Option<[&'static str; 2]>,
    pub room: Room,
    pub music: Music,
}

#[derive(Clone, Copy)]
pub(crate) enum Music {
    /// That of the screen behind.
    Unchanged,
    Silent,
    Of(Tune),
}

/// The part of the screen that a menu may take.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub area: Area,
    /// How much wider it is for larger text.
    pub growth: f32,
    /// Otherwise the menu is in the middle of the area.
    pub hangs_from_the_top: bool,
}

impl Sheet {
    /// A plain list in the middle of the screen.
    pub(crate) fn new(name: &'static str, title: String, rows: Vec<Row>) -> Sheet {
        let (text, emblem, illustration, figures) = Default::default();
        Sheet {
            name,
            title,
            rows,
            text,
            emblem,
            illustration,
            figures,
            room: Room::middle(340.0),
            music: Music::Unchanged,
        }
    }
}

impl Room {
    /// Down the left, which leaves the rest of the screen to what is painted behind it.
    pub(crate) const SIDE: Room = Room::at(Area::new(4.0, 22.0, 200.0, 316.0));

    pub(crate) const fn at(area: Area) -> Room {
        Room { area, growth: 0.0, hangs_from_the_top: true }
    }

    /// As tall as the screen allows.
    pub(crate) fn middle(width: f32) -> Room {
        Room { area: centred(width, 16.0, 324.0), growth: 110.0, hangs_from_the_top: false }
    }

    /// Clear of the level below it.
    pub(crate) fn top(width: f32) -> Room {
        Room { area: centred(width, 14.0, 260.0), hangs_from_the_top: true, ..Room::middle(width) }
    }
}

pub(crate) fn centred(width: f32, top: f32, height: f32) -> Area {
    Area::new((SCREEN_WIDTH - width) / 2.0, top, width, height)
}
