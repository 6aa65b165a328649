//! A well. The vines round it bud only while they are watered. Touch it for a jug, and a thirsty vine to pour.

use super::prelude::*;
use super::{Message, Stage};
use crate::place;
use crate::run::{Event, Machine, MachineKind, Seen, View, What};
use crate::toolbox::geometry::{Area, Point, cheapest};
use crate::toolbox::ticks;

const WELL_SIZE: (f32, f32) = (24.0, 36.0);
const VINE_SIZE: (f32, f32) = (28.0, 40.0);

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e63")]
#[visit(optional)]
pub struct Well {
    /// Vines this many pixels away depend on it.
    #[reflect(min_value = 32.0, max_value = 800.0, step = 8.0)]
    pub reach_px: InheritableVariable<f32>,

    /// How many vines one jug waters.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub jug_vines: InheritableVariable<u32>,

    /// How long a watered vine bears, in seconds. It asks for more in the last quarter of that.
    #[reflect(min_value = 10.0, max_value = 300.0, step = 5.0)]
    pub waters_s: InheritableVariable<f32>,

    /// A vine wilts after it has been dry for this many seconds.
    #[reflect(min_value = 1.0, max_value = 120.0, step = 1.0)]
    pub wilts_after_s: InheritableVariable<f32>,

    /// The dew revives a vine this many seconds after it wilts, for long enough to bud once.
    #[reflect(min_value = 5.0, max_value = 120.0, step = 5.0)]
    pub dew_after_s: InheritableVariable<f32>,

    /// Whether it is drawn as a spring among stones.
    pub is_a_spring: InheritableVariable<bool>,

    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) state: WellState,
}

