//! The mark on the friend who would catch a toss, and the cluster in the air.

use super::fruit;
use super::villagers::CARRY_HEIGHT;
use crate::run::View;
use crate::sprites::Painter;
use crate::toolbox::geometry::Point;

const DOT_GAP_PX: f32 = 14.0;
/// The dots that leave a carrier's cluster show only which way it would go.
const AIM_DOTS: u32 = 3;

/// The place that is `share` of the way along a throw from one pair of feet to another.
fn along(from: Point, to: Point, share: f32) -> Point {
    let arch = 4.0 * share * (1.0 - share) * (12.0 + from.distance(to) / 6.0);
    from.toward(to, share).moved(0.0, -CARRY_HEIGHT - arch)
}

pub(crate) fn paint(painter: &mut Painter, view: &View) {
    for (catcher, pass) in view.players.iter().filter_map(|player| Some((player, player.incoming?))) {
        let after = |ticks: u32| along(pass.from, catcher.at, ticks as f32 / pass.full_ticks as f32);
        [6, 4, 2].into_iter().for_each(|ago| painter.sprite("cue_dot", after(pass.ticks.saturating_sub(ago))));
        fruit::paint_cluster(painter, pass.cluster, after(pass.ticks));
    }
}

pub(crate) fn paint_cues(painter: &mut Painter, view: &View, bold: &str) {
    for (carrier, friend) in view.players.iter().filter_map(|player| Some((player, view.player(player.friend?)?))) {
        painter.sprite(&format!("cue_catch{bold}"), friend.at.moved(0.0, -49.0));
        let step = DOT_GAP_PX / carrier.at.distance(friend.at).max(DOT_GAP_PX);
        let crawl = (painter.ticks % 20) as f32 / 20.0;
        let shares = (1..=AIM_DOTS).map(|dot| step * (dot as f32 + crawl));
        shares
            .filter(|share| *share < 0.8)
            .for_each(|share| painter.sprite("cue_dot", along(carrier.at, friend.at, share)));
    }
}
