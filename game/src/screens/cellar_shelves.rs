//! The cellar itself, beside its book. The shelves gain a bottle with each run, from the bottom up.

use crate::show::villagers;
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, point};

const SHELF_GAP: f32 = 28.0;
const BOTTLES_A_SHELF: usize = 14;
/// What stands on a shelf until the bottles reach it.
const STORES: [&[(&str, f32)]; 3] = [
    &[("gourds", -58.0), ("amphora", -26.0), ("cheese", 14.0), ("basket", 46.0)],
    &[("barrel", -66.0), ("barrel", -49.0), ("basket", -8.0), ("amphora", 30.0), ("amphora", 44.0)],
    &[("cheese", -62.0), ("cheese", -43.0), ("gourds", 4.0), ("barrel", 44.0)],
];

pub(crate) fn paint(painter: &mut Painter, area: Area, runs: usize) {
    let hour = std::mem::replace(&mut painter.hour, 2);
    painter.fill("panel_dark", area);
    let window = area.grown(-3.0);
    let floor = point(window.centre().x, window.bottom - 5.0).rounded();
    painter.clipped(window, |painter| {
        painter.fill("cellar_wall", window);
        for shelf in 0..((floor.y - window.top - 40.0) / SHELF_GAP) as usize {
            let middle = floor.moved(0.0, -46.0 - SHELF_GAP * shelf as f32);
            paint_shelf(painter, middle, shelf, runs.saturating_sub(shelf * BOTTLES_A_SHELF).min(BOTTLES_A_SHELF));
        }
        painter.rectangle(Area { top: floor.y, ..window }, Ink::BROWN);
        painter.rectangle(Area::new(window.left, floor.y, window.width(), 1.0), Ink::DARK);
        for (prop, x) in [("barrels", -70.0), ("barrel", -41.0), ("basket", 34.0), ("amphora", 52.0), ("barrels", 80.0)]
        {
            painter.sprite(prop, floor.moved(x, 0.0));
        }
        painter.sprite(&villagers::sprite(1, if runs == 0 { "rest" } else { "idle" }), floor);
    });
    painter.hour = hour;
}

fn paint_shelf(painter: &mut Painter, middle: Point, shelf: usize, bottles: usize) {
    let side = if shelf.is_multiple_of(2) { 1.0 } else { -1.0 };
    let at = |x: f32| middle.moved(side * x, 1.0);
    painter.sprite("candle_glow", at(74.0).moved(0.0, -10.0));
    painter.sprite("shelf", middle);
    painter.pose("candle", at(74.0), painter.ticks + 7 * shelf as u32, false);
    let slot = |bottle: usize| 10.0 * bottle as f32 - 74.0;
    for (store, x) in STORES[shelf % STORES.len()].iter().filter(|(_, x)| bottles == 0 || *x > slot(bottles) + 10.0) {
        painter.sprite(store, at(*x));
    }
    for bottle in 0..bottles {
        painter.frame("bottle", (shelf + bottle * bottle / 5) as u32, at(slot(bottle)), false);
    }
}
