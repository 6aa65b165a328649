//! Tells a tap on the picture from a swipe.
//!
//! A tap counts as the finger lifts. Only then does a browser let the game copy, pick a file or go fullscreen.

use crate::toolbox::geometry::Point;
use fyrox::event::TouchPhase;

/// About one row of a menu.
const STEP_PX: f32 = 18.0;

#[derive(Debug, PartialEq)]
pub(crate) enum Gesture {
    Points(Point),
    Taps(Point),
    /// By this many steps downward.
    Scrolls(i32),
}

/// Only the newest finger counts, so a palm that rests on the glass is no bother.
#[derive(Debug, Default)]
pub(crate) struct Finger {
    id: Option<u64>,
    /// The height from which its next step is measured.
    from_y: f32,
    has_swiped: bool,
}

impl Finger {
    pub(crate) fn follow(&mut self, id: u64, phase: TouchPhase, at: Point) -> Option<Gesture> {
        if phase == TouchPhase::Started {
            *self = Finger { id: Some(id), from_y: at.y, has_swiped: false };
        }
        match phase {
            _ if self.id != Some(id) => None,
            TouchPhase::Started | TouchPhase::Moved => {
                let steps = ((self.from_y - at.y) / STEP_PX).trunc();
                self.from_y -= steps * STEP_PX;
                self.has_swiped |= steps != 0.0;
                Some(if self.has_swiped { Gesture::Scrolls(steps as i32) } else { Gesture::Points(at) })
            }
            TouchPhase::Ended => (!self.has_swiped).then_some(Gesture::Taps(at)),
            TouchPhase::Cancelled => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolbox::geometry::point;
    use TouchPhase::{Cancelled, Ended, Moved, Started};

    /// What each touch means. They are the finger, what it does, and its height.
    fn gestures(touches: &[(u64, TouchPhase, f32)]) -> Vec<Gesture> {
        let mut finger = Finger::default();
        touches.iter().filter_map(|(id, phase, y)| finger.follow(*id, *phase, point(0.0, *y))).collect()
    }

    #[test]
    fn a_wobbly_tap_counts_where_it_lifts() {
        let seen = gestures(&[(1, Started, 100.0), (1, Moved, 108.0), (1, Ended, 108.0)]);
        assert_eq!(seen[1..], [Gesture::Points(point(0.0, 108.0)), Gesture::Taps(point(0.0, 108.0))]);
    }

    #[test]
    fn a_swipe_scrolls_and_picks_nothing_even_if_it_comes_back() {
        let seen = gestures(&[(1, Started, 100.0), (1, Moved, 60.0), (1, Moved, 100.0), (1, Ended, 100.0)]);
        assert_eq!(seen[1..], [Gesture::Scrolls(2), Gesture::Scrolls(-2)]);
    }

    #[test]
    fn a_resting_palm_and_a_cancelled_touch_pick_nothing() {
        let seen = gestures(&[(1, Started, 10.0), (2, Started, 90.0), (1, Ended, 10.0), (2, Cancelled, 90.0)]);
        assert_eq!(seen, [Gesture::Points(point(0.0, 10.0)), Gesture::Points(point(0.0, 90.0))]);
    }
}
