//! The card that a level opens with. It waits until the team is ready.

use super::card_face::Face;
use crate::couch::{Players, Session};
use crate::language::say;
use crate::screens::going_on::{GoingOn, Wish};
use crate::screens::{Input, Next, Page, wording};
use crate::show::sound::{Mixer, Sound};
use crate::sprites::{Painter, Picture};
use crate::storage::Store;
use crate::toolbox::controls::SEATS;
use fyrox::graph::SceneGraph;

const DEAF_TICKS: u32 = 30;
/// Helpers on their own begin after this long.
const HELPERS_WAIT_TICKS: u32 = 300;

pub struct Card {
    going_on: GoingOn,
    ticks: u32,
}

impl Default for Card {
    fn default() -> Card {
        Card { going_on: GoingOn::deaf_for(DEAF_TICKS), ticks: 0 }
    }
}

impl Card {
    pub(crate) fn update(&mut self, players: &Players, mixer: &mut Mixer, input: &Input) -> Next {
        self.ticks += 1;
        let only_helpers = players.are_all_helpers();
        match self.going_on.update(players, input) {
            Wish::Menu => Next::Page(Page::Pause),
            Wish::Stay if !only_helpers || self.ticks < HELPERS_WAIT_TICKS => Next::Stay,
            Wish::Stay | Wish::GoOn => {
                mixer.play(Sound::MenuPick);
                Next::Close
            }
        }
    }

    pub(crate) fn paint(&self, players: &Players, session: &Session, store: &Store, painter: &mut Painter) {
        let level = &session.level;
        let mut year = wording::year(level);
        if players.are_all_helpers() {
            year.line = say!("stars-need-a-person");
        }
        if !store.settings().verses {
            year.verse.clear();
        }
        // Those who are on the couch act it out, from its beginning.
        let mut cast: Vec<usize> = (0..SEATS).collect();
        cast.sort_by_key(|seat| (!players.people().contains(seat), !players.helpers[*seat]));
        let held = store.stars_on(&level.score_name(), session.difficulty()).each();
        let picture =
            level.scene.graph.try_get_of_type::<Picture>(year.card_picture).ok().and_then(|it| it.own.clone());
        let (difficulty, graph) = (session.run.board.setup.difficulty, &level.scene.graph);
        Face { year, graph, picture, difficulty, held, cast: [cast[0], cast[1]], ticks: self.ticks }.paint(painter);
        self.going_on.paint_plainly(painter, players, say!("does-begin"), true);
    }
}
