//! Small scenes for the menus, put together from the game's own sprites.

use crate::show::{Ink, Painter, villagers};
use crate::toolbox::geometry::{Area, Point, SCREEN, point};

/// The part of the backdrop that stands behind the middle of the ground: the hills below the village.
const VIEW: Point = point(420.0, 236.0);
const SHELF_GAP: f32 = 27.0;

/// A window on a bright morning. `draw` is given the middle of the ground.
fn paint_outdoors(painter: &mut Painter, area: Area, draw: impl FnOnce(&mut Painter, Point)) {
    let hour = std::mem::replace(&mut painter.hour, 2);
    painter.fill("panel_dark", area);
    let window = area.grown(-3.0);
    let ground = point(window.centre().x, window.bottom - 9.0).rounded();
    painter.clipped(window, |painter| {
        painter.sprite("backdrop", ground.moved(SCREEN.centre().x - VIEW.x, SCREEN.bottom - VIEW.y));
        painter.fill("terrace", Area::new(window.left - 16.0, ground.y, window.width() + 32.0, 48.0));
        draw(painter, ground);
        painter.fill("grass", Area::new(window.left, ground.y - 5.0, window.width(), 6.0));
    });
    painter.hour = hour;
}

fn paint_props(painter: &mut Painter, ground: Point, props: &[(&str, f32)]) {
    props.iter().for_each(|(sprite, x)| painter.sprite(sprite, ground.moved(*x, 0.0)));
}

/// A cup for each of the first three places that is taken. Until one is, a fox has the top step.
pub fn paint_podium(painter: &mut Painter, area: Area, taken: usize) {
    paint_outdoors(painter, area, |painter, ground| {
        paint_props(painter, ground, &[("cypress", -88.0), ("olive_tree", 92.0)]);
        painter.fill("bunting", Area::new(area.left, area.top + 3.0, area.width(), 14.0));
        for (place, (x, height)) in [(0.0, 41.0), (-35.0, 31.0), (35.0, 24.0)].into_iter().enumerate() {
            let top = ground.moved(x, -height);
            painter.fill("crate", Area::standing_at(ground.moved(x, 0.0), 36.0, height));
            painter.frame("medal", place as u32, top.moved(0.0, 12.0), false);
            if place < taken {
                painter.frame("cup", place as u32, top.moved(0.0, 1.0), false);
            }
        }
        if taken == 0 {
            painter.sprite("fox_taunt", ground.moved(0.0, -41.0));
        }
        for (seat, x) in [(0, -68.0), (1, 68.0)] {
            let pose = villagers::sprite(seat, if taken == 0 { "idle" } else { "cheer" });
            painter.pose(&pose, ground.moved(x, 0.0), painter.ticks + 9 * seat as u32, x > 0.0);
        }
    });
}

/// Ripe vines, an empty jar and a picker who is ready to begin.
pub fn paint_waiting_harvest(painter: &mut Painter, area: Area) {
    paint_outdoors(painter, area, |painter, ground| {
        paint_props(painter, ground, &[("olive_tree", -146.0), ("cypress", 146.0), ("sunflowers", 122.0)]);
        for (vine, x) in [("vine", -86.0), ("vine3", 78.0)] {
            painter.sprite(vine, ground.moved(x, 0.0));
            painter.sprite("ripe", ground.moved(x, -20.0));
        }
        paint_props(painter, ground, &[("jar_back", 4.0), ("jar", 4.0), ("basket", 36.0)]);
        painter.sprite(&villagers::sprite(2, "idle"), ground.moved(-36.0, 0.0));
    });
}

/// Nothing has happened yet, so somebody is having a rest.
pub fn paint_rest(painter: &mut Painter, area: Area) {
    paint_outdoors(painter, area, |painter, ground| {
        let props = [("cypress", -104.0), ("haystack", -52.0), ("olive_tree", 56.0), ("lavender", 102.0)];
        paint_props(painter, ground, &props);
        paint_props(painter, ground, &[("basket", 18.0), ("poppies", -84.0)]);
        painter.sprite(&villagers::sprite(3, "rest"), ground.moved(-8.0, 0.0));
        painter.sprite("butterfly", ground.moved(6.0, -36.0));
    });
}

/// A villager acts out the control that is being asked for: left, right, jump or down.
pub fn paint_control(painter: &mut Painter, area: Area, seat: usize, control: usize) {
    paint_outdoors(painter, area, |painter, ground| {
        let swing = (painter.ticks % 40) as f32 / 40.0;
        let (pose, height) = match control {
            0 | 1 => ("run", 0.0),
            2 => (if swing < 0.5 { "rise" } else { "fall" }, 80.0 * swing * (1.0 - swing)),
            _ => (if swing < 0.5 { "land" } else { "idle" }, 0.0),
        };
        painter.pose(&villagers::sprite(seat, pose), ground.moved(0.0, -height), painter.ticks, control == 0);
        let icon = ["icon_left", "icon_right", "icon_up", "icon_down"][control.min(3)];
        painter.sprite(icon, ground.moved(if control == 0 { -22.0 } else { 22.0 }, -18.0));
    });
}

/// The shelves gain a bottle with each run, from the bottom up.
pub fn paint_cellar(painter: &mut Painter, area: Area, runs: usize) {
    let hour = std::mem::replace(&mut painter.hour, 2);
    painter.fill("panel_dark", area);
    let window = area.grown(-3.0);
    let floor = point(window.centre().x, window.bottom - 5.0).rounded();
    painter.clipped(window, |painter| {
        painter.fill("cellar_wall", window);
        let mut bottles = 0..runs as u32;
        for shelf in 0..((floor.y - 46.0 - window.top + 6.0) / SHELF_GAP) as u32 {
            let middle = floor.moved(0.0, -46.0 - SHELF_GAP * shelf as f32);
            painter.fill("crate", Area::new(middle.x - 84.0, middle.y, 168.0, 6.0));
            let side = if shelf % 2 == 0 { 1.0 } else { -1.0 };
            painter.pose("candle", middle.moved(side * 74.0, 1.0), painter.ticks + 7 * shelf, false);
            for (slot, bottle) in (0..14).zip(&mut bottles) {
                painter.frame(
                    "bottle",
                    bottle * bottle / 5,
                    middle.moved(side * (10.0 * slot as f32 - 74.0), 1.0),
                    false,
                );
            }
        }
        painter.rectangle(Area { top: floor.y, ..window }, Ink::BROWN);
        painter.rectangle(Area::new(window.left, floor.y, window.width(), 1.0), Ink::DARK);
        let props = [("barrels", -70.0), ("barrel", -41.0), ("basket", 34.0), ("amphora", 52.0), ("barrels", 80.0)];
        paint_props(painter, floor, &props);
        painter.sprite(&villagers::sprite(1, if runs == 0 { "rest" } else { "idle" }), floor);
    });
    painter.hour = hour;
}

/// Sprocket holes above and below, which say that this is a recording.
pub fn paint_film(painter: &mut Painter, area: Area) {
    let roll = (painter.ticks / 4 % 10) as f32;
    painter.clipped(area, |painter| {
        for top in [area.top, area.bottom - 8.0] {
            painter.fill("film", Area::new(area.left - roll, top, area.width() + roll, 8.0));
        }
    });
}
