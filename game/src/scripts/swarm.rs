//! A swarm of locusts settles in bands on vines that are far apart, and nibbles. Hopping beside a band clears it.

use super::prelude::*;
use super::{Happening, Message, Stage, thief};
use crate::place;
use crate::run::{Event, Fruit, Rescue, Seen, Thief, ThiefKind, View, What};
use crate::toolbox::geometry::{Point, cheapest, point};
use crate::toolbox::{TICK, ticks};

/// Above this y a band is out of sight.
const SKY_Y: f32 = -24.0;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e67")]
#[visit(optional)]
pub struct Swarm {
    /// How many vines it settles on.
    #[reflect(min_value = 1.0, max_value = 12.0)]
    pub bands: InheritableVariable<u32>,

    /// Its speed, in pixels a second.
    #[reflect(min_value = 60.0, max_value = 400.0, step = 10.0)]
    pub fly_px_per_s: InheritableVariable<f32>,

    /// How long a band takes to strip a cluster, in seconds.
    #[reflect(min_value = 1.0, max_value = 25.0, step = 0.5)]
    pub nibble_s: InheritableVariable<f32>,

    /// A player in the air this many pixels away clears a band.
    #[reflect(min_value = 8.0, max_value = 120.0, step = 1.0)]
    pub scare_radius_px: InheritableVariable<f32>,

    /// A band whose cluster is picked moves on to another, until it has been about for this many seconds.
    #[reflect(min_value = 5.0, max_value = 35.0, step = 1.0)]
    pub patience_s: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) state: SwarmState,
}

