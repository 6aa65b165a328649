//! What scripts announce. The picture, the sound and the awards listen; the rules never do.

use super::{Choice, MachineKind, ThiefKind};
use crate::scripts::Happening;
use crate::toolbox::controls::SEATS;
use crate::toolbox::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub what: What,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum What {
    Joined {
        seat: usize,
    },
    Left {
        seat: usize,
    },
    Jumped {
        seat: usize,
    },
    Landed {
        seat: usize,
    },
    FellOut {
        seat: usize,
    },
    Budded,
    Ripened,
    Picked {
        seat: usize,
    },
    Loaded {
        seat: usize,
        carried_px: u32,
    },
    WaitedAtFullVat {
        seat: usize,
    },
    /// `streak` counts perfect strokes in a row, this one included, so it is 0 for an ordinary one.
    Stroke {
        seat: usize,
        juice_ml: u32,
        streak: u32,
    },
    ClusterPressed,
    /// It comes with `Loaded`.
    LoadedGold {
        seat: usize,
    },
    /// Perfect strokes have added a whole cluster's juice.
    SpareWon,
    Tossed {
        seat: usize,
        to: usize,
    },
    Caught {
        seat: usize,
        from: usize,
        thrown_at: Point,
    },
    Bounced {
        seat: usize,
        on: usize,
    },
    /// A cluster that this little one passed on has reached the vat.
    Credited {
        seat: usize,
    },
    RushBegan,
    LastRushBegan,
    CalmBegan,
    /// A happening is about to begin here.
    Heralded(Happening),
    Began(Happening),
    /// The ground is about to change.
    ActHeralded,
    ActBegan,
    SignTaken(Choice),
    /// A thief took fright at something that no player gets the credit for.
    Shooed,
    /// A machine did its job, for a player if there is a `seat`.
    Worked {
        machine: MachineKind,
        seat: Option<usize>,
    },
    /// A thief destroyed a cluster where it hung.
    Ruined(ThiefKind),

    Watered {
        seat: usize,
    },
    Wilted,

    /// With empty hands.
    GleanerLeft,

    GiantLoaded {
        bearers: [bool; SEATS],
    },
    FoxPeeked,
    FoxTugged,
    FoxGrabbed,
    FoxGloated,
    FoxTumbled,
    /// A thief of any kind took fright.
    Scared {
        thief: ThiefKind,
        seat: usize,
        rescue: Rescue,
    },
    /// One player has scared this many thieves at once.
    Routed {
        seat: usize,
        count: u32,
    },
    RavenCawed,
    RavenDived,
    RavenGrabbed,
    RussetGrabbed,
    /// Old Russet was, by two at once or by one who kept at it. Each of them has a `Scared` too.
    Foiled {
        together: bool,
    },
    /// The press threw someone up at his basket, or else a cork.
    Flung,
    CorkShot,
    /// His own.
    JarBurst,

    /// A player jumped from something springy.
    Sprang,

    Dropped,
    /// An unripe cluster was dropped, or a ripe one went bad.
    Spoiled,
    /// A thief got past the edge with a cluster.
    Stolen,
    RoundStarted,
    RoundWon,
    /// In the endless harvest, where play goes on with an empty one.
    JarFilled,
    RunLost,
}

/// What a scare did for the crop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rescue {
    Nothing,
    Saved,
    /// Ripe fruit, taken back from a thief.
    LastMoment,
}

impl What {
    /// Whether a cluster is gone for good.
    pub fn is_a_loss(self) -> bool {
        matches!(self, What::Stolen | What::Spoiled | What::Ruined(_))
    }

    pub(crate) fn at(self, at: Point) -> Event {
        Event { what: self, at }
    }
}
