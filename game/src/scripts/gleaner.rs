//! A gleaner walks in and waits a while. A cluster given to her is no loss, and she guards a vine in thanks.

use super::prelude::*;
use super::{Happening, Message, Stage};
use crate::place;
use crate::run::{Event, Guard, Layout, Machine, MachineKind, Seen, View, What};
use crate::toolbox::geometry::{Area, Point, cheapest};
use crate::toolbox::{TICK, approach, ticks};
use fyrox::{core::pool::Handle, scene::node::Node};

const SIZE: (f32, f32) = (20.0, 30.0);
const THANKS_TICKS: u32 = 50;
/// She stands this far to the side of her vine, so as not to hide its fruit.
const BESIDE_PX: f32 = 22.0;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e65")]
#[visit(optional)]
pub struct Gleaner {
    /// Her speed, in pixels a second. She keeps to the level ground that she is put on.
    #[reflect(min_value = 20.0, max_value = 160.0, step = 5.0)]
    pub walk_px_per_s: InheritableVariable<f32>,

    /// How far she walks toward the press before she waits, in pixels.
    #[reflect(min_value = 0.0, max_value = 320.0, step = 8.0)]
    pub walks_px: InheritableVariable<f32>,

    /// How long she waits for a cluster, in seconds.
    #[reflect(min_value = 3.0, max_value = 60.0, step = 1.0)]
    pub waits_s: InheritableVariable<f32>,

    /// How long she guards the nearest vine in thanks, in seconds.
    #[reflect(min_value = 5.0, max_value = 180.0, step = 5.0)]
    pub guards_s: InheritableVariable<f32>,

    /// While she guards, she scares thieves this many pixels away.
    #[reflect(min_value = 24.0, max_value = 200.0, step = 4.0)]
    pub guard_radius_px: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) state: GleanerState,
}

