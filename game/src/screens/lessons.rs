//! The lobby's moving pictures: pick, load and pump where each is done, and the toss and the bounce up in the sky.

use super::{pictures, sketches};
use crate::language::say;
use crate::run::{FIRST_EDITION, Run, View};
use crate::scripts::Ripeness;
use crate::show::{Font, Style};
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, SCREEN_WIDTH, cheapest, point};

const MIDDLE: f32 = SCREEN_WIDTH / 2.0;
const TOSS: Area = Area::new(6.0, 23.0, 140.0, 146.0);
const BOUNCE: Area = Area::new(494.0, 23.0, 140.0, 146.0);

pub(crate) fn paint(painter: &mut Painter, run: &Run) {
    paint_lesson(painter, &run.board.view);
    let [one, other, ..] = &run.board.view.players[..] else { return };
    if run.board.setup.edition == FIRST_EDITION {
        return;
    }
    let (pair, people) = ([one.seat, other.seat], || run.tallies.iter().filter(|tally| !tally.bot));
    let floor = paint_poster(painter, TOSS, &say!("lesson-toss"), 70.0, people().any(|tally| tally.tosses > 0));
    let held = sketches::toss(painter, floor, pair, 38.0);
    paint_press(painter, "icon_up", point(TOSS.right - 50.0, TOSS.bottom - 13.0), held.jump);
    painter.sprite("icon_pointer", point(TOSS.right - 33.0, TOSS.bottom - 13.0));
    paint_press(painter, "icon_down", point(TOSS.right - 16.0, TOSS.bottom - 13.0), held.down);

    let hold = say!("lesson-hold");
    let room = 99.0 - Font::Small.width(&hold);
    let floor = paint_poster(painter, BOUNCE, &say!("lesson-bounce"), room, people().any(|tally| tally.bounces > 0));
    let held = sketches::bounce(painter, floor, pair);
    painter.text(&hold, point(BOUNCE.right - 29.0, BOUNCE.bottom - 9.0), Style::new(Font::Small, Ink::BROWN).right());
    paint_press(painter, "icon_up", point(BOUNCE.right - 16.0, BOUNCE.bottom - 13.0), held.jump);
}

/// It is not drawn as a key, since in the lobby a lit key is one that someone is holding.
fn paint_press(painter: &mut Painter, icon: &str, at: Point, pressed: bool) {
    painter.fill(if pressed { "highlight" } else { "inset" }, Area::standing_at(at.moved(0.0, 9.0), 18.0, 18.0));
    painter.sprite(icon, at);
}

/// Returns the middle of its floor. It gets a tick once a person has done what it shows.
fn paint_poster(painter: &mut Painter, poster: Area, name: &str, room: f32, done: bool) -> Point {
    let window = Area { bottom: poster.bottom - 23.0, ..poster.grown(-3.0) };
    painter.fill("card", poster);
    pictures::paint_outdoors(painter, window, |_, _| {});
    painter.text_within(name, point(poster.left + 8.0, poster.bottom - 8.0), room, Style::new(Font::Big, Ink::GRAPE));
    if done {
        painter.sprite("icon_tick", point(window.left + 12.0, window.top + 12.0));
    }
    point(window.centre().x, window.bottom - 12.0)
}

/// A bubble of pictures that shows the next thing to do: pick, load or pump.
fn paint_lesson(painter: &mut Painter, view: &View) {
    let Some(learner) = view.players.first().filter(|_| view.is_playing()) else { return };
    let swing = (painter.ticks % 60) as f32 / 60.0;
    let who = |painter: &mut Painter, pose, feet| painter.villager(learner.seat, pose, feet, painter.ticks, false);
    if let Some(piston) = view.pistons.iter().find(|piston| piston.up && view.press.vat_ml > 0) {
        let side = if piston.at.x < view.press.at.x { -1.0 } else { 1.0 };
        let floor = paint_bubble(painter, piston.at.moved(side * 48.0, -48.0));
        let (height, sunk) = (56.0 * swing * (1.0 - swing), if swing < 0.2 { 4.0 } else { 0.0 });
        painter.clipped(Area::standing_at(floor, 40.0, 12.0), |painter| {
            painter.sprite("piston", floor.moved(0.0, sunk - 8.0))
        });
        who(painter, if swing < 0.5 { "rise" } else { "fall" }, floor.moved(0.0, sunk - 8.0 - height));
    } else if view.players.iter().any(|player| player.carrying.is_some()) {
        let floor = paint_bubble(painter, view.press.vat().moved(-58.0, -46.0));
        painter.sprite("ripe", floor.moved(0.0, -42.0 + 22.0 * swing));
        painter.clipped(Area::standing_at(floor, 52.0, 40.0), |painter| painter.sprite("vat", floor.moved(0.0, 14.0)));
    } else {
        let ripe = view.fruit.iter().filter(|fruit| fruit.cluster.ripeness == Ripeness::Ripe);
        let Some(fruit) = cheapest(ripe, |fruit| fruit.at.distance(learner.at)) else { return };
        // A bubble over the fruit would hide the vine on the ledge above, or be hidden by a poster.
        let outward = (fruit.at.x - MIDDLE).signum();
        let floor = paint_bubble_beside(
            painter,
            fruit.at,
            if fruit.at.y > view.press.at.y - 48.0 { outward } else { -outward },
        );
        let picked = swing > 0.6;
        let runner = floor.moved(-16.0 + 32.0 * swing.min(0.6), 0.0);
        who(painter, if picked { "carry_idle" } else { "run" }, runner);
        painter.sprite("ripe", if picked { runner.moved(0.0, -33.0) } else { floor.moved(14.0, -18.0) });
    }
}

/// Returns the middle of the bubble's floor.
fn paint_bubble(painter: &mut Painter, tip: Point) -> Point {
    let bottom = tip.moved(0.0, -4.0).rounded();
    let floor = paint_little_stage(painter, bottom);
    painter.sprite("bubble_tail", bottom.moved(0.0, -1.0));
    floor
}

/// `side` is -1 for the left and 1 for the right.
fn paint_bubble_beside(painter: &mut Painter, fruit: Point, side: f32) -> Point {
    let bottom = fruit.moved(side * 54.0, 24.0).rounded();
    let floor = paint_little_stage(painter, bottom);
    painter.pose("bubble_tail_side", bottom.moved(-side * 29.0, -28.0), 0, side > 0.0);
    floor
}

/// A bubble with sky and grass in it, so that its figures have something to stand on.
fn paint_little_stage(painter: &mut Painter, bottom: Point) -> Point {
    let (bubble, floor) = (Area::standing_at(bottom, 60.0, 60.0), bottom.moved(0.0, -6.0));
    let window = bubble.grown(-3.0);
    painter.fill("bubble", bubble);
    painter.rectangle(window, Ink::SKY);
    painter.rectangle(Area { top: floor.y, ..window }, Ink::LEAF);
    floor
}
