//! A giant cluster. Walk it toward the vat with empty hands: one drags it slowly, and two carry it at a run.

use super::player::PlayerState;
use super::prelude::*;
use super::{Message, Stage};
use crate::place;
use crate::run::{Event, Layout, Machine, MachineKind, Seen, View, What};
use crate::toolbox::controls::{Controls, SEATS};
use crate::toolbox::geometry::{Point, cheapest};
use crate::toolbox::mover::{Body, Gait, Ground, Lift};
use crate::toolbox::{TICK, ticks};
use fyrox::{core::pool::Handle, scene::node::Node};

/// Half the length of its pole.
const REACH_PX: f32 = 32.0;
/// A bearer may be on a piston.
const STEP_PX: f32 = 24.0;
const VAT_PX: f32 = 20.0;
/// Bearers have their places this far before and behind it, so that both can be seen.
const PLACE_PX: f32 = 18.0;
/// A bearer who is half a pole from their place goes this share faster or slower, and so never slips off.
const SLACK: f32 = 0.5;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e66")]
#[visit(optional)]
pub struct Giant {
    /// How many ordinary clusters it counts as.
    #[reflect(min_value = 2.0, max_value = 20.0)]
    pub worth_clusters: InheritableVariable<u32>,

    /// How many grow here in a round, one after another.
    #[reflect(min_value = 1.0, max_value = 50.0)]
    pub each_round: InheritableVariable<u32>,

    /// How long each takes to grow, in seconds. The first takes a third of that.
    #[reflect(min_value = 1.0, max_value = 180.0, step = 1.0)]
    pub ripens_s: InheritableVariable<f32>,

    /// Its speed with one player, in pixels a second.
    #[reflect(min_value = 10.0, max_value = 80.0, step = 2.0)]
    pub drag_px_per_s: InheritableVariable<f32>,

    /// Its speed with two or more, in pixels a second.
    #[reflect(min_value = 40.0, max_value = 160.0, step = 5.0)]
    pub carry_px_per_s: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) state: GiantState,
}

