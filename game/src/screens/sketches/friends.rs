//! What friends do together. The toss and the bounce return what the one who acts is pressing.

use super::{CARRY_PX, Pair, act, arc, carry, pose_at, share};
use crate::sprites::Painter;
use crate::toolbox::controls::Controls;
use crate::toolbox::geometry::Point;

pub(super) const BOUNCE_TICKS: u32 = 180;
/// When the bounce is at its highest.
pub(super) const TOP_TICKS: u32 = 100;

/// Each stands `reach` from the middle. It is slower than life, so that the two presses can be told apart.
pub(crate) fn toss(painter: &mut Painter, floor: Point, [thrower, catcher]: Pair, reach: f32) -> Controls {
    let (now, [jumps, throws, lands, caught]) = (painter.ticks % 170, [30, 50, 90, 100]);
    let (start, far) = (floor.moved(-reach, 0.0), floor.moved(reach, 0.0));
    let feet_at = |now| arc(start, start, 32.0, share(now, jumps, lands));
    if now < throws {
        carry(painter, thrower, if now < jumps { "idle" } else { "rise" }, feet_at(now), false, "ripe");
        painter.sprite("cue_catch", far.moved(0.0, -38.0));
    } else {
        let pose = pose_at(now, &[("throw", throws + 20), ("fall", lands)], "cheer");
        act(painter, thrower, pose, feet_at(now), false);
    }
    if now < caught {
        act(painter, catcher, if now < throws { "idle" } else { "reach" }, far, true);
    } else {
        carry(painter, catcher, "idle", far, true, "ripe");
    }
    if (throws..caught).contains(&now) {
        let hands = arc(feet_at(throws), far, 32.0, share(now, throws, caught));
        painter.sprite("ripe", hands.moved(0.0, -CARRY_PX));
    }
    Controls { jump: (jumps..throws).contains(&now), down: (throws..throws + 24).contains(&now), ..Controls::NONE }
}

/// The fruit hangs where no plain jump reaches.
pub(crate) fn bounce(painter: &mut Painter, floor: Point, pair: Pair) -> Controls {
    painter.sprite("ivy2", floor.moved(17.0, -108.0));
    if painter.ticks % BOUNCE_TICKS < TOP_TICKS {
        painter.sprite("ripe", floor.moved(17.0, -84.0));
    }
    leap(painter, floor, pair)
}

/// The jumper comes down with a cluster.
pub(super) fn leap(painter: &mut Painter, floor: Point, [jumper, friend]: Pair) -> Controls {
    let (now, [jumps, bounces, top, lands]) = (painter.ticks % BOUNCE_TICKS, [30, 70, TOP_TICKS, 134]);
    let (start, head, end) = (floor.moved(-44.0, 0.0), floor.moved(-8.0, -18.0), floor.moved(44.0, 0.0));
    let below = pose_at(now, &[("idle", bounces), ("duck", bounces + 12)], "cheer");
    act(painter, friend, below, floor.moved(-8.0, 0.0), now < bounces);
    let feet = if now < bounces {
        arc(start, head, 24.0, share(now, jumps, bounces))
    } else {
        arc(head, end, 44.0, share(now, bounces, lands))
    };
    if (bounces..bounces + 16).contains(&now) {
        painter.pose("boing", head, now - bounces, false);
    }
    if now < top {
        let pose = pose_at(now, &[("idle", jumps), ("rise", 54), ("fall", bounces)], "tuck");
        act(painter, jumper, pose, feet, false);
    } else {
        carry(painter, jumper, if now < lands { "fall" } else { "idle" }, feet, false, "ripe");
    }
    Controls { jump: (jumps..top).contains(&now), ..Controls::NONE }
}
