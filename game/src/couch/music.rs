//! Which dance is played to.

use super::{Season, Session};
use crate::scripts::Music;
use crate::show::sound::Tune;

const IN_TURN: [Tune; 4] = [Tune::Play, Tune::Spring, Tune::Summer, Tune::Autumn];

impl Session {
    /// Unless the level chose one, each season of the Year has its dance, and the harvest takes them all in turn.
    /// Other tunes stay as they are.
    pub(crate) fn in_season(&self, tune: Tune) -> Tune {
        let phase = self.run.board.view.round.number.max(self.run.board.setup.phase).max(1);
        match (self.level.music, self.place.map(Season::of)) {
            _ if tune != Tune::Play => tune,
            (Music::Harvest, _) => Tune::Play,
            (Music::Stilts, _) => Tune::Stilts,
            (Music::Basket, _) => Tune::Basket,
            (Music::Rival, _) => Tune::Rival,
            (Music::Spring, _) | (Music::Usual | Music::Own, Some(Season::Spring)) => Tune::Spring,
            (Music::Summer, _) | (Music::Usual | Music::Own, Some(Season::Summer)) => Tune::Summer,
            (Music::Autumn, _) | (Music::Usual | Music::Own, Some(Season::Autumn)) => Tune::Autumn,
            (Music::Usual | Music::Own, None) => IN_TURN[(phase as usize - 1) % IN_TURN.len()],
        }
    }
}
