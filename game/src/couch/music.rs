//! Which dance is played to.

use super::{Season, Session};
use crate::scripts::Music;
use crate::show::sound::Tune;

impl Session {
    /// Unless the level chose one, each season of the Year has its dance, and the harvest takes them all in turn.
    /// Other tunes stay as they are.
    pub(crate) fn in_season(&self, tune: Tune) -> Tune {
        let phase = self.run.board.view.round.number.max(self.run.board.setup.phase).max(1);
        match (self.level.music, self.place.map(Season::of)) {
            _ if tune != Tune::Play => tune,
            (Music::Harvest, _) => Tune::Play,
            (Music::Spring, _) | (Music::Usual | Music::Own, Some(Season::Spring)) => Tune::Spring,
            (Music::Summer, _) | (Music::Usual | Music::Own, Some(Season::Summer)) => Tune::Summer,
            (Music::Autumn, _) | (Music::Usual | Music::Own, Some(Season::Autumn)) => Tune::Autumn,
            (Music::Usual | Music::Own, None) => Tune::DANCES[(phase as usize - 1) % Tune::DANCES.len()],
        }
    }
}
