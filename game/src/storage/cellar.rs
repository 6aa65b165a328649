//! The store's other half: the runs to continue, and the cellar book's records and replays.

use crate::toolbox::words::{Words, words};
use std::collections::BTreeMap;

use super::kept_replays::{KeptReplay, ReplaysChange};
use super::records::Records;
use super::saved_run::{RoundsChange, SavedRun};
use super::store::Store;

/// A browser has little room, and scores must always fit.
const MOST_KEPT_REPLAYS: usize = 20;
const MOST_REPLAY_BYTES: usize = 1024 * 1024;

impl Store {
    /// The runs that wait, newest first.
    pub fn saved_runs(&self) -> &[SavedRun] {
        &self.rounds.current().runs
    }

    /// Whether the run with this id can carry its level's packed text, and leave room for the scores and stars.
    pub(crate) fn has_room_to_carry(&self, copy: &str, id: &str) -> bool {
        let others = self.saved_runs().iter().filter(|run| run.id != id).filter_map(|run| run.level_file.as_deref());
        others.chain([copy]).map(str::len).sum::<usize>() <= self.shelf.room_for_level_copies()
    }

    /// No run ever takes another's place.
    pub(crate) fn save_run(&mut self, run: SavedRun) {
        self.rounds.change(RoundsChange::Save(run), &*self.shelf, &mut self.notices);
    }

    pub(crate) fn forget_run(&mut self, id: &str) {
        if self.saved_runs().iter().any(|run| run.id == id) {
            self.rounds.change(RoundsChange::Forget(id.to_owned()), &*self.shelf, &mut self.notices);
        }
    }

    pub fn records(&self) -> &Records {
        self.records.current()
    }

    pub(crate) fn add_records(&mut self, records: Records) {
        self.records.change(records, &*self.shelf, &mut self.notices);
    }

    /// The number of runs, and their juice. A score that was imported without its record counts too.
    pub fn lifetime(&self) -> (usize, u64) {
        let mut runs: BTreeMap<&str, u32> = BTreeMap::new();
        let recorded = self.records().runs.iter().map(|(id, run)| (id.as_str(), run.juice_ml));
        for (id, juice_ml) in self.scores().iter().map(|score| (score.run_id(), score.juice_ml)).chain(recorded) {
            runs.entry(id).and_modify(|ml| *ml = juice_ml.max(*ml)).or_insert(juice_ml);
        }
        (runs.len(), runs.into_values().map(u64::from).sum())
    }

    pub fn kept_replays(&self) -> &[KeptReplay] {
        &self.replays.current().replays
    }

    /// An old replay is never dropped to make room.
    pub(crate) fn keep_replay(&mut self, replay: KeptReplay) -> Result<(), Words> {
        let kept = self.kept_replays();
        if kept.iter().any(|kept| kept.id == replay.id) {
            return Ok(());
        }
        let bytes: usize = kept.iter().chain([&replay]).map(|kept| kept.replay.to_string().len()).sum();
        if kept.len() >= MOST_KEPT_REPLAYS || bytes > MOST_REPLAY_BYTES {
            let mebibytes = MOST_REPLAY_BYTES >> 20;
            return Err(words!("notice-replays-full", count = MOST_KEPT_REPLAYS, size = mebibytes));
        }
        self.replays.change(ReplaysChange::Add(vec![replay]), &*self.shelf, &mut self.notices);
        Ok(())
    }

    pub(crate) fn replays_are_saved(&self) -> bool {
        !self.replays.is_waiting()
    }

    pub(crate) fn remove_replay(&mut self, id: &str) {
        self.replays.change(ReplaysChange::Remove(id.to_owned()), &*self.shelf, &mut self.notices);
    }
}
