//! What a fox decides, one mood at a time. Nothing here needs the engine.

use super::Fox;
use crate::run::{Event, Fruit, Layout, Seen, Thief, ThiefKind, View, What};
use crate::scripts::{Cluster, Gift, Snag, Stage, ThiefAct, thief};
use crate::toolbox::controls::Controls;
use crate::toolbox::dice::{Dice, Roller};
use crate::toolbox::geometry::{Point, SCREEN_WIDTH, cheapest};
use crate::toolbox::mover::{Body, Gait, Ground};
use crate::toolbox::walker::Walker;
use crate::toolbox::{TICK, ticks};

/// It can tug from this close to the foot of a vine.
const BITE_REACH: f32 = 8.0;
const OUT_OF_SIGHT_PX: f32 = 18.0;
/// It stops to gloat this far from its exit, where all of it can still be seen.
const GLOAT_PX: f32 = 52.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mood {
    #[default]
    Peeking,
    Hunting,
    Tugging,
    /// What a decoy does instead of tugging.
    Taunting,
    Carrying,
    Startled,
    Fleeing,
    Leaving,
}

/// What the director sends a fox in with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Orders {
    pub number: u32,
    pub entrance: Point,
    pub speed_percent: u32,
    pub decoy: bool,
    pub cub: bool,
    /// It comes in a raid or a litter.
    pub of_a_pack: bool,
    /// It comes back once after a scare.
    pub stubborn: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FoxState {
    pub(crate) number: u32,
    pub body: Body,
    pub mood: Mood,
    pub(crate) mood_ticks: u32,
    pub age: u32,
    /// The number of the cluster that it is after.
    pub target: Option<u32>,
    /// Its target, once it has tugged long enough. The owner decides who gets it.
    pub(crate) reaching_for: Option<u32>,
    pub carrying: Option<Cluster>,
    pub exit: Point,
    pub(crate) cub: bool,
    pub(crate) of_a_pack: bool,
    /// How much longer a fright holds it still, and the x that it then tumbles to.
    pub(crate) frozen_ticks: u32,
    pub(crate) tumbles_to: Option<f32>,
    /// How much longer it would show off at the edge, and whether it is doing so.
    pub(crate) gloat_ticks: u32,
    pub(crate) is_gloating: bool,
    pub(crate) stubborn: bool,
    pub(super) decoy: bool,
    pace: f32,
    walker: Walker,
}

impl FoxState {
    pub(crate) fn mouth(&self) -> Point {
        self.body.feet.moved(if self.body.facing_left { -14.0 } else { 14.0 }, -9.0)
    }

    fn is_nearly_home(&self) -> bool {
        self.body.ground.is_some() && self.body.feet.distance(self.exit) <= GLOAT_PX
    }

    fn gloat(&mut self, events: &mut Vec<Event>) {
        events.extend((!self.is_gloating).then_some(What::FoxGloated.at(self.body.feet)));
        self.gloat_ticks -= 1;
        (self.is_gloating, self.walker) = (self.gloat_ticks > 0, Walker::default());
        (self.body.facing_left, self.body.speed.x) = (!self.body.feet.is_on_the_left(), 0.0);
    }

    pub(super) fn turn_to(&mut self, mood: Mood) {
        (self.mood, self.mood_ticks, self.is_gloating) = (mood, 0, false);
        if !matches!(mood, Mood::Hunting | Mood::Tugging | Mood::Taunting) {
            self.target = None;
        }
    }
}

impl From<&Seen<FoxState>> for Thief {
    fn from(fox: &Seen<FoxState>) -> Thief {
        let FoxState { age, target, reaching_for, carrying, .. } = fox.state;
        let is_fleeing = matches!(fox.mood, Mood::Startled | Mood::Fleeing | Mood::Leaving);
        Thief { kind: ThiefKind::Fox, node: fox.node, at: fox.at, age, target, reaching_for, carrying, is_fleeing }
    }
}

