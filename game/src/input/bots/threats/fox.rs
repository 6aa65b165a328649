//! What a bot makes of a fox.

use super::{Kind, Threat};
use crate::run::{Seen, ThiefKind, View};
use crate::scripts::Ripeness;
use crate::scripts::fox::{FoxState, Mood};

pub(crate) fn threat(fox: &Seen<FoxState>, view: &View) -> Option<Threat> {
    let kind = match fox.mood {
        Mood::Hunting => Kind::Hunter { target: *view.fruit(fox.target?)?, tugged_ticks: 0 },
        Mood::Tugging => Kind::Hunter { target: *view.fruit(fox.target?)?, tugged_ticks: fox.mood_ticks },
        Mood::Carrying if fox.carrying?.ripeness == Ripeness::Ripe => Kind::Thief { gloat_ticks: fox.gloat_ticks },
        _ => return None,
    };
    Some(Threat {
        is_for_people: fox.cub,
        heading: fox.body.speed.x,
        ..Threat::new(ThiefKind::Fox, fox.number, fox.at, kind)
    })
}
