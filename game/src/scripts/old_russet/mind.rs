//! What Old Russet does in one tick, whatever his scheme. Nothing here needs the engine.

use super::{OldRusset, Scheme};
use crate::run::{Event, Fruit, Layout, Rescue, Seen, Thief, ThiefKind, View, What};
use crate::scripts::{Cluster, Ripeness, Stage, thief};
use crate::toolbox::geometry::{Point, cheapest};
use crate::toolbox::{TICK, approach, ticks};
use fyrox::{core::pool::Handle, scene::node::Node};

/// He gives up a try that has lasted this long.
const PATIENCE_S: f32 = 25.0;
/// He catches his breath for at least this long between two tries, and never owes more than so many.
const BREATH_S: f32 = 1.0;
const MOST_OWED: f32 = 2.0;
/// Reeling in takes this share of his time with a cluster, and gloating the rest.
const REELING_SHARE: f32 = 0.6;
const CLIMB_PX_PER_TICK: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mood {
    #[default]
    Preening,
    Stalking,
    Reaching,
    Reeling,
    Foiled,
    /// These three are the end of his own press.
    Bursting,
    Ashamed,
    Glad,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Act {
    Drop(Cluster),
    Pocket,
    Fling {
        seat: usize,
        px: f32,
    },
    /// He takes this player's cluster as a gift.
    Accept {
        seat: usize,
    },
}

/// What the team is doing about him in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Meddling {
    /// Who has each of the two parts. Both at once foil him.
    pub parts: [Option<usize>; 2],
    /// How many ticks of one player's effort it is worth otherwise.
    pub effort: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RussetState {
    pub scheme: Scheme,
    pub home: Point,
    pub mood: Mood,
    pub mood_ticks: u32,
    pub facing_left: bool,
    /// Of his feet above his home.
    pub height: f32,
    /// How many lengths his stilts have left.
    pub lengths: u32,
    /// How near he is to being foiled, from 0 to 1.
    pub fluster: f32,
    /// Where two players must be, and who is there.
    pub posts: [Point; 2],
    pub manned: [Option<usize>; 2],
    pub has_just_pocketed: bool,
    pub target: Option<u32>,
    pub carrying: Option<Cluster>,
    /// Where his hook is going or has come from, and how far along the way it is, from 0 to 1.
    pub aim: Point,
    pub(super) reach: f32,
    /// From his home, to the right.
    pub(super) x: f32,
    /// Who made the last stroke.
    pub(super) flinger: Option<usize>,
    /// How far through reeling and gloating he is, from 0 to 1.
    reeled: f32,
    try_ticks: u32,
    owed: f32,
    smelt_ml: u32,
}

impl RussetState {
    pub(crate) fn is_at_work(&self) -> bool {
        matches!(self.mood, Mood::Stalking | Mood::Reaching | Mood::Reeling)
    }

    pub(crate) fn feet(&self) -> Point {
        self.home.moved(self.x, -self.height)
    }

    pub(crate) fn paw(&self) -> Point {
        self.feet().moved(if self.facing_left { -22.0 } else { 22.0 }, -62.0)
    }

    /// Where his hook is.
    pub(crate) fn grip(&self) -> Point {
        self.paw().toward(self.aim, self.reach)
    }

    pub(crate) fn has_his_hook_out(&self) -> bool {
        self.reach > 0.0
    }

    pub(super) fn turn_to(&mut self, mood: Mood) {
        self.has_just_pocketed = (self.mood, mood) == (Mood::Reeling, Mood::Preening);
        (self.mood, self.mood_ticks) = (mood, 0);
        if !self.is_at_work() {
            (self.target, self.reach, self.fluster, self.try_ticks) = (None, 0.0, 0.0, 0);
        }
    }
}

impl Seen<RussetState> {
    pub(crate) fn thief(&self) -> Thief {
        Thief {
            kind: ThiefKind::Russet,
            node: self.node,
            at: self.grip(),
            age: self.try_ticks,
            target: self.target,
            reaching_for: self.target.filter(|_| self.mood == Mood::Reaching && self.reach >= 1.0),
            carrying: self.carrying,
            is_fleeing: !self.is_at_work(),
        }
    }
}

impl OldRusset {
    pub(crate) fn seen(&self, node: Handle<Node>, home: Point) -> Seen<RussetState> {
        let state = RussetState { home, scheme: *self.scheme, ..self.state };
        Seen::new(node, state.feet(), state)
    }

    pub(super) fn take(&mut self, cluster: Cluster) {
        (self.state.carrying, self.state.target, self.state.reeled) = (Some(cluster), None, 0.0);
        self.state.turn_to(Mood::Reeling);
    }

    /// `giver` is the seat that is holding a cluster out to him.
    pub(super) fn think(
        &mut self,
        home: Point,
        giver: Option<usize>,
        is_the_year: bool,
        view: &View,
        layout: &Layout,
        events: &mut Vec<Event>,
    ) -> Vec<Act> {
        let mut acts = Vec::new();
        if view.round.stage == Stage::Clearing {
            self.state = RussetState { x: self.state.x, height: self.state.height, ..RussetState::default() };
        }
        (self.state.home, self.state.mood_ticks) = (home, self.state.mood_ticks + 1);
        let (height, meddling) = match *self.scheme {
            Scheme::Stilts => self.on_stilts(view),
            Scheme::Basket => self.in_the_basket(view, events, &mut acts),
            Scheme::RivalPress => self.at_his_press(view, layout),
        };
        self.state.height = approach(self.state.height, height, CLIMB_PX_PER_TICK);
        self.state.manned = meddling.parts;
        if !view.is_playing() {
            return acts;
        }
        if *self.scheme == Scheme::RivalPress && is_the_year {
            self.come_to_grief(giver, view, events, &mut acts);
        }
        self.smell_the_juice(view);
        if self.state.is_at_work() && self.is_foiled_by(meddling, events) {
            acts.extend(self.state.carrying.take().map(Act::Drop));
        }
        self.go_about_his_business(view, layout, events, &mut acts);
        acts
    }

    /// He is called as the foxes are: by the jar, and a little by the clock.
    fn smell_the_juice(&mut self, view: &View) {
        let (him, phase) = (&mut self.state, view.round.phase);
        let fresh_ml = view.press.jar_ml.saturating_sub(std::mem::replace(&mut him.smelt_ml, view.press.jar_ml));
        let foxes = phase.foxes_per_cluster * fresh_ml as f32 / view.press.cluster_ml as f32 + TICK / phase.fox_every_s;
        him.owed = (him.owed + foxes * *self.tries_per_fox).min(MOST_OWED);
    }

    fn is_foiled_by(&mut self, Meddling { parts, effort }: Meddling, events: &mut Vec<Event>) -> bool {
        let (him, together) = (&mut self.state, parts.iter().all(Option::is_some));
        him.fluster += effort / ticks(*self.alone_s) as f32;
        if !together && him.fluster < 1.0 {
            return false;
        }
        let rescue = if him.carrying.is_some() { Rescue::LastMoment } else { Rescue::Saved };
        parts.iter().flatten().for_each(|seat| ThiefKind::Russet.scared(Some(*seat), rescue, him.paw(), events));
        events.push(What::Foiled { together }.at(him.feet()));
        him.lengths = him.lengths.saturating_sub(1);
        him.turn_to(Mood::Foiled);
        true
    }

    fn go_about_his_business(&mut self, view: &View, layout: &Layout, events: &mut Vec<Event>, acts: &mut Vec<Act>) {
        let pace = view.round.phase.fox_speed_percent as f32 / 100.0;
        let him = &mut self.state;
        him.try_ticks += u32::from(him.is_at_work());
        match him.mood {
            // A try is owed from the start, so that he shows what he is about.
            Mood::Preening if him.owed >= 0.0 && him.mood_ticks >= ticks(BREATH_S) && choose(view).is_some() => {
                him.owed -= 1.0;
                him.turn_to(Mood::Stalking);
            }
            Mood::Stalking | Mood::Reaching => match him.target.and_then(|number| view.fruit(number)) {
                _ if him.try_ticks >= ticks(PATIENCE_S) => him.turn_to(Mood::Preening),
                Some(fruit) => self.go_after(fruit, pace, view, layout),
                None => {
                    (him.target, him.reach) = (choose(view).map(|fruit| fruit.cluster.number), 0.0);
                    him.turn_to(if him.target.is_some() { Mood::Stalking } else { Mood::Preening });
                }
            },
            Mood::Reeling => {
                him.reeled += pace / ticks(*self.reel_s) as f32;
                him.reach = (1.0 - him.reeled / REELING_SHARE).max(0.0);
                if him.reeled >= 1.0 {
                    him.carrying = None;
                    him.turn_to(Mood::Preening);
                    events.push(What::Stolen.at(him.paw()));
                    acts.push(Act::Pocket);
                }
            }
            Mood::Foiled if him.mood_ticks >= ticks(*self.dizzy_s) => him.turn_to(Mood::Preening),
            _ => {}
        }
    }

    fn go_after(&mut self, fruit: &Fruit, pace: f32, view: &View, layout: &Layout) {
        let goal = match *self.scheme {
            Scheme::Stilts => self.stride_to(fruit.at.x, view, layout),
            Scheme::Basket => self.drift_to(fruit.at.x, view),
            Scheme::RivalPress => self.state.x,
        };
        let him = &mut self.state;
        (him.aim, him.facing_left) = (fruit.at, fruit.at.x < him.feet().x);
        if him.mood == Mood::Reaching {
            him.reach = (him.reach + pace / ticks(*self.reach_s) as f32).min(1.0);
        } else if him.x == goal {
            him.turn_to(Mood::Reaching);
        } else {
            him.x = approach(him.x, goal, pace * *self.travel_px_per_s * TICK);
        }
    }
}

/// He is too proud for green fruit, and likes best what hangs high and far from everyone.
fn choose(view: &View) -> Option<&Fruit> {
    let ripe = thief::unclaimed(view).filter(|fruit| fruit.cluster.ripeness == Ripeness::Ripe && !fruit.dropped);
    let room = |at: Point| view.players.iter().map(|player| player.at.distance(at)).fold(200.0, f32::min);
    cheapest(ripe, |fruit| fruit.at.y - room(fruit.at))
}
