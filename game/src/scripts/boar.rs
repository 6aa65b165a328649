//! A boar ambles from vine to vine and tramples their fruit. One player near him turns him slowly, and two at once.

use super::prelude::*;
use super::{Happening, Message, Ripeness, Stage};
use crate::place;
use crate::run::{Event, Floor, Layout, Rescue, Seen, Thief, ThiefKind, View, What};
use crate::toolbox::geometry::{Point, cheapest};
use crate::toolbox::{TICK, approach, ticks};
use fyrox::{core::pool::Handle, scene::node::Node};

/// He tramples with his front feet, this far ahead of his middle.
const SNOUT_PX: f32 = 14.0;
/// With a player in his way he goes about his business at this share of his pace.
const BALKED: f32 = 0.5;
/// He goes home at this many times his pace.
const HURRIED: f32 = 3.0;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e68")]
#[visit(optional)]
pub struct Boar {
    /// His speed, in pixels a second. He keeps to the level ground that he is put on.
    #[reflect(min_value = 20.0, max_value = 160.0, step = 2.0)]
    pub amble_px_per_s: InheritableVariable<f32>,

    /// How long he takes to trample a cluster, in seconds.
    #[reflect(min_value = 0.2, max_value = 10.0, step = 0.1)]
    pub trample_s: InheritableVariable<f32>,

    /// A player this many pixels away is in his way.
    #[reflect(min_value = 16.0, max_value = 120.0, step = 1.0)]
    pub near_px: InheritableVariable<f32>,

    /// How long one player takes to turn him, in seconds.
    #[reflect(min_value = 0.5, max_value = 20.0, step = 0.5)]
    pub turn_s: InheritableVariable<f32>,

    /// He goes home by himself after this many seconds.
    #[reflect(min_value = 5.0, max_value = 45.0, step = 1.0)]
    pub patience_s: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) state: BoarState,
}

