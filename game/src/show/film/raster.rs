//! Turns a painter's rectangles into pixels with no graphics card, just as `data/art/pixel.shader` does with one.

use crate::sprites::own_art::{MAX_SIDE, OwnSheet, SHEET_TOP};
use crate::sprites::{Quad, atlas_picture};
use crate::toolbox::geometry::{SCREEN_HEIGHT, SCREEN_WIDTH};

pub(crate) const WIDTH: usize = SCREEN_WIDTH as usize;
pub(crate) const HEIGHT: usize = SCREEN_HEIGHT as usize;

pub(crate) type Colour = [u8; 3];

pub(crate) struct AtlasPixels {
    width: usize,
    /// Red, green, blue and alpha, row by row.
    bytes: Vec<u8>,
}

impl AtlasPixels {
    pub(crate) fn read(png: &[u8]) -> Result<AtlasPixels, String> {
        atlas_picture::decode(png).map(|(width, bytes)| AtlasPixels { width, bytes })
    }

    /// The whole screen, row by row.
    pub(crate) fn draw(&self, quads: &[Quad], own: Option<&OwnSheet>) -> Vec<Colour> {
        let mut screen = vec![[0; 3]; WIDTH * HEIGHT];
        for quad @ Quad { to, from, ink } in quads {
            let (bytes, width, top) = match own {
                Some(own) if quad.is_own() => (&own.bytes, MAX_SIDE, SHEET_TOP as f32),
                _ => (&self.bytes, self.width, 0.0),
            };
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
        let atlas = AtlasPixels { width: 3, bytes: vec![255, 255, 255, 255, 9, 9, 9, 0, 255, 0, 0, 255] };
        let quad = |left, from, ink| Quad { to: Area::new(left, 0.0, 3.0, 1.0), from, ink };
        let (plain, mirrored) = (Area::new(0.0, 0.0, 3.0, 1.0), Area::new(3.0, 0.0, -3.0, 1.0));
        let quads = [quad(-2.0, plain, Ink::WHITE), quad(1.0, mirrored, Ink(0x102030)), quad(639.0, plain, Ink::WHITE)];
        let screen = atlas.draw(&quads, None);
        assert_eq!(screen[..4], [[255, 0, 0], [0x10, 0, 0], [0, 0, 0], [0x10, 0x20, 0x30]]);
        assert_eq!(screen[639..642], [[255; 3], [0; 3], [0; 3]]);
    }
}
