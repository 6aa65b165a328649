//! Everything about one page of the menus, in one value. Each page's file builds its own, and [`Menu`] works it.
//!
//! [`Menu`]: super::Menu

use super::Next;
use super::row::Row;
use crate::couch::Couch;
use crate::show::Font;
use crate::show::sound::Tune;
use crate::sprites::Painter;
use crate::toolbox::geometry::{Area, SCREEN_WIDTH};

/// Something that is read from the couch afresh each tick.
type Reading<T> = Box<dyn Fn(&Couch) -> T>;
type Painting = Box<dyn Fn(&Couch, &mut Painter)>;
type PaintingIn = Box<dyn Fn(&Couch, &mut Painter, Area)>;
/// Paints a scene into a box. It is told which row the cursor is on.
pub type Illustration = Box<dyn Fn(&mut Painter, Area, usize)>;

pub struct Sheet {
    /// As the web page's `state()` tells it.
    pub name: &'static str,
    pub title: String,
    /// There is always at least one.
    pub rows: Reading<Vec<Row>>,
    /// Shown above the rows.
    pub text: Reading<String>,
    /// The icon on either side of the text, when that is one short line.
    pub emblem: Option<&'static str>,
    /// The part of the screen that the menu may take.
    pub room: fn(Font) -> Area,
    /// Level with the panel beside it or clear of the level below it, and not in the middle of its room.
    pub hangs_from_the_top: bool,
    /// Takes the place of the level, which is otherwise dimmed. It stays behind any page that this one opens.
    pub scene: Option<fn(&Couch, &mut Painter)>,
    /// Painted before the menu is.
    pub behind: Painting,
    /// Fills the column under a menu at the side.
    pub below: PaintingIn,
    /// The picture above the rows.
    pub illustration: Reading<Option<Illustration>>,
    /// The sprites that stand on the frame, either side of the ribbon.
    pub figures: Option<[&'static str; 2]>,
    pub music: Music,
    /// Its two rows are no and yes. A [`Question`](super::question::Question) sets this.
    pub asks: bool,
    /// What the mouse's wheel turns, if not the rows.
    pub wheel: Option<fn(&mut Couch, i32)>,
    /// What the page does so many ticks after it opened, if anything.
    pub by_itself: fn(&mut Couch, u32) -> Option<Next>,
}

pub enum Music {
    /// That of the screen behind.
    Unchanged,
    Silent,
    Of(Tune),
}

impl Sheet {
    /// A plain list in the middle of the screen.
    pub fn new(name: &'static str, title: impl Into<String>, rows: impl Fn(&Couch) -> Vec<Row> + 'static) -> Sheet {
        Sheet {
            name,
            title: title.into(),
            rows: Box::new(rows),
            text: Box::new(|_| String::new()),
            emblem: None,
            room: |font| tall(340.0, font),
            hangs_from_the_top: false,
            scene: None,
            behind: Box::new(|_, _| {}),
            below: Box::new(|_, _, _| {}),
            illustration: Box::new(|_| None),
            figures: None,
            music: Music::Unchanged,
            asks: false,
            wheel: None,
            by_itself: |_, _| None,
        }
    }

    /// A list down the left, which leaves the rest of the screen to what is painted behind it.
    pub fn at_the_side(self) -> Sheet {
        Sheet { room: |_| Area::new(4.0, 22.0, 200.0, 316.0), hangs_from_the_top: true, ..self }
    }
}

pub fn picture(paint: impl Fn(&mut Painter, Area, usize) + 'static) -> Option<Illustration> {
    Some(Box::new(paint))
}

/// How much more width a menu needs for larger text.
pub fn wider(font: Font) -> f32 {
    if font == Font::Big { 110.0 } else { 0.0 }
}

pub fn centred(width: f32, top: f32, height: f32) -> Area {
    Area::new((SCREEN_WIDTH - width) / 2.0, top, width, height)
}

/// In the middle, and as tall as the screen allows.
pub fn tall(width: f32, font: Font) -> Area {
    centred(width + wider(font), 16.0, 324.0)
}
