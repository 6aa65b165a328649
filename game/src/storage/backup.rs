//! A backup is a scores file with more parts: the cellar book's `records` and `replays`, and the stars' `progress`.

use super::aside::{self, Why};
use super::briefly;
use crate::toolbox::words::{Words, words};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::{Document, Fields, MAX_FILE_BYTES, decode_up_to, encode, encode_within_limit, from_json};
use super::kept_replays::{KeptReplays, ReplaysChange};
use super::progress::{Progress, ProgressChange};
use super::records::Records;
use super::score_book::{ScoreBook, ScoreChange};
use super::store::Store;

/// Room for the four files that a backup holds, with each of them full, and some to spare.
pub const MAX_BACKUP_BYTES: u64 = 5 * MAX_FILE_BYTES;

#[derive(Clone, Debug, Default)]
pub(super) struct Backup {
    pub scores: ScoreBook,
    records: Records,
    replays: KeptReplays,
    progress: Progress,
}

impl Backup {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Backup, Words> {
        let mut scores: ScoreBook = decode_up_to(bytes, MAX_BACKUP_BYTES)?;
        let mut replays = KeptReplays::default();
        replays.replays = take_part::<KeptReplays, _>(&mut scores.extra)?;
        let records = take_part::<Records, _>(&mut scores.extra)?;
        let progress = scores.extra.remove(Progress::NAME).map(from_json).transpose();
        let progress = progress
            .map_err(|cause| words!("fault-part-damaged", part = Progress::NAME, detail = Words::from(cause)))?
            .unwrap_or_default();
        Ok(Backup { scores, records, replays, progress })
    }

    /// It refuses to make a backup that a new computer could not import.
    pub(crate) fn encode_within_limits(&self) -> Result<String, Words> {
        self.check_it_fits()?;
        let mut file = self.scores.clone();
        put_part::<Records, _>(&mut file.extra, &self.records);
        put_part::<KeptReplays, _>(&mut file.extra, &self.replays.replays);
        put_part::<Progress, _>(&mut file.extra, &self.progress);
        if let Some(progress) = file.extra.get_mut(Progress::NAME) {
            progress["version"] = Progress::VERSION.into();
        }
        Ok(encode(&file, MAX_BACKUP_BYTES))
    }

    /// Adds what another backup has and this one lacks.
    pub(crate) fn take_in(&mut self, other: &Backup) {
        self.scores.apply(&ScoreChange::Add(other.scores.scores.clone()));
        self.records.apply(&other.records);
        self.replays.apply(&ReplaysChange::Add(other.replays.replays.clone()));
        self.progress.apply(&ProgressChange::Add(other.progress.clone()));
    }

    fn check_it_fits(&self) -> Result<(), Words> {
        fits(&self.scores).and(fits(&self.records)).and(fits(&self.replays)).and(fits(&self.progress))
    }
}

impl Store {
    /// Every score, the cellar book and the stars, saved or not. It is an error if that is more than `import` could take.
    pub fn backup(&self) -> Result<String, Words> {
        self.contents().encode_within_limits()
    }

    /// Adds what a backup has and we lack, and says how many scores that was. A faulty backup adds nothing.
    /// If only the saving fails, that is an error too, but everything waits in memory.
    pub fn import(&mut self, bytes: &[u8]) -> Result<usize, Words> {
        self.take_in(Backup::decode(bytes)?)
    }

    /// Puts every score that was ever erased back in its table, and says how many that was.
    pub(crate) fn bring_back_erased(&mut self) -> Result<usize, Words> {
        let mut erased = Backup::default();
        for (name, bytes) in aside::all(&*self.shelf, ScoreBook::NAME, Why::Erased) {
            erased.take_in(&Backup::decode(&bytes).map_err(|cause: Words| cause.about(name))?);
        }
        self.take_in(erased)
    }

    /// Why something that belongs in a backup cannot be read or saved, naming the file and the cause.
    pub fn backup_problem(&self) -> Option<&Words> {
        self.scores_problem().or(self.records.problem()).or(self.replays.problem()).or(self.progress.problem())
    }

    pub(super) fn contents(&self) -> Backup {
        Backup {
            scores: self.scores.current().clone(),
            records: self.records.current().clone(),
            replays: self.replays.current().clone(),
            progress: self.progress.current().clone(),
        }
    }

    fn take_in(&mut self, backup: Backup) -> Result<usize, Words> {
        self.refresh();
        let count = self.scores.current().count_new(&backup.scores.scores);
        // On a copy first: a change that can never fit would block every later save.
        let mut merged = self.contents();
        merged.take_in(&backup);
        merged.check_it_fits().map_err(|cause| words!("fault-together", fault = cause))?;
        self.retry_saving();

        let (shelf, notices) = (&*self.shelf, &mut self.notices);
        if merged.scores != *self.scores.current() {
            self.scores.change(ScoreChange::Add(backup.scores.scores), shelf, notices);
        }
        let has_records = merged.records != *self.records.current();
        if has_records {
            self.records.change(backup.records, shelf, notices);
        }
        let has_replays = merged.replays != *self.replays.current();
        if has_replays {
            self.replays.change(ReplaysChange::Add(backup.replays.replays), shelf, notices);
        }
        let has_stars = merged.progress != *self.progress.current();
        if has_stars {
            self.progress.change(ProgressChange::Add(backup.progress), shelf, notices);
        }
        if let Some(problem) = self.backup_problem() {
            return Err(words!("fault-scores-unsaved", fault = problem.clone()));
        }
        if has_records || has_replays {
            self.notices.tell(words!("notice-new-entries"));
        }
        if has_stars {
            self.notices.tell(words!("notice-new-stars"));
        }
        Ok(count)
    }
}

fn take_part<D: Document, T: Default + DeserializeOwned>(backup: &mut Fields) -> Result<T, Words> {
    let read = backup.remove(D::NAME).map(serde_json::from_value).transpose();
    read.map(Option::unwrap_or_default)
        .map_err(|cause| words!("fault-part-damaged", part = D::NAME, detail = briefly(cause)))
}

fn put_part<D: Document, T: Default + PartialEq + Serialize>(backup: &mut Fields, part: &T) {
    if *part != T::default() {
        backup.insert(D::NAME.to_owned(), serde_json::json!(part));
    }
}

fn fits<D: Document>(document: &D) -> Result<(), Words> {
    encode_within_limit(document)
        .map(drop)
        .map_err(|fault| words!("fault-part-full", file = format!("{}.json", D::NAME), fault = fault))
}
