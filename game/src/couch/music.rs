//! Which dance is played to.

use super::Session;
use crate::show::sound::Tune;

impl Session {
    /// The harvest takes the dances in turn, one for each phase. Any tune but the dance stays as it is.
    pub(crate) fn in_season(&self, tune: Tune) -> Tune {
        if tune != Tune::Play {
            return tune;
        }
        let phase = self.run.board.view.round.number.max(self.run.board.setup.phase).max(1);
        Tune::DANCES[(phase as usize - 1) % Tune::DANCES.len()]
    }
}
