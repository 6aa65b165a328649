//! Turns a painter's rectangles into pixels with no graphics card, just as `data/art/pixel.shader` does with one.

use crate::assets::Assets;
use crate::sprites::own_art::{MAX_SIDE, OwnSheet};
use crate::sprites::{Quad, Sheet, atlas_picture};
use crate::toolbox::geometry::{SCREEN_HEIGHT, SCREEN_WIDTH};
use std::collections::BTreeMap;

pub(crate) const WIDTH: usize = SCREEN_WIDTH as usize;
pub(crate) const HEIGHT: usize = SCREEN_HEIGHT as usize;

pub(crate) type Colour = [u8; 3];

/// The sheets that have been drawn from: the width of each, and its red, green, blue and alpha, row by row.
pub(crate) struct AtlasPixels {
    assets: Assets,
    sheets: BTreeMap<Sheet, (usize, Vec<u8>)>,
}

impl AtlasPixels {
    pub(crate) fn new(assets: &Assets) -> AtlasPixels {
        AtlasPixels { assets: assets.clone(), sheets: BTreeMap::new() }
    }

    fn sheet(&mut self, sheet: Sheet) -> &(usize, Vec<u8>) {
        let read = || atlas_picture::decode(&self.assets.read(sheet.file()?)?).ok();
        self.sheets.entry(sheet).or_insert_with(|| read().unwrap_or_default())
    }

    /// The whole screen, row by row.
    pub(crate) fn draw(&mut self, quads: &[Quad], own: Option<&OwnSheet>) -> Vec<Colour> {
        let mut screen = vec![[0; 3]; WIDTH * HEIGHT];
        for quad @ Quad { to, from, ink } in quads {
            let ((width, bytes), top) = (self.sheet(quad.sheet()), quad.sheet().top());
            let own = own.filter(|_| quad.sheet() == Sheet::Own);
            let (width, bytes) = own.map_or((*width, bytes), |own| (MAX_SIDE, &own.bytes));
            let pixels = bytes.as_chunks::<4>().0;
            let [_, ink @ ..] = ink.0.to_be_bytes();
            let columns = sources(to.left, to.right, from.left, from.right, WIDTH);
            for (y, from_y) in sources(to.top, to.bottom, from.top - top, from.bottom - top, HEIGHT) {
                for &(x, from_x) in &columns {
                    if let Some(&[red, green, blue, 128..=255]) = pixels.get(from_y * width + from_x) {
                        let tint = |value: u8, ink: u8| (u16::from(value) * u16::from(ink) / 255) as u8;
                        screen[y * WIDTH + x] = [tint(red, ink[0]), tint(green, ink[1]), tint(blue, ink[2])];
                    }
                }
            }
        }
        screen
    }
}

/// Each screen pixel from `start` to `end`, with the atlas pixel under its middle.
fn sources(start: f32, end: f32, from_start: f32, from_end: f32, limit: usize) -> Vec<(usize, usize)> {
    let step = (from_end - from_start) / (end - start);
    let pixels = start.round() as usize..(end.round() as usize).min(limit);
    pixels.map(|at| (at, (from_start + (at as f32 + 0.5 - start) * step) as usize)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolbox::Ink;
    use crate::toolbox::geometry::Area;

    #[test]
    fn quads_are_mirrored_tinted_cut_at_the_edge_and_clear_where_the_atlas_is() {
        let mut atlas = AtlasPixels::new(&Assets::Folder("nowhere".into()));
        atlas.sheets.insert(Sheet::Atlas, (3, vec![255, 255, 255, 255, 9, 9, 9, 0, 255, 0, 0, 255]));
        let quad = |left, from, ink| Quad { to: Area::new(left, 0.0, 3.0, 1.0), from, ink };
        let (plain, mirrored) = (Area::new(0.0, 0.0, 3.0, 1.0), Area::new(3.0, 0.0, -3.0, 1.0));
        let quads = [quad(-2.0, plain, Ink::WHITE), quad(1.0, mirrored, Ink(0x102030)), quad(639.0, plain, Ink::WHITE)];
        let screen = atlas.draw(&quads, None);
        assert_eq!(screen[..4], [[255, 0, 0], [0x10, 0, 0], [0, 0, 0], [0x10, 0x20, 0x30]]);
        assert_eq!(screen[639..642], [[255; 3], [0; 3], [0; 3]]);
    }
}
