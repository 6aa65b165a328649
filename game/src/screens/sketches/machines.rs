//! The press, the well, the chute and the giant's pole.

use super::{Pair, act, arc, carry, pose_at, share};
use crate::screens::hillside;
use crate::show::chutes;
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, Point};

/// Two take turns on pistons that stand `reach` from the vat.
pub(crate) fn pump(painter: &mut Painter, floor: Point, pair: Pair, reach: f32) {
    painter.frame("vat_grapes", painter.ticks / 12, floor.moved(0.0, -29.0), false);
    painter.sprite("vat", floor);
    for (seat, side, late) in [(pair[0], -1.0, 0), (pair[1], 1.0, 36)] {
        let (now, foot) = ((painter.ticks + late) % 72, floor.moved(side * reach, 0.0));
        // Each piston sinks as it is landed on, and rises as the other one is.
        let top = foot.moved(0.0, -18.0 + 12.0 * (share(now, 0, 5) - share(now, 36, 41)));
        painter.clipped(Area::standing_at(foot, 44.0, 30.0), |painter| painter.sprite("piston", top));
        painter.sprite("piston_base", foot);
        let pose = pose_at(now, &[("land", 8), ("idle", 40), ("rise", 56)], "fall");
        act(painter, seat, pose, arc(top, top, 34.0, share(now, 40, 72)), side > 0.0);
        if now < 30 {
            painter.pose("splash", floor.moved(0.0, -46.0), now.min(20), false);
            if let Some(note) = painter.find("note") {
                painter.put(note, 0, top.moved(-side * 22.0, -30.0 - now as f32), false, Ink::ORANGE);
            }
        }
    }
}

/// One trouble after another, while the jar fills.
pub(crate) fn feast(painter: &mut Painter, floor: Point, [one, other]: Pair) {
    const TROUBLES: [&str; 3] = ["herald_boar", "herald_swarm", "herald_gleaner"];
    let now = painter.ticks % 280;
    painter.sprite("tent", floor.moved(-140.0, 0.0));
    painter.sprite("feast_table", floor.moved(130.0, 0.0));
    hillside::paint_jar(painter, floor, share(now, 0, 210));
    for (index, trouble) in (0..).zip(TROUBLES).filter(|(index, _)| now > 70 * index) {
        let at = floor.moved(40.0 * (index as f32 - 1.0), -84.0);
        painter.sprite(trouble, at);
        if now > 70 * index + 56 {
            painter.sprite("icon_tick", at.moved(10.0, 10.0));
        }
    }
    for (seat, side) in [(one, -1.0), (other, 1.0)] {
        if now < 210 {
            carry(painter, seat, "run", floor.moved(side * (100.0 - (now % 70) as f32), 0.0), side > 0.0, "ripe");
        } else {
            act(painter, seat, "cheer", floor.moved(side * 30.0, 0.0), side > 0.0);
        }
    }
}

pub(crate) fn water(painter: &mut Painter, floor: Point, [bearer, picker]: Pair) {
    let (now, [fills, arrives, watered, ripe]) = (painter.ticks % 280, [50, 130, 170, 200]);
    let (well, vine) = (floor.moved(-90.0, 0.0), floor.moved(80.0, 0.0));
    painter.sprite("well", well);
    painter.sprite("vine", vine);
    if now < watered {
        painter.sprite("vine_dry", vine);
        painter.sprite("cue_thirsty", vine.moved(0.0, -60.0));
    } else {
        painter.sprite("vine_wet", vine);
        painter.sprite(if now < ripe { "blossom" } else { "ripe" }, vine.moved(0.0, -28.0));
    }
    let feet = arc(well, vine.moved(-26.0, 0.0), 0.0, share(now, fills, arrives));
    if now < fills - 14 {
        act(painter, bearer, "run", well.moved(2.0 * (now as f32 - (fills - 14) as f32), 0.0), false);
    } else if now < watered {
        carry(painter, bearer, if (fills..arrives).contains(&now) { "run" } else { "idle" }, feet, false, "jug");
    } else {
        act(painter, bearer, "cheer", feet, false);
    }
    for drop in (0..3).filter(|_| (arrives..watered).contains(&now)) {
        painter.sprite("water_drop", arc(feet.moved(6.0, -34.0), vine, 12.0, share((now + 7 * drop) % 20, 0, 20)));
    }
    act(painter, picker, if now < ripe { "idle" } else { "cheer" }, vine.moved(44.0, 0.0), true);
}

pub(crate) fn chute(painter: &mut Painter, floor: Point, [high, low]: Pair) {
    let (now, [sent, arrives, loaded]) = (painter.ticks % 240, [50, 130, 190]);
    let (mouth, end, vat) = (floor.moved(-80.0, -56.0), floor.moved(50.0, 0.0), floor.moved(146.0, 0.0));
    painter.fill("terrace", Area::new(floor.x - 220.0, mouth.y, 156.0, 56.0));
    painter.sprite("vine", mouth.moved(-76.0, 0.0));
    let along = |share: f32| arc(mouth.moved(12.0, -4.0), end.moved(-12.0, -5.0), 0.0, share);
    chutes::paint_trough(painter, along(0.0), along(1.0));
    painter.sprite("chute_end", end);
    painter.sprite("chute_mouth", mouth);
    painter.sprite("vat", vat);
    let feet = mouth.moved(-72.0 + 50.0 * share(now, 0, sent), 0.0);
    if now < sent {
        carry(painter, high, "run", feet, false, "ripe");
    } else {
        act(painter, high, "cheer", feet, false);
    }
    if (sent..arrives).contains(&now) {
        painter.sprite("ripe", along(share(now, sent, arrives)).moved(0.0, -12.0));
    }
    let feet = end.moved(14.0 + 50.0 * share(now, arrives, loaded), 0.0);
    if (arrives..loaded).contains(&now) {
        carry(painter, low, "run", feet, false, "ripe");
    } else {
        act(painter, low, pose_at(now, &[("idle", sent), ("reach", arrives)], "cheer"), feet, now < arrives);
    }
    if now >= loaded {
        painter.frame("vat_grapes", 0, vat.moved(0.0, -29.0), false);
        painter.sprite("vat", vat);
    }
}

/// One drags it and sweats. A friend comes, and they run.
pub(crate) fn giant(painter: &mut Painter, floor: Point, [first, second]: Pair) {
    let (now, [joins, home]) = (painter.ticks % 280, [130, 230]);
    let at = floor.moved(-80.0 + 20.0 * share(now, 0, joins) + 150.0 * share(now, joins, home), 0.0);
    painter.sprite("vat", floor.moved(156.0, 0.0));
    if now < joins {
        painter.sprite("giant", at);
        painter.sprite("cue_two", at.moved(0.0, -56.0));
        painter.villager(first, "run", at.moved(26.0, 0.0), now / 4, false);
        painter.sprite("sweat", at.moved(38.0, -28.0));
        act(painter, second, "run", at.moved(-26.0 - 2.0 * (joins - now) as f32, 0.0), false);
    } else {
        painter.sprite("giant", at.moved(0.0, -2.0 - (now / 6 % 2) as f32));
        [-6.0, 6.0].into_iter().for_each(|right| painter.sprite("giant_pole", at.moved(right, -28.0)));
        for (seat, right) in [(first, 28.0), (second, -28.0)] {
            act(painter, seat, if now < home { "carry_run" } else { "carry_idle" }, at.moved(right, 0.0), false);
        }
    }
}
