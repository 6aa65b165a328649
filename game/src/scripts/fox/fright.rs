//! How a fox takes fright: it freezes, tumbles head over heels, sits up dizzy and runs.

use super::{Fox, Mood};
use crate::run::{Event, Layout, Rescue, ThiefKind, View, What};
use crate::scripts::{Gift, Ripeness};
use crate::toolbox::controls::Controls;
use crate::toolbox::geometry::{Point, SCREEN_WIDTH, cheapest};
use crate::toolbox::ticks;

/// From its jump until it can run.
const STARTLE_TICKS: u32 = 24;
/// It would run this much longer rather than pass whoever scared it.
const DETOUR_TICKS: f32 = 120.0;
const TUMBLE_HEIGHT_PX: f32 = 20.0;
/// A tumble is this long, unless the ground ends first.
const TUMBLE_PX: f32 = 30.0;
/// A tumble keeps this far from the end of the ground, and of the screen.
const BRINK_PX: f32 = 24.0;
/// It sits dizzy until this long after its tumble began.
const DIZZY_TICKS: u32 = 44;
/// A stubborn fox runs for this long before it turns round.
const SULK_TICKS: u32 = 24;

impl Fox {
    /// Takes fright if a player or a guard is near. Returns the jump that fright makes.
    pub(super) fn notice_players(&mut self, view: &View, layout: &Layout, events: &mut Vec<Event>) -> Controls {
        let fox = &mut self.state;
        let feet = fox.body.feet;
        let nearest = cheapest(&view.players, |player| player.seems(player.at.distance(feet)));
        let radius = *self.scare_radius_px * view.round.luck.gift(Gift::LoudVoices);
        let scarer =
            nearest.filter(|player| player.seems(player.at.distance(feet)) <= radius && player.away_ticks == 0);
        let scarer = scarer.map(|player| (Some(player.seat), player.at)).or_else(|| view.guard_over(feet));
        let Some((seat, from)) = scarer.filter(|_| !matches!(fox.mood, Mood::Peeking | Mood::Startled | Mood::Fleeing))
        else {
            return Controls::NONE;
        };
        let rescue = match fox.carrying.map(|cluster| cluster.ripeness) {
            Some(Ripeness::Ripe) => Rescue::LastMoment,
            None if fox.target.is_some() && !fox.decoy => Rescue::Saved,
            _ => Rescue::Nothing,
        };
        ThiefKind::Fox.scared(seat, rescue, feet, events);
        let past_scarer = |exit: &Point| (exit.x < feet.x) == (from.x < feet.x);
        let way_out = cheapest(layout.entrances.iter().copied(), |exit| {
            let ticks = layout.fox_routes.ticks_between(feet, *exit).map_or(f32::MAX, |ticks| ticks as f32);
            ticks + if past_scarer(exit) { DETOUR_TICKS } else { 0.0 }
        });
        fox.exit = way_out.unwrap_or(fox.exit);
        fox.turn_to(Mood::Startled);
        fox.frozen_ticks = ticks(*self.freeze_s);
        if fox.frozen_ticks == 0 {
            return Controls::JUMP;
        }
        // Away from whoever scared it, but never over an edge, where it might find no way home.
        let (floor, away) = (layout.floor_at(feet), feet.x + TUMBLE_PX.copysign(feet.x - from.x));
        let (left, right) = (floor.left.max(0.0) + BRINK_PX, floor.right.min(SCREEN_WIDTH) - BRINK_PX);
        let lands_at = if fox.body.ground.is_some() { away.clamp(left.min(feet.x), right.max(feet.x)) } else { feet.x };
        (fox.tumbles_to, fox.body.speed.x) = (Some(lands_at), 0.0);
        Controls::NONE
    }

    /// One tick of being startled, after the `jump` that began it.
    pub(super) fn reel(&mut self, jump: Controls, events: &mut Vec<Event>) -> Controls {
        let (gait, fox) = (self.gait(), &mut self.state);
        if fox.frozen_ticks > 0 {
            (fox.frozen_ticks, fox.mood_ticks) = (fox.frozen_ticks - 1, 0);
            if fox.frozen_ticks == 0 {
                fox.body.launch(TUMBLE_HEIGHT_PX, &gait);
                events.push(What::FoxTumbled.at(fox.body.feet));
            }
        }
        let lasts = if fox.tumbles_to.is_some() { DIZZY_TICKS } else { STARTLE_TICKS };
        if fox.mood_ticks >= lasts && fox.body.ground.is_some() {
            fox.turn_to(Mood::Fleeing);
        }
        match fox.tumbles_to.filter(|_| fox.body.ground.is_none()).map(|x| x - fox.body.feet.x) {
            Some(..-6.0) => Controls::LEFT,
            Some(6.0..) => Controls::RIGHT,
            _ => jump,
        }
    }

    /// Whether a stubborn fox has run far enough, and turns round for one more try.
    pub(super) fn comes_back(&self) -> bool {
        let fox = &self.state;
        fox.stubborn && fox.mood_ticks >= SULK_TICKS && fox.body.ground.is_some() && !self.at_exit()
    }
}
