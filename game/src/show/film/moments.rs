//! Remembers the best few seconds of each round, as the pictures that were shown. No rule is played twice.

use super::Frame;
use crate::level::Level;
use crate::run::{Board, Event, MachineKind, Rescue, ThiefKind, What};
use crate::scripts::Stage;
use crate::sprites::Painter;
use crate::toolbox::controls::{SEATS, TickInput};
use crate::toolbox::geometry::{Point, SCREEN_WIDTH};
use crate::toolbox::words::{Words, words};
use fyrox::scene::graph::Graph;
use std::cell::OnceCell;
use std::collections::VecDeque;
use std::rc::Rc;

pub(crate) const TICKS_A_FRAME: u32 = 2;
/// Five seconds, of which the last one and a half come after the deed.
const FRAMES: usize = 150;
const TICKS_AFTER: u32 = 90;
const LONG_THROW_PX: f32 = 180.0;

#[derive(Clone, Debug)]
pub struct Moment {
    pub caption: Words,
    /// Where it happened.
    at: Point,
    /// The seat of the villager who ran there, if it was a chase.
    hero: Option<usize>,
    worth: u32,
    frames: Vec<Rc<Still>>,
}

#[derive(Debug)]
struct Still {
    frame: Frame,
    /// The whole screen, if the level's file no longer says how its scenery looks.
    whole: OnceCell<Painter>,
    villagers: [Option<Point>; SEATS],
}

#[derive(Debug, Default)]
pub struct Moments {
    pub best: Option<Moment>,
    /// A better one that is not over yet, and the ticks until it is.
    unfolding: Option<(Moment, u32)>,
    recent: VecDeque<Rc<Still>>,
    ticks: u32,
}

impl Moments {
    /// Takes in a tick that the scripts have just played. `frame` paints it.
    pub(crate) fn note(&mut self, board: &Board, frame: impl FnOnce() -> Frame) {
        if board.events.iter().any(|event| event.what == What::RoundStarted) {
            *self = Moments::default();
        }
        if self.ticks.is_multiple_of(TICKS_A_FRAME) {
            self.recent.drain(..self.recent.len().saturating_sub(FRAMES - 1));
            let villagers = std::array::from_fn(|seat| board.view.player(seat).map(|player| player.at));
            self.recent.push_back(Rc::new(Still { frame: frame(), whole: OnceCell::new(), villagers }));
        }
        self.ticks += 1;
        for moment in board.events.iter().filter_map(|event| judge(*event, &board.input)) {
            let rival = self.unfolding.as_ref().map(|(moment, _)| moment).or(self.best.as_ref());
            if rival.is_none_or(|rival| moment.worth > rival.worth) {
                self.unfolding = Some((moment, self.ticks + TICKS_AFTER));
            }
        }
        let round_is_over = board.view.round.stage == Stage::Clearing;
        if let Some((moment, _)) = self.unfolding.take_if(|(_, end)| self.ticks >= *end || round_is_over) {
            self.best = Some(Moment { frames: self.recent.iter().cloned().collect(), ..moment });
        }
    }

    /// Follows [`Moments::note`], and keeps scenery that has moved as it was seen.
    pub(crate) fn note_scenery(&self, graph: &Graph, level: &Level) {
        let just_taken = self.recent.back().filter(|_| self.ticks % TICKS_A_FRAME == 1);
        if let Some(still) = just_taken.filter(|_| Painter::scenery_has_changed(graph, level)) {
            still.whole.get_or_init(|| still.paint(graph));
        }
    }
}

impl Still {
    fn paint(&self, graph: &Graph) -> Painter {
        let Frame { action, overlay, .. } = &self.frame;
        let mut painter = Painter::new(action.hour, action.ticks);
        painter.whole_screen(graph, &action.quads, &overlay.quads);
        painter
    }
}

/// What a deed is worth. The last stroke is always there to fall back on.
fn judge(Event { what, at }: Event, input: &TickInput) -> Option<Moment> {
    let is_a_helper = |seat: usize| input[seat].is_some_and(|input| input.bot);
    let by = |id: &str, seat: usize| {
        words!(if is_a_helper(seat) { format!("{id}-helper") } else { id.to_owned() }, player = seat + 1)
    };
    let by_two = |id: &str, one: usize, other: usize| match is_a_helper(one) || is_a_helper(other) {
        true => words!(format!("{id}-helper")),
        false => words!(id, player = one + 1, friend = other + 1),
    };
    let nearness_to_an_edge = ((at.x - SCREEN_WIDTH / 2.0).abs() / 8.0) as u32;
    let (worth, caption) = match what {
        What::Scared { seat, rescue: Rescue::LastMoment, .. } => (60 + nearness_to_an_edge, by("moment-rescue", seat)),
        What::Scared { seat, rescue: Rescue::Saved, .. } => (30, by("moment-scare", seat)),
        What::Stroke { streak: streak @ 3.., .. } => (10 * streak, words!("moment-rhythm", count = streak)),
        What::Caught { seat, from, thrown_at } if thrown_at.distance(at) > LONG_THROW_PX => {
            let worth = (thrown_at.distance(at) / 4.0) as u32;
            (worth, by_two("moment-throw", from, seat))
        }
        What::Bounced { seat, on } => (55, by_two("moment-bounce", seat, on)),
        What::LoadedGold { seat } => (80, by("moment-gold", seat)),
        What::GiantLoaded { .. } => (90, words!("moment-giant")),
        What::Worked { machine: MachineKind::Gleaner, seat: Some(seat) } => (75, by("moment-gift", seat)),
        What::RoundWon => (20, words!("moment-last-drop")),
        _ => return None,
    };
    let hero = if let What::Scared { thief: ThiefKind::Fox, seat, .. } = what { Some(seat) } else { None };
    Some(Moment { caption, at, hero, worth, frames: Vec::new() })
}

impl Moment {
    pub(crate) fn frames(&self) -> u32 {
        self.frames.len() as u32
    }

    fn still(&self, number: u32) -> &Still {
        &self.frames[number as usize % self.frames.len()]
    }

    /// Where to look, if the whole screen cannot be shown.
    pub(crate) fn focus(&self, number: u32) -> Point {
        self.hero.and_then(|seat| self.still(number).villagers[seat]).unwrap_or(self.at)
    }

    /// The whole screen as it was. After the last frame it starts again.
    pub fn paint(&self, number: u32, level: &Level) -> Painter {
        let still = self.still(number);
        still.whole.get().cloned().unwrap_or_else(|| still.paint(&level.scene.graph))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolbox::geometry::point;

    #[test]
    fn a_rescue_at_the_very_edge_beats_all_but_a_long_rhythm() {
        let worth = |what: What, x| judge(what.at(point(x, 0.0)), &TickInput::default()).map(|moment| moment.worth);
        let (rescue, stroke) = (
            |rescue| What::Scared { thief: ThiefKind::Fox, seat: 0, rescue },
            |streak| What::Stroke { seat: 0, juice_ml: 30, streak },
        );
        let rising = [
            worth(stroke(2), 320.0),
            worth(What::RoundWon, 320.0),
            worth(rescue(Rescue::Saved), 8.0),
            worth(rescue(Rescue::LastMoment), 320.0),
            worth(rescue(Rescue::LastMoment), 8.0),
            worth(stroke(12), 320.0),
        ];
        assert!(rising.is_sorted_by(|a, b| a < b), "{rising:?}");
    }
}
