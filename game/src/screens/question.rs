//! Whatever ends or erases something asks first, and every question is answered in the same way.
//!
//! The cursor starts on the harmless answer. Enter, Start or a click gives the other. Someone with only their four
//! controls must also press a combination, because a small child presses those four all day. One wrong press means no.

use super::key_strip::paint_key;
use super::row::Row;
use super::sheet::Sheet;
use super::{Next, Page, frame};
use crate::couch::Couch;
use crate::input::devices::MenuKey;
use crate::language::say;
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, point};
use crate::toolbox::words::Words;
use std::rc::Rc;

/// Not a pattern that fingers fall into by rolling or wiggling.
pub(crate) const COMBINATION: [(MenuKey, &str); 5] =
    [(MenuKey::Left, "←"), (MenuKey::Down, "↓"), (MenuKey::Down, "↓"), (MenuKey::Right, "→"), (MenuKey::Left, "←")];

#[derive(Clone)]
pub struct Question {
    title: String,
    text: String,
    no: Words,
    yes: Words,
    /// What it returns happens after the question has closed.
    deed: Rc<dyn Fn(&mut Couch) -> Next>,
}

impl Question {
    pub(crate) fn new(
        title: impl Into<String>,
        text: impl Into<String>,
        [no, yes]: [Words; 2],
        deed: impl Fn(&mut Couch) -> Next + 'static,
    ) -> Question {
        Question { title: title.into(), text: text.into(), no, yes, deed: Rc::new(deed) }
    }

    pub(crate) fn ask(self) -> Next {
        Next::Page(Page::Question(self))
    }

    pub(super) fn sheet(self) -> Sheet {
        let Question { title, text, no, yes, deed } = self;
        let agree = move |couch: &mut Couch| Next::CloseThen(Box::new(deed(couch)));
        let rows = vec![Row::button(no, |_| Next::Close).icon("back"), Row::button(yes, agree).icon("warning")];
        Sheet { text, figures: Some(["villager2_idle", "fox_taunt"]), ..Sheet::new("question", title, rows) }
    }
}

/// How far a question has been answered.
#[derive(Debug, Default)]
pub(crate) struct Answering {
    /// How much of the combination has been pressed, once it has been asked for.
    pressed: Option<usize>,
}

impl Answering {
    /// Returns the answer, once there is one. `on_yes` is where the cursor is.
    pub(crate) fn hear(&mut self, key: MenuKey, on_yes: &mut bool) -> Option<bool> {
        match (key, self.pressed) {
            (MenuKey::Pick, _) => return Some(*on_yes),
            (_, Some(pressed)) if key != COMBINATION[pressed].0 => return Some(false),
            (_, Some(pressed)) if pressed + 1 == COMBINATION.len() => return Some(true),
            (_, Some(pressed)) => self.pressed = Some(pressed + 1),
            (MenuKey::Down, None) => *on_yes = !*on_yes,
            (MenuKey::Up, None) if *on_yes => *on_yes = false,
            (MenuKey::Right | MenuKey::Jump, None) if *on_yes => self.pressed = Some(0),
            _ => return Some(false),
        }
        None
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.pressed.is_some()
    }

    /// The combination, under the question's panel, lit as far as it has been pressed.
    pub(crate) fn paint(&self, painter: &mut Painter, panel: Area) {
        let Some(pressed) = self.pressed else { return };
        let words = say!("question-combination");
        let plaque =
            Area::standing_at(point(panel.centre().x, panel.bottom + 58.0), Font::Small.width(&words) + 32.0, 50.0);
        frame::paint_plaque(painter, plaque);

        painter.text(
            &words,
            point(plaque.centre().x, plaque.top + 17.0),
            Style::new(Font::Small, Ink::CREAM).centred(),
        );
        paint_combination(painter, point(plaque.centre().x, plaque.top + 25.0), pressed);
    }
}

/// Its keys in a row under `top`, lit as far as it has been pressed.
pub(crate) fn paint_combination(painter: &mut Painter, top: Point, pressed: usize) {
    for (index, (_, arrow)) in COMBINATION.iter().enumerate() {
        paint_key(painter, arrow, top.moved(22.0 * (index as f32 - 2.0) - 8.0, 0.0), index < pressed);
    }
}
