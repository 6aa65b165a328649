//! Every sound and tune, by name. `events.rs` gives each event its sound, and the [`Mixer`] decides how it is played.

mod events;
mod mixer;

pub(crate) use mixer::Mixer;
pub(super) use mixer::effects_gain;

use strum_macros::{AsRefStr, EnumIter};

/// Each is a file in `data/audio`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, AsRefStr, EnumIter, serde::Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Sound {
    ActRumble,
    ActCrash,
    Join,
    Leave,
    Jump,
    Land,
    Fall,
    Bud,
    Ripen,
    Pick,
    Load,
    VatFull,
    Stroke,
    StrokePerfect,
    StrokeDry,
    ClusterDone,
    FoxPeek,
    FoxTug,
    FoxGrab,
    FoxScared,
    FoxEscape,
    RavenCaw,
    RavenDive,
    RavenScared,
    Spring,
    WindUp,
    Drop,
    Splat,
    Warning,
    RoundStart,
    RoundWon,
    RunLost,
    Award,
    Firework,
    MenuMove,
    MenuPick,
    MenuBack,
    Toss,
    Catch,
    Bounce,
    SpareWon,
    Rush,
    Calm,
    HeraldGood,
    HeraldBad,
    Golden,
    Shower,
    Raid,
    CubYip,
    DogBark,
    SignChosen,
    Star,
    Hat,
    JugFill,
    Water,
    Wilt,
    Chute,
    GleanerCall,
    GleanerThanks,
    GiantLift,
    SwarmBuzz,
    SwarmCleared,
    BoarGrunt,
    BoarTrample,
    BoarTurned,
    LastRush,
    JarBrims,
    FoxTumble,
    FoxGloat,
    Rout,
    Rescued,
    Duckling,
    RussetLaugh,
    RussetYelp,
    RussetFall,
    RussetCreak,
    Fling,
    Cork,
    JarBurst,
    Munch,
    RivalPassed,
}

impl Sound {
    /// These must stay in the music's key.
    fn is_a_tune(self) -> bool {
        use Sound::*;
        matches!(
            self,
            RoundStart
                | RoundWon
                | RunLost
                | ClusterDone
                | SpareWon
                | Rush
                | Calm
                | HeraldGood
                | HeraldBad
                | Golden
                | GleanerCall
                | GleanerThanks
                | GiantLift
                | LastRush
                | JarBrims
                | Rout
                | Rescued
                | RivalPassed
        )
    }
}

/// Each is a file in `data/audio`, with `music_` in front. `Danger` is a layer that plays along with any dance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter, strum_macros::EnumCount)]
#[strum(serialize_all = "snake_case")]
pub enum Tune {
    Title,
    Play,
    Danger,
    Festival,
    Evening,
    Spring,
    Summer,
    Autumn,
    Finale,
    Story,
    Stilts,
    Basket,
    Rival,
}

impl Tune {
    /// The tunes that are played to. They are all as long as the danger layer, and in its key.
    pub const DANCES: [Tune; 7] =
        [Tune::Play, Tune::Spring, Tune::Summer, Tune::Autumn, Tune::Stilts, Tune::Basket, Tune::Rival];
}
