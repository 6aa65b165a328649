//! What is drawn on a sign, the signs that a team has already, and the die that settles a tie.

use super::MIDDLE;
use crate::language::say;
use crate::scripts::Sign;
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, point};

/// There is room for this many of the signs that were taken before.
const MOST_TAKEN: usize = 10;

pub(crate) fn paint_sign(painter: &mut Painter, sign: Sign, board: Area) {
    painter.rectangle(Area::new(board.left + 12.0, board.centre().y, board.width() - 24.0, 1.0), Ink::STONE);
    let lines = [(sign.gift.words(), Ink::GRAPE, 25.0), (sign.snag.words(), Ink::BROWN, 63.0)];
    for (icon, (words, ink, down)) in icons(sign).iter().zip(lines) {
        painter.sprite(icon, point(board.left + 24.0, board.top + down));
        let room = Area::new(board.left + 42.0, board.top + down - 16.0, board.width() - 50.0, 34.0);
        painter.text_in(&words, room, Style::new(Font::Big, ink));
    }
}

fn icons(sign: Sign) -> [String; 2] {
    [format!("gift_{}", sign.gift.as_ref()), format!("snag_{}", sign.snag.as_ref())]
}

pub(crate) fn paint_taken(painter: &mut Painter, signs: &[Sign]) {
    let latest = &signs[signs.len().saturating_sub(MOST_TAKEN)..];
    if latest.is_empty() {
        return;
    }
    let heading = say!("vote-taken");
    let width = (58.0 * latest.len() as f32 + 10.0).max(Font::Small.width(&heading) + 32.0);
    let plate = Area::standing_at(point(MIDDLE, 112.0), width, 48.0);
    painter.fill("panel_dark", plate);
    painter.text(&heading, point(MIDDLE, plate.top + 13.0), Style::new(Font::Small, Ink::GOLD).centred());
    for (index, sign) in latest.iter().enumerate() {
        let at = point(MIDDLE + 58.0 * (index as f32 - (latest.len() - 1) as f32 / 2.0), plate.top + 30.0);
        icons(*sign).iter().zip([-12.0, 12.0]).for_each(|(icon, right)| painter.sprite(icon, at.moved(right, 0.0)));
    }
}

/// It tumbles and bounces to a stop.
pub(crate) fn paint_die(painter: &mut Painter, middle: Point, ticks: u32) {
    // A bit for each of the nine places where a pip can be.
    const FACES: [u16; 6] = [0b000_010_000, 0b101_101_101, 0b100_000_001, 0b101_000_101, 0b100_010_001, 0b101_010_101];
    let middle = middle.moved(0.0, -((ticks % 25 * (25 - ticks % 25) / (6 + ticks / 5)) as f32));
    painter.fill("bubble", Area::standing_at(middle.moved(0.0, 14.0), 28.0, 28.0));
    for pip in (0..9).filter(|pip| FACES[ticks as usize / 5 % 6] >> pip & 1 == 1) {
        let at = middle.moved(7.0 * (pip % 3 - 1) as f32, 7.0 * (pip / 3 - 1) as f32);
        painter.rectangle(Area::new(at.x - 2.0, at.y - 2.0, 4.0, 4.0), Ink::DARK);
    }
}
