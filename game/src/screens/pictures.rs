//! Small scenes for the menus, put together from the game's own sprites.

use crate::show::villagers;
use crate::sprites::{Layer, Painter};
use crate::toolbox::geometry::{Area, Point, SCREEN, point};
use fyrox::scene::graph::Graph;

/// The part of the backdrop that stands behind the middle of the ground: the hills below the village.
/// How much of a level is above the ground of a small picture.
const LAND_FOOT: f32 = 280.0;
const VIEW: Point = point(420.0, 236.0);

/// For left, right, jump and down.
pub(crate) const CONTROL_ICONS: [&str; 4] = ["icon_left", "icon_right", "icon_up", "icon_down"];

/// The picture above a menu's rows.
#[derive(Clone, Copy)]
pub(crate) enum Illustration {
    Rest,
    Film,
    CupsAtRisk,
    Control { seat: usize },
    Pad { shared: bool },
}

impl Illustration {
    /// `row` is the one that the cursor is on.
    pub(crate) fn paint(self, painter: &mut Painter, area: Area, row: usize) {
        match self {
            Illustration::Rest => paint_rest(painter, area),
            Illustration::Film => {
                paint_chase(painter, area);
                paint_film(painter, area.grown(-3.0));
            }

            Illustration::CupsAtRisk => paint_cups_at_risk(painter, area, row == 1),
            Illustration::Control { seat } => paint_control(painter, area, seat, row),
            Illustration::Pad { shared } => paint_pad(painter, area, shared),
        }
    }
}

/// A window on a bright morning. `draw` is given the middle of the ground.
pub(super) fn paint_outdoors(painter: &mut Painter, area: Area, draw: impl FnOnce(&mut Painter, Point)) {
    paint_outdoors_at(2, None, painter, area, draw);
}

/// With a `level`, its own sky and land are behind it.
pub(super) fn paint_outdoors_at(
    hour: u32,
    level: Option<&Graph>,
    painter: &mut Painter,
    area: Area,
    draw: impl FnOnce(&mut Painter, Point),
) {
    let hour = std::mem::replace(&mut painter.hour, hour);
    painter.fill("panel_dark", area);
    let window = area.grown(-3.0);
    let ground = point(window.centre().x, window.bottom - 9.0).rounded();
    painter.clipped(window, |painter| {
        painter.sprite("backdrop", ground.moved(SCREEN.centre().x - VIEW.x, SCREEN.bottom - VIEW.y));
        if let Some(level) = level {
            let first = painter.quads.len();
            painter.pictures(level, |layer| layer == Layer::Sky);
            painter.shift_from(first, point(ground.x - SCREEN.centre().x, ground.y - LAND_FOOT));
        }
        painter.sprite("cloud3", ground.moved(-52.0, -98.0));
        painter.sprite("cloud2", ground.moved(70.0, -108.0));
        painter.fill("terrace", Area::new(window.left - 16.0, ground.y, window.width() + 32.0, 48.0));
        draw(painter, ground);
        painter.fill("grass", Area::new(window.left, ground.y - 5.0, window.width(), 6.0));
    });
    painter.hour = hour;
}

pub(super) fn paint_props(painter: &mut Painter, ground: Point, props: &[(&str, f32)]) {
    props.iter().for_each(|(sprite, x)| painter.sprite(sprite, ground.moved(*x, 0.0)));
}