impl Default for Boar {
    fn default() -> Boar {
        Boar {
            amble_px_per_s: 44.0.into(),
            trample_s: 1.5.into(),
            near_px: 44.0.into(),
            turn_s: 4.0.into(),
            patience_s: 25.0.into(),
            state: BoarState::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum BoarMood {
    #[default]
    Away,
    Ambling,
    Trampling,
    Leaving,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BoarState {
    pub home: Point,
    pub mood: BoarMood,
    pub facing_left: bool,
    pub is_balked: bool,
    /// How near he is to turning, from 0 to 1.
    pub doubt: f32,
    /// As its prefab has it. A great boar's is farther, and so are his cues.
    pub near_px: f32,
    pub target: Option<u32>,
    trampled: f32,
    age: u32,
    floor: Floor,
    /// From his home, to the right.
    x: f32,
}

impl Seen<BoarState> {
    pub(crate) fn thief(&self) -> Option<Thief> {
        let BoarState { age, target, trampled, mood, .. } = self.state;
        let reaching_for = target.filter(|_| trampled >= 1.0);
        let is_fleeing = mood == BoarMood::Leaving;
        let thief = Thief {
            kind: ThiefKind::Boar,
            node: self.node,
            at: self.at,
            age,
            target,
            reaching_for,
            carrying: None,
            is_fleeing,
        };
        (mood != BoarMood::Away).then_some(thief)
    }
}

impl Boar {
    pub(crate) fn seen(&self, node: Handle<Node>, home: Point) -> Seen<BoarState> {
        Seen::new(node, home.moved(self.state.x, 0.0), BoarState { home, near_px: *self.near_px, ..self.state })
    }

    pub(crate) fn think(&mut self, home: Point, view: &View, layout: &Layout, events: &mut Vec<Event>) {
        self.state.age = self.state.age.saturating_add(1);
        if view.round.act_is_new {
            self.state.floor = layout.floor_at(home);
        }
        match self.state.mood {
            _ if view.round.stage == Stage::Clearing => self.state = BoarState::default(),
            BoarMood::Away if view.calls(Happening::Boar, home) => {
                self.state =
                    BoarState { mood: BoarMood::Ambling, floor: layout.floor_at(home), ..BoarState::default() };
            }
            BoarMood::Away => {}
            _ if view.round.act_is_new && !layout.floor_at(home).holds(home.moved(self.state.x, 0.0)) => {
                self.state = BoarState::default()
            }
            BoarMood::Leaving if self.state.x == 0.0 => self.state.mood = BoarMood::Away,
            BoarMood::Leaving => self.walk(0.0, HURRIED),
            BoarMood::Ambling | BoarMood::Trampling => {
                self.notice_players(home, view, events);
                if self.state.doubt >= 1.0 || self.state.age >= ticks(*self.patience_s) || !view.is_playing() {
                    self.state = BoarState { mood: BoarMood::Leaving, target: None, is_balked: false, ..self.state };
                } else {
                    self.forage(home, view);
                }
            }
        }
    }

    fn notice_players(&mut self, home: Point, view: &View, events: &mut Vec<Event>) {
        let (at, boar) = (home.moved(self.state.x, 0.0), &mut self.state);
        let near = || {
            view.players
                .iter()
                .filter(|player| player.seems(player.at.distance(at)) <= *self.near_px && player.away_ticks == 0)
        };
        boar.is_balked = near().count() > 0;
        boar.doubt += match near().count() {
            0 => 0.0,
            1 => 1.0 / ticks(*self.turn_s) as f32,
            _ => 1.0,
        };
        for player in near().filter(|_| boar.doubt >= 1.0) {
            ThiefKind::Boar.scared(Some(player.seat), Rescue::Saved, at, events);
        }
    }

    fn forage(&mut self, home: Point, view: &View) {
        let (x, boar) = (home.x + self.state.x, &mut self.state);
        let edible = view.fruit.iter().filter(|fruit| fruit.cluster.ripeness != Ripeness::Blossom && !fruit.dropped);
        let fruit = cheapest(edible.filter(|fruit| boar.floor.holds(fruit.stand)), |fruit| (fruit.stand.x - x).abs());
        let (target, pace) = (fruit.map(|fruit| fruit.cluster.number), if boar.is_balked { BALKED } else { 1.0 });
        let is_there = fruit.is_some_and(|fruit| (fruit.stand.x - x).abs() <= SNOUT_PX);
        let so_far = if std::mem::replace(&mut boar.target, target) == target { boar.trampled } else { 0.0 };
        (boar.mood, boar.trampled) = if is_there {
            (BoarMood::Trampling, so_far + pace / ticks(*self.trample_s) as f32)
        } else {
            (BoarMood::Ambling, 0.0)
        };
        // With nothing to trample, he noses about in the middle of his ground.
        let goal = fruit.map_or((boar.floor.left + boar.floor.right) / 2.0, |fruit| fruit.stand.x);
        if !is_there {
            self.walk(goal - home.x, pace);
        }
    }

    fn walk(&mut self, goal: f32, pace: f32) {
        let boar = &mut self.state;
        boar.facing_left = if goal == boar.x { boar.facing_left } else { goal < boar.x };
        boar.x = approach(boar.x, goal, pace * *self.amble_px_per_s * TICK);
    }
}

impl ScriptTrait for Boar {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        super::listen(ctx)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        self.think(place::position(&ctx.scene.graph[ctx.handle]), &board.view, &board.layout, &mut board.events);
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, ctx: &mut ScriptMessageContext) -> GameResult {
        if let Some(Message::Take(cluster)) = super::read(message)
            && let Some(board) = super::board(&mut ctx.plugins)
        {
            board.events.push(What::Ruined(ThiefKind::Boar).at(cluster.grew_at.moved(0.0, -12.0)));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scripts::testing::{self, FLOOR, LEDGE, calling, fruit, standing};
    use crate::toolbox::geometry::point;

    const HOME: Point = point(500.0, FLOOR);

    /// With so many players keeping beside him: the seconds until he turns, and the cluster that he tramples.
    fn visit(players: usize) -> (u32, Option<u32>) {
        let (mut boar, mut view, layout, mut events) =
            (Boar::default(), testing::view(), testing::layout(), Vec::new());
        view.fruit =
            vec![fruit(1, Ripeness::Ripe, point(480.0, LEDGE)), fruit(2, Ripeness::Unripe, point(300.0, FLOOR))];
        boar.think(HOME, &calling(Happening::Boar, HOME, &view), &layout, &mut events);
        let (mut lasted, mut trampled) = (0, None);
        for _ in 0..ticks(40.0) {
            let seen = boar.seen(Handle::NONE, HOME);
            view.players = (0..players).map(|seat| standing(seat, seen.at, false)).collect();
            trampled = trampled.or(seen.thief().and_then(|thief| thief.reaching_for));
            boar.think(HOME, &view, &layout, &mut events);
            lasted += u32::from(matches!(boar.state.mood, BoarMood::Ambling | BoarMood::Trampling));
        }
        assert_eq!(
            (boar.state.mood, events.len()),
            (BoarMood::Away, players),
            "he goes home, and each gets the credit"
        );
        ((lasted + 30) / 60, trampled)
    }

    #[test]
    fn alone_he_tramples_what_is_on_his_ground_one_player_turns_him_slowly_and_two_at_once() {
        assert_eq!([0, 1, 2].map(visit), [(25, Some(2)), (4, None), (0, None)]);
    }
}
