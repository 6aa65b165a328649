//! A leafy curtain that sweeps across between one scene and the next.

use crate::screens::Next;
use crate::sprites::Painter;
use crate::toolbox::Ink;
use crate::toolbox::geometry::{Area, SCREEN_HEIGHT, SCREEN_WIDTH};

const SWEEP_TICKS: u32 = 14;
const EDGE_WIDTH: f32 = 48.0;

#[derive(Default)]
pub(crate) struct Curtain {
    /// From 0, wide open, to `SWEEP_TICKS`, shut.
    drawn: u32,
    /// What happens once it is shut.
    waiting: Option<Next>,
}

impl Curtain {
    pub(crate) fn close(&mut self, then: Next) {
        self.waiting = Some(then);
    }

    pub(crate) fn is_closing(&self) -> bool {
        self.waiting.is_some()
    }

    pub(crate) fn tick(&mut self) -> Option<Next> {
        self.drawn = if self.is_closing() { self.drawn + 1 } else { self.drawn.saturating_sub(1) };
        self.waiting.take_if(|_| self.drawn >= SWEEP_TICKS)
    }

    pub(crate) fn paint(&self, painter: &mut Painter) {
        if self.drawn > 0 {
            let edge = ((SCREEN_WIDTH + EDGE_WIDTH) * self.drawn as f32 / SWEEP_TICKS as f32 - EDGE_WIDTH).round();
            painter.rectangle(Area::new(0.0, 0.0, edge, SCREEN_HEIGHT), Ink::DARK);
            painter.fill("wipe", Area::new(edge, 0.0, EDGE_WIDTH, SCREEN_HEIGHT));
        }
    }
}
