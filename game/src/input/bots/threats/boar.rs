//! What a bot makes of a boar: he is two threats, because it takes two to turn him at once.

use super::{Kind, Threat};
use crate::run::{ThiefKind, View};
use crate::scripts::boar::BoarMood;

pub(crate) fn threats(view: &View) -> impl Iterator<Item = Threat> {
    let about =
        view.boars.iter().zip(0..).filter(|(boar, _)| matches!(boar.mood, BoarMood::Ambling | BoarMood::Trampling));
    about.flat_map(|(boar, index)| {
        [0, 1].map(|hand| Threat::new(ThiefKind::Boar, 2 * index + hand, boar.at, Kind::Standing))
    })
}
