//! A choice that has to wait: for files that a browser is still fetching, or for a scene to end.

use super::Next;
use crate::couch::Couch;
use crate::toolbox::words::words;

pub struct Postponed(Box<dyn FnOnce(&mut Couch) -> Next>);

impl Postponed {
    pub(crate) fn new(choice: impl FnOnce(&mut Couch) -> Next + 'static) -> Postponed {
        Postponed(Box::new(choice))
    }

    pub(crate) fn make(self, couch: &mut Couch) -> Next {
        self.0(couch)
    }
}

impl Next {
    /// For whatever reads other levels or languages.
    pub(crate) fn once_fetched(couch: &mut Couch, choice: impl FnOnce(&mut Couch) -> Next + 'static) -> Next {
        if couch.loader.has_everything() {
            return choice(couch);
        }
        if !couch.loader.assets.has_all_but_sounds() {
            couch.notices.tell(words!("notice-on-its-way"));
        }
        Next::OnceFetched(Postponed::new(choice))
    }
}
