//! How to play: every lesson's moving picture, on one page.

use super::Row;
use crate::language::say;
use crate::screens::lessons::Lesson;
use crate::screens::sheet::{Room, Sheet, centred};
use crate::sprites::Painter;
use crate::toolbox::geometry::Area;
use strum::IntoEnumIterator;

pub(super) fn sheet() -> Sheet {
    Sheet { room: Room::at(centred(200.0, 287.0, 72.0)), ..Sheet::new("how", say!("how-to-play"), vec![Row::back()]) }
}

pub(super) fn paint(painter: &mut Painter) {
    for (place, lesson) in (0_u8..).zip(Lesson::iter()) {
        let poster = Area::new(7.0 + 157.0 * f32::from(place % 4), 2.0 + 137.0 * f32::from(place / 4), 155.0, 135.0);
        lesson.paint(painter, poster, [usize::from(place % 4), usize::from((place + 1) % 4)]);
    }
}
