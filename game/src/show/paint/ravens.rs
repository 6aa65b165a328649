//! Picks each raven's pose, and marks what it is after.

use super::fruit;
use crate::run::View;
use crate::scripts::raven::RavenMood;
use crate::sprites::Painter;
use crate::toolbox::geometry::{Point, point};

/// The dots between a circling raven and its target are this far apart.
const DOT_GAP_PX: f32 = 12.0;

pub(crate) fn paint(painter: &mut Painter, view: &View) {
    for raven in &view.ravens {
        let pose = match raven.mood {
            RavenMood::Seeking | RavenMood::Leaving => "raven_fly",
            RavenMood::Circling => "raven_circle",
            RavenMood::Diving => "raven_dive",
            RavenMood::Plucking | RavenMood::Carrying => "raven_carry",
            RavenMood::Startled => "raven_startle",
        };
        if let Some(cluster) = raven.carrying {
            fruit::paint_cluster(painter, cluster, raven.claws());
        }
        painter.pose(pose, raven.at, raven.age, raven.facing_left);
    }
}

pub(crate) fn paint_cues(painter: &mut Painter, view: &View, bold: &str) {
    for raven in &view.ravens {
        let above = point(raven.at.x, (raven.at.y - 24.0).max(12.0));
        match raven.mood {
            RavenMood::Carrying => painter.sprite(&format!("cue_raven_thief{bold}"), above),
            RavenMood::Plucking => painter.sprite("cue_hop", above),
            RavenMood::Startled => painter.sprite("sweat", above.moved(0.0, 8.0)),
            _ => {}
        }
        let Some(fruit) = raven.target.and_then(|number| view.fruit(number)) else { continue };
        let waiting = matches!(raven.mood, RavenMood::Seeking | RavenMood::Circling);
        painter.pose(&format!("cue_target{bold}"), fruit.at, painter.ticks * if waiting { 1 } else { 3 }, false);
        if waiting {
            painter.sprite("cue_feather", fruit.at.moved(0.0, -22.0));
        }
        if raven.mood == RavenMood::Circling {
            paint_dive_line(painter, raven.claws(), fruit.at.moved(0.0, -30.0));
        }
    }
}

/// Dots that run down the way it will come.
fn paint_dive_line(painter: &mut Painter, from: Point, to: Point) {
    let length = from.distance(to);
    let mut along = (painter.ticks / 2) as f32 % DOT_GAP_PX;
    while along < length {
        painter.sprite("cue_dot", from.moved((to.x - from.x) * along / length, (to.y - from.y) * along / length));
        along += DOT_GAP_PX;
    }
}
