//! What a person on the couch can see, remembered for half a second so that bots can see it late.
//! Whatever is not copied into a [`Glimpse`] is hidden from bots.

use super::threats::Threat;
use crate::run::{Fruit, Seen, View};
use crate::scripts::giant::GiantState;
use crate::scripts::old_russet::Mood;
use crate::scripts::player::{PlayerState, is_over_a_piston};
use crate::scripts::{Ripeness, Scheme};
use crate::toolbox::controls::SEATS;
use crate::toolbox::geometry::Point;

/// Longer than the slowest reaction.
const MEMORY_TICKS: usize = 32;
/// A person who has not moved for this long is not counted on.
const ABSENT_TICKS: u32 = 90;
/// A person who has stood for between these times is waiting for something.
const PAUSE_TICKS: u32 = 20;
const WAITING_TICKS: u32 = 420;
/// A person who landed on a piston this recently is pumping.
const PUMPING_TICKS: u32 = 150;
/// A person this far to the side of a piston has left it.
const LEFT_PISTON_PX: f32 = 48.0;

const LAST_DEED_TICKS: u32 = 900;

/// The screen at one tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Glimpse {
    pub tick: u32,
    pub playing: bool,
    pub mates: [Option<Mate>; SEATS],
    pub threats: Vec<Threat>,
    /// Oldest first.
    pub fruit: Vec<Fruit>,
    /// Where each machine that has run down stands, and how far it would scare.
    pub slack_machines: Vec<(Point, f32)>,
    pub wells: Vec<Point>,
    /// Each vine that asks for water, and whether it is quite dry.
    pub thirsty: Vec<(Point, bool)>,
    /// The mouth and the end of each.
    pub chutes: Vec<(Point, Point)>,
    /// Those who are waiting for a cluster.
    pub gleaners: Vec<Point>,
    /// Those that are waiting to be hauled.
    pub giants: Vec<Seen<GiantState>>,
    /// Old Russet's, while he is fishing from it.
    pub basket: Option<Point>,
    pub vat: Point,
    pub vat_loaded: bool,
    /// How long a whole cluster has been waiting in the vat. It is at its most once pressing has begun.
    pub vat_untouched_ticks: u32,
    pub ticks_since_stroke: u32,
    /// The pistons' feet, left then right.
    pub pistons: [Point; 2],
    pub raised: usize,
}

impl Glimpse {
    pub(crate) fn ripe_fruit(&self) -> impl Iterator<Item = &Fruit> {
        self.fruit.iter().filter(|fruit| fruit.cluster.ripeness == Ripeness::Ripe)
    }

    pub(crate) fn has_ripe_fruit(&self) -> bool {
        self.ripe_fruit().next().is_some()
    }
}

/// A player, as the others see them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mate {
    pub seat: usize,
    /// A bot at work, which can be trusted to think as this one does.
    pub helper: bool,
    pub at: Point,
    /// Where they last stood. Judging from there keeps plans steady while they are in the air.
    pub footing: Point,
    pub heading: f32,
    pub carrying: bool,
    pub jug: u32,
    pub bearing: bool,
    /// A little one who is waiting for a friend to take her cluster.
    pub holds_out: bool,
    /// Standing still, away from the pistons.
    pub can_be_bounced_on: bool,
    /// The piston that they are hopping on.
    pub pumping: Option<usize>,
    /// The tick of their last landing on a piston, and the ticks from the one before.
    pub landed_at: u32,
    pub hop_ticks: u32,
    still_ticks: u32,
}

impl Mate {
    pub(crate) fn is_present(&self) -> bool {
        self.helper || self.still_ticks < ABSENT_TICKS
    }

    /// A person who has stopped, but not for so long that they have gone away.
    pub(crate) fn is_waiting(&self) -> bool {
        !self.helper && self.can_be_bounced_on && (PAUSE_TICKS..WAITING_TICKS).contains(&self.still_ticks)
    }

