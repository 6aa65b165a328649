//! The one door by which a level enters, whether as a link, a shared file or a scene.

use super::{Couch, Kind};
use crate::host::added_levels::{self, Added, find_level};
use crate::level::{Identity, Level, is_link, link, name_of_file};
use crate::toolbox::words::{Words, words};
use std::rc::Rc;

impl Couch {
    /// Keeps it, and chooses it.
    pub(crate) fn add_level(&mut self, name: &str, contents: &[u8]) -> Result<(), Words> {
        let (name, contents) = &link::unwrapped(name, contents.to_vec())?;
        let level = self.loader.all_of(name, contents)?;
        let (file, news) = match added_levels::add_level(&mut *self.host, name, contents) {
            Ok(Added::UnderItsOwnName(file)) => (file, Ok("notice-level-added")),
            Ok(Added::UnderAnotherName(file)) => (file, Ok("notice-level-renamed")),
            Ok(Added::AlreadyThere(file)) => (file, Ok("notice-level-known")),
            Err(fault) => (name.to_owned(), Err(fault)),
        };
        let name = if level.campaign.is_some() { level.name.clone() } else { name_of_file(&file) };
        let level = Level { name, path: Some(file), ..level };
        match news {
            Ok(phrase) => self.notices.tell(words!(phrase, level = level.whole_title())),
            Err(fault) => {
                self.notices.tell_of_loss(words!("notice-level-unkept", level = level.whole_title(), fault = fault))
            }
        }
        self.choose_level(level.into());
        Ok(())
    }

    /// Brings together whatever was stored under two identities of one level.
    pub(crate) fn meet_the_levels(&mut self) {
        if let Some(chosen) = self.plans.level.if_open() {
            self.store.unite(&chosen.sum, &chosen.older_sums, &chosen.title());
        }
        let mut names = self.host.level_names();
        names.retain(|file| self.store.names_an_added_level(&name_of_file(file)));
        for Identity { sum, older_sums, .. } in
            names.iter().filter_map(|name| Identity::of(&self.host.level(name).contents.ok()?))
        {
            self.store.unite(&sum, &older_sums, "");
        }
    }

    /// A link is gone with the address bar, so its level is kept as a dropped file is.
    pub(super) fn keep_the_linked_level(&mut self) -> Result<(), Words> {
        let Some(level) = self.plans.level.if_open().cloned() else { return Ok(()) };
        match (&self.flags.level, &level.path, level.whole_file()) {
            (Some(wanted), Some(file), Some(text)) if is_link(wanted) => self.add_level(file, text.as_bytes()),
            _ => Ok(()),
        }
    }

    pub(super) fn recall_level(&mut self) {
        let (remembered, flags) = (&self.store.settings().level, &self.flags);
        if flags.level.is_none()
            && flags.override_scene.is_none()
            && !["", crate::level::FIRST_LEVEL].contains(&&**remembered)
        {
            match find_level(remembered, &self.loader, &*self.host) {
                Ok(level) => self.plans.level.set(level.into()),
                Err(fault) => self.notices.tell(words!("notice-level-gone", fault = fault)),
            }
        }
    }

    /// It is remembered for the next visit. A day's harvest or a challenge has its own level, so that gives way.
    pub(crate) fn choose_level(&mut self, level: Rc<Level>) {
        self.change_settings(|settings| settings.level = level.address());
        self.store.unite(&level.sum, &level.older_sums, &level.title());
        self.plans.level.set(level);
        if self.plans.usual.fixed.is_some() {
            self.plans.back_to_the_harvest(&self.session);
        }
        self.plans.follow_the_level(&self.flags, self.session.kind == Kind::Play);
    }
}
