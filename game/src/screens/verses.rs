//! The verses on the title and at the festival. The English is the ESV, which no other language may borrow.

use super::frame;
use crate::language::{never_borrowed, say};
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, SCREEN_WIDTH, point};
use std::cell::RefCell;
use std::rc::Rc;

/// Its words are the phrases `verse-1` and so on.
pub(crate) struct Verse(usize);

/// The first is the game's own.
pub(crate) const VERSES: [Verse; 5] = [Verse(1), Verse(2), Verse(3), Verse(4), Verse(5)];
/// A verse that is too long for its plate is shown a few lines at a time, each for this long.
const PAGE_TICKS: u32 = 300;
/// How tall the text on the title screen may be.
const TITLE_ROOM: f32 = 36.0;

impl Verse {
    /// Its text, which is empty if the language has none, and the line that goes under it.
    fn said(&self) -> (String, String) {
        let id = format!("verse-{}", self.0);
        let reference = say!(format!("{id}-reference"));
        let Some(text) = never_borrowed(&id, &[]) else { return (String::new(), reference) };
        let credit = never_borrowed("bible-credit", &[("reference", reference.clone())]);
        (say!("verse-quoted", verse = text), credit.unwrap_or(reference))
    }

    /// Large enough to read out from the couch.
    pub(super) fn paint_large(&self, painter: &mut Painter, middle: Point) {
        let (text, credit) = self.said();
        let lines = even_lines(text, Font::Big, 440.0);
        let widest = lines.iter().chain([&credit]).map(|line| Font::Big.width(line)).fold(0.0, f32::max) + 64.0;
        let height = 62.0 + 20.0 * lines.len() as f32;
        let plaque = Area::standing_at(middle.moved(0.0, height / 2.0), widest, height);
        frame::paint_plaque(painter, plaque);
        frame::paint_sprigs(painter, point(middle.x, plaque.top), 6.0);
        let style = |ink| Style::new(Font::Big, ink).centred();
        for (row, line) in lines.iter().enumerate() {
            painter.text(line, point(middle.x, plaque.top + 36.0 + 20.0 * row as f32), style(Ink::CREAM));
        }
        painter.text(&credit, point(middle.x, plaque.bottom - 18.0), style(Ink::GOLD));
    }

    pub(super) fn paint_in(&self, painter: &mut Painter, top: f32, width: f32, font: Font) {
        let (text, credit) = self.said();
        let text = even_lines(text, font, width);
        let lines: Vec<_> = text.iter().map(|line| (line, Ink::CREAM)).chain([(&credit, Ink::GOLD)]).collect();
        let widest = lines.iter().map(|(line, _)| font.width(line)).fold(0.0, f32::max).min(width) + 26.0;
        let pages = lines.len().div_ceil((TITLE_ROOM / font.line_height()) as usize);
        let rows = lines.len().div_ceil(pages);
        let (middle, height) = (SCREEN_WIDTH / 2.0, 9.0 + font.line_height() * rows as f32);
        frame::paint_plaque(painter, Area::new(middle - widest / 2.0, top, widest, height));
        let page = (painter.ticks / PAGE_TICKS) as usize % pages;
        for (row, (line, ink)) in lines.iter().skip(page * rows).take(rows).enumerate() {
            let at = point(middle, top + 6.0 + font.capital() + font.line_height() * row as f32);
            painter.text_within(line, at, width, Style::new(font, *ink).centred());
        }
    }
}

/// Even lines take many tries to find, so the last verse's are kept for the next frame.
fn even_lines(text: String, font: Font, width: f32) -> Rc<[String]> {
    type Asked = (String, Font, f32);
    thread_local! {
        static LAST: RefCell<(Option<Asked>, Rc<[String]>)> = RefCell::default();
    }
    LAST.with_borrow_mut(|(last, lines)| {
        let asked = (text, font, width);
        if last.as_ref() != Some(&asked) {
            *lines = font.wrap_evenly(&asked.0, width).into();
            *last = Some(asked);
        }
        lines.clone()
    })
}
