//! The three pictures on the map that choose how hard the Year is. Down moves from one to the next.

use crate::input::devices::MenuKey;
use crate::language::{id, say};
use crate::screens::Input;
use crate::screens::key_strip::paint_key;
use crate::scripts::Difficulty;
use crate::show::{Font, Style, hats};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, point};

const BOARD: Area = Area::new(500.0, 292.0, 134.0, 62.0);

fn card(difficulty: Difficulty) -> Area {
    Area::new(BOARD.left + 5.0 + 42.0 * difficulty as u8 as f32, BOARD.top + 5.0, 40.0, 34.0)
}

/// The one that is asked for in this tick, if one is.
pub(super) fn asked_for(now: Difficulty, input: &Input) -> Option<Difficulty> {
    let is_clicked =
        |difficulty: &Difficulty| input.clicked && input.pointer.is_some_and(|at| card(*difficulty).contains(at));
    let turned = input.pressed(MenuKey::Down).then(|| now.wilder().unwrap_or(Difficulty::Gentle));
    Difficulty::ALL.into_iter().find(is_clicked).or(turned)
}

pub(super) fn paint(chosen: Difficulty, painter: &mut Painter) {
    painter.fill("panel_dark", BOARD);
    for difficulty in Difficulty::ALL {
        let (card, is_chosen) = (card(difficulty), difficulty == chosen);
        if is_chosen {
            painter.fill("plaque_gold", card.grown(1.0));
        }
        // Only the chosen one is at full size, so that it stands out without colour.
        painter.sprite(
            &format!("{}_{}", if is_chosen { "difficulty" } else { "icon" }, difficulty.as_ref()),
            card.centre(),
        );
    }
    paint_key(painter, "↓", point(BOARD.left + 6.0, BOARD.bottom - 19.0), false);
    let name = Style::new(Font::Big, Ink::GOLD).centred();
    painter.text_within(&say!(id("difficulty", chosen)), point(BOARD.centre().x + 1.0, BOARD.bottom - 7.0), 84.0, name);
    painter.sprite(&hats::star("won", chosen), point(BOARD.right - 13.0, BOARD.bottom - 12.0));
}
