//! What one villager does alone: pick, load, pump and scare.

use super::{CARRY_PX, act, arc, carry, pose_at, share};
use crate::sprites::Painter;
use crate::toolbox::geometry::{Area, Point};

pub(crate) fn pick(painter: &mut Painter, floor: Point, seat: usize) {
    let (now, [green, ripe, picked]) = (painter.ticks % 200, [30, 60, 120]);
    let vine = floor.moved(26.0, 0.0);
    painter.sprite("vine", vine);
    let feet = floor.moved(-48.0 + 66.0 * share(now, ripe + 15, picked), 0.0);
    if now < picked {
        painter.sprite(pose_at(now, &[("blossom", green), ("unripe", ripe)], "ripe"), vine.moved(0.0, -20.0));
        act(painter, seat, if now < ripe + 15 { "idle" } else { "run" }, feet, false);
    } else {
        carry(painter, seat, "idle", feet, false, "ripe");
    }
}

pub(crate) fn load(painter: &mut Painter, floor: Point, seat: usize) {
    let (now, [arrives, lands]) = (painter.ticks % 150, [60, 80]);
    let (vat, feet) = (floor.moved(32.0, 0.0), floor.moved(-52.0 + 50.0 * share(now, 0, arrives), 0.0));
    if now >= lands {
        painter.frame("vat_grapes", 0, vat.moved(0.0, -29.0), false);
    } else if now >= arrives {
        painter
            .sprite("ripe", arc(feet.moved(0.0, -CARRY_PX), vat.moved(0.0, -30.0), 20.0, share(now, arrives, lands)));
    }
    painter.sprite("vat", vat);
    if now < arrives {
        carry(painter, seat, "run", feet, false, "ripe")
    } else {
        act(painter, seat, "cheer", feet, false)
    }
}

pub(crate) fn pump_alone(painter: &mut Painter, floor: Point, seat: usize) {
    let (now, [jumps, lands]) = (painter.ticks % 130, [25, 65]);
    let (vat, foot) = (floor.moved(38.0, 0.0), floor.moved(-14.0, 0.0));
    painter.frame("vat_grapes", if now < lands { 0 } else { 4 }, vat.moved(0.0, -29.0), false);
    painter.sprite("vat", vat);
    let top = foot.moved(0.0, -18.0 + 12.0 * share(now, lands, lands + 5));
    painter.clipped(Area::standing_at(foot, 44.0, 30.0), |painter| painter.sprite("piston", top));
    painter.sprite("piston_base", foot);
    if now < lands {
        painter.sprite("piston_glow", top);
    } else if now < lands + 24 {
        painter.pose("splash", vat.moved(0.0, -46.0), now - lands, false);
    }
    let pose = pose_at(now, &[("idle", jumps), ("rise", 48), ("fall", lands), ("land", lands + 8)], "cheer");
    act(painter, seat, pose, arc(floor.moved(-54.0, 0.0), top, 44.0, share(now, jumps, lands)), false);
}

pub(crate) fn scare(painter: &mut Painter, floor: Point, seat: usize) {
    let (now, [seen, tumbles, lands, runs]) = (painter.ticks % 200, [70, 82, 106, 140]);
    let vine = floor.moved(4.0, 0.0);
    painter.sprite("vine", vine);
    painter.sprite("ripe", vine.moved(0.0, -20.0));
    let pose = pose_at(now, &[("tug", seen), ("freeze", tumbles), ("tumble", lands), ("dizzy", runs)], "flee");
    let fox = arc(vine.moved(14.0, 0.0), vine.moved(42.0, 0.0), 18.0, share(now, tumbles, lands));
    painter.pose(
        &format!("fox_{pose}"),
        fox.moved(3.0 * now.saturating_sub(runs) as f32, 0.0),
        painter.ticks,
        now < runs,
    );
    let feet = floor.moved(-60.0 + 42.0 * share(now, 35, seen), 0.0);
    act(painter, seat, pose_at(now, &[("idle", 35), ("run", seen), ("shoo", lands)], "cheer"), feet, false);
}

pub(crate) fn jump_at_a_raven(painter: &mut Painter, floor: Point, seat: usize) {
    let (now, [jumps, scares, lands]) = (painter.ticks % 170, [60, 80, 100]);
    let vine = floor.moved(14.0, 0.0);
    painter.sprite("vine", vine);
    painter.sprite("ripe", vine.moved(0.0, -20.0));
    let gone = now.saturating_sub(scares + 10) as f32;
    let raven = vine.moved(2.0 * gone, -110.0 + 50.0 * share(now, 0, jumps) - 1.5 * gone);
    painter.pose("raven_fly", raven, painter.ticks, now < scares);
    if (scares..scares + 20).contains(&now) {
        painter.pose("poof", raven, now - scares, false);
    }
    let feet = floor.moved(-16.0, 0.0);
    let pose = pose_at(now, &[("idle", jumps), ("rise", scares), ("shoo", lands)], "cheer");
    act(painter, seat, pose, arc(feet, feet, 44.0, share(now, jumps, lands)), false);
}
