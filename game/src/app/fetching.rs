//! In a browser the lobby and the first level are played while the other files are fetched. A choice that needs one of
//! those is put off until they are here. Its screen goes on working meanwhile, and leaving it withdraws the choice.

use super::App;
use crate::screens::Next;

impl App {
    /// What the choice that was put off leads to, once it can be made.
    pub(super) fn catch_up(&mut self) -> Option<Next> {
        let somebody_waits = self.postponed.is_some() || !self.dropped.is_empty();
        self.couch.loader.catch_up(somebody_waits || self.screen().is_a_menu());
        let choice = self.postponed.take_if(|_| self.couch.loader.has_everything())?;
        Some(choice.make(&mut self.couch))
    }
}