impl Fox {
    pub(crate) fn send_in(&mut self, orders: Orders, seed: u64) {
        let Orders { number, entrance, speed_percent, decoy, cub, of_a_pack, stubborn } = orders;
        let speed_percent = if cub { *self.cub_speed_percent } else { speed_percent };
        let mut body = Body::at(entrance);
        body.facing_left = entrance.x > SCREEN_WIDTH / 2.0;
        self.state = FoxState {
            number,
            body,
            exit: entrance,
            pace: speed_percent as f32 / 100.0,
            decoy,
            cub,
            of_a_pack,
            stubborn,
            gloat_ticks: ticks(*self.gloat_s * 100.0 / speed_percent as f32),
            ..FoxState::default()
        };
        self.dice = Dice::new(seed, Roller::Thief(number));
    }

    pub(crate) fn take(&mut self, cluster: Cluster) {
        (self.state.carrying, self.state.reaching_for) = (Some(cluster), None);
        if self.state.mood != Mood::Startled {
            self.state.turn_to(Mood::Carrying);
        }
    }

    pub(crate) fn think(&mut self, view: &View, layout: &Layout, events: &mut Vec<Event>) -> Option<ThiefAct> {
        self.state.age += 1;
        self.state.mood_ticks += 1;
        self.state.reaching_for = None;
        if view.round.act_is_new {
            self.find_its_feet(view, layout);
        }
        let mut controls = self.notice_players(view, layout, events);
        let (comes_back, fox) = (self.comes_back(), &mut self.state);
        // A fox that falls out of the level lets go first, so that the cluster is not lost with it.
        if (fox.mood == Mood::Startled || fox.body.fell_out())
            && let Some(cluster) = fox.carrying.take()
        {
            self.step(controls, view, layout);
            return Some(ThiefAct::Drop(cluster));
        }
        if view.round.stage == Stage::Clearing || fox.body.fell_out() {
            return Some(ThiefAct::Vanish);
        }
        if !(-OUT_OF_SIGHT_PX..SCREEN_WIDTH + OUT_OF_SIGHT_PX).contains(&fox.body.feet.x) {
            events.extend(fox.carrying.filter(|_| view.is_playing()).map(|_| What::Stolen.at(fox.exit)));
            return Some(ThiefAct::Vanish);
        }
        match fox.mood {
            Mood::Peeking if fox.mood_ticks >= ticks(*self.peek_s / view.round.luck.snag(Snag::BoldFoxes)) => {
                fox.turn_to(Mood::Hunting)
            }
            Mood::Peeking => {}
            Mood::Startled => controls = self.reel(controls, events),
            Mood::Fleeing if comes_back => {
                fox.stubborn = false;
                fox.turn_to(Mood::Hunting);
            }
            Mood::Carrying if fox.gloat_ticks > 0 && fox.is_nearly_home() => fox.gloat(events),
            Mood::Hunting => controls = self.hunt(view, layout, events),
            Mood::Tugging | Mood::Taunting => self.tug(view),
            Mood::Carrying | Mood::Fleeing | Mood::Leaving => controls = self.head_for_exit(view, layout),
        }
        self.step(controls, view, layout);
        None
    }

    /// The ground has changed, and its way out may be gone.
    fn find_its_feet(&mut self, view: &View, layout: &Layout) {
        let fox = &mut self.state;
        layout.make_room(&mut fox.body, view);
        let nearest = cheapest(layout.entrances.iter().copied(), |exit| exit.distance(fox.exit));
        (fox.exit, fox.walker) = (nearest.unwrap_or(fox.exit), Walker::default());
    }

