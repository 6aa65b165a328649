//! The path that is painted on the map of the estate. `editor/art/sprites/estate_map.py` has the same stops and bends.

use crate::couch::PLACES;
use crate::toolbox::geometry::{Point, point};
use std::sync::LazyLock;

const LOW: f32 = 254.0;
const HIGH: f32 = 134.0;

pub(crate) const HOME: Point = point(28.0, 258.0);
#[rustfmt::skip]
pub(crate) const STOPS: [Point; PLACES as usize] = [
    point(44.0, LOW), point(70.0, HIGH), point(152.0, HIGH), point(176.0, LOW),
    point(252.0, LOW), point(278.0, HIGH), point(356.0, HIGH), point(382.0, LOW),
    point(460.0, LOW), point(486.0, HIGH), point(562.0, HIGH), point(590.0, LOW),
];

/// Each corner of the path, with how far along it is.
static CORNERS: LazyLock<Vec<(Point, f32)>> = LazyLock::new(|| {
    let mut corners = vec![point(-40.0, 274.0), HOME];
    for [from, to] in STOPS.windows(2).map(|pair| [pair[0], pair[1]]) {
        corners.push(from);
        // Between the rows it swings wide of both landmarks.
        let waist = point(from.x + 13.0, 180.0);
        if from.y == to.y {
            corners.push(point((from.x + to.x) / 2.0, from.y + 4.0));
        } else if from.y < to.y {
            corners.extend([from.moved(38.0, 16.0), waist, point(to.x - 36.0, 202.0), to.moved(-38.0, -20.0)]);
        } else {
            corners.extend([from.moved(38.0, -16.0), point(from.x + 37.0, 202.0), waist, to.moved(-38.0, 20.0)]);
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
