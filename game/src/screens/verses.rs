//! The verses on the title and at the festival, from the ESV.

use super::frame;
use crate::show::{Font, Ink, Painter, Style};
use crate::toolbox::geometry::{Area, Point, SCREEN_WIDTH, point};
use std::cell::RefCell;
use std::rc::Rc;

pub struct Verse {
    pub text: &'static str,
    pub source: &'static str,
}

/// The first is the game's own.
pub const VERSES: [Verse; 5] = [
    Verse {
        text: "Catch the foxes for us, the little foxes that spoil the vineyards, for our vineyards are in blossom.",
        source: "Song of Solomon 2:15",
    },
    Verse {
        text: "And they went out into the field and gathered the grapes from their vineyards and trod them and held a festival…",
        source: "Judges 9:27",
    },
    Verse {
        text: "Let us go out early to the vineyards and see whether the vines have budded, whether the grape blossoms have opened and whether the pomegranates are in bloom.",
        source: "Song of Solomon 7:12",
    },
    Verse {
        text: "A sower went out to sow. And as he sowed, some seeds fell along the path, and the birds came and devoured them.",
        source: "Matthew 13:3-4",
    },
    Verse {
        text: "They shall build houses and inhabit them; they shall plant vineyards and eat their fruit.",
        source: "Isaiah 65:21",
    },
];

impl Verse {
    /// Even lines take many tries to find, so the last verse's are kept for the next frame.
    fn lines(&self, font: Font, width: f32) -> Rc<[String]> {
        thread_local! {
            static LAST: RefCell<(&'static str, f32, Rc<[String]>)> = RefCell::default();
        }
        LAST.with_borrow_mut(|last| {
            if (last.0, last.1) != (self.text, width) {
                *last = (self.text, width, font.wrap_evenly(&format!("“{}”", self.text), width).into());
            }
            last.2.clone()
        })
    }

    /// Large enough to read out from the couch.
    pub(super) fn paint_large(&self, painter: &mut Painter, middle: Point) {
        let lines = self.lines(Font::Big, 440.0);
        let widest = lines.iter().map(|line| Font::Big.width(line)).fold(0.0, f32::max) + 64.0;
        let height = 62.0 + 20.0 * lines.len() as f32;
        let plaque = Area::standing_at(middle.moved(0.0, height / 2.0), widest, height);
        frame::paint_plaque(painter, plaque);
        frame::paint_sprigs(painter, point(middle.x, plaque.top), 6.0);
        let style = |ink| Style::new(Font::Big, ink).centred();
        for (row, line) in lines.iter().enumerate() {
            painter.text(line, point(middle.x, plaque.top + 36.0 + 20.0 * row as f32), style(Ink::CREAM));
        }
        painter.text(&format!("{} (ESV)", self.source), point(middle.x, plaque.bottom - 18.0), style(Ink::GOLD));
    }

    /// On a dark plate in the middle of the screen, from `top` down.
    pub fn paint(&self, painter: &mut Painter, top: f32, width: f32) {
        let lines = self.lines(Font::Small, width);
        let widest = lines.iter().map(|line| Font::Small.width(line)).fold(0.0, f32::max) + 26.0;
        let middle = SCREEN_WIDTH / 2.0;
        frame::paint_plaque(painter, Area::new(middle - widest / 2.0, top, widest, 21.0 + 12.0 * lines.len() as f32));
        let credit = format!("{} (ESV)", self.source);
        for (row, line) in lines.iter().chain([&credit]).enumerate() {
            let ink = if row < lines.len() { Ink::CREAM } else { Ink::GOLD };
            painter.text(line, point(middle, top + 13.0 + 12.0 * row as f32), Style::new(Font::Small, ink).centred());
        }
    }
}
