//! What every menu is set in: a timber frame with a vine growing over it, and a line of keys beneath.

use super::key_strip::{key_width, paint_key};
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, SCREEN, point};
use std::ops::Range;

/// A wooden frame, with its title on a ribbon across the top.
pub(crate) fn paint_panel(painter: &mut Painter, panel: Area, title: &str) {
    painter.fill("panel", panel);
    paint_feet(painter, panel);
    painter.sprite("garland_left", point(panel.left, panel.top));
    painter.sprite("garland_right", point(panel.right, panel.top));
    painter.ribbon_within(title, point(panel.centre().x.floor(), panel.top - 10.0), panel.width());
}

/// A dark plate with leaves at its lower corners.
pub(crate) fn paint_plaque(painter: &mut Painter, plaque: Area) {
    painter.fill("panel_dark", plaque);
    paint_feet(painter, plaque.grown(2.0));
}

fn paint_feet(painter: &mut Painter, panel: Area) {
    painter.sprite("garland_foot_left", point(panel.left, panel.bottom));
    painter.sprite("garland_foot_right", point(panel.right, panel.bottom));
}

/// A ribbon that stands alone, with grapes at each end.
pub(crate) fn paint_heading(painter: &mut Painter, text: &str, top: Point) {
    paint_sprigs(painter, top.moved(0.0, 13.0), Font::Big.width(text) + 52.0);
    painter.ribbon(text, top);
}

/// For either end of something this wide. They go behind it.
pub(crate) fn paint_sprigs(painter: &mut Painter, middle: Point, width: f32) {
    painter.sprite("sprig_left", middle.moved(-width / 2.0, 0.0));
    painter.sprite("sprig_right", middle.moved(width / 2.0, 0.0));
}

/// Two sprigs that meet, for a place with nothing to say.
pub(crate) fn paint_flourish(painter: &mut Painter, middle: Point) {
    for left in [middle.x - 110.0, middle.x + 40.0] {
        painter.rectangle(Area::new(left, middle.y.floor(), 70.0, 1.0), Ink::STONE);
    }
    paint_sprigs(painter, middle.moved(0.0, -2.0), 6.0);
}

/// A glass tube that juice fills from the left. Returns where the juice ends.
pub(crate) fn paint_tube(painter: &mut Painter, left: Point, width: f32, share: f32) -> Point {
    let (tube, filled) = (Area::new(left.x, left.y - 3.0, width, 7.0), (width * share.clamp(0.0, 1.0)).round());
    painter.fill("tube", tube);
    painter.clipped(Area { right: left.x + filled, ..tube }, |painter| painter.fill("tube_full", tube));
    left.moved(filled, 0.0)
}

/// Each group of keys and what it does, at the foot of the screen.
pub(crate) fn paint_legend(painter: &mut Painter, groups: &[(&[&str], String)]) {
    let keys_width = |keys: &[&str]| keys.iter().map(|key| key_width(key) + 1.0).sum::<f32>();
    let width: f32 = groups.iter().map(|(keys, does)| keys_width(keys) + Font::Small.width(does) + 13.0).sum();
    // The plate runs off the screen, so that the keys need no more height than they have.
    let plate = Area::standing_at(point(SCREEN.centre().x, SCREEN.bottom + 4.0), width + 6.0, 25.0);
    painter.fill("panel_dark", plate);
    let mut x = (plate.left + 7.0).round();
    for (keys, does) in groups {
        for key in *keys {
            x += 1.0 + paint_key(painter, key, point(x, plate.top + 4.0), false);
        }
        painter.text(does, point(x + 3.0, plate.top + 15.0), Style::new(Font::Small, Ink::CREAM));
        x += Font::Small.width(does) + 13.0;
    }
}

/// A tube of juice down the frame, with an arrow while there are more rows below.
pub(crate) fn paint_scroll_bar(painter: &mut Painter, track: Area, shown: Range<usize>, rows: usize) {
    let along = |row: usize| (track.top + track.height() * row as f32 / rows as f32).round();
    painter.rectangle(track.grown(1.0), Ink::DARK);
    painter.rectangle(track, Ink::STONE);
    painter.rectangle(Area { top: along(shown.start), bottom: along(shown.end), ..track }, Ink::LILAC);
    if shown.end < rows {
        painter.sprite("icon_down", point(track.left + 1.0, track.bottom + 5.0));
    }
}
