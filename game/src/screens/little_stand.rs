//! The rocking duck in the lobby. Down beside it makes a seat a little one, or a grown one again.

use super::key_strip::paint_key;
use crate::couch::Couch;
use crate::language::say;
use crate::run::View;
use crate::show::sound::Sound;
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, point};

/// Between the harvest's door and where the first seat starts.
const STAND: Point = point(142.0, 328.0);
const REACH_PX: f32 = 16.0;

fn is_at_it(view: &View, seat: usize) -> bool {
    view.player(seat).is_some_and(|player| player.at.distance(STAND) < REACH_PX)
}

pub(super) fn update(couch: &mut Couch, tapped: &[usize]) {
    for &seat in tapped {
        if is_at_it(&couch.session.run.board.view, seat) {
            couch.change_settings(|settings| settings.little_ones[seat] ^= true);
            couch.mixer.play(Sound::Duckling);
        }
    }
}

/// It stands behind the villagers.
pub(super) fn paint(painter: &mut Painter) {
    painter.sprite("little_stand", STAND);
}

pub(super) fn paint_hint(people: &[usize], view: &View, painter: &mut Painter) {
    let Some(player) = people.iter().filter(|seat| is_at_it(view, **seat)).find_map(|seat| view.player(*seat)) else {
        return;
    };
    let name = say!("little-one");
    let plate = Area::standing_at(STAND.moved(0.0, -46.0), Font::Small.width(&name) + 52.0, 24.0);
    painter.fill("panel_dark", plate);
    paint_key(painter, "↓", point(plate.left + 6.0, plate.top + 5.0), false);
    painter.text(&name, point(plate.left + 27.0, plate.top + 16.0), Style::new(Font::Small, Ink::CREAM));
    painter.sprite(
        if player.is_little() { "icon_tick" } else { "icon_little" },
        point(plate.right - 13.0, plate.centre().y),
    );
}