    fn hunt(&mut self, view: &View, layout: &Layout, events: &mut Vec<Event>) -> Controls {
        // Two foxes can choose the same cluster in the same tick. The older one keeps it.
        let rival =
            |number: &u32| view.foxes.iter().any(|fox| fox.target == Some(*number) && fox.number < self.state.number);
        let kept = thief::kept(self.state.target, rival, view);
        let fruit = kept.or_else(|| self.choose(view, layout));
        let fox = &mut self.state;
        let Some(fruit) = fruit.filter(|_| fox.age < ticks(*self.patience_s) && view.is_playing()) else {
            fox.turn_to(Mood::Leaving);
            return self.head_for_exit(view, layout);
        };
        fox.target = Some(fruit.cluster.number);
        let stand = layout.on_ground(fruit.stand);
        if fox.body.ground.is_some() && fox.body.feet.distance(stand) <= BITE_REACH {
            fox.turn_to(if fox.decoy { Mood::Taunting } else { Mood::Tugging });
            (fox.body.speed.x, fox.walker) = (0.0, Walker::default());
            events.push(What::FoxTugged.at(fruit.at));
            return Controls::NONE;
        }
        fox.walker.controls(&layout.fox_routes, &fox.body, stand, view.round.clock)
    }

    /// The least defended cluster that no other thief is after.
    fn choose(&mut self, view: &View, layout: &Layout) -> Option<Fruit> {
        let feet = self.state.body.feet;
        let unguarded = thief::unclaimed(view).filter(|fruit| view.guard_over(fruit.stand).is_none());
        let trips = unguarded
            .filter_map(|fruit| Some((*fruit, layout.fox_routes.ticks_between(feet, layout.on_ground(fruit.stand))?)));
        let best = cheapest(trips, |(fruit, trip)| thief::reluctance(fruit, *trip as f32, view, &mut self.dice));
        best.map(|(fruit, _)| fruit)
    }

    fn tug(&mut self, view: &View) {
        let fox = &mut self.state;
        let Some(fruit) = fox.target.and_then(|number| view.fruit(number)).filter(|_| view.is_playing()) else {
            return fox.turn_to(Mood::Hunting);
        };
        let tug_s = *self.tug_s / view.round.luck.snag(Snag::QuickTeeth);
        let needed = tug_s / fox.pace * if fruit.dropped { 0.5 } else { view.round.luck.gift(Gift::ToughStalks) };
        if fox.mood_ticks >= ticks(needed) {
            if fox.decoy {
                fox.turn_to(Mood::Leaving);
            } else {
                fox.reaching_for = fox.target;
            }
        }
    }

    pub(super) fn at_exit(&self) -> bool {
        let fox = &self.state;
        let leaving = matches!(fox.mood, Mood::Carrying | Mood::Fleeing | Mood::Leaving);
        let outside = !(0.0..SCREEN_WIDTH).contains(&fox.body.feet.x);
        // An exit may stand a little way in, and a fox that is past it must not turn back.
        let (feet, exit) = (fox.body.feet, fox.exit);
        let outward = if exit.is_on_the_left() { feet.x < exit.x } else { feet.x > exit.x };
        let past = outward && (feet.y - exit.y).abs() <= BITE_REACH;
        outside || leaving && fox.body.ground.is_some() && (past || feet.distance(exit) <= BITE_REACH)
    }

    fn head_for_exit(&mut self, view: &View, layout: &Layout) -> Controls {
        if self.at_exit() {
            return if self.state.body.feet.is_on_the_left() { Controls::LEFT } else { Controls::RIGHT };
        }
        self.state.walker.controls(&layout.fox_routes, &self.state.body, self.state.exit, view.round.clock)
    }

    fn step(&mut self, controls: Controls, view: &View, layout: &Layout) {
        let fox = &self.state;
        if fox.frozen_ticks > 0 && !matches!(fox.body.ground, Some(Ground::Ferry(_))) {
            return;
        }
        let px_per_s = match fox.mood {
            _ if fox.body.ground.is_none() || fox.walker.is_hopping() => *self.leap_px_per_s,
            Mood::Carrying => *self.carry_px_per_s * fox.pace.min(1.0) / view.round.luck.gift(Gift::HeavyBunches),
            Mood::Fleeing => *self.flee_px_per_s,
            _ => *self.trot_px_per_s * fox.pace,
        };
        let gait = Gait { speed: px_per_s * TICK, stays_on_screen: !self.at_exit(), ..self.gait() };
        self.state.body.step(controls, &gait, &layout.terrain, &layout.terrain.lifts(view.round.clock));
    }
}
