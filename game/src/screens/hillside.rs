//! The village green, where the festival is held and the day ends.

use crate::run::Run;
use crate::sprites::{Painter, atlas};
use crate::toolbox::geometry::{Area, Point, SCREEN_HEIGHT, SCREEN_WIDTH, point};

pub(crate) const GROUND: f32 = 328.0;

const PICNIC_X: f32 = 550.0;

const PROPS: [(&str, f32); 12] = [
    ("olive_tree", 22.0),
    ("cypress", 76.0),
    ("cypress", 566.0),
    ("olive_tree", 620.0),
    ("lamp_post", 176.0),
    ("lamp_post", 464.0),
    ("feast_table", 116.0),
    ("feast_table", 524.0),
    ("barrels", 48.0),
    ("sunflowers", 594.0),
    ("basket", 194.0),
    ("amphora", 446.0),
];

pub(crate) fn paint_sky(painter: &mut Painter) {
    painter.sprite("backdrop", point(SCREEN_WIDTH / 2.0, SCREEN_HEIGHT));
}

pub(crate) fn paint_green(painter: &mut Painter) {
    paint_green_with(painter, |_| true);
}

/// After a loss. The foxes have the right-hand end to themselves, if they took anything.
pub(crate) fn paint_green_and_picnic(painter: &mut Painter, run: &Run) {
    let stolen = run.board.view.round.stolen;
    paint_green_with(painter, |x| stolen == 0 || (x - PICNIC_X).abs() > 60.0);
    if stolen > 0 {
        paint_picnic(painter, stolen);
    }
}

fn paint_green_with(painter: &mut Painter, has_a_prop_at: impl Fn(f32) -> bool) {
    for (sprite, x) in PROPS.into_iter().filter(|(_, x)| has_a_prop_at(*x)) {
        painter.sprite(sprite, point(x, GROUND));
    }
    painter.fill("lanterns", Area::new(186.0, GROUND - 56.0, 268.0, 18.0));
    painter.fill("terrace", Area::new(-16.0, GROUND, SCREEN_WIDTH + 32.0, 48.0));
    painter.fill("grass", Area::new(0.0, GROUND - 5.0, SCREEN_WIDTH, 6.0));
}

/// Where the `index`th of `count` villagers stands, with a gap in the middle for the jar.
pub(crate) fn place(index: usize, count: usize) -> f32 {
    let from_middle = index as f32 - (count.next_multiple_of(2) - 1) as f32 / 2.0;
    SCREEN_WIDTH / 2.0 + 44.0 * from_middle + 24.0 * from_middle.signum()
}

pub(crate) fn paint_full_jar(painter: &mut Painter, x: f32) {
    paint_jar(painter, point(x, GROUND), 1.0);
}

/// `share` of it is juice.
pub(crate) fn paint_jar(painter: &mut Painter, foot: Point, share: f32) {
    let (floor, depth) = (foot.moved(0.0, -3.0), (38.0 * share).round());
    painter.sprite("jar_back", foot);
    painter.clipped(Area::standing_at(floor, 28.0, depth), |painter| painter.sprite("juice", floor));
    painter.frame("juice_top", painter.ticks / 10, floor.moved(0.0, -depth), false);
    painter.sprite("jar", foot);
}

/// The foxes eat what they took, which is why the jar is not full.
fn paint_picnic(painter: &mut Painter, stolen: u32) {
    let blanket = point(PICNIC_X, GROUND + 4.0);
    painter.sprite("picnic_blanket", blanket);
    painter.sprite("picnic_hamper", blanket.moved(0.0, -4.0));
    for index in 0..stolen.min(12) {
        painter.sprite("den_grapes", blanket.moved(9.0 * index as f32 - 4.5 * (stolen.min(12) - 1) as f32, 2.0));
    }
    let guests = [("fox_munch", -28.0), ("fox_toast", 28.0), ("fox_stuffed", -58.0), ("fox_stuffed", 60.0)];
    for (index, (pose, x)) in (0..stolen).zip(guests) {
        painter.pose(pose, blanket.moved(x, -4.0), painter.ticks + 13 * index, x > 0.0);
    }
}

/// The team rests under the lanterns, within earshot of the foxes' picnic.
pub(crate) fn paint_evening(painter: &mut Painter, run: &Run) {
    painter.hour = atlas::HOURS;
    paint_sky(painter);
    paint_green_and_picnic(painter, run);

    if run.report.rounds.iter().any(|round| round.won) {
        paint_full_jar(painter, SCREEN_WIDTH / 2.0);
    } else {
        painter.sprite("barrel", point(SCREEN_WIDTH / 2.0, GROUND));
    }
    let players = &run.board.view.players;
    for (index, player) in players.iter().enumerate() {
        let x = place(index, players.len());
        painter.villager(
            player.seat,
            "rest",
            point(x, GROUND),
            painter.ticks + 13 * index as u32,
            x > SCREEN_WIDTH / 2.0,
        );
    }

    for firefly in 0..24 {
        let drift = (painter.ticks / (8 + firefly % 5) + 37 * firefly) % 80;
        let at = point(
            (firefly * 83 % 640 + drift.abs_diff(40)) as f32,
            (250 + firefly * 29 % 64 + drift.abs_diff(40) / 4) as f32,
        );
        painter.pose("firefly", at, painter.ticks + 11 * firefly, false);
    }
}
