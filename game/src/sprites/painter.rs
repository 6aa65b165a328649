//! Collects what to draw as a list of rectangles cut from the atlas. It needs no engine, so tests can read it.

use super::atlas::{self, Sprite};
use super::{Costume, OwnSheet};
use crate::toolbox::Ink;
use crate::toolbox::controls::SEATS;
use crate::toolbox::geometry::{Area, Point, SCREEN, point};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub to: Area,
    /// In atlas pixels. A mirrored quad has its left and right swapped.
    pub from: Area,
    pub ink: Ink,
}

impl Quad {
    /// The part that is inside `window`.
    pub(crate) fn cut_to(self, window: Area) -> Quad {
        let Quad { to, from, ink } = self;
        let x = |x: f32| x.max(window.left).min(window.right).clamp(to.left, to.right);
        let y = |y: f32| y.max(window.top).min(window.bottom).clamp(to.top, to.bottom);
        let kept = Area { left: x(to.left), top: y(to.top), right: x(to.right), bottom: y(to.bottom) };
        let source_x = |x: f32| from.left + (x - to.left) * from.width() / to.width();
        let source_y = |y: f32| from.top + (y - to.top) * from.height() / to.height();
        let (left, right) = (source_x(kept.left), source_x(kept.right));
        Quad { to: kept, from: Area { left, top: source_y(kept.top), right, bottom: source_y(kept.bottom) }, ink }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Painter {
    /// Back to front.
    pub quads: Vec<Quad>,
    /// Which look of the day to use, from 1 to 6.
    pub hour: u32,
    /// The clock that looping sprites go by.
    pub(crate) ticks: u32,
    /// The hat that each seat's villager wears. 0 is none.
    pub(crate) hats: [u8; SEATS],
    pub(crate) large_text: bool,
    /// Sprites that were asked for and do not exist, and each line of text with its box. Tests look at these.
    pub missing: Vec<String>,
    pub lines: Vec<(String, Area)>,
    /// Each box with a border, and the lines that ran over the edge of the one that they were written on.
    pub(crate) plates: Vec<Area>,
    pub spilt: Vec<String>,
    /// The pictures of the last level that painted any of its own.
    pub(crate) own_sheet: Option<Arc<OwnSheet>>,
    /// What the creatures that are being painted wear.
    pub(crate) costume: Option<Costume>,
}

impl Painter {
    /// Moves all that has been painted since there were `first` quads.
    pub(crate) fn shift_from(&mut self, first: usize, by: Point) {
        for Area { left, top, right, bottom } in self.quads[first..].iter_mut().map(|quad| &mut quad.to) {
            (*left, *top, *right, *bottom) = (*left + by.x, *top + by.y, *right + by.x, *bottom + by.y);
        }
    }

    pub fn new(hour: u32, ticks: u32) -> Painter {
        Painter { hour, ticks, ..Painter::default() }
    }

    pub(crate) fn find(&mut self, name: &str) -> Option<Sprite> {
        let worn = self.costume.as_ref().and_then(|costume| costume.instead_of(name, self.hour));
        let sprite = worn.or_else(|| atlas::sprite(name, self.hour));
        self.missing.extend(sprite.is_none().then(|| name.to_owned()));
        sprite
    }

    /// A sprite, looping by the painter's clock.
    pub(crate) fn sprite(&mut self, name: &str, at: Point) {
        self.pose(name, at, self.ticks, false);
    }

    /// A sprite, `ticks` into its loop.
    pub(crate) fn pose(&mut self, name: &str, at: Point, ticks: u32, mirrored: bool) {
        if let Some(sprite) = self.find(name) {
            self.put(sprite, sprite.frame_after(ticks), at, mirrored, Ink::WHITE);
        }
    }

    pub(crate) fn frame(&mut self, name: &str, frame: u32, at: Point, mirrored: bool) {
        if let Some(sprite) = self.find(name) {
            self.put(sprite, frame, at, mirrored, Ink::WHITE);
        }
    }

    pub(crate) fn put(&mut self, sprite: Sprite, frame: u32, at: Point, mirrored: bool, ink: Ink) {
        let ([width, height], at) = (sprite.size, at.rounded());
        let mut from = Area::new(sprite.at[0] + (frame % sprite.frames) as f32 * width, sprite.at[1], width, height);
        if mirrored {
            std::mem::swap(&mut from.left, &mut from.right);
        }
        let left = at.x - if mirrored { width - sprite.anchor[0] } else { sprite.anchor[0] };
        self.quads.push(Quad { to: Area::new(left, at.y - sprite.anchor[1], width, height), from, ink });
    }

    /// Draws only the part of what `draw` paints that is inside `window`.
    pub(crate) fn clipped(&mut self, window: Area, draw: impl FnOnce(&mut Painter)) {
        let (first, plates) = (self.quads.len(), self.plates.len());
        draw(self);
        // They are scenery, and may reach far beyond what is seen of them.
        self.plates.truncate(plates);
        self.quads[first..].iter_mut().for_each(|quad| *quad = quad.cut_to(window));
    }

    /// Fills a box with a sprite, keeping its borders and repeating its middle. Nothing is ever stretched.
    pub(crate) fn fill(&mut self, name: &str, area: Area) {
        if let Some(sprite) = self.find(name) {
            self.fill_with(sprite, sprite.frame_after(self.ticks), area);
            self.plates.extend((sprite.border[0] > 0.0).then_some(area));
        }
    }

    pub(crate) fn note_line(&mut self, text: &str, line: Area) {
        let plate = self.plates.iter().rev().find(|plate| plate.contains(line.centre()));
        let over_a_side = |plate: &Area| line.left < plate.left + 1.0 || line.right > plate.right - 1.0;
        if plate.is_some_and(|plate| over_a_side(plate) || line.top < plate.top || line.bottom > plate.bottom) {
            self.spilt.push(text.to_owned());
        }
        self.lines.push((text.to_owned(), line));
    }

    pub(crate) fn fill_with(&mut self, sprite: Sprite, frame: u32, area: Area) {
        let corner = point(sprite.at[0] + (frame % sprite.frames) as f32 * sprite.size[0], sprite.at[1]);
        let [left, top, right, bottom] = sprite.border;
        // A designer can make a box of any size. Far outside the screen it need not be drawn.
        let limit = SCREEN.grown(320.0);
        let across = pieces(area.left.max(limit.left), area.right.min(limit.right), sprite.size[0], left, right);
        for (y, from_y, height) in
            pieces(area.top.max(limit.top), area.bottom.min(limit.bottom), sprite.size[1], top, bottom)
        {
            for &(x, from_x, width) in &across {
                let from = Area::new(corner.x + from_x, corner.y + from_y, width, height);
                self.quads.push(Quad { to: Area::new(x, y, width, height), from, ink: Ink::WHITE });
            }
        }
    }

    /// Covers everything so far with dark wallpaper. Blending would leave the palette, and a chequer scales badly.
    pub(crate) fn dim(&mut self) {
        self.fill("curtain", SCREEN);
        self.lines.clear();
        self.plates.clear();
    }

    pub fn rectangle(&mut self, to: Area, ink: Ink) {
        if let Some(white) = self.find("pixel").filter(|_| to.width() > 0.0 && to.height() > 0.0) {
            self.quads.push(Quad { to, from: Area::new(white.at[0] + 1.0, white.at[1] + 1.0, 1.0, 1.0), ink });
        }
    }
}

/// Cuts `start..end` into a first border, repeats of the middle and a last border: (where, from where, how long).
fn pieces(start: f32, end: f32, size: f32, first: f32, last: f32) -> Vec<(f32, f32, f32)> {
    let (start, end) = (start.round(), end.round());
    let middle = size - first - last;
    let mut pieces = vec![(start, 0.0, first.min(end - start))];
    let mut at = start + first;
    while at < end - last {
        pieces.push((at, first, middle.min(end - last - at)));
        at += middle;
    }
    pieces.push((end - last, size - last, last));
    pieces.retain(|(_, _, length)| *length > 0.0 && end > start);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_box_keeps_its_borders_and_repeats_its_middle() {
        let expected = [(0.0, 0.0, 4.0), (4.0, 4.0, 8.0), (12.0, 4.0, 5.0), (17.0, 12.0, 4.0)];
        assert_eq!(pieces(0.0, 21.0, 16.0, 4.0, 4.0), expected);
    }
}