/// A cup for each of the first three places that is taken. Until one is, a fox has the top step.
pub(crate) fn paint_podium(painter: &mut Painter, area: Area, taken: usize) {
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

/// Nothing has happened yet, so somebody is having a rest.
fn paint_rest(painter: &mut Painter, area: Area) {
    paint_outdoors(painter, area, |painter, ground| {
        let props = [("cypress", -104.0), ("haystack", -52.0), ("olive_tree", 56.0), ("lavender", 102.0)];
        paint_props(painter, ground, &props);
        paint_props(painter, ground, &[("basket", 18.0), ("poppies", -84.0), ("vine2", -160.0), ("cart", 164.0)]);
        painter.sprite(&villagers::sprite(3, "rest"), ground.moved(-8.0, 0.0));
        painter.sprite("ripe", ground.moved(-160.0, -20.0));
        painter.sprite("butterfly", ground.moved(6.0, -36.0));
    });
}

/// A villager acts out the control that is being asked for: left, right, jump or down.
pub(crate) fn paint_control(painter: &mut Painter, area: Area, seat: usize, control: usize) {
    paint_outdoors(painter, area, |painter, ground| {
        paint_props(painter, ground, &[("vine", -78.0), ("cypress", -130.0), ("barrel", 66.0), ("olive_tree", 120.0)]);
        let swing = (painter.ticks % 40) as f32 / 40.0;
        let (pose, height) = match control {
            0 | 1 => ("run", 0.0),
            2 => (if swing < 0.5 { "rise" } else { "fall" }, 80.0 * swing * (1.0 - swing)),
            3 => (if swing < 0.5 { "land" } else { "idle" }, 0.0),
            _ => return painter.sprite(&villagers::sprite(seat, "rest"), ground),
        };
        painter.pose(&villagers::sprite(seat, pose), ground.moved(0.0, -height), painter.ticks, control == 0);
        // On a pale bubble, since a green arrow is lost against the hills.
        let at = ground.moved(if control == 0 { -26.0 } else { 26.0 }, -24.0);
        painter.fill("bubble", Area::standing_at(at.moved(0.0, 10.0), 20.0, 20.0));
        painter.sprite(CONTROL_ICONS[control], at);
    });
}

/// A pad with whoever holds it: one villager, or one for each half.
fn paint_pad(painter: &mut Painter, area: Area, shared: bool) {
    paint_outdoors(painter, area, |painter, ground| {
        paint_props(painter, ground, &[("cypress", -134.0), ("vine", -100.0), ("olive_tree", 122.0)]);
        painter.fill("crate", Area::standing_at(ground, 64.0, 16.0));
        painter.frame("gamepad", u32::from(shared), ground.moved(0.0, -32.0), false);
        for (seat, x) in [(0, -54.0), (1, 54.0)].into_iter().take(if shared { 2 } else { 1 }) {
            painter.pose(&villagers::sprite(seat, "cheer"), ground.moved(x, 0.0), painter.ticks, x > 0.0);
            painter.sprite(&format!("badge{}", seat + 1), ground.moved(x, -32.0));
        }
    });
}

/// A villager runs after a fox, and never gains on it.
fn paint_chase(painter: &mut Painter, area: Area) {
    paint_outdoors(painter, area, |painter, ground| {
        for (index, prop) in (0..).zip(["vine", "cypress", "vine2", "haystack", "vine3", "sunflowers"]) {
            painter.sprite(prop, ground.moved(270.0 - ((painter.ticks + 90 * index) % 540) as f32, 0.0));
        }
        painter.sprite(&villagers::sprite(0, "run"), ground.moved(-34.0, 0.0));
        painter.sprite("fox_flee", ground.moved(18.0, 0.0));
    });
}

/// The cups that erasing would lose. When it is the row in hand, only a fox is left.
fn paint_cups_at_risk(painter: &mut Painter, area: Area, gone: bool) {
    paint_outdoors(painter, area, |painter, ground| {
        paint_props(painter, ground, &[("olive_tree", -126.0), ("cypress", 136.0), ("bush", 104.0)]);
        painter.fill("crate", Area::standing_at(ground, 92.0, 20.0));
        if gone {
            painter.sprite("fox_taunt", ground.moved(0.0, -20.0));
        } else {
            (0..).zip([0.0, -28.0, 28.0]).for_each(|(cup, x)| painter.frame("cup", cup, ground.moved(x, -19.0), false));
            painter.pose("fox_trot", ground.moved(72.0, 0.0), 0, true);
        }
        painter.sprite(&villagers::sprite(1, if gone { "shoo" } else { "idle" }), ground.moved(-66.0, 0.0));
    });
}

/// Sprocket holes above and below, which say that this is a recording.
pub(crate) fn paint_film(painter: &mut Painter, area: Area) {
    let roll = (painter.ticks / 4 % 10) as f32;
    painter.clipped(area, |painter| {
        for top in [area.top, area.bottom - 8.0] {
            painter.fill("film", Area::new(area.left - roll, top, area.width() + roll, 8.0));
        }
    });
}