impl Default for Giant {
    fn default() -> Giant {
        Giant {
            worth_clusters: 5.into(),
            each_round: 4.into(),
            ripens_s: 18.0.into(),
            drag_px_per_s: 20.0.into(),
            carry_px_per_s: 130.0.into(),
            state: GiantState::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct GiantState {
    pub(crate) home: Point,
    pub(crate) worth: u32,
    /// How far the next one has grown, from 0 to 1.
    pub(crate) grown: f32,
    pub(crate) is_ripe: bool,
    pub(crate) at_the_vat: bool,
    /// How many are hauling it now, and everyone who has.
    pub(crate) bearers: usize,
    pub(crate) borne_by: [bool; SEATS],
    /// Toward the vat: -1 for left, or 1.
    pub way: f32,
    /// The seat of the bearer in front.
    leader: Option<usize>,
    pub(crate) brought_home: u32,
    speed: f32,
    /// The last thing that it stood on was a ferry.
    has_ridden: bool,
    body: Body,
}

impl Seen<GiantState> {
    pub(crate) fn machine(&self) -> Machine<'_> {
        self.as_machine(MachineKind::Giant, [self.grown.to_bits(), self.bearers as u32, self.brought_home])
    }

    pub(crate) fn is_within_reach(&self, feet: Point) -> bool {
        let is_near = (feet.x - self.at.x).abs() <= REACH_PX && (feet.y - self.at.y).abs() <= STEP_PX;
        self.is_ripe && !self.at_the_vat && is_near
    }

    /// The speed that a player is held to, if they are hauling. Turning round or jumping lets go, and a step down does not.
    pub(crate) fn holds_back(&self, player: &PlayerState, controls: Controls) -> Option<f32> {
        let body = &player.body;
        let has_hold = body.ground.is_some() || player.bearing && body.speed.y >= 0.0;
        let hauls = has_hold && self.is_within_reach(body.feet) && controls.direction() == self.way;
        let place = if self.leader.is_none_or(|seat| seat == player.seat) { PLACE_PX } else { -PLACE_PX };
        let ahead = ((body.feet.x - self.at.x) * self.way - place) / REACH_PX;
        hauls.then_some(self.speed * (1.0 - SLACK * ahead))
    }
}

impl Giant {
    pub(crate) fn seen(&self, node: Handle<Node>, home: Point) -> Seen<GiantState> {
        let at = if self.state.is_ripe { self.state.body.feet } else { home };
        Seen::new(node, at, GiantState { home, worth: *self.worth_clusters, ..self.state })
    }

    pub(crate) fn think(&mut self, home: Point, view: &View, layout: &Layout, events: &mut Vec<Event>) {
        if view.round.stage == Stage::Clearing {
            self.state = GiantState { grown: 2.0 / 3.0, ..GiantState::default() };
        }
        if !self.state.is_ripe {
            return self.grow(home, events);
        }
        if view.round.giants_go_bad && view.is_playing() {
            events.push(What::Spoiled.at(self.state.body.feet));
            return self.make_way_for_the_next();
        }
        // New ground, or a ferry, may have left it where it cannot go on from.
        let body = self.state.body;
        let has_come_down = body.ground.is_some() && std::mem::take(&mut self.state.has_ridden);
        self.state.has_ridden |= matches!(body.ground, Some(Ground::Ferry(_)));
        let is_astray = view.round.act_is_new || has_come_down && !self.state.has_ridden || body.fell_out();
        if is_astray && !can_be_hauled(body.feet, view.press.vat(), layout) {
            self.state.body = Body::at(home);
        }
        let seen = self.seen(Handle::NONE, home);
        let bearers = || view.players.iter().filter(|player| player.bearing && seen.is_within_reach(player.at));
        let giant = &mut self.state;
        giant.bearers = bearers().count();
        giant.leader = cheapest(bearers(), |player| -player.at.x * seen.way).map(|player| player.seat);
        bearers().for_each(|player| giant.borne_by[player.seat] = true);
        // Whoever takes an empty seat has not borne it.
        (0..SEATS).for_each(|seat| giant.borne_by[seat] &= view.player(seat).is_some());
        events.extend((giant.bearers >= 2 && seen.bearers < 2).then_some(MachineKind::Giant.worked(None).at(seen.at)));
        giant.speed = TICK * if giant.bearers >= 2 { *self.carry_px_per_s } else { *self.drag_px_per_s };
        giant.way = (view.press.vat().x - seen.at.x).signum();
        giant.at_the_vat = haul(
            &mut giant.body,
            if giant.bearers > 0 { giant.speed } else { 0.0 },
            view.press.vat(),
            layout,
            &layout.terrain.lifts(view.round.clock),
        );
    }

    fn grow(&mut self, home: Point, events: &mut Vec<Event>) {
        let giant = &mut self.state;
        if giant.brought_home < *self.each_round {
            giant.grown += 1.0 / ticks(*self.ripens_s) as f32;
        }
        if giant.grown >= 1.0 {
            (giant.is_ripe, giant.body) = (true, Body::at(home));
            events.push(What::Ripened.at(home.moved(0.0, -20.0)));
        }
    }

    fn make_way_for_the_next(&mut self) {
        self.state = GiantState { brought_home: self.state.brought_home + 1, ..GiantState::default() };
    }
}

/// One tick toward the vat, down any step on the way. Returns whether it is there.
fn haul(body: &mut Body, speed: f32, vat: Point, layout: &Layout, ferries: &[Lift]) -> bool {
    let is_there = |feet: Point| (feet.x - vat.x).abs() <= VAT_PX && (feet.y - vat.y).abs() <= STEP_PX;
    let controls = if vat.x < body.feet.x { Controls::LEFT } else { Controls::RIGHT };
    let speed = if is_there(body.feet) { 0.0 } else { speed };
    body.step(controls, &Gait { speed, ..layout.player_routes.gait }, &layout.terrain, ferries);
    is_there(body.feet)
}

pub(crate) fn can_be_hauled(from: Point, vat: Point, layout: &Layout) -> bool {
    /// Time enough to cross the screen through mud, at two pixels a tick.
    const LONGEST_HAUL_TICKS: u32 = 1500;
    let mut body = Body::at(from);
    layout.terrain.wall_at(from).is_none() && (0..LONGEST_HAUL_TICKS).any(|_| haul(&mut body, 2.0, vat, layout, &[]))
}

impl ScriptTrait for Giant {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        super::listen(ctx)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        self.think(place::position(&ctx.scene.graph[ctx.handle]), &board.view, &board.layout, &mut board.events);
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, _: &mut ScriptMessageContext) -> GameResult {
        if super::read(message) == Some(Message::Unload) {
            self.make_way_for_the_next();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scripts::Player;
    use crate::scripts::testing::{self, FLOOR};
    use crate::toolbox::geometry::point;

    const HOME: Point = point(60.0, FLOOR);

    /// The seconds that real players, holding these buttons, take to get a ripe giant to the vat.
    fn haul_with(held: &[Controls]) -> Option<u32> {
        haul_and_look(held).0
    }

    /// Also how far ahead of it each player ends.
    fn haul_and_look(held: &[Controls]) -> (Option<u32>, Vec<f32>) {
        let (mut giant, mut view, layout, mut events) =
            (Giant::default(), testing::view(), testing::layout(), Vec::new());
        view.press.at = point(338.0, FLOOR);
        (0..ticks(19.0)).for_each(|_| giant.think(HOME, &view, &layout, &mut events));
        let mut players = vec![Player::default(); held.len()];
        players.iter_mut().enumerate().for_each(|(seat, player)| player.seat(seat, HOME));
        let arrived = (0..ticks(30.0)).find(|_| {
            view.giants = vec![giant.seen(Handle::NONE, HOME)];
            view.players = players.iter().map(|it| Seen::new(Handle::NONE, it.state.body.feet, it.state)).collect();
            players.iter_mut().zip(held).for_each(|(player, held)| player.think(*held, &view, &layout, &mut events));
            giant.think(HOME, &view, &layout, &mut events);
            giant.state.at_the_vat
        });
        let ahead = players.iter().map(|player| player.state.body.feet.x - giant.state.body.feet.x);
        (arrived.map(|ticks| (ticks + 30) / 60), ahead.collect())
    }

    #[test]
    fn two_who_start_in_one_place_take_an_end_of_the_pole_each() {
        let (_, ahead) = haul_and_look(&[Controls::RIGHT; 2]);
        assert!(ahead[0] * ahead[1] < 0.0 && ahead.iter().all(|px| (10.0..REACH_PX).contains(&px.abs())), "{ahead:?}");
    }

    #[test]
    fn a_fall_keeps_hold_and_a_jump_lets_go() {
        let state = GiantState { is_ripe: true, way: 1.0, ..GiantState::default() };
        let holds = |(bearing, falling)| {
            let mut player = Player::default().state;
            (player.bearing, player.body) = (bearing, Body::at(HOME));
            (player.body.ground, player.body.speed.y) = (None, falling);
            Seen::new(Handle::NONE, HOME, state).holds_back(&player, Controls::RIGHT).is_some()
        };
        assert_eq!([(true, 1.0), (true, -1.0), (false, 1.0)].map(holds), [true, false, false]);
    }

    #[test]
    fn one_drags_it_slowly_two_run_with_it_and_nobody_can_pull_it_away() {
        let [right, left] = [Controls::RIGHT, Controls::LEFT];
        assert_eq!(
            [&[right][..], &[right, right], &[right, left], &[left]].map(haul_with),
            [Some(12), Some(2), Some(12), None]
        );
    }

    #[test]
    fn a_ripe_one_that_goes_bad_is_lost_and_uses_up_its_turn() {
        let (mut giant, mut view, layout, mut events) =
            (Giant::default(), testing::view(), testing::layout(), Vec::new());
        (0..ticks(19.0)).for_each(|_| giant.think(HOME, &view, &layout, &mut Vec::new()));
        view.round.state.giants_go_bad = true;
        giant.think(HOME, &view, &layout, &mut events);
        assert_eq!((giant.state.is_ripe, giant.state.brought_home, events[0].what), (false, 1, What::Spoiled));
    }

    #[test]
    fn only_so_many_grow_in_a_round() {
        let (mut giant, view, layout) = (Giant::default(), testing::view(), testing::layout());
        let mut grown = 0;
        for _ in 0..ticks(200.0) {
            giant.think(HOME, &view, &layout, &mut Vec::new());
            if giant.state.is_ripe {
                giant.make_way_for_the_next();
                grown += 1;
            }
        }
        assert_eq!(grown, *giant.each_round);
    }
}