    fn watch(&mut self, player: &Seen<PlayerState>, pistons: [Point; 2], tick: u32) {
        let body = &player.body;
        // Being lifted by a piston is not moving.
        let moving = body.speed != Point::default();
        self.still_ticks = if moving { 0 } else { self.still_ticks + 1 };
        (self.at, self.heading, self.carrying) = (body.feet, body.speed.x, player.load().is_some());
        (self.jug, self.bearing, self.holds_out) = (player.jug, player.bearing, player.holds_out_a_cluster());
        if body.ground.is_some() {
            self.footing = body.feet;
        }
        if player.landed_on_piston.is_some() {
            (self.pumping, self.hop_ticks, self.landed_at) = (player.landed_on_piston, tick - self.landed_at, tick);
        }
        let stayed = |side: &usize| (pistons[*side].x - body.feet.x).abs() < LEFT_PISTON_PX;
        self.pumping = self.pumping.filter(stayed).filter(|_| tick - self.landed_at < PUMPING_TICKS);
    }
}

#[derive(Debug, Default)]
pub(crate) struct Sight {
    /// A ring: tick `t` is kept at `t % MEMORY_TICKS`.
    glimpses: [Glimpse; MEMORY_TICKS],
    now: u32,
}

impl Sight {
    /// Takes in one more tick, and returns its number.
    pub(crate) fn look(&mut self, view: &View, helpers: [bool; SEATS]) -> u32 {
        let (before, untouched_ticks) = (self.ago(0).mates, self.ago(0).vat_untouched_ticks);
        self.now += 1;
        let glimpse = &mut self.glimpses[self.now as usize % MEMORY_TICKS];
        (glimpse.tick, glimpse.playing) = (self.now, view.is_playing());
        (glimpse.vat, glimpse.vat_loaded) = (view.press.vat(), view.press.vat_ml > 0);
        glimpse.vat_untouched_ticks = match view.press.vat_ml {
            0 => 0,
            ml if ml == view.press.vat_worth * view.press.cluster_ml => untouched_ticks.saturating_add(1),
            _ => u32::MAX,
        };
        if let [left, right] = view.pistons.as_slice() {
            (glimpse.pistons, glimpse.raised) = ([left.at, right.at], usize::from(right.up));
        }
        glimpse.ticks_since_stroke = view.press.ticks_since_stroke;
        glimpse.fruit.clone_from(&view.fruit);
        refill(
            &mut glimpse.slack_machines,
            view.machines().filter_map(|machine| Some((machine.at, machine.slack_px?))),
        );
        Threat::list(view, &mut glimpse.threats);
        refill(&mut glimpse.wells, view.wells.iter().map(|well| well.at));
        refill(
            &mut glimpse.thirsty,
            view.thirsts().filter(|vine| vine.is_thirsty).map(|vine| (vine.foot, vine.water <= 0)),
        );
        refill(&mut glimpse.chutes, view.chutes.iter().map(|chute| (chute.at, chute.end)));
        refill(&mut glimpse.gleaners, view.gleaners.iter().filter(|her| her.is_asking()).map(|her| her.at));
        // The last deed is left to a person, for a while.
        let is_for_people = view.players.iter().any(|player| !helpers[player.seat]);
        let ashamed = view.russets.iter().filter(|him| him.mood == Mood::Ashamed);
        glimpse
            .gleaners
            .extend(ashamed.filter(|him| !is_for_people || him.mood_ticks > LAST_DEED_TICKS).map(|him| him.at));
        glimpse.basket =
            view.russets.iter().find(|him| him.scheme == Scheme::Basket && him.is_at_work()).map(|him| him.at);
        refill(&mut glimpse.giants, view.giants.iter().filter(|giant| giant.is_ripe && !giant.at_the_vat).copied());
        glimpse.mates = [None; SEATS];
        for player in view.players.iter().filter(|player| player.away_ticks == 0) {
            let seat = player.seat;
            let mut mate = before[seat].unwrap_or(Mate { seat, footing: player.at, ..Mate::default() });
            mate.helper = helpers[seat];
            mate.watch(player, glimpse.pistons, self.now);
            mate.can_be_bounced_on =
                mate.still_ticks > 0 && player.body.ground.is_some() && !is_over_a_piston(player.at, view);
            glimpse.mates[seat] = Some(mate);
        }
        self.now
    }

    pub(crate) fn ago(&self, ticks: u32) -> &Glimpse {
        &self.glimpses[self.now.saturating_sub(ticks) as usize % MEMORY_TICKS]
    }
}

fn refill<T>(list: &mut Vec<T>, items: impl Iterator<Item = T>) {
    list.clear();
    list.extend(items);
}
