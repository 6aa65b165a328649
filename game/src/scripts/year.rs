//! How a level plays in the Vineyard Year: one round, and what its three stars ask for.

use super::prelude::*;
use super::{Difficulty, Grade, Happening, Phase, Sign, Snag};
use crate::language::{id, say};
use crate::run::Board;
use fyrox::{core::pool::Handle, scene::node::Node};
use strum_macros::{AsRefStr, EnumIter, EnumString, VariantNames};

#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e60")]
#[visit(optional)]
pub struct Year {
    /// Its place on the map of the estate. With 0 it is not on the map, and is played with `--mode year`.
    #[reflect(min_value = 0.0, max_value = 15.0)]
    pub place: u32,

    /// Its name, if the Director's own Title is empty.
    pub title: String,

    /// The one line on its opening card.
    pub line: String,

    /// Its verse, or only the reference, if it has one. It is on the card, and is shown again after the win.
    pub verse: String,

    /// The deed whose picture the card shows. With none, it is the level's own deed.
    pub card_sketch: Option<Deed>,

    /// A Rectangle that the card shows instead. It is then not seen in the level, unless a mark calls it.
    pub card_picture: Handle<Node>,

    /// The time of day, from 1 for dawn to 6 for dusk.
    #[reflect(min_value = 1.0, max_value = 6.0)]
    pub light: u32,

    /// Its one round, as Hearty plays it. Filling the jar earns the first star.
    pub round: Phase,

    /// The second star is for losing no more clusters than this.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub most_lost: u32,
    /// What the third star is for.
    pub deed: Deed,

    /// How often the deed must be done. A deed that asks for no mishap ignores this.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub deed_count: u32,
    /// No fox or raven comes before this act, so that a lesson can begin in peace.
    #[reflect(min_value = 1.0, max_value = 3.0)]
    pub thieves_from_act: u32,

    /// Happenings that come at set times, in order, besides those that the round draws by the dice.
    pub timetable: Vec<Appointment>,

    /// Happenings that the jar calls as it fills.
    pub marks: Vec<Mark>,

    /// How Gentle differs from the round above.
    pub gentle: Grade,

    /// How Wild differs from the round above.
    pub wild: Grade,

    /// What else is harder on Wild.
    pub wild_twist: Snag,

    /// How much harder, in percent. With 0 there is no twist.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub wild_twist_percent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e72")]
#[visit(optional)]
pub struct Mark {
    /// How full the jar is when it is announced, in percent. It waits for any other happening to end.
    #[reflect(min_value = 0.0, max_value = 99.0)]
    pub at_percent: u32,

    /// What happens. A visitor must have been put in the level.
    pub happening: Happening,

    /// The easiest difficulty on which it happens.
    pub from: Difficulty,

    /// Leaves out the happening, so that the mark calls only its picture and its sound.
    pub only_for_show: bool,

    /// A Rectangle that is hidden until the jar is this full.
    pub picture: Handle<Node>,

    /// How many seconds that picture stays. With 0 it stays to the end.
    #[reflect(min_value = 0.0, max_value = 600.0, step = 1.0)]
    pub shown_s: f32,

    /// A Sound that starts when the jar is this full, and not before.
    pub sound: Handle<Node>,
}

impl Default for Mark {
    fn default() -> Mark {
        Mark {
            at_percent: 50,
            happening: Happening::default(),
            from: Difficulty::Gentle,
            only_for_show: false,
            picture: Handle::NONE,
            shown_s: 8.0,
            sound: Handle::NONE,
        }
    }
}

impl Mark {
    pub(crate) fn is_on(&self, difficulty: Option<Difficulty>) -> bool {
        difficulty.is_some_and(|difficulty| self.from <= difficulty)
    }

    pub(crate) fn is_reached(&self, jar_ml: u32, goal_ml: u32) -> bool {
        100 * u64::from(jar_ml) >= u64::from(self.at_percent) * u64::from(goal_ml)
    }

