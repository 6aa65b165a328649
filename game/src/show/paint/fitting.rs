//! Text that gives way when a language has longer words: it takes another line, or the small font.

use super::{Align, Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, point};

/// A ribbon's two ends.
const TAILS_PX: f32 = 56.0;

impl Font {
    /// This font if `text` fits in it, and otherwise the small one.
    pub(crate) fn fitting(self, text: &str, width: f32) -> Font {
        if self.width(text) <= width { self } else { Font::Small }
    }
}

impl Painter {
    /// As many lines as it takes, midway down `room`. A word is not broken while a smaller font would keep it whole.
    pub(crate) fn text_in(&mut self, text: &str, room: Area, style: Style) {
        let most_lines = |font: Font| ((room.height() / font.line_height()) as usize).max(1);
        let wrapped = style.font.wrap(text, room.width());
        let whole = text.split(' ').all(|word| style.font.width(word) <= room.width());
        let font = if whole && wrapped.len() <= most_lines(style.font) { style.font } else { Font::Small };
        let mut lines = font.wrap_evenly(text, room.width());
        if lines.len() > most_lines(font) {
            let rest = lines.split_off(most_lines(font) - 1).join(" ");
            lines.push(font.shorten(&rest, room.width()));
        }
        let x = match style.align {
            Align::Left => room.left,
            Align::Centre => room.centre().x,
            Align::Right => room.right,
        };
        for (row, line) in lines.iter().enumerate() {
            let down = font.line_height() * (row as f32 - (lines.len() - 1) as f32 / 2.0) + font.capital() / 2.0 - 1.0;
            self.text(line, point(x, room.centre().y + down).rounded(), Style { font, ..style });
        }
    }

    /// A ribbon that is no wider than `width`.
    pub(crate) fn ribbon_within(&mut self, text: &str, top: Point, width: f32) {
        let font = Font::Big.fitting(text, width - TAILS_PX);
        let text = font.shorten(text, width - TAILS_PX);
        let width = font.width(&text) + TAILS_PX;
        self.fill("ribbon", Area::new(top.x - width / 2.0, top.y, width, 26.0));
        self.text(&text, top.moved(0.0, 12.0 + (font.capital() / 2.0).floor()), Style::new(font, Ink::CREAM).centred());
    }

    /// A caption that is no wider than `width`.
    pub(crate) fn caption_within(&mut self, text: &str, middle: Point, width: f32, font: Font) {
        let font = font.fitting(text, width - 16.0);
        self.caption(&font.shorten(text, width - 16.0), middle, font);
    }
}
