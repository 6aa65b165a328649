//! Which clicks count. One that only gives the window the focus does not, and nor does the second half of a double
//! click whose first half changed the screen.

use crate::screens::Input;
use crate::toolbox::geometry::Point;

const DOUBLE_CLICK_TICKS: u32 = 30;
/// A hand that has moved further than this is aiming at something new.
const TREMBLE_PX: f32 = 4.0;

#[derive(Debug, Default)]
pub(crate) struct Mouse {
    /// Where the button last went down, and how many more ticks a second click there would be its twin.
    last_click: Option<(Point, u32)>,
    /// The screen has changed since then.
    stale: bool,
    waking_ticks: u32,
    dragging: bool,
}

impl Mouse {
    pub(crate) fn window_woke(&mut self) {
        self.waking_ticks = DOUBLE_CLICK_TICKS;
    }

    pub(crate) fn screen_changed(&mut self) {
        (self.stale, self.dragging) = (true, false);
    }

    pub(crate) fn let_go(&mut self) {
        self.dragging = false;
    }

    pub(crate) fn tick(&mut self) {
        self.waking_ticks = self.waking_ticks.saturating_sub(1);
        self.last_click = self.last_click.and_then(|(at, ticks)| Some((at, ticks.checked_sub(1)?)));
    }

    /// Call this as the button goes down. Returns whether that counts.
    pub(crate) fn click(&mut self, at: Point) -> bool {
        let counts = self.waking_ticks == 0 && !self.lingers(at);
        self.last_click = Some((at, DOUBLE_CLICK_TICKS));
        self.stale &= !counts;
        self.dragging = counts;
        counts
    }

    /// Whether it is still where it clicked on the screen before this one.
    fn lingers(&self, at: Point) -> bool {
        self.stale && self.last_click.is_some_and(|(last, _)| last.distance(at) <= TREMBLE_PX)
    }

    pub(crate) fn sift(&self, input: &mut Input) {
        input.clicked &= self.waking_ticks == 0;
        input.pointer = input.pointer.filter(|at| self.waking_ticks == 0 && !self.lingers(*at));
        input.dragging = self.dragging;
    }
}
