//! The winepress: a beam that rocks, grapes that squash, and a jar that is the round's meter.

use crate::level::Level;
use crate::run::{View, What};
use crate::scripts::{Stage, piston};
use crate::sprites::{Painter, Picture};
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point, point};
use crate::toolbox::mover::Ground;

const HUB_HEIGHT: f32 = 88.0;
const LONGEST_ARM: f32 = 72.0;
const RESTING_ARM: f32 = 59.0;
const JAR_OFFSET: f32 = 32.0;

const SPOUT_HEIGHT: f32 = 62.0;
const NUDGE_TICKS: u32 = 90;

/// Which jar it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Jar {
    /// What its sprites' names begin with.
    kind: &'static str,
    width: f32,
    floor: f32,
    /// From its floor to its goal line.
    depth: f32,
    mouth: f32,
}

impl Jar {
    const USUAL: Jar = Jar { kind: "", width: 28.0, floor: 3.0, depth: 40.0, mouth: 50.0 };
    const GREAT: Jar = Jar { kind: "great_", width: 34.0, floor: 6.0, depth: 40.0, mouth: 60.0 };

    /// It is the great one if the level's own picture of it is.
    pub(crate) fn of(level: &Level) -> Jar {
        let mut pictures = level.scene.graph.linear_iter().filter_map(|node| node.cast::<Picture>());
        if pictures.any(|picture| *picture.sprite == "great_jar") { Jar::GREAT } else { Jar::USUAL }
    }

    fn surface(self, view: &View) -> Point {
        let [juice, goal] = [view.press.jar_ml, view.round.goal_ml].map(|ml| ml.saturating_sub(view.round.bottled_ml));
        let share = (juice as f32 / goal.max(1) as f32).min(1.0);
        view.press.at.moved(JAR_OFFSET, -self.floor - (self.depth * share).ceil())
    }
}

impl Default for Jar {
    fn default() -> Jar {
        Jar::USUAL
    }
}

/// How long the juice still pours and sloshes.
#[derive(Debug, Default)]
pub(crate) struct Slosh {
    pouring: u32,
    sloshing: u32,
}

impl Slosh {
    pub(crate) fn tick(&mut self) {
        (self.pouring, self.sloshing) = (self.pouring.saturating_sub(1), self.sloshing.saturating_sub(1));
    }

    pub(crate) fn react(&mut self, what: What) {
        if let What::Stroke { juice_ml: 1.., streak, .. } = what {
            (self.pouring, self.sloshing) = (if streak > 0 { 26 } else { 16 }, 70);
        }
    }
}

/// About the middle of the juice's surface.
pub(crate) fn juice_level(view: &View) -> Point {
    Jar::USUAL.surface(view)
}

pub(crate) fn paint(painter: &mut Painter, view: &View, slosh: &Slosh, jar: Jar) {
    let [left, right] = view.pistons.as_slice() else { return };
    let (press, hub) = (&view.press, view.press.at.moved(0.0, -HUB_HEIGHT));
    let tilt = (left.height - right.height) / 2.0;
    for (piston, side) in [(left, -1.0), (right, 1.0)] {
        // The rod meets the piston's inner edge. To one that is far away, it works through the floor.
        let reach = (piston.at.x - hub.x).abs() - piston::WIDTH / 2.0 + 3.0;
        let end = hub.moved(side * reach.clamp(32.0, LONGEST_ARM), side * tilt).rounded();
        let attached = reach <= LONGEST_ARM && piston.at.y == press.at.y;
        paint_rod(painter, end, if attached { piston.top().y + 2.0 } else { press.at.y });
        paint_arm(painter, hub, end);
        if !attached && piston.at.y == press.at.y {
            let (left, right) = (end.x.min(piston.at.x), end.x.max(piston.at.x));
            painter.fill("press_shaft", Area::new(left, press.at.y + 4.0, right - left, 4.0));
            painter.frame("press_gearbox", (piston.height / 2.0) as u32, point(end.x, press.at.y + 8.0), false);
        }
        let above_floor = Area::new(piston.at.x - 32.0, piston.at.y - 64.0, 64.0, 64.0);
        painter.clipped(above_floor, |painter| painter.sprite("piston", piston.top()));
    }

    let pressed = 1.0 - press.vat_ml as f32 / (press.vat_worth * press.cluster_ml).max(press.vat_ml).max(1) as f32;
    let rest = if press.vat_ml > 0 { -48.0 + 12.0 * pressed } else { -58.0 };
    let plunger =
        press.vat().moved(0.0, rest + 4.0 - tilt.abs() / 2.0 + slosh.pouring.saturating_sub(12).min(4) as f32);
    paint_rod(painter, point(plunger.x, hub.y), plunger.y.round() - 5.0);
    painter.sprite("press_hub", hub);
    if press.vat_ml > 0 {
        painter.frame("vat_grapes", (pressed * 5.0) as u32, press.vat().moved(0.0, -30.0), false);
    }
    painter.sprite("press_plunger", plunger);
    if press.vat_ml == 0 && view.players.iter().any(|player| player.carrying.is_some()) {
        painter.sprite("vat_glow", press.vat());
    }
    painter.sprite("vat", press.vat());
    if press.vat_ml > 0 && press.vat_worth > 1 {
        painter.sprite("golden_glow", press.vat().moved(0.0, -34.0));
    }
    paint_jar(painter, view, slosh, jar);
}

