//! One side of the see-saw. Landing on it while it is not down drives it down and raises its partner.
//! A level's two pistons find each other, so there is nothing to wire up.

use super::Message;
use super::prelude::*;
use crate::run::Seen;
use crate::toolbox::geometry::Point;
use crate::toolbox::mover::{Ground, Lift};
use crate::toolbox::{TICK, approach};

pub const WIDTH: f32 = 32.0;
/// Low enough to walk onto.
pub(crate) const LOW: f32 = 3.0;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e07")]
#[visit(optional)]
pub struct Piston {
    /// Whether this piston is the raised one when the level starts. Exactly one of the two must be.
    pub starts_up: InheritableVariable<bool>,

    /// How far it moves, in pixels.
    #[reflect(min_value = 8.0, max_value = 20.0, step = 1.0)]
    pub travel_px: InheritableVariable<f32>,

    /// How long it takes to rise or to sink, in seconds.
    #[reflect(min_value = 0.1, max_value = 1.0, step = 0.02)]
    pub travel_s: InheritableVariable<f32>,

    /// Nothing until its first tick, because `starts_up` is loaded after the script is made.
    #[visit(skip)]
    #[reflect(hidden)]
    state: Option<PistonState>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PistonState {
    /// Raised or rising.
    pub up: bool,
    /// Of its top above the floor.
    pub height: f32,
    /// Riders are told a tick ahead, so that they move with the piston and not after it.
    next_height: f32,
}

impl Seen<PistonState> {
    pub fn top(&self) -> Point {
        self.at.moved(0.0, -self.height)
    }

    /// It is the `side`th from the left, and goes along with whichever of the `ferries` it stands on.
    pub fn lift(&self, side: usize, ferries: &[Lift]) -> Lift {
        let under = |ferry: &&Lift| ferry.top == self.at.y && (ferry.left..ferry.right).contains(&self.at.x);
        Lift {
            carry: ferries.iter().find(under).map_or(0.0, |ferry| ferry.carry),
            ground: Ground::Lift(side),
            left: self.at.x - WIDTH / 2.0,
            right: self.at.x + WIDTH / 2.0,
            top: self.top().y,
            next_top: self.at.y - self.next_height,
        }
    }
}

impl Default for Piston {
    fn default() -> Piston {
        Piston { starts_up: false.into(), travel_px: 16.0.into(), travel_s: 0.22.into(), state: None }
    }
}

impl Piston {
    fn resting_height(&self, up: bool) -> f32 {
        if up { LOW + *self.travel_px } else { LOW }
    }

    pub(crate) fn seen(&self) -> PistonState {
        let height = self.resting_height(*self.starts_up);
        self.state.unwrap_or(PistonState { up: *self.starts_up, height, next_height: height })
    }

    /// Moves a little. Returns whether the landing, if there was one, is a stroke.
    pub(crate) fn think(&mut self, landed_on: bool) -> bool {
        let was = self.seen();
        let up = was.up && !landed_on;
        let next_height = approach(was.next_height, self.resting_height(up), *self.travel_px * TICK / *self.travel_s);
        self.state = Some(PistonState { up, height: was.next_height, next_height });
        was.up && landed_on
    }

    pub(crate) fn rise(&mut self) {
        self.state = Some(PistonState { up: true, ..self.seen() });
    }
}

impl ScriptTrait for Piston {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        super::listen(ctx)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        let view = &board.view;
        let side = view.pistons.iter().position(|piston| piston.node == ctx.handle);
        let (Some(side), [_, _]) = (side, view.pistons.as_slice()) else {
            board.errors.push("a piston needs exactly one partner".to_string());
            return Ok(());
        };
        let lander = view.players.iter().find(|player| player.landed_on_piston == Some(side));
        if self.think(lander.is_some())
            && let Some(lander) = lander
        {
            let stroke = Message::Stroke { seat: lander.seat, at: view.pistons[side].top() };
            ctx.message_sender.send_to_target(view.pistons[1 - side].node, Message::Rise);
            ctx.message_sender.send_to_target(view.press.node, stroke);
        }
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, _: &mut ScriptMessageContext) -> GameResult {
        if super::read(message) == Some(Message::Rise) {
            self.rise();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settle(piston: &mut Piston) -> f32 {
        (0..20).for_each(|_| assert!(!piston.think(false)));
        piston.seen().height
    }

    #[test]
    fn landing_on_a_raised_piston_is_one_stroke_and_drives_it_down() {
        let mut piston = Piston { starts_up: true.into(), ..Piston::default() };
        assert_eq!(settle(&mut piston), 19.0);
        assert!(piston.think(true));
        assert!(!piston.think(true), "it is already on its way down");
        assert_eq!(settle(&mut piston), 3.0);
    }

    #[test]
    fn landing_on_a_lowered_piston_is_no_stroke_until_it_starts_to_rise() {
        let mut piston = Piston::default();
        assert!(!piston.think(true));
        piston.rise();
        assert!(piston.think(true));
    }

    #[test]
    fn it_goes_where_it_told_its_riders_it_would() {
        let mut piston = Piston::default();
        piston.rise();
        for _ in 0..20 {
            let promised = piston.seen().next_height;
            piston.think(false);
            assert_eq!(piston.seen().height, promised);
        }
        assert_eq!(piston.seen().height, 19.0);
    }
}
