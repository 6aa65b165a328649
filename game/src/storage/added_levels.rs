//! What is stored about a level that a player added goes by its sum, and so must follow that when it changes.

use super::progress::ProgressChange;
use super::score_book::ScoreChange;
use super::store::Store;
use crate::toolbox::words::sum_in;

impl Store {
    /// Moves the scores and stars that were stored under any of the `older` sums to `sum`. A `title` that is not
    /// empty names the scores that lack one.
    pub(crate) fn unite(&mut self, sum: &str, older: &[String], title: &str) {
        let is_its = |other: &String| other == sum && !sum.is_empty() || older.contains(other);
        let mut scores = self.scores().iter().filter(|score| is_its(&score.level_sum));
        if scores.any(|score| score.level_sum != sum || score.level_title.is_empty() && !title.is_empty()) {
            self.change_scores(ScoreChange::Unite {
                sum: sum.to_owned(),
                older: older.to_vec(),
                title: title.to_owned(),
            });
        }
        if self
            .progress
            .current()
            .levels()
            .filter_map(|level| sum_in(level))
            .any(|other| older.iter().any(|older| older == other))
        {
            let change = ProgressChange::Unite { sum: sum.to_owned(), older: older.to_vec() };
            self.progress.change(change, &*self.shelf, &mut self.notices);
        }
    }

    /// Whether any score or star is of an added level with this name, or with the name that it had before it was numbered.
    pub(crate) fn names_an_added_level(&self, name: &str) -> bool {
        let stored = self.scores().iter().map(|score| &score.level).chain(self.progress.current().levels());
        stored
            .filter_map(|level| level.strip_prefix("custom/")?.split('#').next())
            .any(|stored| name.starts_with(stored))
    }

    /// The title that an added level's scores have, and whether another level's have it too.
    pub(crate) fn title_of(&self, score_name: &str) -> Option<(&str, bool)> {
        let named = self.scores().iter().rfind(|score| score.is_on(score_name) && !score.level_title.is_empty())?;
        let has_a_namesake = self
            .scores()
            .iter()
            .any(|other| other.level_title == named.level_title && other.level_sum != named.level_sum);
        Some((&named.level_title, has_a_namesake))
    }
}
