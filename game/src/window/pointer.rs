//! The mouse, its wheel, and fingers on the picture.

use super::finger::{Finger, Gesture};
use crate::app::App;
use crate::input::devices::{MenuKey, Signal};
use crate::show::Framing;
use crate::toolbox::geometry::{Point, point};
use fyrox::dpi::PhysicalPosition;
use fyrox::event::{MouseButton, MouseScrollDelta, WindowEvent};

/// A window that appears under a resting mouse is told a few times that it moved. A hand makes many more.
const FALSE_MOVES: u32 = 4;
/// How far a trackpad scrolls for one step of a wheel.
const STEP_PX: f64 = 40.0;
const STAYS_TICKS: u32 = 120;

#[derive(Debug, Default)]
pub(crate) struct Pointer {
    at: Point,
    moves: u32,
    /// Upward, and less than a whole one.
    steps: f64,
    ticks_left: u32,
    finger: Finger,
}

impl Pointer {
    pub(crate) fn hear(&mut self, app: &mut App, event: &WindowEvent, framing: Framing) {
        let pixel = |at: &PhysicalPosition<f64>| framing.game_pixel(point(at.x as f32, at.y as f32));
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                (self.at, self.moves) = (pixel(position), self.moves.saturating_add(1));
                if self.moves > FALSE_MOVES {
                    self.ticks_left = STAYS_TICKS;
                    app.point_at(self.at, false);
                }
            }
            WindowEvent::CursorEntered { .. } => self.moves = 0,
            WindowEvent::MouseInput { state, button, .. } if state.is_pressed() => match button {
                MouseButton::Left => app.point_at(self.at, true),
                _ => app.signal(Signal::Menu { key: MenuKey::Back, seat: None }),
            },
            WindowEvent::MouseInput { button: MouseButton::Left, .. } => app.let_go(),
            WindowEvent::MouseWheel { delta, .. } => app.scroll(self.turn_wheel(*delta)),
            WindowEvent::Touch(touch) => match self.finger.follow(touch.id, touch.phase, pixel(&touch.location)) {
                Some(Gesture::Points(at)) => app.point_at(at, false),
                Some(Gesture::Taps(at)) => {
                    app.point_at(at, true);
                    app.let_go();
                }
                Some(Gesture::Scrolls(steps)) => app.scroll(steps),
                None => {}
            },
            _ => {}
        }
    }

    /// Call this once a tick. Returns whether the mouse has moved in the last two seconds.
    pub(crate) fn tick(&mut self) -> bool {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.ticks_left > 0
    }

    /// The whole steps downward that this completes.
    fn turn_wheel(&mut self, delta: MouseScrollDelta) -> i32 {
        let up = match delta {
            MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
            // A browser gives one click of a wheel as about 100 pixels.
            MouseScrollDelta::PixelDelta(pixels) => (pixels.y / STEP_PX).clamp(-1.0, 1.0),
        };
        let steps = if up * self.steps < 0.0 { up } else { self.steps + up };
        self.steps = steps.fract();
        -steps.trunc() as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scrolled(pixels: &[f64]) -> i32 {
        let mut pointer = Pointer::default();
        pixels.iter().map(|y| pointer.turn_wheel(MouseScrollDelta::PixelDelta(PhysicalPosition::new(0.0, *y)))).sum()
    }

    #[test]
    fn a_trackpads_small_steps_add_up_and_a_wheels_click_is_one() {
        assert_eq!([scrolled(&[-2.5; 15]), scrolled(&[-2.5; 32]), scrolled(&[25.0; 8])], [0, 2, -5]);
        assert_eq!([scrolled(&[-120.0]), scrolled(&[30.0, -120.0])], [1, 1]);
    }
}
