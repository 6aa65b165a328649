//! A backup is a scores file with two more parts: the cellar book's `records` and its `replays`.

use serde::de::DeserializeOwned;

use super::format::{Document, Fields, decode, encode, encode_within_limit};
use super::kept_replays::{KeptReplay, KeptReplays, ReplaysChange};
use super::records::Records;
use super::score_book::{ScoreBook, ScoreChange};
use super::store::Store;

impl Store {
    /// A backup of every score and of the cellar book, saved or not, for `import` to read.
    pub fn export(&self) -> String {
        let mut backup = self.scores.current().clone();
        if *self.records() != Records::default() {
            backup.extra.insert(Records::NAME.to_owned(), serde_json::json!(self.records()));
        }
        if !self.kept_replays().is_empty() {
            backup.extra.insert(KeptReplays::NAME.to_owned(), serde_json::json!(self.kept_replays()));
        }
        encode(&backup)
    }

    /// Adds what a backup has and we lack, and says how many scores that was. A faulty backup adds nothing.
    /// If only the saving fails, that is an error too, but everything waits in memory.
    pub fn import(&mut self, bytes: &[u8]) -> Result<usize, String> {
        let mut backup: ScoreBook = decode(bytes).map_err(|fault| fault.to_string())?;
        let records: Records = part(&mut backup.extra, Records::NAME)?;
        let replays: Vec<KeptReplay> = part(&mut backup.extra, KeptReplays::NAME)?;
        self.refresh();
        let scores = self.scores.current().new_among(&backup.scores);
        let (count, scores, replays) = (scores.len(), ScoreChange::Add(scores), ReplaysChange::Add(replays));

        tried(self.scores.current(), &scores)?;
        let has_records = tried(self.records(), &records)? != *self.records();
        let has_replays = tried(self.replays.current(), &replays)?.replays.len() > self.kept_replays().len();
        self.retry_saving();
        if count > 0 {
            self.scores.change(scores, &*self.shelf, &mut self.notices);
        }
        if has_records {
            self.add_records(records);
        }
        if has_replays {
            self.replays.change(replays, &*self.shelf, &mut self.notices);
        }
        if has_records || has_replays {
            self.notices.tell("The cellar book has new entries.".to_owned());
        }
        self.backup_problem().map_or(Ok(count), |problem| Err(format!("the scores could not be saved: {problem}")))
    }

    /// Why something that belongs in a backup cannot be read or saved, naming the file and the cause.
    pub fn backup_problem(&self) -> Option<&str> {
        self.scores_problem().or(self.records.problem()).or(self.replays.problem())
    }
}

fn part<T: Default + DeserializeOwned>(backup: &mut Fields, name: &str) -> Result<T, String> {
    let read = backup.remove(name).map(serde_json::from_value).transpose();
    read.map(Option::unwrap_or_default).map_err(|cause| format!("its {name} are damaged: {:.200}", cause.to_string()))
}

/// Makes a change on a copy first: one that can never fit would block every later save.
fn tried<D: Document>(document: &D, change: &D::Change) -> Result<D, String> {
    let mut trial = document.clone();
    trial.apply(change);
    encode_within_limit(&trial).map_err(|fault| format!("together with the {} already saved, {fault}", D::NAME))?;
    Ok(trial)
}
