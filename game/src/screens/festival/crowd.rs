//! The villagers on the green. Anyone may hop, and people walk about when there is something to walk to.

use super::MIDDLE;
use crate::couch::Players;
use crate::run::View;
use crate::screens::Input;
use crate::screens::going_on::GoingOn;
use crate::screens::hillside::GROUND;
use crate::sprites::Painter;
use crate::toolbox::approach;
use crate::toolbox::controls::SEATS;
use crate::toolbox::geometry::{Point, SCREEN_WIDTH, point};

const HOP_TICKS: u32 = 26;
const STEP_PX: f32 = 2.5;
/// Round the jar, and clear of both signs.
const PLACES: [f32; 4] = [MIDDLE - 58.0, MIDDLE - 32.0, MIDDLE + 32.0, MIDDLE + 58.0];

#[derive(Clone, Copy, Debug, Default)]
struct Walker {
    x: f32,
    hop: u32,
    running: bool,
    facing_left: bool,
}

/// By seat.
pub(in crate::screens) struct Crowd([Walker; SEATS]);

/// Whoever is on the couch now, so that someone who has only just joined is seen.
fn present(players: &Players, view: &View) -> Vec<usize> {
    let people = players.people();
    let seated: Vec<usize> = (0..SEATS).filter(|seat| people.contains(seat) || players.helpers[*seat]).collect();
    if seated.is_empty() { view.players.iter().map(|player| player.seat).collect() } else { seated }
}

fn place(seat: usize, present: &[usize]) -> f32 {
    let index = present.iter().position(|other| *other == seat);
    PLACES[index.map_or(seat, |index| index + usize::from(present.len() < 3))]
}

impl Crowd {
    pub(crate) fn new(players: &Players, view: &View) -> Crowd {
        let places: [f32; SEATS] = std::array::from_fn(|seat| place(seat, &present(players, view)));
        Crowd(places.map(|x| Walker { x, facing_left: x > MIDDLE, ..Walker::default() }))
    }

    pub(crate) fn x(&self, seat: usize) -> f32 {
        self.0[seat].x
    }

    pub(crate) fn feet(&self, seat: usize) -> Point {
        let Walker { x, hop, .. } = self.0[seat];
        point(x, GROUND - (hop * (HOP_TICKS - hop) / 9) as f32)
    }

    pub(crate) fn is_at_the_top_of_a_hop(&self, seat: usize) -> bool {
        self.0[seat].hop == HOP_TICKS / 2
    }

    pub(crate) fn hop(&mut self, seat: usize) {
        if self.0[seat].hop == 0 {
            self.0[seat].hop = HOP_TICKS;
        }
    }

    pub(crate) fn update(&mut self, players: &Players, view: &View, input: &Input, may_walk: bool) {
        let present = present(players, view);
        for (seat, walker) in self.0.iter_mut().enumerate() {
            let x = match input.controls[seat].filter(|_| may_walk) {
                Some(held) => (walker.x + STEP_PX * held.direction()).clamp(16.0, SCREEN_WIDTH - 16.0),
                None => approach(walker.x, place(seat, &present), STEP_PX),
            };
            walker.running = x != walker.x;
            walker.facing_left = if walker.running { x < walker.x } else { walker.facing_left };
            (walker.x, walker.hop) = (x, walker.hop.saturating_sub(1));
        }
        (0..SEATS).filter(|seat| input.controls[*seat].is_some_and(|held| held.jump)).for_each(|seat| self.hop(seat));
    }

    /// `pose` is what each seat does while it is not running.
    pub(crate) fn paint(
        &self,
        players: &Players,
        view: &View,
        painter: &mut Painter,
        pose: impl Fn(usize) -> &'static str,
        going_on: &GoingOn,
    ) {
        for seat in present(players, view) {
            let (Walker { x, running, facing_left, .. }, feet) = (self.0[seat], self.feet(seat));
            let pose = if running { "run" } else { pose(seat) };
            painter.sprite("shadow", point(x, GROUND));
            painter.villager(seat, pose, feet, painter.ticks + 9 * seat as u32, facing_left);
            painter.sprite(&format!("badge{}", seat + 1), feet.moved(0.0, -34.0));
            if going_on.is_ready(seat) {
                painter.sprite("icon_tick", feet.moved(11.0, -40.0));
            } else if players.helping().contains(&seat) {
                painter.sprite("badge_helper", feet.moved(10.0, -35.0));
            }
        }
    }
}
