//! What a team decides between rounds: which sign to take, and whether to try a lost round again.

use super::Session;
use crate::run::{Choice, Mode, Run};
use crate::scripts::Sign;
use crate::storage::{SavedRun, Score, Store};

/// The signs that the next round begins with. Until the team has chosen, the dice have.
pub(super) fn signs_after(run: &Run, choice: Option<Choice>) -> Vec<Sign> {
    let next = run.board.view.round.offer.map(|offer| offer.sign(choice.unwrap_or(offer.by_dice)));
    run.signs.iter().copied().chain(next).collect()
}

impl Session {
    /// The run was saved as the round was won, and is saved again with the sign.
    pub(crate) fn take_sign(&mut self, choice: Choice, store: &mut Store) {
        self.run.choose(choice);
        let next_phase = self.run.board.view.round.number + 1;
        let is_ours = |saved: &&SavedRun| self.id.as_ref() == Some(&saved.id) && saved.setup.phase == next_phase;
        if let Some(mut saved) = store.saved_runs().iter().find(is_ours).cloned() {
            saved.setup.signs = signs_after(&self.run, Some(choice));
            store.save_run(saved);
        }
    }

    /// The run as it was before the round that it has just lost. From there on it is assisted, so its score so far stays.
    pub(crate) fn round_again(&self) -> Option<SavedRun> {
        let run = &self.run;
        (run.is_over() && matches!(run.board.setup.mode, Mode::Harvest | Mode::Daily)).then(|| SavedRun {
            id: self.id.clone().unwrap_or_else(|| Score::default().stamped().id),
            level: self.level.address(),
            level_file: None,
            level_sum: self.level.sum.clone(),
            setup: run.round_again(),
            players: self.people,
            helpers: self.helpers,
            assisted: true,
            to_beat_ml: self.to_beat_ml,
        })
    }
}
