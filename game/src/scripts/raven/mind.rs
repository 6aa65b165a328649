//! What a raven decides, one mood at a time. It flies in front of the level, so no platform is in its way.

use super::Raven;
use crate::run::{Event, Fruit, Rescue, Seen, Thief, ThiefKind, View, What};
use crate::scripts::player::PlayerState;
use crate::scripts::{Cluster, Gift, Ripeness, Snag, Stage, ThiefAct, thief};
use crate::toolbox::dice::{Dice, Roller};
use crate::toolbox::geometry::{Point, SCREEN_WIDTH, cheapest, point};
use crate::toolbox::{TICK, ticks};

const STARTLE_TICKS: u32 = 24;
/// A cluster in its claws hangs this far below the middle of its body.
const CLAWS_PX: f32 = 16.0;
/// It circles this far above its target, but never so high that it is hard to see.
const CIRCLE_HEIGHT_PX: f32 = 130.0;
const HIGHEST_CIRCLE_Y: f32 = 42.0;
/// The circle is seen from the side, so it is wider than it is tall.
const CIRCLE_SIZE: Point = point(34.0, 9.0);
/// How much of its circle it flies in a tick, in radians.
const TURN: f32 = 0.055;
/// Above this y it is out of sight, and so is what it carries.
const SKY_Y: f32 = -28.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RavenMood {
    /// On its way to the sky above a cluster.
    #[default]
    Seeking,
    Circling,
    Diving,
    Plucking,
    Carrying,
    Startled,
    Leaving,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RavenState {
    pub number: u32,
    /// The middle of its body.
    pub(crate) at: Point,
    pub(crate) facing_left: bool,
    pub(crate) mood: RavenMood,
    pub(crate) mood_ticks: u32,
    pub age: u32,
    /// The number of the cluster that it is after.
    pub(crate) target: Option<u32>,
    /// Its target, once it has plucked long enough. The owner decides who gets it.
    pub(crate) reaching_for: Option<u32>,
    pub(crate) carrying: Option<Cluster>,
    /// Where it is on a circle of radius 1.
    round: Point,
}

impl RavenState {
    pub(crate) fn claws(&self) -> Point {
        self.at.moved(0.0, CLAWS_PX)
    }

    fn turn_to(&mut self, mood: RavenMood) {
        (self.mood, self.mood_ticks) = (mood, 0);
        if !matches!(mood, RavenMood::Circling | RavenMood::Diving | RavenMood::Plucking) {
            self.target = None;
        }
    }

    /// Returns whether it has got there.
    fn fly(&mut self, to: Point, px_per_s: f32) -> bool {
        let (across, down, gap) = (to.x - self.at.x, to.y - self.at.y, self.at.distance(to));
        if across.abs() > 0.1 {
            self.facing_left = across < 0.0;
        }
        let step = px_per_s * TICK;
        self.at = if gap <= step { to } else { self.at.moved(across * step / gap, down * step / gap) };
        self.at == to
    }

    /// Its next place on the circle above `fruit`.
    fn circle(&mut self, fruit: Point) -> Point {
        // Nudging each coordinate by the other goes round and round with no trigonometry.
        self.round.x -= TURN * self.round.y;
        self.round.y += TURN * self.round.x;
        let margin = CIRCLE_SIZE.x + 12.0;
        let middle =
            point(fruit.x.clamp(margin, SCREEN_WIDTH - margin), (fruit.y - CIRCLE_HEIGHT_PX).max(HIGHEST_CIRCLE_Y));
        middle.moved(self.round.x * CIRCLE_SIZE.x, self.round.y * CIRCLE_SIZE.y)
    }
}

impl From<&Seen<RavenState>> for Thief {
    fn from(raven: &Seen<RavenState>) -> Thief {
        let RavenState { age, target, reaching_for, carrying, .. } = raven.state;
        let is_fleeing = matches!(raven.mood, RavenMood::Startled | RavenMood::Leaving);
        Thief {
            kind: ThiefKind::Raven,
            node: raven.node,
            at: raven.at,
            age,
            target,
            reaching_for,
            carrying,
            is_fleeing,
        }
    }
}

impl Raven {
    /// Puts it just above the screen, somewhere along the top.
    pub(crate) fn send_in(&mut self, number: u32, seed: u64) {
        self.dice = Dice::new(seed, Roller::Thief(number));
        let at = point(self.dice.between(0.2, 0.8) * SCREEN_WIDTH, SKY_Y);
        self.state = RavenState { number, at, round: point(1.0, 0.0), ..RavenState::default() };
    }

    pub(crate) fn take(&mut self, cluster: Cluster) {
        (self.state.carrying, self.state.reaching_for) = (Some(cluster), None);
        if self.state.mood != RavenMood::Startled {
            self.state.turn_to(RavenMood::Carrying);
        }
    }

    pub(crate) fn think(&mut self, view: &View, events: &mut Vec<Event>) -> Option<ThiefAct> {
        if self.state.age == 0 {
            events.push(What::RavenCawed.at(self.state.at));
        }
        self.state.age += 1;
        self.state.mood_ticks += 1;
        self.state.reaching_for = None;
        if view.round.stage == Stage::Clearing {
            return Some(ThiefAct::Vanish);
        }
        self.notice_jumpers(view, events);
        let raven = &mut self.state;
        match raven.mood {
            RavenMood::Seeking | RavenMood::Circling => self.hunt(view, events),
            RavenMood::Diving | RavenMood::Plucking => self.swoop(view),
            RavenMood::Startled if raven.mood_ticks >= STARTLE_TICKS => raven.turn_to(RavenMood::Leaving),
            RavenMood::Startled => return raven.carrying.take().map(ThiefAct::Drop),
            RavenMood::Carrying => {
                if raven.fly(point(raven.at.x, SKY_Y), *self.climb_px_per_s / view.round.luck.gift(Gift::HeavyBunches))
                {
                    events.extend(
                        view.is_playing().then_some(What::Stolen.at(point(raven.at.x, 2.0 * HIGHEST_CIRCLE_Y))),
                    );
                    return Some(ThiefAct::Vanish);
                }
            }
            RavenMood::Leaving => {
                let away = raven.at.moved(if raven.facing_left { -60.0 } else { 60.0 }, -80.0);
                raven.fly(away, *self.dive_px_per_s);
                return (raven.at.y <= SKY_Y).then_some(ThiefAct::Vanish);
            }
        }
        None
    }

    /// Someone who only stands or runs is nothing to a bird.
    fn notice_jumpers(&mut self, view: &View, events: &mut Vec<Event>) {
        let raven = &mut self.state;
        // On its way in it is too high up to care, whoever is hopping about on the top ledges.
        if matches!(raven.mood, RavenMood::Seeking | RavenMood::Startled | RavenMood::Leaving) {
            return;
        }
        let jumpers = view.players.iter().filter(|player| player.body.ground.is_none() && player.away_ticks == 0);
        let gap = |player: &&Seen<PlayerState>| player.seems(player.body.area().centre().distance(raven.at));
        let radius = *self.scare_radius_px * view.round.luck.gift(Gift::LoudVoices);
        let jumper = cheapest(jumpers, gap).filter(|player| gap(player) <= radius);
        let jumper = jumper.map(|player| (Some(player.seat), player.body.area().centre()));
        let Some((seat, from)) = jumper.or_else(|| view.guard_over(raven.at)) else { return };
        let rescue = match raven.carrying.map(|cluster| cluster.ripeness) {
            Some(Ripeness::Ripe) => Rescue::LastMoment,
            Some(_) => Rescue::Nothing,
            None => Rescue::Saved,
        };
        ThiefKind::Raven.scared(seat, rescue, raven.at, events);
        raven.facing_left = raven.at.x < from.x;
        raven.turn_to(RavenMood::Startled);
    }

    fn hunt(&mut self, view: &View, events: &mut Vec<Event>) {
        // Two ravens can choose the same cluster in the same tick. The older one keeps it.
        let rival = |number: &u32| {
            view.ravens.iter().any(|raven| raven.target == Some(*number) && raven.number < self.state.number)
        };
        let kept = thief::kept(self.state.target, rival, view);
        let fruit = kept.or_else(|| self.choose(view));
        let raven = &mut self.state;
        if raven.age >= ticks(*self.patience_s) || !view.is_playing() {
            return raven.turn_to(RavenMood::Leaving);
        }
        // A new target gets the whole warning again.
        if kept.is_none() {
            raven.turn_to(RavenMood::Seeking);
        }
        raven.target = fruit.map(|fruit| fruit.cluster.number);
        let place = raven.circle(fruit.map_or(point(SCREEN_WIDTH / 2.0, 0.0), |fruit| fruit.at));
        raven.fly(place, *self.fly_px_per_s);
        let overhead = fruit.is_some() && raven.at.distance(place) < CIRCLE_SIZE.x;
        match raven.mood {
            RavenMood::Seeking if overhead => raven.turn_to(RavenMood::Circling),
            RavenMood::Circling if raven.mood_ticks >= ticks(*self.circle_s) => {
                raven.turn_to(RavenMood::Diving);
                events.push(What::RavenDived.at(raven.at));
            }
            _ => {}
        }
    }

    /// The least defended cluster that no other thief is after.
    fn choose(&mut self, view: &View) -> Option<Fruit> {
        let (x, unguarded) =
            (self.state.at.x, thief::unclaimed(view).filter(|fruit| view.guard_over(fruit.at).is_none()));
        let best = cheapest(unguarded, |fruit| thief::reluctance(fruit, (fruit.at.x - x).abs(), view, &mut self.dice));
        best.copied()
    }

    fn swoop(&mut self, view: &View) {
        let raven = &mut self.state;
        let Some(fruit) = raven.target.and_then(|number| view.fruit(number)).filter(|_| view.is_playing()) else {
            return raven.turn_to(RavenMood::Seeking);
        };
        let there = raven.fly(fruit.at.moved(0.0, -CLAWS_PX), *self.dive_px_per_s);
        match raven.mood {
            RavenMood::Diving if there => raven.turn_to(RavenMood::Plucking),
            RavenMood::Plucking
                if raven.mood_ticks >= ticks(*self.pluck_s / view.round.luck.snag(Snag::QuickTeeth)) =>
            {
                raven.reaching_for = raven.target
            }
            _ => {}
        }
    }
}
