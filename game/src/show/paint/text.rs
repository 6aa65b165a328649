//! Writes with our two pixel fonts. Every letter is a sprite, and a letter that we lack is shown as one mark.

use super::atlas::Sprite;
use crate::sprites::{Painter, atlas};
use crate::storage::Settings;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, SCREEN_WIDTH};
use std::collections::HashMap;
use std::sync::LazyLock;
use unicode_normalization::char::compose;
use unicode_segmentation::UnicodeSegmentation;

/// Stands for any letter that the fonts lack. Only the picture changes: the text keeps the letter.
const MARK: char = '\u{FFFD}';
const NO_BREAK_SPACES: [char; 2] = ['\u{A0}', '\u{202F}'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Font {
    Small,
    Big,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub(crate) font: Font,
    pub(crate) ink: Ink,
    pub(crate) align: Align,
    /// A dark edge, for text that has no panel behind it.
    pub(crate) outlined: bool,
}

impl Style {
    pub const fn new(font: Font, ink: Ink) -> Style {
        Style { font, ink, align: Align::Left, outlined: false }
    }

    pub const fn centred(self) -> Style {
        Style { align: Align::Centre, ..self }
    }

    pub(crate) const fn right(self) -> Style {
        Style { align: Align::Right, ..self }
    }

    pub const fn outlined(self) -> Style {
        Style { outlined: true, ..self }
    }
}

impl Font {
    /// For text that the larger text option enlarges.
    pub(crate) fn body(settings: &Settings) -> Font {
        if settings.large_text { Font::Big } else { Font::Small }
    }

    /// The height of a capital letter.
    pub(crate) fn capital(self) -> f32 {
        if self == Font::Big { 10.0 } else { 7.0 }
    }

    pub fn line_height(self) -> f32 {
        if self == Font::Big { 17.0 } else { 12.0 }
    }

    fn glyphs(self) -> &'static HashMap<char, Sprite> {
        static SMALL: LazyLock<HashMap<char, Sprite>> = LazyLock::new(|| atlas::letters("small"));
        static BIG: LazyLock<HashMap<char, Sprite>> = LazyLock::new(|| atlas::letters("big"));
        if self == Font::Big { &BIG } else { &SMALL }
    }

    /// A letter may be several characters, as a flag is, or as a Mac writes é. Once joined, the first says what is drawn.
    fn glyph(self, letter: &str) -> Option<Sprite> {
        let first = letter.chars().next().filter(|first| !is_invisible(*first))?;
        let joined = letter.chars().skip(1).fold(first, |so_far, accent| compose(so_far, accent).unwrap_or(so_far));
        let first = if joined != first && self.glyphs().contains_key(&joined) { joined } else { first };
        self.glyphs().get(&first).or_else(|| self.glyphs().get(&MARK)).copied()
    }

    fn advance(self, letter: &str) -> f32 {
        self.glyph(letter).map_or(0.0, |glyph| glyph.size[0] + 1.0)
    }

    pub fn width(self, text: &str) -> f32 {
        (text.graphemes(true).map(|letter| self.advance(letter)).sum::<f32>() - 1.0).max(0.0)
    }

    /// As much of `text` as fits, ending in an ellipsis if that is not all.
    pub(crate) fn shorten(self, text: &str, width: f32) -> String {
        let mut room = width + 1.0 - self.advance("…");
        let fitting = text.graphemes(true).take_while(|letter| {
            room -= self.advance(letter);
            room >= 0.0
        });
        if self.width(text) <= width { text.to_owned() } else { fitting.chain(["…"]).collect() }
    }

    /// Breaks `text` into lines at its spaces, but not at those that French puts before `!` or inside « ».
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let breaks = |letter: char| letter.is_whitespace() && !NO_BREAK_SPACES.contains(&letter);
        for word in text.split(breaks).filter(|word| !word.is_empty()) {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= width => *line += &format!(" {word}"),
                _ => lines.extend(self.break_word(word, width)),
            }
        }
        lines
    }

    /// A word that is wider than a line, such as a file's path, goes on in the next.
    fn break_word(self, word: &str, width: f32) -> Vec<String> {
        let (mut pieces, mut used) = (vec![String::new()], 0.0);
        for letter in word.graphemes(true) {
            if used + self.advance(letter) > width + 1.0 && used > 0.0 {
                pieces.push(String::new());
                used = 0.0;
            }
            used += self.advance(letter);
            pieces.last_mut().into_iter().for_each(|piece| piece.push_str(letter));
        }
        pieces
    }

    /// Like [`Font::wrap`], with the lines as even as they can be, so that the last is not a lone word.
    pub(crate) fn wrap_evenly(self, text: &str, width: f32) -> Vec<String> {
        let count = self.wrap(text, width).len();
        let narrower = (1..20).map(|step| self.wrap(text, width * step as f32 / 20.0));
        let whole = |lines: &Vec<String>| lines.len() == count && lines.join(" ") == text;
        narrower.into_iter().find(whole).unwrap_or_else(|| self.wrap(text, width))
    }
}

