//! A clockwork scarecrow. Touching it winds it up, and until it runs down it scares foxes and ravens.

use super::Stage;
use super::prelude::*;
use crate::place;
use crate::run::{Guard, Machine, MachineKind, Seen, View};
use crate::toolbox::geometry::{Area, Point};
use crate::toolbox::ticks;

const WIDTH: f32 = 20.0;
const HEIGHT: f32 = 40.0;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e31")]
#[visit(optional)]
pub struct Scarecrow {
    /// How long it runs after a player has touched it, in seconds.
    #[reflect(min_value = 1.0, max_value = 60.0, step = 0.5)]
    pub runs_s: InheritableVariable<f32>,

    /// While it runs, it scares thieves this many pixels from its middle.
    #[reflect(min_value = 24.0, max_value = 160.0, step = 1.0)]
    pub scare_radius_px: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    state: ScarecrowState,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ScarecrowState {
    pub ticks_left: u32,
    pub full_ticks: u32,
    pub radius: f32,
    /// Whoever wound it gets the credit for its scares.
    pub winder: usize,
}

/// The middle of a scarecrow that stands at `foot`.
pub(crate) fn middle(foot: Point) -> Point {
    foot.moved(0.0, -HEIGHT / 2.0)
}

impl Seen<ScarecrowState> {
    pub(crate) fn machine(&self) -> Machine<'_> {
        let guard = Guard { middle: middle(self.at), radius: self.radius, seat: Some(self.winder) };
        let (guard, slack_px) = if self.ticks_left > 0 { (Some(guard), None) } else { (None, Some(self.radius)) };
        Machine { guard, slack_px, ..self.as_machine(MachineKind::Scarecrow, [self.ticks_left, self.winder as u32]) }
    }
}

impl Default for Scarecrow {
    fn default() -> Scarecrow {
        Scarecrow { runs_s: 12.0.into(), scare_radius_px: 64.0.into(), state: ScarecrowState::default() }
    }
}

impl Scarecrow {
    pub(crate) fn seen(&self) -> ScarecrowState {
        ScarecrowState { full_ticks: ticks(*self.runs_s), radius: *self.scare_radius_px, ..self.state }
    }

    /// Returns whether it has had a good winding, and not just a top-up from someone who stands there.
    pub(crate) fn think(&mut self, foot: Point, view: &View) -> bool {
        let (state, full) = (&mut self.state, ticks(*self.runs_s));
        // It stops when its winder leaves, so that the next player in that seat is not given their scares.
        let stopped = view.round.stage == Stage::Clearing || view.player(state.winder).is_none();
        state.ticks_left = if stopped { 0 } else { state.ticks_left.saturating_sub(1) };
        let area = Area::standing_at(foot, WIDTH, HEIGHT);
        let Some(winder) = view.players.iter().find(|player| player.body.area().overlaps(area)) else { return false };
        let was_slack = state.ticks_left < full * 3 / 4;
        (state.ticks_left, state.winder) = (full, winder.seat);
        was_slack
    }
}

impl ScriptTrait for Scarecrow {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        let foot = place::position(&ctx.scene.graph[ctx.handle]);
        if self.think(foot, &board.view) {
            board.events.push(MachineKind::Scarecrow.worked(Some(self.state.winder)).at(middle(foot)));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scripts::testing::{self, FLOOR};
    use crate::toolbox::geometry::point;

    const FOOT: Point = point(200.0, FLOOR);

    /// A scarecrow that seat 2 has just wound, and walked away from.
    fn wound() -> (Scarecrow, View) {
        let (mut scarecrow, mut view) = (Scarecrow::default(), testing::view());
        view.players.push(Seen::default());
        view.players[0].state.seat = 2;
        assert!(!scarecrow.think(FOOT, &view));
        view.players[0].state.body.feet = FOOT;
        assert_eq!([scarecrow.think(FOOT, &view), scarecrow.think(FOOT, &view)], [true, false]);
        view.players[0].state.body.feet = FOOT.moved(40.0, 0.0);
        (scarecrow, view)
    }

    #[test]
    fn a_touch_winds_it_and_it_guards_its_circle_until_it_runs_down() {
        let (mut scarecrow, view) = wound();
        let seen = |scarecrow: &Scarecrow| Seen { at: FOOT, state: scarecrow.seen(), ..Seen::default() };
        assert_eq!(scarecrow.seen().winder, 2);
        for _ in 0..ticks(*scarecrow.runs_s) {
            assert_eq!(
                [50.0, 70.0].map(|away| seen(&scarecrow).machine().guards(FOOT.moved(away, 0.0))),
                [true, false]
            );
            scarecrow.think(FOOT, &view);
        }
        assert!(!seen(&scarecrow).machine().guards(FOOT));
    }

    #[test]
    fn it_stops_for_a_new_round_and_when_its_winder_leaves() {
        let changes: [fn(&mut View); 2] =
            [|view| view.round.state.stage = Stage::Clearing, |view| view.players.clear()];
        for change in changes {
            let (mut scarecrow, mut view) = wound();
            change(&mut view);
            scarecrow.think(FOOT, &view);
            assert_eq!(scarecrow.seen().ticks_left, 0);
        }
    }
}
