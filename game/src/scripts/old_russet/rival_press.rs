//! At a press of his own, which two can jam by standing on its bellows. In the end it bursts, and he is given a cluster.

use super::mind::Meddling;
use super::{Act, Mood, OldRusset, RussetState};
use crate::run::{Event, Layout, Machine, MachineKind, Seen, View, What};
use crate::toolbox::approach;
use crate::toolbox::geometry::{Area, SCREEN_WIDTH};

/// His platform, from the foot of his press.
const PLATFORM: (f32, f32) = (-24.0, 96.0);
/// Where the two bellows are in each act. They keep clear of the machine, so that they are seen.
const BELLOWS_PX: [[f32; 2]; 3] = [[-120.0, 120.0], [-164.0, 120.0], [-204.0, 144.0]];
const STANDING_PX: f32 = 24.0;
/// It bursts when the team's jar lacks this many clusters, which no run of perfect strokes can make up.
const LAST_CLUSTERS: f32 = 1.5;
pub(crate) const BURSTING_TICKS: u32 = 150;
/// He hangs his head for this long first, so that whoever was passing with a cluster does not end it unseen.
const SHAME_TICKS: u32 = 120;
/// He comes to rest this far to the left of his press.
const THROWN_PX: f32 = 120.0;

impl RussetState {
    /// The thieving is over, and the vat takes no more.
    pub(crate) fn is_beaten(&self) -> bool {
        matches!(self.mood, Mood::Bursting | Mood::Ashamed | Mood::Glad)
    }
}

impl Seen<RussetState> {
    /// He takes a gift as a gleaner does.
    pub(crate) fn machine(&self) -> Option<Machine<'_>> {
        let mouth = (self.mood_ticks >= SHAME_TICKS).then(|| Area::standing_at(self.at, 44.0, 56.0));
        (self.mood == Mood::Ashamed)
            .then(|| Machine { mouth, ..self.as_machine(MachineKind::Russet, [self.mood_ticks]) })
    }
}

impl View {
    pub(crate) fn russet_is_beaten(&self) -> bool {
        self.russets.iter().any(|him| him.is_beaten())
    }
}

impl OldRusset {
    /// His height, and what is being done about him.
    pub(super) fn at_his_press(&mut self, view: &View, layout: &Layout) -> (f32, Meddling) {
        let (floor, him) = (layout.floor_at(self.state.home), &mut self.state);
        let on_his_floor = |x: f32| x.clamp(STANDING_PX, SCREEN_WIDTH - STANDING_PX).clamp(floor.left, floor.right);
        if him.is_beaten() {
            let is_up = him.mood == Mood::Bursting && him.mood_ticks < BURSTING_TICKS / 2;
            him.x = approach(him.x, on_his_floor(him.home.x - THROWN_PX) - him.home.x, if is_up { 0.0 } else { 3.0 });
            return (if is_up { PLATFORM.1 } else { 0.0 }, Meddling::default());
        }
        let bellows = BELLOWS_PX[view.round.act.min(BELLOWS_PX.len() - 1)];
        him.x = PLATFORM.0;
        him.posts = bellows.map(|by| him.home.moved(on_his_floor(him.home.x + by) - him.home.x, 0.0));
        let mut parts = him.posts.map(|post| {
            let mut standing = view.players.iter().filter(|it| it.body.ground.is_some() && it.away_ticks == 0);
            standing.find(|player| player.at.distance(post) <= STANDING_PX).map(|player| player.seat)
        });
        parts[1] = parts[1].filter(|seat| parts[0] != Some(*seat));
        (PLATFORM.1, Meddling { parts, effort: parts.iter().flatten().count() as f32 })
    }

    pub(super) fn come_to_grief(
        &mut self,
        giver: Option<usize>,
        view: &View,
        events: &mut Vec<Event>,
        acts: &mut Vec<Act>,
    ) {
        let (him, press) = (&mut self.state, &view.press);
        let lacking = view.round.goal_ml.saturating_sub(press.jar_ml + press.vat_ml) as f32 / press.cluster_ml as f32;
        match (him.mood, giver) {
            _ if !him.is_beaten() && lacking <= LAST_CLUSTERS => {
                acts.extend(him.carrying.take().map(Act::Drop));
                him.turn_to(Mood::Bursting);
            }
            (Mood::Bursting, _) if him.mood_ticks == BURSTING_TICKS / 2 => events.push(What::JarBurst.at(him.home)),
            (Mood::Bursting, _) if him.mood_ticks >= BURSTING_TICKS => him.turn_to(Mood::Ashamed),
            (Mood::Ashamed, Some(seat)) => {
                acts.push(Act::Accept { seat });
                events.push(MachineKind::Russet.worked(Some(seat)).at(him.feet()));
                him.turn_to(Mood::Glad);
            }
            _ => {}
        }
    }
}