/// Marks that only tell a word where to break or which way to run.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

impl Painter {
    /// For ordinary text, in the size that the players chose.
    pub(crate) fn font(&self) -> Font {
        if self.large_text { Font::Big } else { Font::Small }
    }

    /// One line, with its baseline at `at`.
    pub fn text(&mut self, text: &str, at: Point, style: Style) {
        let width = style.font.width(text);
        let start = match style.align {
            Align::Left => at,
            Align::Centre => at.moved(-(width / 2.0).floor(), 0.0),
            Align::Right => at.moved(-width, 0.0),
        };
        if style.outlined {
            for (right, down) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (-1, 2), (0, 2), (1, 2)]
            {
                self.letters(text, start.moved(right as f32, down as f32), style.font, Ink::DARK);
            }
        }
        self.letters(text, start, style.font, style.ink);
        let capital = style.font.capital();
        self.note_line(text, Area::new(start.x, start.y - capital, width, capital + 2.0));
    }

    /// One line that must fit `width`: in the small font if the big one is too wide, and shortened if that is too.
    pub(crate) fn text_within(&mut self, text: &str, at: Point, width: f32, style: Style) {
        let font = if style.font.width(text) <= width { style.font } else { Font::Small };
        self.text(&font.shorten(text, width), at, Style { font, ..style });
    }

    /// One line on a dark plate, centred on `middle`, for text that stands over scenery.
    pub(crate) fn caption(&mut self, text: &str, middle: Point, font: Font) {
        let (width, height) = (font.width(text) + 16.0, font.line_height() + 6.0);
        self.fill("panel_dark", Area::standing_at(middle.moved(0.0, height / 2.0), width, height));
        self.text(text, middle.moved(0.0, (font.capital() / 2.0).floor()), Style::new(font, Ink::CREAM).centred());
    }

    /// A heading on a red ribbon, which hangs from `top`.
    pub(crate) fn ribbon(&mut self, text: &str, top: Point) {
        self.ribbon_within(text, top, SCREEN_WIDTH);
    }

    /// As many lines as it takes. Returns the baseline after the last one.
    pub fn paragraph(&mut self, text: &str, mut at: Point, width: f32, style: Style) -> f32 {
        for line in style.font.wrap(text, width) {
            self.text(&line, at, style);
            at.y += style.font.line_height();
        }
        at.y
    }

    fn letters(&mut self, text: &str, mut at: Point, font: Font, ink: Ink) {
        for glyph in text.graphemes(true).filter_map(|letter| font.glyph(letter)) {
            self.put(glyph, 0, at, false, ink);
            at.x += glyph.size[0] + 1.0;
        }
    }
}

#[cfg(test)]
mod tests;
