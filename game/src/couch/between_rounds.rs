//! What a team decides between rounds: which sign to take, and whether to try a lost round again.

use super::Couch;
use crate::run::{Choice, Mode, Run};
use crate::scripts::Sign;
use crate::storage::{SavedRun, Score};

/// The signs that the next round begins with. Until the team has chosen, the dice have.
pub(super) fn signs_after(run: &Run, choice: Option<Choice>) -> Vec<Sign> {
    let next = run.board.view.round.offer.map(|offer| offer.sign(choice.unwrap_or(offer.by_dice)));
    run.signs.iter().copied().chain(next).collect()
}

impl Couch {
    /// The run was saved as the round was won, and is saved again with the sign.
    pub(crate) fn take_sign(&mut self, choice: Choice) {
        let session = &mut self.session;
        session.run.choose(choice);
        let next_phase = session.run.board.view.round.number + 1;
        let is_ours = |saved: &&SavedRun| session.id.as_ref() == Some(&saved.id) && saved.setup.phase == next_phase;
        if let Some(mut saved) = self.store.saved_runs().iter().find(is_ours).cloned() {
            saved.setup.signs = signs_after(&session.run, Some(choice));
            self.store.save_run(saved);
        }
    }

    /// The run as it was before the round that it has just lost. From there on it is assisted, so its score so far stays.
    pub(crate) fn round_again(&self) -> Option<SavedRun> {
        let (session, run) = (&self.session, &self.session.run);
        (run.is_over() && matches!(run.board.setup.mode, Mode::Harvest | Mode::Daily)).then(|| SavedRun {
            id: session.id.clone().unwrap_or_else(|| Score::default().stamped().id),
            level: super::levels::address(&session.level),
            level_file: None,
            setup: run.round_again(),
            players: session.people,
            helpers: session.helpers,
            assisted: true,
            to_beat_ml: session.to_beat_ml,
        })
    }
}
