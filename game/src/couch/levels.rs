//! The one door by which a level enters, whether as a link, a shared file or a scene.

use super::Couch;
use crate::host::added_levels::{self, Added, find_level};
use crate::level::{Identity, Level, is_link, name_of_file};
use crate::toolbox::words::{Words, words};
use std::rc::Rc;

impl Couch {
    /// Keeps it, and chooses it.
    pub(crate) fn add_level(&mut self, name: &str, contents: &[u8]) -> Result<(), Words> {
        let level = self.loader.level_from(name, contents)?;
        let (file, news) = match added_levels::add_level(&mut *self.host, name, contents) {
            Ok(Added::UnderItsOwnName(file)) => (file, Ok("notice-level-added")),
            Ok(Added::UnderAnotherName(file)) => (file, Ok("notice-level-renamed")),
            Ok(Added::AlreadyThere(file)) => (file, Ok("notice-level-known")),
            Err(fault) => (name.to_owned(), Err(fault)),
        };
        let level = Level { name: name_of_file(&file), path: Some(file), ..level };
        match news {
            Ok(phrase) => self.notices.tell(words!(phrase, level = level.title())),
            Err(fault) => {
                self.notices.tell_of_loss(words!("notice-level-unkept", level = level.title(), fault = fault))
            }
        }
        self.choose_level(level.into());
        Ok(())
    }

    /// Brings together whatever was stored under two identities of one level.
    pub(crate) fn meet_the_levels(&mut self) {
        let chosen = self.plans.level.clone();
        self.store.unite(&chosen.sum, &chosen.older_sums, &chosen.title());
        let kept = if self.store.names_added_levels() { self.host.levels() } else { Vec::new() };
        for Identity { sum, older_sums, .. } in
            kept.iter().filter_map(|file| Identity::of(file.contents.as_ref().ok()?))
        {
            self.store.unite(&sum, &older_sums, "");
        }
    }

    /// A link is gone with the address bar, so its level is kept as a dropped file is.
    pub(super) fn keep_the_linked_level(&mut self) -> Result<(), Words> {
        let level = self.plans.level.clone();
        match (&self.flags.level, &level.path, &level.source) {
            (Some(wanted), Some(file), Some(text)) if is_link(wanted) => self.add_level(file, text.as_bytes()),
            _ => Ok(()),
        }
    }

    pub(super) fn recall_level(&mut self) {
        let (remembered, flags) = (&self.store.settings().level, &self.flags);
        if flags.level.is_none()
            && flags.override_scene.is_none()
            && !["", &self.plans.level.name].contains(&&**remembered)
        {
            match find_level(remembered, &self.loader, &*self.host) {
                Ok(level) => self.plans.level = Rc::new(level),
                Err(fault) => self.notices.tell(words!("notice-level-gone", fault = fault)),
            }
        }
    }

    /// It is remembered for the next visit. A day's harvest or a challenge has its own level, so that gives way.
    pub(crate) fn choose_level(&mut self, level: Rc<Level>) {
        self.change_settings(|settings| settings.level = level.address());
        self.store.unite(&level.sum, &level.older_sums, &level.title());
        self.plans.level = level;
        if self.plans.usual.fixed.is_some() {
            self.plans.back_to_the_harvest(&self.session);
        }
    }
}