impl Default for Gleaner {
    fn default() -> Gleaner {
        Gleaner {
            walk_px_per_s: 45.0.into(),
            walks_px: 32.0.into(),
            waits_s: 16.0.into(),
            guards_s: 40.0.into(),
            guard_radius_px: 72.0.into(),
            state: GleanerState::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GleanerMood {
    #[default]
    Away,
    Asking,
    Thanking,
    Guarding,
    Leaving,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct GleanerState {
    pub(crate) home: Point,
    pub(crate) mood: GleanerMood,
    /// How much of her wait, or her watch, is left: from 1 to 0.
    pub(crate) time_left: f32,
    pub(crate) facing_left: bool,
    pub(crate) is_walking: bool,
    pub(crate) radius: f32,
    mood_ticks: u32,
    /// These are counted from her home, to the right.
    x: f32,
    goal: f32,
}

impl GleanerState {
    pub(crate) fn is_away(&self) -> bool {
        self.mood == GleanerMood::Away
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.mood == GleanerMood::Asking
    }

    fn turn_to(&mut self, mood: GleanerMood, goal: f32) {
        (self.mood, self.mood_ticks, self.goal) = (mood, 0, goal);
    }
}

impl Seen<GleanerState> {
    pub(crate) fn machine(&self) -> Machine<'_> {
        let guard = Guard { middle: self.at, radius: self.radius, seat: None };
        Machine {
            guard: (self.mood == GleanerMood::Guarding).then_some(guard),
            mouth: self.is_asking().then_some(Area::standing_at(self.at, SIZE.0, SIZE.1)),
            ..self.as_machine(MachineKind::Gleaner, [self.mood as u32, self.mood_ticks])
        }
    }
}

impl Gleaner {
    pub(crate) fn seen(&self, node: Handle<Node>, home: Point) -> Seen<GleanerState> {
        Seen::new(
            node,
            home.moved(self.state.x, 0.0),
            GleanerState { home, radius: *self.guard_radius_px, ..self.state },
        )
    }

    pub(crate) fn think(&mut self, home: Point, given: bool, view: &View, layout: &Layout, events: &mut Vec<Event>) {
        let her = &mut self.state;
        her.mood_ticks += 1;
        let lasts_s = if her.is_asking() { *self.waits_s } else { *self.guards_s };
        her.time_left = 1.0 - her.mood_ticks as f32 / ticks(lasts_s) as f32;
        let on_her_floor = |x: f32| {
            let floor = layout.floor_at(home);
            x.clamp(floor.left, floor.right) - home.x
        };
        match her.mood {
            _ if view.round.stage == Stage::Clearing => *her = GleanerState::default(),
            GleanerMood::Away if view.calls(Happening::Gleaner, home) => {
                her.turn_to(GleanerMood::Asking, on_her_floor(approach(home.x, view.press.at.x, *self.walks_px)));
            }
            GleanerMood::Asking if given => her.turn_to(GleanerMood::Thanking, her.x),
            GleanerMood::Asking | GleanerMood::Guarding if her.time_left <= 0.0 => {
                events.extend(her.is_asking().then_some(What::GleanerLeft.at(home.moved(her.x, 0.0))));
                her.turn_to(GleanerMood::Leaving, 0.0);
            }
            GleanerMood::Thanking if her.mood_ticks >= THANKS_TICKS => {
                let (floor, x) = (layout.floor_at(home), home.x + her.x);
                let vine =
                    cheapest(view.vines.iter().filter(|vine| floor.holds(vine.at)), |vine| (vine.at.x - x).abs());
                her.turn_to(
                    GleanerMood::Guarding,
                    on_her_floor(vine.map_or(x, |vine| approach(vine.at.x, x, BESIDE_PX))),
                );
            }
            GleanerMood::Leaving if her.x == 0.0 => her.turn_to(GleanerMood::Away, 0.0),
            _ => {}
        }
        her.is_walking = her.x != her.goal;
        her.facing_left = if her.is_walking { her.goal < her.x } else { view.press.at.x < home.x + her.x };
        her.x = approach(her.x, her.goal, *self.walk_px_per_s * TICK);
    }
}

impl ScriptTrait for Gleaner {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        let (view, home) = (&board.view, place::position(&ctx.scene.graph[ctx.handle]));
        let giver = view.players.iter().find(|player| view.receiver(player) == Some(ctx.handle));
        if let Some((player, cluster)) = giver.and_then(|player| Some((player, player.carrying?))) {
            ctx.message_sender.send_to_target(player.node, Message::Unload);
            ctx.message_sender.send_to_target(view.round.node, Message::Given(cluster.worth()));
            board.events.push(MachineKind::Gleaner.worked(Some(player.seat)).at(home.moved(self.state.x, 0.0)));
        }
        self.think(home, giver.is_some(), view, &board.layout, &mut board.events);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scripts::testing::{self, FLOOR, calling};
    use crate::toolbox::geometry::point;

    const HOME: Point = point(20.0, FLOOR);
    const VINE: Point = point(200.0, FLOOR);

    /// Her whole visit: for how many ticks she guarded the vine, and what she announced.
    fn visit(given_at: Option<u32>) -> (u32, Vec<What>) {
        let (mut her, mut view, layout, mut events) =
            (Gleaner::default(), testing::view(), testing::layout(), Vec::new());
        (view.press.at, view.vines) = (point(320.0, FLOOR), vec![Seen { at: VINE, ..Seen::default() }]);
        her.think(HOME, false, &view, &layout, &mut events);
        assert!(her.state.is_away());
        her.think(HOME, false, &calling(Happening::Gleaner, HOME, &view), &layout, &mut events);
        let mut guarded = 0;
        for tick in 0..ticks(60.0) {
            her.think(HOME, given_at == Some(tick), &view, &layout, &mut events);
            guarded += u32::from(her.seen(Handle::NONE, HOME).machine().guards(VINE));
        }
        assert!(her.state.is_away());
        (guarded, events.iter().map(|event| event.what).collect())
    }

    #[test]
    fn given_a_cluster_she_walks_to_a_vine_and_guards_it() {
        let (guarded, events) = visit(Some(100));
        assert!((ticks(35.0)..=ticks(40.0)).contains(&guarded) && events.is_empty(), "{guarded}");
    }

    #[test]
    fn given_nothing_she_goes_home() {
        assert_eq!(visit(None), (0, vec![What::GleanerLeft]));
    }
}