/// What a level's own pictures of the press lack, for showing it with no run.
pub(crate) fn paint_at_rest(painter: &mut Painter, foot: Point) {
    let hub = foot.moved(0.0, -HUB_HEIGHT);
    for side in [-1.0, 1.0] {
        let end = hub.moved(side * RESTING_ARM, 0.0);
        paint_rod(painter, end, foot.y);
        paint_arm(painter, hub, end);
    }
    painter.sprite("press_hub", hub);
    painter.sprite("jar_back", foot.moved(JAR_OFFSET, 0.0));
}

fn paint_rod(painter: &mut Painter, top: Point, bottom: f32) {
    painter.fill("press_rod", Area::new(top.x - 1.0, top.y, 3.0, bottom - top.y));
}

/// A sloping beam is a staircase of short level pieces, because pixels may not be turned.
fn paint_arm(painter: &mut Painter, hub: Point, end: Point) {
    let (left, length) = (hub.x.min(end.x), (end.x - hub.x).abs());
    for piece in 0..(length / 4.0).ceil() as u32 {
        let x = left + 4.0 * piece as f32;
        painter.sprite("press_beam", point(x, hub.y + (end.y - hub.y) * (x + 2.0 - hub.x).abs() / length));
    }
    painter.sprite("press_beam_end", end);
}

fn paint_jar(painter: &mut Painter, view: &View, slosh: &Slosh, look: Jar) {
    let (jar, level) = (view.press.at.moved(JAR_OFFSET, 0.0), look.surface(view));
    let (floor, part) = (jar.moved(0.0, -look.floor), |name| format!("{}{name}", look.kind));
    painter.sprite(&part("jar_back"), jar);
    if slosh.pouring > 0 {
        // The stream lets go of the spout and falls in after itself.
        let top = jar.y - SPOUT_HEIGHT + 6.0 * 8_u32.saturating_sub(slosh.pouring) as f32;
        painter.fill("stream", Area::new(jar.x - 1.0, top, 3.0, level.y - top));
    }
    if view.press.jar_ml > view.round.bottled_ml {
        let depth = floor.y - level.y;
        painter.clipped(Area::standing_at(floor, look.width, depth - 2.0), |painter| {
            painter.sprite(&part("juice"), floor)
        });
        let wave = slosh.sloshing * slosh.sloshing / 300;
        painter.clipped(Area::standing_at(floor, look.width, depth + 4.0), |painter| {
            painter.frame(&part("juice_top"), wave, level.moved(0.0, 2.0), false);
        });
    }
    painter.sprite(&part("jar"), jar);
    if view.round.stage == Stage::Won {
        // It shoots up out of the jar's mouth.
        let mouth = jar.moved(0.0, -look.mouth);
        let sunk = 96_u32.saturating_sub(10 * view.round.stage_ticks) as f32;
        painter
            .clipped(Area::standing_at(mouth, 64.0, 128.0), |painter| painter.sprite("geyser", mouth.moved(0.0, sunk)));
    }
}

/// These go behind the villagers, who crowd round the press.
pub(crate) fn paint_cues(painter: &mut Painter, view: &View, bold: &str) {
    if !view.is_playing() {
        return;
    }
    if view.press.vat_ml == 0 && view.players.iter().any(|player| player.carrying.is_some()) {
        painter.sprite(&format!("cue_load{bold}"), view.press.vat().moved(0.0, -48.0));
    }
    for piston in view.pistons.iter().filter(|piston| piston.up && view.press.vat_ml > 0) {
        painter.sprite("piston_glow", piston.top());
        paint_beat(painter, piston.top(), view);
        painter.sprite(&format!("cue_jump{bold}"), piston.top().moved(0.0, -16.0));
    }
}

/// Someone who only stands on the raised piston hides its arrow, and is shown to hop.
pub(crate) fn paint_nudge(painter: &mut Painter, view: &View) {
    let is_stuck = view.is_playing() && view.press.vat_ml > 0 && view.press.ticks_since_stroke > NUDGE_TICKS;
    for player in view.players.iter().filter(|_| is_stuck) {
        if matches!(player.body.ground, Some(Ground::Lift(side)) if view.pistons[side].up) {
            painter.sprite("cue_hop", player.at.moved(0.0, -58.0));
        }
    }
}

/// Two notes close in on the raised piston, and meet its ends just when a landing would be on the beat.
fn paint_beat(painter: &mut Painter, top: Point, view: &View) {
    let Some(early) = view.press.last_gap.and_then(|gap| gap.checked_sub(view.press.ticks_since_stroke)) else {
        return;
    };
    let Some(note) = painter.find("note") else { return };
    for side in [-1.0, 1.0] {
        let at =
            top.moved(side * (piston::WIDTH / 2.0 + 2.0 + early.min(30) as f32 * 0.7), -4.0 - early.min(30) as f32);
        [(1.0, Ink::DARK), (0.0, Ink::GOLD)]
            .into_iter()
            .for_each(|(down, ink)| painter.put(note, 0, at.moved(down, down), false, ink));
    }
}