impl Default for Well {
    fn default() -> Well {
        Well {
            reach_px: 700.0.into(),
            jug_vines: 2.into(),
            waters_s: 45.0.into(),
            wilts_after_s: 15.0.into(),
            dew_after_s: 30.0.into(),
            is_a_spring: false.into(),
            state: WellState::default(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct WellState {
    pub(crate) vines: Vec<Thirst>,
    pub(crate) is_a_spring: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Thirst {
    pub foot: Point,
    /// Ticks of water left. Below 0, how long it has been dry.
    pub water: i32,
    pub is_thirsty: bool,
    pub is_wilted: bool,
}

impl Seen<WellState> {
    pub(crate) fn machine(&self) -> Machine<'_> {
        self.as_machine(MachineKind::Well, self.vines.iter().map(|vine| vine.water as u32))
    }
}

impl View {
    pub(crate) fn thirsts(&self) -> impl Iterator<Item = &Thirst> {
        self.wells.iter().flat_map(|well| &well.vines)
    }

    pub(crate) fn is_dry(&self, foot: Point) -> bool {
        self.thirsts().any(|vine| vine.foot == foot && vine.water <= 0)
    }
}

impl Well {
    /// Returns each seat whose jug changes, and the water that it now has.
    pub(crate) fn think(&mut self, foot: Point, view: &View, events: &mut Vec<Event>) -> Vec<(usize, u32)> {
        if view.round.stage == Stage::Clearing || view.round.act_is_new {
            self.water_them_all(foot, view);
        }
        if !view.is_playing() {
            return Vec::new();
        }
        let mut jugs: Vec<(usize, u32)> = Vec::new();
        let [full, wilts, dew] = [*self.waters_s, *self.wilts_after_s, *self.dew_after_s].map(|s| ticks(s) as i32);
        let touching = |foot: Point, (width, height): (f32, f32)| {
            let area = Area::standing_at(foot, width, height);
            view.players.iter().filter(move |player| !player.leaving && player.body.area().overlaps(area))
        };
        for vine in &mut self.state.vines {
            vine.water = if vine.water < -wilts - dew { full / 8 } else { vine.water - 1 };
            let mut pourers = touching(vine.foot, VINE_SIZE).filter(|player| vine.is_thirsty && player.jug > 0);
            if let Some(player) = pourers.find(|player| jugs.iter().all(|(seat, _)| *seat != player.seat)) {
                vine.water = full;
                jugs.push((player.seat, player.jug - 1));
                events.push(What::Watered { seat: player.seat }.at(vine.foot));
            }
            events.extend((vine.water == -wilts).then_some(What::Wilted.at(vine.foot)));
            (vine.is_thirsty, vine.is_wilted) = (vine.water < full / 4, vine.water <= -wilts);
        }
        for player in touching(foot, WELL_SIZE).filter(|_| view.thirsts().any(|vine| vine.is_thirsty)) {
            if player.has_free_hands() && player.reaching_for.is_none() && view.thrower_to(player.seat).is_none() {
                jugs.push((player.seat, *self.jug_vines));
                events.push(MachineKind::Well.worked(Some(player.seat)).at(foot));
            }
        }
        jugs
    }

    /// Each starts with more than the last, so that they do not all run dry at once.
    fn water_them_all(&mut self, foot: Point, view: &View) {
        let is_mine = |vine: &Point| {
            let nearest = cheapest(&view.wells, |well| well.at.distance(*vine));
            vine.distance(foot) <= *self.reach_px && nearest.is_none_or(|well| well.at == foot)
        };
        let in_use: Vec<Point> = view.vines.iter().map(|vine| vine.at).filter(is_mine).collect();
        let water = |index: usize| ticks(*self.waters_s * (0.3 + 0.7 * index as f32 / in_use.len() as f32)) as i32;
        let thirst = |(index, foot): (usize, &Point)| Thirst {
            foot: *foot,
            water: water(index),
            is_thirsty: false,
            is_wilted: false,
        };
        self.state.vines = in_use.iter().enumerate().map(thirst).collect();
    }
}

impl ScriptTrait for Well {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        let foot = place::position(&ctx.scene.graph[ctx.handle]);
        for (seat, vines) in self.think(foot, &board.view, &mut board.events) {
            let player = board.view.player(seat).map(|player| player.node).unwrap_or_default();
            ctx.message_sender.send_to_target(player, Message::Jug(vines));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::Seen;
    use crate::scripts::testing::{self, FLOOR, standing};
    use crate::toolbox::geometry::point;

    const WELL: Point = point(100.0, FLOOR);
    const VINE: Point = point(300.0, FLOOR);

    fn after(seconds: f32, well: &mut Well, view: &mut View) -> (Vec<(usize, u32)>, Vec<What>) {
        let (mut jugs, mut events) = (Vec::new(), Vec::new());
        for _ in 0..ticks(seconds).max(1) {
            jugs = well.think(WELL, view, &mut events);
            view.round.state.stage = Stage::Playing;
            view.wells = vec![Seen { at: WELL, state: well.state.clone(), ..Seen::default() }];
        }
        (jugs, events.iter().map(|event| event.what).collect())
    }

    fn one_vine() -> (Well, View) {
        let mut view = testing::view();
        (view.round.state.stage, view.vines) = (Stage::Clearing, vec![Seen { at: VINE, ..Seen::default() }]);
        (Well::default(), view)
    }

    #[test]
    fn a_jug_is_given_only_to_empty_hands_when_a_vine_is_thirsty_and_a_touch_pours_it() {
        let (mut well, mut view) = one_vine();
        view.players = vec![standing(0, WELL, true), standing(1, WELL, false)];
        assert_eq!(after(1.0, &mut well, &mut view).0, []);
        assert_eq!(after(15.0, &mut well, &mut view).0, [(1, 2)]);
        assert!(view.is_dry(VINE));
        view.players = vec![standing(1, VINE, false)];
        view.players[0].state.jug = 2;
        assert_eq!(after(0.0, &mut well, &mut view), (vec![(1, 1)], vec![What::Watered { seat: 1 }]));
        assert_eq!(after(30.0, &mut well, &mut view).1, []);
        assert!(!view.is_dry(VINE));
    }

    #[test]
    fn a_forgotten_vine_wilts_once_and_the_dew_revives_it() {
        let (mut well, mut view) = one_vine();
        assert_eq!(after(55.0, &mut well, &mut view).1, [What::Wilted]);
        assert!(view.is_dry(VINE));
        after(5.0, &mut well, &mut view);
        assert!(!view.is_dry(VINE));
    }
}
