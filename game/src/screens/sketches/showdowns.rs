//! How each of Old Russet's schemes is foiled.

use super::{Pair, act, arc, pose_at, share};
use crate::sprites::Painter;
use crate::toolbox::geometry::{Area, Point};

fn paint_him(painter: &mut Painter, feet: Point, facing_left: bool, now: u32, foiled: u32) {
    let pose = pose_at(now, &[("russet_hold", foiled), ("russet_astonished", foiled + 24)], "russet_dizzy");
    painter.pose(pose, feet, now, facing_left);
    let paw = feet.moved(if facing_left { -22.0 } else { 22.0 }, -62.0);
    painter.sprite("ripe", paw.moved(0.0, 3.0 * now.saturating_sub(foiled) as f32));
}

fn in_flight(swing: f32) -> &'static str {
    if swing < 0.5 { "rise" } else { "fall" }
}

/// One holds him, and the other bounces up.
pub(crate) fn stilts(painter: &mut Painter, floor: Point, [holder, flyer]: Pair) {
    let (now, [held, mounts, bounces, foiled, lands]) = (painter.ticks % 280, [50, 100, 122, 146, 176]);
    let (boots, tall) = (floor.moved(40.0, 0.0), 48.0 - 24.0 * share(now, foiled, foiled + 10));
    for side in [-9.0, 9.0] {
        painter.fill("stilt", Area::standing_at(boots.moved(side, -8.0), 8.0, tall));
        painter.pose("stilt_foot", boots.moved(side, 0.0), 0, true);
    }
    paint_him(painter, boots.moved(0.0, -tall), true, now, foiled);
    let post = boots.moved(-26.0, 0.0);
    let pose = pose_at(now, &[("run", held), ("shoo", lands)], "cheer");
    act(painter, holder, pose, post.moved(-2.4 * held.saturating_sub(now) as f32, 0.0), false);
    let (start, head) = (post.moved(-44.0, 0.0), post.moved(0.0, -24.0));
    let (pose, feet) = match now {
        _ if now < mounts => ("run", start.moved(-2.0 * (mounts - now) as f32, 0.0)),
        _ if now < bounces => ("rise", arc(start, head, 22.0, share(now, mounts, bounces))),
        _ if now < lands => (in_flight(share(now, bounces, lands)), arc(head, start, 66.0, share(now, bounces, lands))),
        _ => ("cheer", start),
    };
    act(painter, flyer, pose, feet, false);
}

/// One lands, and the other flies.
pub(crate) fn basket(painter: &mut Painter, floor: Point, [lander, flyer]: Pair) {
    let (now, [hops, lands, foiled, is_down]) = (painter.ticks % 260, [50, 84, 116, 148]);
    // Wild's twist is told in the top right corner.
    let (far, near, him) = (floor.moved(110.0, 0.0), floor.moved(20.0, 0.0), floor.moved(-96.0, -44.0));
    let risen = 16.0 * share(now, lands, lands + 6);
    let [high, low] = [far.moved(0.0, risen - 19.0), near.moved(0.0, -3.0 - risen)];
    painter.clipped(Area::standing_at(floor, 400.0, 40.0), |painter| {
        [high, low].into_iter().for_each(|top| painter.sprite("piston", top))
    });
    painter.sprite("basket_back", him.moved(0.0, 20.0));
    paint_him(painter, him, false, now, foiled);
    painter.sprite("basket_front", him.moved(0.0, 20.0));
    let hop = share(now, hops, lands);
    let pose = pose_at(now, &[("idle", hops), (in_flight(hop), lands), ("idle", foiled)], "cheer");
    act(painter, lander, pose, arc(high, high, 34.0, hop), true);
    let flight = share(now, lands, is_down);
    let pose = pose_at(now, &[("idle", lands), (in_flight(flight), is_down)], "cheer");
    act(painter, flyer, pose, arc(low, floor.moved(-76.0, 0.0), 80.0, flight), true);
}

/// One on each of the bellows.
pub(crate) fn rival_press(painter: &mut Painter, floor: Point, [one, other]: Pair) {
    let (now, foiled) = (painter.ticks % 260, 130);
    painter.frame("rival_jar", 5, floor.moved(34.0, 0.0), false);
    paint_him(painter, floor.moved(-28.0, 0.0), true, now, foiled);
    for (seat, side, there) in [(one, -1.0, 70), (other, 1.0, foiled)] {
        let post = floor.moved(110.0 * side, 0.0);
        painter.frame("rival_bellows", u32::from(now >= there), post, side > 0.0);
        if now < there {
            painter.sprite("cue_jump", post.moved(0.0, -28.0));
        }
        let pose = pose_at(now, &[("run", there), ("idle", foiled)], "cheer");
        act(painter, seat, pose, post.moved(side * 2.0 * there.saturating_sub(now) as f32, 0.0), side > 0.0);
    }
    if now >= foiled {
        painter.sprite("steam", floor.moved(34.0, -100.0));
    }
}
