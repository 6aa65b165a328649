//! The path across a map. The estate's is painted on it, and `editor/art/sprites/estate_map.py` has the same stops and
//! bends. A campaign's is laid out to suit its number of levels.

use crate::couch::PLACES;
use crate::sprites::Painter;
use crate::toolbox::geometry::{Area, Point, point};

const LOW: f32 = 260.0;
const HIGH: f32 = 130.0;

pub(crate) const HOME: Point = point(28.0, 264.0);
#[rustfmt::skip]
const STOPS: [Point; PLACES as usize] = [
    point(44.0, LOW), point(68.0, HIGH), point(148.0, HIGH), point(166.0, LOW), point(228.0, LOW),
    point(242.0, HIGH), point(306.0, HIGH), point(378.0, HIGH), point(340.0, LOW), point(408.0, LOW),
    point(464.0, HIGH), point(524.0, HIGH), point(586.0, HIGH), point(524.0, LOW), point(596.0, LOW),
];

/// How the path leaves a stop for the other row: round the stars of a high one, and the landmark of a low one.
const BELOW: [(f32, f32); 3] = [(22.0, 2.0), (34.0, 18.0), (25.0, 35.0)];
const ABOVE: [(f32, f32); 3] = [(22.0, -2.0), (38.0, -24.0), (33.0, -62.0)];

/// A campaign with more levels than this comes back along a second row.
const MOST_IN_A_ROW: usize = 6;

pub(crate) struct Path {
    pub stops: Vec<Point>,
    /// Each with how far along it is.
    corners: Vec<(Point, f32)>,
}

impl Path {
    pub(crate) fn of_the_estate() -> Path {
        Path::through(STOPS.to_vec(), |from, to| {
            if from.y == to.y {
                return vec![point((from.x + to.x) / 2.0, from.y + 4.0)];
            }
            let (leaving, arriving) = if from.y < to.y { (BELOW, ABOVE) } else { (ABOVE, BELOW) };
            let arriving = arriving.map(|(left, down)| to.moved(-left, down)).into_iter().rev();
            leaving.map(|(right, down)| from.moved(right, down)).into_iter().chain(arriving).collect()
        })
    }

    pub(crate) fn of_a_campaign(levels: usize) -> Path {
        let in_a_row = if levels > MOST_IN_A_ROW { levels.div_ceil(2) } else { levels };
        let x = |column: usize| (50.0 + 540.0 * (column as f32 + 0.5) / in_a_row as f32).round();
        let stop = |index: usize| match index {
            _ if levels == in_a_row => point(x(index), [236.0, 180.0][index % 2]),
            _ if index < in_a_row => point(x(index), 252.0),
            _ => point(x(2 * in_a_row - 1 - index), 150.0),
        };
        let bend = |from: Point, to: Point, step: u8| {
            let share = f32::from(step) / 12.0;
            let (sin, cos) = (share * std::f32::consts::PI).sin_cos();
            let y = from.y + (to.y - from.y) * (1.0 - cos) / 2.0;
            if from.x == to.x {
                point(from.x + 68.0 * sin, y)
            } else {
                point(from.x + (to.x - from.x) * share, y - 3.0 * sin)
            }
        };
        Path::through((0..levels).map(stop).collect(), |from, to| (1..12).map(|step| bend(from, to, step)).collect())
    }

    fn through(stops: Vec<Point>, bends: impl Fn(Point, Point) -> Vec<Point>) -> Path {
        let mut corners = vec![point(-40.0, 280.0), HOME];
        for pair in stops.windows(2) {
            corners.push(pair[0]);
            corners.extend(bends(pair[0], pair[1]));
        }
        corners.extend(stops.last());
        let (mut last, mut along) = (corners[0], 0.0);
        let measure = |corner: Point| {
            along += std::mem::replace(&mut last, corner).distance(corner);
            (corner, along)
        };
        Path { stops, corners: corners.into_iter().map(measure).collect() }
    }

    /// How far along the path home or a stop is.
    pub(crate) fn distance_to(&self, place: Point) -> f32 {
        self.corners.iter().find(|(corner, _)| *corner == place).map_or(0.0, |(_, along)| *along)
    }

    pub(crate) fn point_at(&self, along: f32) -> Point {
        let next = self.corners.partition_point(|(_, at)| *at < along).clamp(1, self.corners.len() - 1);
        let ((from, start), (to, end)) = (self.corners[next - 1], self.corners[next]);
        let share = (along - start) / (end - start);
        from.moved((to.x - from.x) * share, (to.y - from.y) * share)
    }

    /// Trees, wherever the path, the landmarks and the stars leave room. The seasons run from left to right.
    pub(crate) fn groves(&self) -> Vec<(String, Point)> {
        let mut groves = Vec::new();
        let length = self.corners.last().map_or(0.0, |(_, along)| *along);
        let road: Vec<Point> = (0..length as u32).step_by(20).map(|along| self.point_at(along as f32)).collect();
        for (row, column) in (0..8_u32).flat_map(|row| (0..14_u32).map(move |column| (row, column))) {
            let roll = (row * 14 + column).wrapping_mul(2_654_435_761) >> 16;
            let at = point((24 + 44 * column + row % 2 * 12 + roll % 13) as f32, (92 + 25 * row + roll % 7) as f32);
            let room = Area::new(at.x - 26.0, at.y - 34.0, 52.0, 58.0);
            let is_near = |stop: &Point| room.overlaps(Area::new(stop.x - 30.0, stop.y - 50.0, 60.0, 66.0));
            if roll % 5 < 3 && !self.stops.iter().any(is_near) && !road.iter().any(|step| room.contains(*step)) {
                groves.push((format!("map_grove_{}_{}", (at.x as u32 / 225).min(2), roll % 5), at));
            }
        }
        groves
    }

    pub(crate) fn paint(&self, painter: &mut Painter) {
        let length = self.corners.last().map_or(0.0, |(_, along)| *along);
        for sprite in ["map_verge", "map_road"] {
            (48..length as u32).step_by(3).for_each(|along| painter.sprite(sprite, self.point_at(along as f32)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_path_passes_its_stops_in_order_and_no_two_are_close() {
        for path in (1..=12).map(Path::of_a_campaign).chain([Path::of_the_estate()]) {
            let along: Vec<f32> = path.stops.iter().map(|stop| path.distance_to(*stop)).collect();
            assert!(along.is_sorted_by(|a, b| a + 56.0 < *b), "{along:?}");
            assert!(along.iter().map(|along| path.point_at(*along).rounded()).eq(path.stops.iter().copied()));
        }
    }
}
