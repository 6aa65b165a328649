//! A level's own pictures. They lie one under another  on one sheet.

use super::{Painter, Quad, Sheet};
use crate::place;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN};
use crate::toolbox::words::{Words, words};
use fyrox::scene::base::Base;
use std::sync::Arc;

/// The most pixels across and down of one picture.
pub const MAX_SIDE: usize = 1024;
const MAX_ROWS: usize = 4096;

#[derive(Default)]
pub(crate) struct OwnSheet {
    /// Red, green, blue and alpha, in rows of [`MAX_SIDE`] pixels.
    pub bytes: Vec<u8>,
}

impl OwnSheet {
    pub(crate) fn rows(&self) -> usize {
        self.bytes.len() / (4 * MAX_SIDE)
    }

    /// Adds a PNG, and says where quads find it. An error carries on from "which".
    pub(crate) fn add(&mut self, png: &[u8]) -> Result<Area, Words> {
        let unreadable = |_| words!("check-not-picture");
        let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
        decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
        let (width, height) = decoder.read_header_info().map_err(unreadable)?.size();
        let (width, height, top) = (width as usize, height as usize, self.rows());
        if width.max(height) > MAX_SIDE {
            return Err(too_large(width, height));
        }
        if top + height > MAX_ROWS {
            return Err(words!("check-tall-pictures", most = MAX_ROWS));
        }
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut bytes).map_err(unreadable)?;
        for (row, pixels) in bytes.chunks(frame.line_size).take(frame.height as usize).enumerate() {
            for pixel in pixels.chunks(frame.color_type.samples()) {
                match *pixel {
                    [grey, alpha] => self.bytes.extend([grey, grey, grey, alpha]),
                    _ => self.bytes.extend(pixel),
                }
            }
            self.bytes.resize((top + row + 1) * 4 * MAX_SIDE, 0);
        }
        Ok(Area::new(0.0, Sheet::Own.top() + top as f32, frame.width as f32, frame.height as f32))
    }
}

fn too_large(width: usize, height: usize) -> Words {
    words!("check-large-picture", width = width, height = height, most = MAX_SIDE)
}

impl std::fmt::Debug for OwnSheet {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("OwnSheet")
    }
}

/// What a Rectangle shows.
#[derive(Clone, Debug)]
pub(crate) struct OwnArt {
    pub sheet: Arc<OwnSheet>,
    pub from: Area,
    pub ink: Ink,
}

impl OwnArt {
    /// Covers the box that the node's scale spans.
    pub(super) fn paint(&self, node: &Base, painter: &mut Painter) {
        let (to, from) = (box_of(node), turned(self.from, node));
        let has_size = |area: Area| (area.width() * area.height()).is_normal();
        if has_size(to) && has_size(from) && to.overlaps(SCREEN) {
            painter.quads.push(Quad { to, from, ink: self.ink });
            painter.own_sheet = Some(self.sheet.clone());
        }
    }
}

/// A scale below zero turns a picture over.
pub(super) fn turned(mut from: Area, node: &Base) -> Area {
    if node.side_vector().x < 0.0 {
        (from.left, from.right) = (from.right, from.left);
    }
    if node.up_vector().y < 0.0 {
        (from.top, from.bottom) = (from.bottom, from.top);
    }
    from
}

/// Its size is rounded apart from its place, so that a picture keeps every pixel as it moves.
pub(crate) fn box_of(node: &Base) -> Area {
    let [width, height] = [node.side_vector(), node.up_vector()].map(|side| (side.norm() * place::TILE).round());
    let corner = place::to_pixels(node.global_position()).moved(-width / 2.0, -height / 2.0).rounded();
    Area::new(corner.x, corner.y, width, height)
}
