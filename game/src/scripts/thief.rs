//! What thieves do alike: weigh up a cluster and, once they have thought, let one go or leave the level.

use super::{Cluster, Message, Ripeness};
use crate::run::{Fruit, View};
use crate::toolbox::{dice::Dice, geometry::Point};
use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;
use fyrox::script::ScriptContext;

/// Beyond this a player is no defence, however much farther they are.
const UNDEFENDED_PX: f32 = 260.0;
/// How many pixels of undefendedness a whim is worth, so that thieves cannot be predicted exactly.
const WHIM_PX: f32 = 50.0;
/// A longer trip counts for this little against a cluster, beside a nearer player.
const TRIP_SHARE: f32 = 0.25;
/// A golden cluster is worth going this much farther for.
const GOLD_PX: f32 = 1000.0;

/// The cluster that a thief was after, unless a `rival` has it or a golden one has ripened since.
pub(super) fn kept(target: Option<u32>, rival: impl Fn(&u32) -> bool, view: &View) -> Option<Fruit> {
    let is_tempting = |fruit: &Fruit| fruit.cluster.golden && view.guard_over(fruit.stand).is_none();
    let fruit = view.fruit(target?)?;
    (fruit.cluster.golden || !rival(&fruit.cluster.number) && !view.fruit.iter().any(is_tempting)).then_some(*fruit)
}

/// The clusters that can be stolen, and that no thief is after yet. Any number may be after a golden one.
pub(super) fn unclaimed(view: &View) -> impl Iterator<Item = &Fruit> {
    let mut claimed: Vec<u32> = view.thieves().filter_map(|thief| thief.target).collect();
    claimed.sort_unstable();
    view.fruit.iter().filter(move |fruit| {
        fruit.cluster.ripeness != Ripeness::Blossom
            && (fruit.cluster.golden || claimed.binary_search(&fruit.cluster.number).is_err())
    })
}

/// How little a thief likes a cluster that is `far` away. The least defended one usually wins.
pub(super) fn reluctance(fruit: &Fruit, far: f32, view: &View, dice: &mut Dice) -> f32 {
    let defence = view.players.iter().map(|player| player.at.distance(fruit.stand)).fold(UNDEFENDED_PX, f32::min);
    far * TRIP_SHARE - defence + dice.between(0.0, WHIM_PX) - if fruit.cluster.golden { GOLD_PX } else { 0.0 }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ThiefAct {
    Drop(Cluster),
    Vanish,
}

impl ThiefAct {
    /// `grip` is where the thief holds a cluster, and `carrying` is what it still has there.
    pub(super) fn carry_out(
        self,
        grip: Point,
        carrying: Option<Cluster>,
        director: Handle<Node>,
        ctx: &mut ScriptContext,
    ) {
        match self {
            ThiefAct::Drop(cluster) => ctx.message_sender.send_to_target(director, Message::Drop { cluster, at: grip }),
            ThiefAct::Vanish => {
                if carrying.is_some() {
                    ctx.message_sender.send_to_target(director, Message::Stolen);
                }
                super::remove(ctx);
            }
        }
    }
}
