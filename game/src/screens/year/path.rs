//! The path that is painted on the map of the estate. `editor/art/sprites/estate_map.py` has the same stops and bends.

use crate::couch::PLACES;
use crate::toolbox::geometry::{Point, point};
use std::sync::LazyLock;

const LOW: f32 = 260.0;
const HIGH: f32 = 130.0;

pub(crate) const HOME: Point = point(28.0, 264.0);
#[rustfmt::skip]
pub(crate) const STOPS: [Point; PLACES as usize] = [
    point(44.0, LOW), point(68.0, HIGH), point(148.0, HIGH), point(166.0, LOW), point(228.0, LOW),
    point(242.0, HIGH), point(306.0, HIGH), point(378.0, HIGH), point(340.0, LOW), point(408.0, LOW),
    point(464.0, HIGH), point(524.0, HIGH), point(586.0, HIGH), point(524.0, LOW), point(596.0, LOW),
];

/// How the path leaves a stop for the other row: round the stars of a high one, and the landmark of a low one.
const BELOW: [(f32, f32); 3] = [(22.0, 2.0), (34.0, 18.0), (25.0, 35.0)];
const ABOVE: [(f32, f32); 3] = [(22.0, -2.0), (38.0, -24.0), (33.0, -62.0)];

/// Each corner of the path, with how far along it is.
static CORNERS: LazyLock<Vec<(Point, f32)>> = LazyLock::new(|| {
    let mut corners = vec![point(-40.0, 280.0), HOME];
    for [from, to] in STOPS.windows(2).map(|pair| [pair[0], pair[1]]) {
        corners.push(from);
        if from.y == to.y {
            corners.push(point((from.x + to.x) / 2.0, from.y + 4.0));
        } else {
            let (leaving, arriving) = if from.y < to.y { (BELOW, ABOVE) } else { (ABOVE, BELOW) };
            corners.extend(leaving.map(|(right, down)| from.moved(right, down)));
            corners.extend(arriving.map(|(left, down)| to.moved(-left, down)).into_iter().rev());
        }
    }
    corners.extend(STOPS.last());
    let (mut last, mut along) = (corners[0], 0.0);
    let measure = |corner: Point| {
        along += std::mem::replace(&mut last, corner).distance(corner);
        (corner, along)
    };
    corners.into_iter().map(measure).collect()
});

/// How far along the path home or a stop is.
pub(crate) fn distance_to(place: Point) -> f32 {
    CORNERS.iter().find(|(corner, _)| *corner == place).map_or(0.0, |(_, along)| *along)
}

pub(crate) fn point_at(along: f32) -> Point {
    let next = CORNERS.partition_point(|(_, at)| *at < along).clamp(1, CORNERS.len() - 1);
    let ((from, start), (to, end)) = (CORNERS[next - 1], CORNERS[next]);
    let share = (along - start) / (end - start);
    from.moved((to.x - from.x) * share, (to.y - from.y) * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_path_passes_every_stop_in_order() {
        assert!(STOPS.map(distance_to).is_sorted_by(|a, b| a < b));
        assert_eq!(STOPS.map(|stop| point_at(distance_to(stop)).rounded()), STOPS);
    }
}
