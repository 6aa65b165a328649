//! Writes a moment as a GIF, one frame each tick so that the game never stands still for it.

use super::moments::{Moment, TICKS_A_FRAME};
use super::raster::{AtlasPixels, Colour, HEIGHT, WIDTH};
use crate::assets::Assets;
use crate::level::Level;
use crate::toolbox::TICKS_PER_SECOND;
use crate::toolbox::geometry::{SCREEN_WIDTH, point};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A pixel of this number lets the last frame show through. Most do, which keeps the file small.
const UNCHANGED: u8 = 0;

pub(crate) struct GifMaker {
    moment: Moment,
    level: Rc<Level>,
    atlas: AtlasPixels,
    encoder: gif::Encoder<Vec<u8>>,
    last: Vec<Colour>,
    written: u32,
}

impl GifMaker {
    pub(crate) fn new(moment: Moment, level: Rc<Level>, assets: &Assets) -> Result<GifMaker, String> {
        let atlas = AtlasPixels::new(assets);
        let mut encoder = gif::Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &[]).map_err(words)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(words)?;
        Ok(GifMaker { moment, level, atlas, encoder, last: Vec::new(), written: 0 })
    }

    pub(crate) fn percent(&self) -> u32 {
        100 * self.written / self.moment.frames()
    }

    /// Returns whether that was the last.
    pub(crate) fn write_a_frame(&mut self) -> Result<bool, String> {
        let mut painter = self.moment.paint(self.written, &self.level);
        painter.ribbon(&self.moment.caption.said(), point(SCREEN_WIDTH / 2.0, 6.0));
        let pixels = self.atlas.draw(&painter.quads, painter.own_sheet.as_deref());
        let (palette, numbers) = number_changes(&pixels, &self.last);
        let mut frame = gif::Frame::from_palette_pixels(WIDTH as u16, HEIGHT as u16, numbers, palette, Some(UNCHANGED));
        // A GIF counts in hundredths of a second, so its frames take turns at being a little long.
        let hundredths = |frames: u32| 100 * frames * TICKS_A_FRAME / TICKS_PER_SECOND;
        frame.delay = (hundredths(self.written + 1) - hundredths(self.written)) as u16;
        frame.dispose = gif::DisposalMethod::Keep;
        self.encoder.write_frame(&frame).map_err(words)?;
        (self.last, self.written) = (pixels, self.written + 1);
        Ok(self.written == self.moment.frames())
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>, String> {
        self.encoder.into_inner().map_err(words)
    }
}

/// A palette, and each pixel's number in it. Should an artist use over 255 colours, the nearest stands in.
fn number_changes(pixels: &[Colour], last: &[Colour]) -> (Vec<u8>, Vec<u8>) {
    let (mut palette, mut known) = (vec![[0; 3]], BTreeMap::new());
    let mut numbers = vec![UNCHANGED; pixels.len()];
    for (index, colour) in pixels.iter().enumerate().filter(|(index, colour)| last.get(*index) != Some(colour)) {
        numbers[index] = *known.entry(*colour).or_insert_with(|| {
            palette.extend((palette.len() < 256).then_some(*colour));
            let distance = |number: &usize| {
                (0..3).map(|part| u32::from(palette[*number][part].abs_diff(colour[part]))).sum::<u32>()
            };
            (1..palette.len()).min_by_key(distance).unwrap_or(1) as u8
        });
    }
    (palette.concat(), numbers)
}

fn words(error: gif::EncodingError) -> String {
    error.to_string()
}
