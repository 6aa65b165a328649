//! What one script tells another. Fyrox delivers these after every script has had its turn, and before the tick
//! ends, so a cluster is never seen in two places or in none.

use super::Cluster;
use crate::toolbox::geometry::Point;
use fyrox::script::ScriptMessagePayload;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Message {
    /// Director to vine.
    Bud { number: u32, blossom_ticks: u32, unripe_ticks: u32 },
    /// Director to vine: turn your cluster golden, or grow one with this number.
    Gild { number: u32 },
    /// Director to vine: ripen now.
    Ripen,
    /// To a vine or a chute that is not in the next act: let go of what you hold.
    Shed,
    /// A cluster's owner to a player or thief that reached for it.
    Take(Cluster),
    /// To a player or a giant: your cluster is with me now.
    Unload,
    /// Well to player: your jug now has water for this many vines.
    Jug(u32),
    /// Gleaner to director: grow this many again, since a gift is no loss.
    Given(u32),
    /// Old Russet to player: the springboard sends you up this many pixels.
    Fling(f32),
    /// Old Russet to winepress: the gift is repaid, and the jar is full.
    Brim,
    /// Piston to its partner.
    Rise,
    /// Piston to winepress.
    Stroke { seat: usize, at: Point },
    /// Player, thief or chute to director: put this on the ground.
    Drop { cluster: Cluster, at: Point },
    /// Thief to director: I got away with one.
    Stolen,
}

impl ScriptMessagePayload for Message {}
