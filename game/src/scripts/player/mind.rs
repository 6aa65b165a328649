//! What a villager does with the four buttons in one tick. Nothing here needs the engine.

use super::{Pass, Player, is_over_a_piston};
use crate::run::{Event, Layout, View, What};
use crate::scripts::{Cluster, Gift, Ripeness, Stage};
use crate::toolbox::controls::Controls;
use crate::toolbox::geometry::Point;
use crate::toolbox::mover::{Body, Gait, Ground, Lift};
use crate::toolbox::ticks;

#[derive(Clone, Copy, Debug, Default)]
pub struct PlayerState {
    pub seat: usize,
    pub body: Body,
    pub carrying: Option<Cluster>,
    /// The number of the cluster that it is touching with empty hands. The owner decides who gets it.
    pub reaching_for: Option<u32>,
    /// Touching the vat with a cluster. The winepress decides whose goes in.
    pub offering: bool,
    /// The piston that it came down on this tick.
    pub(crate) landed_on_piston: Option<usize>,
    /// Ticks until it is back from a fall.
    pub away_ticks: u32,
    /// The friend who is marked to catch its cluster.
    pub friend: Option<usize>,
    /// A cluster that is on its way from a friend.
    pub(crate) incoming: Option<Pass>,
    /// For how many vines it has water.
    pub(crate) jug: u32,
    /// It is hauling a giant cluster.
    pub bearing: bool,
    /// The press has thrown it into the air.
    pub(crate) is_flung: bool,
    /// As its prefab has it, for bots and the lobby's lesson.
    pub(crate) bounce_px: f32,
    /// Its seat is empty in this tick.
    pub(crate) leaving: bool,
    /// How many times as far it scares, if it is a little one.
    pub(super) little_voice: Option<f32>,
    /// Since it last pressed left or right.
    pub(super) on_the_spot_ticks: u32,
    pub(super) throwing: bool,
    pub(super) down_held: bool,
    pub(super) waited: bool,
}

impl PlayerState {
    /// Its cluster, even one that is still in the air.
    pub(crate) fn load(&self) -> Option<Cluster> {
        self.carrying.or(self.incoming.map(|pass| pass.cluster))
    }

    pub(crate) fn has_free_hands(&self) -> bool {
        self.load().is_none() && self.jug == 0 && !self.bearing && self.away_ticks == 0 && !self.leaving
    }
}

impl Player {
    pub(crate) fn seat(&mut self, seat: usize, at: Point) {
        self.state = PlayerState { seat, body: Body::at(at), bounce_px: *self.bounce_px, ..PlayerState::default() };
    }

    pub(crate) fn think(&mut self, controls: Controls, view: &View, layout: &Layout, events: &mut Vec<Event>) {
        if view.round.stage == Stage::Clearing {
            (self.state.carrying, self.state.incoming, self.state.jug) = (None, None, 0);
        }
        self.pass_and_catch(view, events);
        self.travel(controls, view, layout, events);
        // On a ledge, down is for dropping through.
        if controls.down && !self.state.down_held && self.state.body.ground == Some(Ground::Wall) {
            self.state.jug = 0;
        }
        self.aim(controls, view);
        let state = &mut self.state;
        let hands = state.body.area().grown(*self.reach_px);
        let touched =
            view.fruit.iter().find(|fruit| fruit.cluster.ripeness == Ripeness::Ripe && hands.contains(fruit.at));
        state.reaching_for = touched
            .filter(|_| state.load().is_none() && state.jug == 0 && !state.bearing)
            .map(|fruit| fruit.cluster.number);
        state.offering = state.carrying.is_some() && state.body.area().overlaps(view.press.vat_area());
        if state.offering && view.press.vat_ml > 0 && !state.waited {
            state.waited = true;
            events.push(What::WaitedAtFullVat { seat: state.seat }.at(state.body.feet));
        }
    }

    /// How it moves just now. Springy boots would only slow a hop on a piston.
    fn gait_with_gifts(&self, view: &View) -> Gait {
        let (gait, luck) = (self.gait(), &view.round.luck);
        let boots = if is_over_a_piston(self.state.body.feet, view) { 1.0 } else { luck.gift(Gift::SpringyBoots) };
        Gait { speed: gait.speed * luck.gift(Gift::QuickFeet), jump_height: gait.jump_height * boots, ..gait }
    }

    fn travel(&mut self, controls: Controls, view: &View, layout: &Layout, events: &mut Vec<Event>) {
        let mut gait = self.gait_with_gifts(view);
        let state = &mut self.state;
        let hauled = view.giants.iter().find_map(|giant| giant.holds_back(state, controls));
        state.bearing = false;
        if let Some(speed) = hauled.filter(|_| state.has_free_hands()) {
            (state.bearing, gait.speed) = (true, speed.min(gait.speed));
        }
        let seat = state.seat;
        if state.away_ticks > 0 {
            state.away_ticks -= 1;
            if state.away_ticks == 0 {
                state.body = Body::at(layout.start(seat));
                events.push(What::Joined { seat }.at(state.body.feet));
            }
            return;
        }
        layout.make_room(&mut state.body, view);
        let ferries = layout.terrain.lifts(view.round.clock);
        let pistons = view.pistons.iter().enumerate().map(|(side, piston)| piston.lift(side, &ferries));
        let lifts: Vec<Lift> = ferries.iter().copied().chain(pistons).collect();
        let from = state.body.feet;
        let step = state.body.step(controls, &gait, &layout.terrain, &lifts);
        state.is_flung &= state.body.ground.is_none();
        state.landed_on_piston = match step.landed {
            Some(Ground::Lift(piston)) => Some(piston),
            _ => None,
        };
        if step.jumped {
            events.push(What::Jumped { seat }.at(from));
            events.extend(step.sprang.then_some(What::Sprang.at(from)));
        }
        // Stepping off a lowered piston is too small a fall to raise dust.
        if step.landed.is_some() && state.body.feet.y - from.y > 1.5 {
            events.push(What::Landed { seat }.at(state.body.feet));
        }
        if state.body.fell_out() {
            state.away_ticks = ticks(*self.comeback_s);
            events.push(What::FellOut { seat }.at(state.body.feet));
        }
        self.keep_to_her_floor(controls, from.y, layout);
        if controls.jump {
            self.bounce(from, &gait, view, events);
        }
    }
}
