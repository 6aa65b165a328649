//! The boar, the thicket that he lives in, and how near he is to turning.

use super::hazards;
use crate::run::View;
use crate::scripts::Happening;
use crate::scripts::boar::BoarMood;
use crate::sprites::Painter;

pub(crate) fn paint(painter: &mut Painter, view: &View) {
    for boar in &view.boars {
        let is_due = view
            .round
            .happening
            .is_some_and(|now| now.what == Happening::Boar && now.at == boar.home && now.ticks <= 0);
        let pose = match boar.mood {
            BoarMood::Away if is_due => Some(("boar_peek", boar.home.x > view.press.at.x)),
            BoarMood::Away => None,
            BoarMood::Trampling => Some(("boar_trample", boar.facing_left)),
            BoarMood::Ambling if boar.is_balked => Some(("boar_balk", boar.facing_left)),
            BoarMood::Ambling => Some(("boar_walk", boar.facing_left)),
            BoarMood::Leaving => Some(("boar_flee", boar.facing_left)),
        };
        if let Some((pose, facing_left)) = pose {
            painter.sprite("shadow", boar.at);
            painter.pose(pose, boar.at, painter.ticks, facing_left);
        }
        painter.sprite("fox_bush", boar.home);
    }
}

pub(crate) fn paint_cues(painter: &mut Painter, view: &View, bold: &str) {
    for boar in view.boars.iter().filter(|boar| matches!(boar.mood, BoarMood::Ambling | BoarMood::Trampling)) {
        let above = boar.at.moved(0.0, -(2.0 * boar.near_px - 44.0).clamp(44.0, 80.0));
        painter.sprite("cue_two", above);
        if boar.doubt > 0.0 {
            hazards::paint_gauge(painter, above.moved(22.0, 0.0), 1.0 - boar.doubt);
        }
        if let Some(fruit) = boar.target.and_then(|number| view.fruit(number)) {
            painter.sprite(&format!("cue_target{bold}"), fruit.at);
        }
    }
}
