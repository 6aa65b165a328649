//! The gleaner, the boar, the raven and the locusts.

use super::{Pair, act, arc, carry, pose_at, share};
use crate::sprites::Painter;
use crate::toolbox::geometry::Point;

fn ripe_vine(painter: &mut Painter, foot: Point) {
    painter.sprite("vine", foot);
    painter.sprite("ripe", foot.moved(0.0, -28.0));
}

pub(crate) fn gleaner(painter: &mut Painter, floor: Point, [giver, _]: Pair) {
    let (now, [waits, given, leaves, guards]) = (painter.ticks % 320, [50, 130, 190, 240]);
    [-130.0, 130.0].into_iter().for_each(|x| ripe_vine(painter, floor.moved(x, 0.0)));
    let her = floor.moved(90.0 - 60.0 * share(now, 0, waits) + 70.0 * share(now, leaves, guards), 0.0);
    let (pose, over_her) = match now {
        _ if now < waits => ("gleaner_walk", None),
        _ if now < given => ("gleaner_wait", Some("cue_gleaner")),
        _ if now < leaves => ("gleaner_thank", Some("heart")),
        _ if now < guards => ("gleaner_walk", None),
        _ => ("gleaner_guard", Some("heart")),
    };
    painter.pose(pose, her, now, !(leaves..guards).contains(&now));
    over_her.into_iter().for_each(|cue| painter.sprite(cue, her.moved(0.0, -42.0)));
    let feet = floor.moved(-100.0 + 104.0 * share(now, waits + 16, given), 0.0);
    if now < given {
        carry(painter, giver, if now < waits + 16 { "idle" } else { "run" }, feet, false, "ripe");
    } else {
        act(painter, giver, "cheer", feet, false);
    }
}

/// One slows him, and two turn him.
pub(crate) fn boar(painter: &mut Painter, floor: Point, [first, second]: Pair) {
    let (now, [balks, turns, gone]) = (painter.ticks % 280, [90, 170, 250]);
    ripe_vine(painter, floor.moved(-90.0, 0.0));
    let him = floor.moved(
        130.0 - 90.0 * share(now, 0, balks) - 14.0 * share(now, balks, turns) + 210.0 * share(now, turns, gone),
        0.0,
    );
    painter.pose(pose_at(now, &[("boar_walk", balks), ("boar_balk", turns)], "boar_flee"), him, now, now < turns);
    if (balks..turns).contains(&now) {
        painter.sprite("cue_two", him.moved(0.0, -44.0));
    }
    for (seat, x, there) in [(first, -12.0, balks - 20), (second, -36.0, turns - 16)] {
        let pose = pose_at(now, &[("run", there), ("shoo", turns + 40)], "cheer");
        act(painter, seat, pose, floor.moved(x - 2.4 * there.saturating_sub(now) as f32, 0.0), false);
    }
}

/// The thief flies where only a bounce reaches.
pub(crate) fn raven(painter: &mut Painter, floor: Point, pair: Pair) {
    let (now, met) = (painter.ticks % super::friends::BOUNCE_TICKS, super::friends::TOP_TICKS);
    let meeting = floor.moved(17.0, -98.0);
    if now < met {
        let at = meeting.moved(1.6 * (met - now) as f32, 0.0);
        painter.pose("raven_carry", at, now, true);
        painter.sprite("ripe", at.moved(0.0, 14.0));
    } else {
        let since = (now - met) as f32;
        painter.pose("raven_startle", meeting.moved(-2.0 * since, -since / 3.0), now, true);
    }
    super::friends::leap(painter, floor, pair);
}

/// Where each locust is, across and up from the foot of its vine. Most are against the sky, where green shows.
const SWARM: [(f32, f32); 8] =
    [(-20.0, 52.0), (12.0, 56.0), (-8.0, 22.0), (28.0, 34.0), (-3.0, 60.0), (24.0, 50.0), (-29.0, 38.0), (9.0, 34.0)];

/// Each hops at a vine of their own.
pub(crate) fn locusts(painter: &mut Painter, floor: Point, [one, other]: Pair) {
    let now = painter.ticks % 260;
    for (seat, side, hops, cleared) in [(one, -1.0, 60, 150), (other, 1.0, 90, 180)] {
        let vine = floor.moved(side * 110.0, 0.0);
        ripe_vine(painter, vine);
        let fled = 2.0 * now.saturating_sub(cleared) as f32;
        for (index, (x, up)) in (0..).zip(SWARM) {
            let buzz = ((now / 6 + index) % 3) as f32;
            painter.pose("locust", vine.moved(x * (1.0 + fled / 40.0), buzz - up - fled), now + 3 * index, x < 0.0);
        }
        let feet = floor.moved(side * (12.0 + 66.0 * share(now, hops - 40, hops)), 0.0);
        if (hops..cleared).contains(&now) {
            let swing = share(now % 30, 0, 30);
            act(painter, seat, if swing < 0.5 { "rise" } else { "fall" }, arc(feet, feet, 22.0, swing), side < 0.0);
        } else {
            act(painter, seat, pose_at(now, &[("idle", hops - 40), ("run", hops)], "cheer"), feet, side < 0.0);
        }
        if now < cleared {
            painter.sprite("cue_swarm", vine.moved(0.0, -80.0));
            painter.sprite("cue_hop", vine.moved(-side * 32.0, -62.0));
        }
    }
}