    /// Whether its picture and its sound are due. Unlike its happening, they wait for nothing else.
    pub(crate) fn is_cued(&self, board: &Board) -> bool {
        let (jar_ml, goal_ml) = (board.view.press.jar_ml, board.view.round.goal_ml);
        self.is_on(board.setup.difficulty) && goal_ml > 0 && self.is_reached(jar_ml, goal_ml)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e61")]
#[visit(optional)]
pub struct Appointment {
    /// Seconds into the round at which it is announced. It waits for any other happening to end.
    #[reflect(min_value = 0.0, max_value = 1800.0, step = 5.0)]
    pub at_s: f32,

    /// What happens. A visitor must have been put in the level.
    pub happening: Happening,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumIter,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e62")]
pub enum Deed {
    #[default]
    PerfectRun,
    TopRow,
    OverWater,
    NoWilting,
    ByChute,
    EveryGleaner,
    EveryGiant,
    NothingTrampled,
    AirRescue,
    NothingStripped,
    PerfectCluster,
    ToTheBrim,
    OffHisStilts,
    OutOfTheSky,
    JamHisPress,
}

impl Deed {
    /// Whether it is earned by letting nothing go wrong, and not by a count.
    pub fn is_spotless(self) -> bool {
        matches!(self, Deed::NoWilting | Deed::EveryGleaner | Deed::NothingTrampled | Deed::NothingStripped)
    }
}

/// What the second and third stars ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Goals {
    pub most_lost: u32,
    pub deed: Deed,
    pub deed_count: u32,
}

impl Default for Year {
    fn default() -> Year {
        Year {
            place: 0,
            title: String::new(),
            line: String::new(),
            verse: String::new(),
            card_sketch: None,
            card_picture: Handle::NONE,
            light: 2,
            round: Phase {
                vines: 12,
                growing: 8,
                bud_every_s: 0.8,
                crop_clusters: 50,
                goal_clusters: 30,
                ..Phase::default()
            },
            most_lost: 4,
            deed: Deed::PerfectRun,
            deed_count: 6,
            thieves_from_act: 1,
            timetable: Vec::new(),
            marks: Vec::new(),
            gentle: Grade::GENTLE,
            wild: Grade::WILD,
            wild_twist: Snag::default(),
            wild_twist_percent: 0,
        }
    }
}

impl Year {
    /// Whether its timetable or a mark sends for this.
    pub(crate) fn books(&self, happening: Happening) -> bool {
        self.timetable.iter().any(|it| it.happening == happening)
            || self.marks.iter().any(|it| it.happening == happening && !it.only_for_show)
    }

    /// Editions 1 and 2 have no difficulty, and play the round as it is written.
    fn grade(&self, difficulty: Option<Difficulty>) -> Option<Grade> {
        match difficulty? {
            Difficulty::Gentle => Some(self.gentle),
            Difficulty::Hearty => None,
            Difficulty::Wild => Some(self.wild),
        }
    }

    pub(crate) fn round_on(&self, difficulty: Option<Difficulty>) -> Phase {
        self.grade(difficulty).map_or(self.round, |grade| grade.bend(self.round))
    }

    /// Wild's twist works as a festival's sign does, but comes with no gift.
    pub(crate) fn twist_on(&self, difficulty: Option<Difficulty>) -> Option<Sign> {
        let sign = Sign { snag: self.wild_twist, snag_percent: self.wild_twist_percent, ..Sign::default() };
        (difficulty == Some(Difficulty::Wild) && sign.snag_percent > 0).then_some(sign)
    }

    pub(crate) fn goals_on(&self, difficulty: Option<Difficulty>) -> Goals {
        let most_lost = self.most_lost + self.grade(difficulty).map_or(0, |grade| grade.more_lost);
        Goals { most_lost, deed: self.deed, deed_count: self.deed_count }
    }

    pub fn deed_words(&self) -> String {
        say!(id("goal", self.deed), count = self.deed_count)
    }
}
