//! What the household's stars bring to the lobby: a stand of hats, and more and more trimmings for the feast.

use super::key_strip::paint_key;
use crate::language::{self, say};
use crate::run::View;
use crate::scripts::Difficulty;
use crate::show::{Font, Style, hats};
use crate::sprites::Painter;
use crate::storage::Store;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, SCREEN_WIDTH, point};

/// On the ground to the right of the press.
const STAND: Point = point(448.0, 328.0);
const REACH_PX: f32 = 22.0;

/// Each sprite, where it stands, and the stars that bring it.
const TRIMMINGS: [(&str, Point, u32); 7] = [
    ("tulips", point(112.0, 328.0), 2),
    ("sheaf", point(206.0, 328.0), 6),
    ("pumpkins", point(484.0, 328.0), 9),
    ("gourds", point(176.0, 328.0), 15),
    ("lemon_tree", point(168.0, 256.0), 18),
    ("roses", point(560.0, 256.0), 24),
    ("rainbow", point(320.0, 236.0), 36),
];
const BUNTING_STARS: u32 = 4;
const LANTERN_STARS: u32 = 12;

fn is_at_the_stand(view: &View, seat: usize) -> bool {
    view.player(seat).is_some_and(|player| player.at.distance(STAND) < REACH_PX)
}

/// Down at the stand puts on the next hat, and after the last, none. Returns whether anyone did that.
pub(crate) fn try_on_hats(store: &mut Store, view: &View, tapped: &[usize]) -> bool {
    let earned = hats::earned(store.star_totals());
    let seats: Vec<usize> =
        tapped.iter().copied().filter(|seat| !earned.is_empty() && is_at_the_stand(view, *seat)).collect();
    for &seat in &seats {
        store.change_settings(|settings| {
            settings.hats[seat] = earned.iter().copied().find(|hat| *hat > settings.hats[seat]).unwrap_or(0)
        });
    }
    !seats.is_empty()
}

/// These go behind the villagers.
pub(crate) fn paint_trimmings(store: &Store, painter: &mut Painter) {
    let stars = store.total_stars();
    if stars >= BUNTING_STARS {
        painter.fill("bunting", Area::new(0.0, 0.0, SCREEN_WIDTH, 14.0));
    }
    if stars >= LANTERN_STARS {
        painter.fill("lanterns", Area::new(0.0, 176.0, SCREEN_WIDTH, 18.0));
    }
    TRIMMINGS.iter().filter(|(.., price)| stars >= *price).for_each(|(sprite, at, _)| painter.sprite(sprite, *at));
    let earned = hats::earned(store.star_totals());
    if !earned.is_empty() {
        painter.sprite("signpost", STAND);
        let board = Area::standing_at(STAND.moved(0.0, -36.0), 46.0, 12.0 + 9.0 * earned.len().div_ceil(3) as f32);
        painter.fill("signboard", board);
        for (place, hat) in (0_u8..).zip(earned) {
            let at =
                point(board.left + 11.0 + 12.0 * f32::from(place % 3), board.top + 14.0 + 9.0 * f32::from(place / 3));
            painter.sprite(&hats::sprite(hat), at);
        }
    }
}

/// Tells whoever is at the stand what to press, what they are wearing and what comes next.
pub(crate) fn paint_hint(store: &Store, people: &[usize], view: &View, painter: &mut Painter) {
    let (totals, has_any) = (store.star_totals(), store.total_stars() > 0);

    let Some(seat) = people.iter().copied().find(|seat| has_any && is_at_the_stand(view, *seat)) else { return };
    let worn = Some(store.settings().hats[seat]).filter(|hat| hats::exists(*hat));
    let worn = worn.map_or_else(|| say!("hat-try"), hats::name);
    let next = hats::next(totals, Difficulty::Gentle).map_or_else(
        || say!("hat-all-won"),
        |hat| {
            language::on_difficulty(
                say!("hat-next-at", stars = hat.price),
                Some(hat.on).filter(|on| *on == Difficulty::Wild),
            )
        },
    );
    let width = (Font::Small.width(&worn) + 34.0).max(Font::Small.width(&next) + 14.0).max(112.0);
    let plate = Area::new(474.0_f32.min(SCREEN_WIDTH - width), 250.0, width, 38.0);
    painter.fill("panel_dark", plate);
    paint_key(painter, "↓", point(plate.left + 6.0, plate.top + 5.0), false);
    let style = |ink| Style::new(Font::Small, ink);
    painter.text(&worn, point(plate.left + 27.0, plate.top + 16.0), style(Ink::CREAM));

    painter.text(&next, point(plate.left + 7.0, plate.top + 31.0), style(Ink::GOLD));
}
