//! A tiny made-up vineyard for the scripts' unit tests. It needs no engine.

use super::happening::{Afoot, Happening};
use super::player::PlayerState;
use super::scarecrow::ScarecrowState;
use super::{Cluster, Fox, Player, Ripeness, Scarecrow, Stage};
use crate::run::Layout;
use crate::run::{Fruit, Seen, View};
use crate::toolbox::geometry::{Area, Point, point};
use crate::toolbox::mover::{Ground, Terrain};

pub(crate) const FLOOR: f32 = 328.0;
pub(crate) const LEDGE: f32 = 264.0;

/// A floor with an entrance at each end, and one ledge from x = 400 to x = 500.
pub(crate) fn layout() -> Layout {
    let terrain = Terrain {
        walls: vec![Area::new(-32.0, FLOOR, 704.0, 48.0)],
        ledges: vec![Area::new(400.0, LEDGE, 100.0, 12.0)],
        ..Terrain::default()
    };
    let entrances = vec![point(8.0, FLOOR), point(632.0, FLOOR)];
    Layout::new(terrain, point(320.0, FLOOR), Vec::new(), entrances, Player::default().gait(), Fox::default().gait())
}

/// A round in play, with nobody and nothing in it.
pub(crate) fn view() -> View {
    let mut view = View::default();
    view.round.state.stage = Stage::Playing;
    view.press.state.cluster_ml = 200;
    view
}

pub(crate) fn fruit(number: u32, ripeness: Ripeness, stand: Point) -> Fruit {
    Fruit {
        cluster: Cluster { number, ripeness, grew_at: stand, golden: false, little_one: None },
        at: stand.moved(0.0, -20.0),
        stand,
        dropped: false,
    }
}

pub(crate) fn player_at(at: Point) -> Seen<PlayerState> {
    Seen { at, ..Seen::default() }
}

pub(crate) fn wound_scarecrow(at: Point) -> Seen<ScarecrowState> {
    Seen { at, state: ScarecrowState { ticks_left: 1, ..Scarecrow::default().seen() }, ..Seen::default() }
}

/// Has the director call a visitor in, for one tick.
pub(crate) fn calling(what: Happening, at: Point, view: &View) -> View {
    let mut view = view.clone();
    view.round.state.happening = Some(Afoot { what, at, ticks: 0 });
    view
}

/// A player who stands at `at`, with a cluster if `laden`.
pub(crate) fn standing(seat: usize, at: Point, laden: bool) -> Seen<PlayerState> {
    let mut player = Player::default();
    player.seat(seat, at);
    player.state.body.ground = Some(Ground::Wall);
    player.state.carrying = laden.then(Cluster::default);
    Seen { at, state: player.state, ..Seen::default() }
}