impl Default for Swarm {
    fn default() -> Swarm {
        Swarm {
            bands: 4.into(),
            fly_px_per_s: 150.0.into(),
            nibble_s: 9.0.into(),
            scare_radius_px: 34.0.into(),
            patience_s: 16.0.into(),
            state: SwarmState::default(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SwarmState {
    pub bands: Vec<Band>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Band {
    pub number: u32,
    pub at: Point,
    /// With none, it is leaving.
    pub target: Option<u32>,
    /// How much of its cluster it has eaten, from 0 to 1.
    pub eaten: f32,
    age: u32,
}

impl Seen<SwarmState> {
    pub(crate) fn thieves(&self) -> impl Iterator<Item = Thief> {
        self.bands.iter().map(|&Band { at, target, eaten, age, .. }| {
            let reaching_for = target.filter(|_| eaten >= 1.0);
            Thief {
                kind: ThiefKind::Swarm,
                node: self.node,
                at,
                age,
                target,
                reaching_for,
                carrying: None,
                is_fleeing: target.is_none(),
            }
        })
    }
}

impl Swarm {
    pub(crate) fn think(&mut self, home: Point, view: &View, events: &mut Vec<Event>) {
        if view.calls(Happening::Swarm, home) {
            self.state.bands =
                (0..*self.bands).map(|number| Band { number, at: point(home.x, SKY_Y), ..Band::default() }).collect();
        }
        for index in 0..self.state.bands.len() {
            let band = self.state.bands[index];
            let kept = band.target.and_then(|number| view.fruit(number)).copied();
            let looks_again = band.age == 0 || band.target.is_some() && band.age < ticks(*self.patience_s);
            let fruit = kept.or_else(|| self.choose(view).filter(|_| looks_again)).filter(|_| view.is_playing());
            let eaten = if kept.is_some() { band.eaten } else { 0.0 };
            let band = Band { target: fruit.map(|fruit| fruit.cluster.number), eaten, age: band.age + 1, ..band };
            self.state.bands[index] = self.feed(band, fruit, view, events);
        }
        self.state
            .bands
            .retain(|band| view.round.stage != Stage::Clearing && (band.target.is_some() || band.at.y > SKY_Y));
    }

    /// The cluster that is farthest from the other bands', so that no one player can clear them all.
    fn choose(&self, view: &View) -> Option<Fruit> {
        let taken: Vec<&Fruit> = self.state.bands.iter().filter_map(|band| view.fruit(band.target?)).collect();
        let room = |fruit: &Fruit| {
            taken.iter().map(|other| other.at.distance(fruit.at)).fold(fruit.at.distance(view.press.at), f32::min)
        };
        let free = thief::unclaimed(view).filter(|fruit| !fruit.dropped && !taken.contains(fruit));
        cheapest(free, |fruit| -room(fruit)).copied()
    }

    fn feed(&self, mut band: Band, fruit: Option<Fruit>, view: &View, events: &mut Vec<Event>) -> Band {
        let goal = fruit.map_or(point(band.at.x, 2.0 * SKY_Y), |fruit| fruit.at);
        let (gap, step) = (band.at.distance(goal), *self.fly_px_per_s * TICK);
        if gap > step {
            return Band { at: band.at.toward(goal, step / gap), ..band };
        }
        (band.at, band.eaten) = (goal, band.eaten + 1.0 / ticks(*self.nibble_s) as f32);
        let mut hoppers = view.players.iter().filter(|player| player.body.ground.is_none() && player.away_ticks == 0);
        if let Some(player) =
            hoppers.find(|player| player.seems(player.body.area().centre().distance(goal)) <= *self.scare_radius_px)
        {
            ThiefKind::Swarm.scared(Some(player.seat), Rescue::Saved, goal, events);
            (band.target, band.eaten) = (None, 0.0);
        }
        band
    }

    /// The band that has eaten this cluster is full.
    pub(crate) fn take(&mut self, number: u32) {
        let bands = self.state.bands.iter_mut().filter(|band| band.target == Some(number));
        bands.for_each(|band| (band.target, band.eaten) = (None, 0.0));
    }
}

impl ScriptTrait for Swarm {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        super::listen(ctx)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        self.think(place::position(&ctx.scene.graph[ctx.handle]), &board.view, &mut board.events);
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, ctx: &mut ScriptMessageContext) -> GameResult {
        if let Some(Message::Take(cluster)) = super::read(message)
            && let Some(board) = super::board(&mut ctx.plugins)
        {
            self.take(cluster.number);
            board.events.push(What::Ruined(ThiefKind::Swarm).at(cluster.grew_at.moved(0.0, -20.0)));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scripts::Ripeness;
    use crate::scripts::testing::{self, FLOOR, calling, fruit, standing};

    const HOME: Point = point(320.0, 40.0);

    /// Two bands, four seconds after they were called to a row of five vines.
    fn settled() -> (Swarm, View) {
        let (mut swarm, mut view) = (Swarm { bands: 2.into(), ..Swarm::default() }, testing::view());
        view.press.at = point(300.0, FLOOR);
        view.fruit =
            (1..=5).map(|number| fruit(number, Ripeness::Unripe, point(100.0 * number as f32 + 20.0, FLOOR))).collect();
        swarm.think(HOME, &calling(Happening::Swarm, HOME, &view), &mut Vec::new());
        wait(4.0, &mut swarm, &view);
        (swarm, view)
    }

    fn wait(seconds: f32, swarm: &mut Swarm, view: &View) -> Vec<Event> {
        let mut events = Vec::new();
        (0..ticks(seconds)).for_each(|_| swarm.think(HOME, view, &mut events));
        events
    }

    fn reaching(swarm: &Swarm) -> Vec<u32> {
        let seen = Seen { state: swarm.state.clone(), ..Seen::default() };
        seen.thieves().filter_map(|band| band.reaching_for).collect()
    }

    #[test]
    fn it_settles_far_apart_and_strips_what_nobody_clears() {
        let (mut swarm, view) = settled();
        assert!(reaching(&swarm).is_empty());
        wait(9.0, &mut swarm, &view);
        assert_eq!(reaching(&swarm), [5, 1]);
        [5, 1].into_iter().for_each(|number| swarm.take(number));
        wait(4.0, &mut swarm, &view);
        assert!(swarm.state.bands.is_empty());
    }

    #[test]
    fn standing_by_a_band_does_nothing_and_a_hop_clears_only_that_one() {
        let (mut swarm, mut view) = settled();
        view.players.push(standing(2, point(120.0, FLOOR), false));
        assert_eq!(wait(1.0, &mut swarm, &view), []);
        view.players[0].state.body.ground = None;
        let whats: Vec<What> = wait(8.0, &mut swarm, &view).iter().map(|event| event.what).collect();
        assert_eq!(whats, [What::Scared { thief: ThiefKind::Swarm, seat: 2, rescue: Rescue::Saved }]);
        assert_eq!(reaching(&swarm), [5]);
    }
}
