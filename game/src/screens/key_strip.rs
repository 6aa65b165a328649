//! The lobby's key test. Every key that arrives lights up, so one that the keyboard swallows is plain to see.

use super::wording;
use crate::couch::Players;
use crate::input::devices::Source;
use crate::language::say;
use crate::show::{Font, Style, villagers};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::controls::SEATS;
use crate::toolbox::geometry::{Area, Point, SCREEN_WIDTH, point};

const TOP: f32 = 334.0;
const CARD_WIDTH: f32 = 156.0;
/// Cheap keyboards begin to lose keys when about this many are held.
const CROWDED_KEYS: usize = 4;

pub(crate) fn key_width(label: &str) -> f32 {
    (Font::Small.width(label) + 8.0).max(16.0)
}

/// A key, with its top left corner at `at`. Returns its width.
pub(crate) fn paint_key(painter: &mut Painter, label: &str, at: Point, lit: bool) -> f32 {
    let width = key_width(label);
    painter.fill(if lit { "keycap_lit" } else { "keycap" }, Area::new(at.x, at.y, width, 16.0));
    let baseline = at.moved((width / 2.0).floor(), if lit { 11.0 } else { 10.0 });
    painter.text(label, baseline, Style::new(Font::Small, Ink::DARK).centred());
    width
}

pub(crate) fn paint(painter: &mut Painter, players: &Players) {
    let devices = &players.devices;
    if devices.is_by_touch() {
        return paint_sides(painter, players);
    }
    for set in 0..SEATS {
        let left = 2.0 + 160.0 * set as f32;
        painter.fill("panel_dark", Area::new(left, TOP, CARD_WIDTH, 24.0));
        let mut x = left + 5.0;
        for button in [0, 2, 3, 1] {
            let label = Font::Small.shorten(&wording::key(&players.devices, set, button), 16.0);
            x += 1.0 + paint_key(painter, &label, point(x, TOP + 4.0), devices.key_held(set, button));
        }
        let right = left + CARD_WIDTH - 6.0;
        if let Some(seat) = (0..SEATS).find(|seat| devices.seat_source(*seat) == Some(Source::Keys(set))) {
            painter.sprite(&villagers::sprite(seat, "face"), point(right - 24.0, TOP + 20.0));
            painter.sprite(&format!("badge{}", seat + 1), point(right - 6.0, TOP + 18.0));
        } else if players.people().len() < SEATS {
            let style = Style::new(Font::Small, Ink::GOLD).right();
            let long = Some(say!("title-press-to-join")).filter(|words| Font::Small.width(words) < right - x - 2.0);
            painter.text_within(
                &long.unwrap_or_else(|| say!("title-join")),
                point(right, TOP + 15.0),
                right - x,
                style,
            );
        }
    }
}

/// On a touch screen, each side's corner shows whom its buttons move.
fn paint_sides(painter: &mut Painter, players: &Players) {
    let seat_of = |side| (0..SEATS).find(|seat| players.devices.seat_source(*seat) == Some(Source::Touch(side)));
    let seats: Vec<_> = (0..players.devices.touch_sides()).map(seat_of).collect();
    for (seat, left) in seats.iter().zip([2.0, SCREEN_WIDTH - 50.0]) {
        let Some(seat) = *seat else { continue };
        painter.fill("panel_dark", Area::new(left, TOP, 48.0, 24.0));
        painter.sprite(&villagers::sprite(seat, "face"), point(left + 17.0, TOP + 20.0));
        painter.sprite(&format!("badge{}", seat + 1), point(left + 35.0, TOP + 18.0));
    }
    if seats.contains(&None) && players.people().len() < SEATS {
        let (at, font) = (point(SCREEN_WIDTH / 2.0, 345.0), painter.font());
        painter.caption_within(&say!("touch-join"), at, SCREEN_WIDTH - 104.0, font);
    }
}

pub(crate) fn is_crowded(players: &Players) -> bool {
    players.devices.keys_held() >= CROWDED_KEYS
}
