//! The watchdog, which is a gift of the festival. He trots after a fox, barks it away, and then has to sit down.

use super::fox::Mood;
use super::prelude::*;
use crate::place;
use crate::run::{Guard, Layout, Machine, MachineKind, Seen, View};
use crate::toolbox::controls::Controls;
use crate::toolbox::geometry::cheapest;
use crate::toolbox::mover::{Body, Gait};
use crate::toolbox::{TICK, ticks, walker::Walker};

const BARK_TICKS: u32 = 30;
/// He waits until a fox is within this share of his bark's reach, so that it cannot slip out.
const SURE_SHARE: f32 = 0.8;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e55")]
#[visit(optional)]
pub(crate) struct Dog {
    /// His speed on the ground, in pixels a second. He jumps as a fox does.
    #[reflect(min_value = 30.0, max_value = 250.0, step = 5.0)]
    pub trot_px_per_s: InheritableVariable<f32>,

    /// His bark scares thieves this many pixels away.
    #[reflect(min_value = 16.0, max_value = 160.0, step = 1.0)]
    pub bark_radius_px: InheritableVariable<f32>,

    /// How long he sits after a bark, in seconds.
    #[reflect(min_value = 1.0, max_value = 60.0, step = 0.5)]
    pub rest_s: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    pub state: DogState,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DogState {
    pub body: Body,
    pub bark_ticks: u32,
    rest_ticks: u32,
    radius: f32,
    walker: Walker,
}

impl Seen<DogState> {
    pub(crate) fn machine(&self) -> Machine<'_> {
        let guard = (self.bark_ticks > 0).then_some(Guard { middle: self.at, radius: self.radius, seat: None });
        Machine { guard, ..self.as_machine(MachineKind::Dog, [self.bark_ticks, self.rest_ticks]) }
    }
}

impl Default for Dog {
    fn default() -> Dog {
        Dog {
            trot_px_per_s: 110.0.into(),
            bark_radius_px: 44.0.into(),
            rest_s: 12.0.into(),
            state: DogState::default(),
        }
    }
}

impl Dog {
    /// Returns whether he barks.
    pub(crate) fn think(&mut self, view: &View, layout: &Layout) -> bool {
        let (dog, routes) = (&mut self.state, &layout.fox_routes);
        (dog.bark_ticks, dog.rest_ticks) = (dog.bark_ticks.saturating_sub(1), dog.rest_ticks.saturating_sub(1));
        layout.make_room(&mut dog.body, view);
        if dog.body.fell_out() {
            dog.body = Body::at(layout.press);
        }
        let feet = dog.body.feet;
        let foxes = view.foxes.iter().filter(|fox| matches!(fox.mood, Mood::Hunting | Mood::Tugging | Mood::Carrying));
        let quarry = cheapest(foxes, |fox| fox.at.distance(feet)).filter(|_| dog.rest_ticks == 0);
        let barks = quarry.is_some_and(|fox| fox.at.distance(feet) < SURE_SHARE * *self.bark_radius_px);
        if barks {
            (dog.bark_ticks, dog.rest_ticks, dog.radius) = (BARK_TICKS, ticks(*self.rest_s), *self.bark_radius_px);
        }
        let controls = match quarry {
            Some(fox) => dog.walker.controls(routes, &dog.body, layout.on_ground(fox.at), view.round.clock),
            None if dog.walker.is_hopping() => dog.walker.controls(routes, &dog.body, feet, view.round.clock),
            None => Controls::NONE,
        };
        let leaping = dog.body.ground.is_none() || dog.walker.is_hopping();
        let speed = if leaping { routes.gait.speed } else { *self.trot_px_per_s * TICK };
        dog.body.step(
            controls,
            &Gait { speed, ..routes.gait },
            &layout.terrain,
            &layout.terrain.lifts(view.round.clock),
        );
        barks
    }
}

impl ScriptTrait for Dog {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        if self.think(&board.view, &board.layout) {
            board.events.push(MachineKind::Dog.worked(None).at(self.state.body.feet));
        }
        place::put(&mut ctx.scene.graph[ctx.handle], self.state.body.feet);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scripts::testing::{self, FLOOR, LEDGE};
    use crate::toolbox::geometry::point;

    #[test]
    fn he_goes_up_after_a_fox_barks_and_rests_before_he_barks_again() {
        let (mut dog, mut view, layout) = (Dog::default(), testing::view(), testing::layout());
        dog.state.body = Body::at(point(200.0, FLOOR));
        view.foxes.push(Seen { at: point(460.0, LEDGE), ..Seen::default() });
        assert!(!(0..300).any(|_| dog.think(&view, &layout)), "it is only peeking");
        view.foxes[0].state.mood = Mood::Tugging;
        let barks: Vec<u32> = (0..ticks(20.0)).filter(|_| dog.think(&view, &layout)).collect();
        assert_eq!((barks.len(), barks[1] - barks[0]), (2, ticks(*dog.rest_s)));
    }
}
