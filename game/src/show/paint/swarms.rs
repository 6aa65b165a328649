//! Each band of a swarm is a handful of locusts that whirl about one place.

use super::hazards;
use crate::run::View;
use crate::sprites::Painter;

const LOCUSTS: u32 = 7;

pub(crate) fn paint(painter: &mut Painter, view: &View) {
    for band in view.swarms.iter().flat_map(|swarm| &swarm.bands) {
        for locust in 0..LOCUSTS {
            let sits = band.eaten > 0.0 && locust % 2 == 0;
            let turn = 2.4 * locust as f32 + if sits { 0.0 } else { painter.ticks as f32 / (7 + locust) as f32 };
            let (radius, (down, across)) = (if sits { 8.0 } else { 11.0 + 1.5 * locust as f32 }, turn.sin_cos());
            let at = band.at.moved(across * radius, down * radius * 0.8);
            painter.pose(if sits { "locust_sit" } else { "locust" }, at, painter.ticks + 3 * locust, down > 0.0);
        }
    }
}

pub(crate) fn paint_cues(painter: &mut Painter, view: &View) {
    for band in view.swarms.iter().flat_map(|swarm| &swarm.bands).filter(|band| band.eaten > 0.0) {
        painter.sprite("cue_hop", band.at.moved(0.0, -28.0));
        hazards::paint_gauge(painter, band.at.moved(16.0, -28.0), 1.0 - band.eaten);
    }
}
