//! What is different for a little one: a small child who mostly hops on the spot, and is a real help that way.

use super::{Player, PlayerState};
use crate::run::{Layout, Seen, View};
use crate::toolbox::controls::Controls;
use crate::toolbox::geometry::cheapest;
use crate::toolbox::mover::BODY_WIDTH;

/// Her feet stop this far short of a ledge's top, so she only peeks over it.
const SHORT_PX: f32 = 10.0;
/// While she is running with a cluster it is hers. After this long on the spot, she holds it out.
const HOLDS_OUT_TICKS: u32 = 30;
/// A friend this near takes it.
const ARMS_PX: f32 = 30.0;

impl PlayerState {
    /// How far away it seems to a thief that is `px` away. A little one is louder, so seems nearer.
    pub(crate) fn seems(&self, px: f32) -> f32 {
        self.little_voice.map_or(px, |voice| px / voice)
    }

    pub fn is_little(&self) -> bool {
        self.little_voice.is_some()
    }

    pub(crate) fn holds_out_a_cluster(&self) -> bool {
        self.is_little() && self.carrying.is_some() && self.on_the_spot_ticks >= HOLDS_OUT_TICKS
    }
}

impl Player {
    /// A seat can change its mind in any tick.
    pub(crate) fn be_little(&mut self, wanted: bool) {
        let percent = *self.little_scare_percent;
        self.state.little_voice = (wanted && percent > 0).then(|| percent.max(100) as f32 / 100.0);
    }

    /// Call this after she has moved. A hop with no left or right in it stays under the ledges above her.
    pub(super) fn keep_to_her_floor(&mut self, controls: Controls, from_y: f32, layout: &Layout) {
        let (is_little, state) = (self.state.is_little(), &mut self.state);
        let (body, steers) = (&mut state.body, controls.direction() != 0.0);
        state.on_the_spot_ticks = if steers { 0 } else { state.on_the_spot_ticks.saturating_add(1) };
        if !is_little || state.on_the_spot_ticks < body.air_ticks.max(1) {
            return;
        }
        let over_her = layout
            .terrain
            .ledges
            .iter()
            .filter(|ledge| (ledge.left - BODY_WIDTH..ledge.right + BODY_WIDTH).contains(&body.feet.x));
        if let Some(limit) = over_her.map(|ledge| ledge.top + SHORT_PX).find(|y| body.feet.y < *y && *y <= from_y) {
            (body.feet.y, body.speed.y) = (limit, 0.0);
        }
    }

    /// The friend who is near enough to take what she holds out, if one is.
    pub(super) fn taker(&self, view: &View) -> Option<usize> {
        let gap = |friend: &&Seen<PlayerState>| friend.at.distance(self.state.body.feet);
        let friends = view.players.iter().filter(|friend| friend.has_free_hands() && !friend.is_little());
        let nearest =
            cheapest(friends, gap).filter(|friend| gap(friend) <= ARMS_PX && self.state.holds_out_a_cluster());
        nearest.map(|friend| friend.seat)
    }
}
