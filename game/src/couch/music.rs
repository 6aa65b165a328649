//! Which dance is played to.

use super::{Season, Session};
use crate::show::sound::Tune;

impl Session {
    /// Each season of the Year has its dance, and the harvest takes them all in turn. Other tunes stay as they are.
    pub(crate) fn in_season(&self, tune: Tune) -> Tune {
        let phase = self.run.board.view.round.number.max(self.run.board.setup.phase).max(1);
        match self.place.map(Season::of) {
            _ if tune != Tune::Play => tune,
            Some(Season::Spring) => Tune::Spring,
            Some(Season::Summer) => Tune::Summer,
            Some(Season::Autumn) => Tune::Autumn,
            None => Tune::DANCES[(phase as usize - 1) % Tune::DANCES.len()],
        }
    }
}
