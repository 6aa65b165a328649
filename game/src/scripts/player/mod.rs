//! A villager: runs, jumps, reaches for ripe fruit and holds it out to the vat.
//! Scaring is not here. Thieves notice who is near by themselves. What friends do together is in
//! `friends.rs`.

mod friends;
#[cfg(test)]
mod tests;

pub use friends::Pass;
pub(crate) use friends::is_over_a_piston;

use super::prelude::*;
use super::{Cluster, Gift, Message, Ripeness, Stage};
use crate::place;
use crate::run::Layout;
use crate::run::{Event, View, What};
use crate::toolbox::controls::Controls;
use crate::toolbox::geometry::Point;
use crate::toolbox::mover::{BODY_HEIGHT, Body, Gait, Ground, Lift};
use crate::toolbox::{TICK, ticks};

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e09")]
#[visit(optional)]
pub struct Player {
    /// Running speed, in pixels a second. The screen is 640 pixels wide.
    #[reflect(min_value = 60.0, max_value = 300.0, step = 5.0)]
    pub run_px_per_s: InheritableVariable<f32>,

    /// How long it takes to reach full speed, in seconds.
    #[reflect(min_value = 0.02, max_value = 0.3, step = 0.01)]
    pub speed_up_s: InheritableVariable<f32>,

    /// The height of a jump that is held all the way, in pixels. A tile is 16.
    #[reflect(min_value = 40.0, max_value = 120.0, step = 1.0)]
    pub jump_height_px: InheritableVariable<f32>,

    /// Gravity, in pixels a second each second.
    #[reflect(min_value = 400.0, max_value = 2000.0, step = 20.0)]
    pub gravity_px_per_s2: InheritableVariable<f32>,

    /// A jump still works this many seconds after leaving a ledge.
    #[reflect(min_value = 0.0, max_value = 0.3, step = 0.01)]
    pub late_jump_s: InheritableVariable<f32>,

    /// A jump pressed this many seconds before landing is remembered.
    #[reflect(min_value = 0.0, max_value = 0.3, step = 0.01)]
    pub early_jump_s: InheritableVariable<f32>,

    /// A cluster this many pixels from the body is picked.
    #[reflect(min_value = 4.0, max_value = 24.0, step = 1.0)]
    pub reach_px: InheritableVariable<f32>,

    /// A cluster can be tossed to a friend this many pixels away. With 0 there is no tossing.
    #[reflect(min_value = 0.0, max_value = 640.0, step = 10.0)]
    pub toss_reach_px: InheritableVariable<f32>,

    /// The speed of a tossed cluster, in pixels a second.
    #[reflect(min_value = 100.0, max_value = 1000.0, step = 10.0)]
    pub pass_px_per_s: InheritableVariable<f32>,

    /// How far a bounce goes above a friend's head, in pixels. With 0 there is no bouncing.
    #[reflect(min_value = 0.0, max_value = 200.0, step = 2.0)]
    pub bounce_px: InheritableVariable<f32>,

    /// How long a fall out of the level costs, in seconds.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub comeback_s: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    pub state: PlayerState,
}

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
    pub landed_on_piston: Option<usize>,
    /// Ticks until it is back from a fall.
    pub away_ticks: u32,
    /// The friend who is marked to catch its cluster.
    pub friend: Option<usize>,
    /// A cluster that is on its way from a friend.
    pub incoming: Option<Pass>,
    /// For how many vines it has water.
    pub jug: u32,
    /// It is hauling a giant cluster.
    pub bearing: bool,
    /// As its prefab has them, for bots and the lobby's lesson.
    pub toss_reach_px: f32,
    pub bounce_px: f32,
    /// Its seat is empty in this tick.
    pub(crate) leaving: bool,
    throwing: bool,
    down_held: bool,
    waited: bool,
}

impl PlayerState {
    /// Its cluster, even one that is still in the air.
    pub fn load(&self) -> Option<Cluster> {
        self.carrying.or(self.incoming.map(|pass| pass.cluster))
    }

    pub fn has_free_hands(&self) -> bool {
        self.load().is_none() && self.jug == 0 && !self.bearing && self.away_ticks == 0 && !self.leaving
    }
}

impl Default for Player {
    fn default() -> Player {
        Player {
            run_px_per_s: 160.0.into(),
            speed_up_s: 0.1.into(),
            jump_height_px: 86.0.into(),
            gravity_px_per_s2: 940.0.into(),
            late_jump_s: 0.1.into(),
            early_jump_s: 0.12.into(),
            reach_px: 9.0.into(),
            toss_reach_px: 0.0.into(),
            pass_px_per_s: 420.0.into(),
            bounce_px: 0.0.into(),
            comeback_s: 2.0.into(),
            state: PlayerState::default(),
        }
    }
}

impl Player {
    pub fn gait(&self) -> Gait {
        let speed = *self.run_px_per_s * TICK;
        Gait {
            speed,
            acceleration: speed * TICK / *self.speed_up_s,
            gravity: *self.gravity_px_per_s2 * TICK * TICK,
            jump_height: *self.jump_height_px,
            late_jump_ticks: ticks(*self.late_jump_s),
            early_jump_ticks: ticks(*self.early_jump_s),
            stays_on_screen: true,
            slinks: false,
        }
    }

    pub fn seat(&mut self, seat: usize, at: Point) {
        let (toss_reach_px, bounce_px) = (*self.toss_reach_px, *self.bounce_px);
        self.state = PlayerState { seat, body: Body::at(at), toss_reach_px, bounce_px, ..PlayerState::default() };
    }

    pub fn think(&mut self, controls: Controls, view: &View, layout: &Layout, events: &mut Vec<Event>) {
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
        let lifts: Vec<Lift> = view.pistons.iter().map(|piston| piston.lift()).collect();
        let from = state.body.feet;
        let step = state.body.step(controls, &gait, &layout.terrain, &lifts);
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
        if controls.jump {
            self.bounce(from, &gait, view, events);
        }
    }
}

impl ScriptTrait for Player {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        super::listen(ctx)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        let PlayerState { seat, body, .. } = self.state;
        if let Some(input) = board.input[seat] {
            self.think(input.controls, &board.view, &board.layout, &mut board.events);
            place::put(&mut ctx.scene.graph[ctx.handle], self.state.body.feet);
            return Ok(());
        }
        if let Some(cluster) = self.state.load() {
            let drop = Message::Drop { cluster, at: body.feet.moved(0.0, -BODY_HEIGHT) };
            ctx.message_sender.send_to_target(board.view.round.node, drop);
        }
        board.events.push(What::Left { seat }.at(body.feet));
        super::remove(ctx);
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, ctx: &mut ScriptMessageContext) -> GameResult {
        let (state, Some(board)) = (&mut self.state, super::board(&mut ctx.plugins)) else { return Ok(()) };
        match super::read(message) {
            Some(Message::Take(cluster)) => {
                (state.carrying, state.reaching_for, state.waited) = (Some(cluster), None, false);
                board.events.push(What::Picked { seat: state.seat }.at(state.body.feet));
            }
            Some(Message::Unload) => (state.carrying, state.offering) = (None, false),
            Some(Message::Jug(vines)) => (state.jug, state.reaching_for) = (vines, None),
            _ => {}
        }
        Ok(())
    }
}
