//! Shows each sign that the team has taken, on the villagers or in the vineyard.

use crate::run::View;
use crate::scripts::Gift;
use crate::scripts::player::PlayerState;
use crate::sprites::Painter;
use strum::IntoEnumIterator;

enum Place {
    /// On each villager: so far ahead of the feet, and so far down.
    Worn(f32, f32),
    /// On the press's beam, so far to the right of its hub.
    Press(f32),
    /// On each vine, so far right of and down from its foot.
    Vines(f32, f32),
    /// The gift is a sight in itself.
    Itself,
}

fn place(gift: Gift) -> Place {
    match gift {
        Gift::Watchdog => Place::Itself,
        Gift::SpringyBoots => Place::Worn(0.0, -2.0),
        Gift::QuickFeet => Place::Worn(-8.0, -5.0),
        Gift::LoudVoices => Place::Worn(8.0, -9.0),
        Gift::OiledPress => Place::Press(0.0),
        Gift::JuicyGrapes => Place::Press(-16.0),
        Gift::MoreToSpare => Place::Press(16.0),
        Gift::LongCalms => Place::Press(-32.0),
        Gift::GoldenDays => Place::Press(32.0),
        Gift::EarlyRipening => Place::Vines(-13.0, -33.0),
        Gift::ToughStalks => Place::Vines(0.0, -32.0),
        Gift::HeavyBunches => Place::Vines(13.0, -13.0),
    }
}

fn taken(view: &View) -> impl Iterator<Item = (String, Place)> {
    let gifts = Gift::iter().filter(|gift| view.round.luck.has(*gift));
    gifts.map(|gift| (format!("charm_{}", gift.as_ref()), place(gift)))
}

/// Behind the fruit and the actors.
pub(super) fn paint_in_the_vineyard(painter: &mut Painter, view: &View) {
    let tilt = if let [left, right] = view.pistons.as_slice() { (left.height - right.height) / 120.0 } else { 0.0 };
    for (sprite, place) in taken(view) {
        match place {
            Place::Press(right) => painter.sprite(&sprite, view.press.at.moved(right, right * tilt - 91.0)),
            Place::Vines(right, down) => {
                view.vines.iter().for_each(|vine| painter.sprite(&sprite, vine.at.moved(right, down)))
            }
            Place::Worn(..) | Place::Itself => {}
        }
    }
}

pub(super) fn paint_worn(painter: &mut Painter, player: &PlayerState, view: &View) {
    let left = player.body.facing_left;
    for (sprite, place) in taken(view) {
        if let Place::Worn(ahead, down) = place {
            painter.pose(&sprite, player.body.feet.moved(if left { -ahead } else { ahead }, down), painter.ticks, left);
        }
    }
}
