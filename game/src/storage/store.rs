//! The one thing the rest of the game needs: scores and settings, saved as soon as they change.
//!
//! Nothing here can stop play. When saving fails, the change stays in memory, the next save tries
//! again, and there is a notice for the player.

use super::kept_replays::KeptReplays;
use super::notices::Notices;
use super::progress::Progress;
use super::records::Records;
use super::saved_file::SavedFile;
use super::saved_run::Rounds;
use super::score::Score;
use super::score_book::{ScoreBook, ScoreChange};
use super::settings::Settings;
use super::settings_sheet::{SettingsChange, SettingsSheet};
use super::shelf::Shelf;
use crate::run::Mode;
use crate::toolbox::words::Words;

#[derive(Debug)]
pub struct Store {
    pub(super) shelf: Box<dyn Shelf>,
    pub(super) scores: SavedFile<ScoreBook>,
    settings: SavedFile<SettingsSheet>,
    pub(super) rounds: SavedFile<Rounds>,
    pub(super) records: SavedFile<Records>,
    pub(super) replays: SavedFile<KeptReplays>,
    pub(super) progress: SavedFile<Progress>,
    pub(super) notices: Notices,
}

impl Store {
    /// Reads what is on the shelf. It writes only if a file needs repairing.
    pub fn open(shelf: Box<dyn Shelf>) -> Store {
        let mut notices = Notices::default();
        let scores = SavedFile::open(&*shelf, &mut notices);
        let settings = SavedFile::open(&*shelf, &mut notices);
        let rounds = SavedFile::open(&*shelf, &mut notices);
        let records = SavedFile::open(&*shelf, &mut notices);
        let replays = SavedFile::open(&*shelf, &mut notices);
        let progress = SavedFile::open(&*shelf, &mut notices);
        Store { shelf, scores, settings, rounds, records, replays, progress, notices }
    }

    /// Picks up what another open copy of the game has saved.
    pub(crate) fn refresh(&mut self) {
        self.scores.refresh(&*self.shelf, &mut self.notices);
        self.settings.refresh(&*self.shelf, &mut self.notices);
        self.rounds.refresh(&*self.shelf, &mut self.notices);
        self.records.refresh(&*self.shelf, &mut self.notices);
        self.replays.refresh(&*self.shelf, &mut self.notices);
        self.progress.refresh(&*self.shelf, &mut self.notices);
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.current().settings
    }

    /// Changes the settings, brings the numbers within range, and saves.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings().clone();
        let mut after = before.clone();
        change(&mut after);
        if after == before {
            self.settings.save(&*self.shelf, &mut self.notices);
        } else {
            let change = SettingsChange { before, after };
            self.settings.change(change, &*self.shelf, &mut self.notices);
        }
        self.scores.save(&*self.shelf, &mut self.notices);
    }

    /// Nobody has played here yet.
    pub(crate) fn is_new(&self) -> bool {
        self.scores().is_empty() && self.total_stars() == 0
    }

    /// Every score, in the order they were added.
    pub fn scores(&self) -> &[Score] {
        &self.scores.current().scores
    }

    pub(crate) fn score_called(&self, id: &str) -> Option<&Score> {
        self.scores().iter().find(|score| score.id == id)
    }

    /// One high-score table, best first: most juice, then the shorter time.
    pub fn table(&self, edition: u32, level: &str, mode: Mode, players: u8, assisted: bool) -> Vec<&Score> {
        let mut table: Vec<&Score> = self.scores().iter().collect();
        table.retain(|s| {
            s.is_on(level) && s.is_from(mode) && (s.edition, s.players, s.assisted) == (edition, players, assisted)
        });
        table.sort_by_key(|score| score.rank());
        table
    }

    /// Saves a score. One with no id is stamped first; one whose id is known replaces that if it got further.
    pub fn add_score(&mut self, mut score: Score) {
        if score.id.is_empty() {
            let stamp = score.clone().stamped();
            score.id = stamp.id;
            if score.date.is_empty() {
                score.date = stamp.date;
            }
        }
        self.change_scores(ScoreChange::Add(vec![score]));
    }

    /// Names both of a run's scores, if it has two.
    pub(crate) fn rename_run(&mut self, id: &str, team: &str) {
        let run = self.score_called(id).map(Score::run_id).unwrap_or(id).to_owned();
        [Score::assisted_id(&run), run].iter().for_each(|id| self.rename_score(id, team));
    }

    /// A score is saved the moment its run ends, so the team's name comes afterwards.
    pub(crate) fn rename_score(&mut self, id: &str, team: &str) {
        let (id, team) = (id.to_owned(), team.to_owned());
        self.change_scores(ScoreChange::Rename { id, team });
    }

    /// Empties every table. The scores are set aside, for `bring_back_erased`.
    pub(crate) fn erase_scores(&mut self) {
        self.scores.refresh(&*self.shelf, &mut self.notices);
        let ids = self.scores().iter().map(|score| score.id.clone()).collect();
        self.change_scores(ScoreChange::Erase(ids));
    }

    /// Tries again to save anything that is waiting, as before quitting. True if all is saved.
    pub(crate) fn retry_saving(&mut self) -> bool {
        self.scores.save(&*self.shelf, &mut self.notices);
        self.settings.save(&*self.shelf, &mut self.notices);
        self.rounds.save(&*self.shelf, &mut self.notices);
        self.records.save(&*self.shelf, &mut self.notices);
        self.replays.save(&*self.shelf, &mut self.notices);
        self.progress.save(&*self.shelf, &mut self.notices);
        let cellar_waits = self.rounds.is_waiting() || self.records.is_waiting() || self.replays.is_waiting();
        !self.scores.is_waiting() && !self.settings.is_waiting() && !self.progress.is_waiting() && !cellar_waits
    }

    /// Why the scores cannot be read or saved, naming the file and the cause.
    pub(crate) fn scores_problem(&self) -> Option<&Words> {
        self.scores.problem()
    }

    /// One-line messages for the player. Each is handed over once.
    pub fn take_notices(&mut self) -> Vec<Words> {
        self.notices.take()
    }

    pub(super) fn change_scores(&mut self, change: ScoreChange) {
        self.scores.change(change, &*self.shelf, &mut self.notices);
        self.settings.save(&*self.shelf, &mut self.notices);
    }
}
