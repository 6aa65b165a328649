//! Keeps one document safe on a shelf.
//!
//! Every save goes the same way: take the lock, read what is there now, make our changes on top,
//! write the file, then write a spare (the last good copy). Reading first is what lets two open
//! games share the file, and what stops us writing over something we do not understand.

use super::aside::{Why, set_aside};
use super::format::{Document, Fault, MAX_FILE_BYTES, decode, encode, encode_within_limit};
use super::notices::{Notices, Trouble};
use super::shelf::Shelf;
use crate::toolbox::words::Words;

#[derive(Debug)]
pub(crate) struct SavedFile<D: Document> {
    /// What was on the shelf when we last looked.
    saved: D,
    /// Changes that have not reached the shelf yet.
    waiting: Vec<D::Change>,
    /// What the player sees: `saved` with `waiting` on top.
    current: D,
    trouble: Option<Trouble>,
}

/// What we found under one name.
enum Found<D> {
    Good(D),
    Missing,
    Damaged(Vec<u8>, Words),
    /// It may be perfectly good, but we cannot tell, so it must not be touched.
    HandsOff(Trouble),
}

impl<D: Document> SavedFile<D> {
    pub(crate) fn open(shelf: &dyn Shelf, notices: &mut Notices) -> Self {
        let mut file = Self { saved: D::default(), waiting: Vec::new(), current: D::default(), trouble: None };
        file.refresh(shelf, notices);
        file
    }

    pub(crate) fn current(&self) -> &D {
        &self.current
    }

    pub(crate) fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(crate) fn problem(&self) -> Option<&Words> {
        self.trouble.as_ref().map(|trouble| &trouble.detail)
    }

    /// Reads the shelf again. This writes only to repair a file.
    pub(crate) fn refresh(&mut self, shelf: &dyn Shelf, notices: &mut Notices) {
        let outcome = match self.read(shelf) {
            // Being able to read does not mean that the failed save is over.
            (Found::Good(_), _) if self.is_waiting() => return,
            (Found::Good(_), _) | (Found::Missing, Found::Missing) => Ok(()),
            (Found::HandsOff(trouble), _) | (Found::Missing, Found::HandsOff(trouble)) => Err(trouble),
            _ => self
                .lock_and_write(shelf, notices)
                .map_err(|trouble| Trouble::not_repaired(&Self::main_name(), trouble.detail)),
        };
        self.report(outcome, notices);
    }

    /// Makes a change and saves it. If saving fails, the change waits in memory.
    pub(crate) fn change(&mut self, change: D::Change, shelf: &dyn Shelf, notices: &mut Notices) {
        self.current.apply(&change);
        self.waiting.push(change);
        // The player hears about each change that is not saved, even for the same old reason.
        self.trouble = None;
        self.save(shelf, notices);
    }

    /// Saves the waiting changes, if there are any.
    pub(crate) fn save(&mut self, shelf: &dyn Shelf, notices: &mut Notices) {
        if self.is_waiting() {
            let outcome = self.lock_and_write(shelf, notices);
            self.report(outcome, notices);
        }
    }

    fn report(&mut self, outcome: Result<(), Trouble>, notices: &mut Notices) {
        if let Err(trouble) = &outcome
            && self.trouble.as_ref().map(|old| &old.notice) != Some(&trouble.notice)
        {
            notices.tell_of(trouble);
        }
        self.trouble = outcome.err();
    }

    /// Looks at the file and its spare, and takes the first good one.
    /// If neither is good, what we remember is the best there is.
    fn read(&mut self, shelf: &dyn Shelf) -> (Found<D>, Found<D>) {
        let main = look::<D>(shelf, &Self::main_name());
        let spare = look::<D>(shelf, &Self::spare_name());
        if let (Found::Good(document), _) | (_, Found::Good(document)) = (&main, &spare) {
            self.saved = document.clone();
        }
        self.current = self.saved.clone();
        for change in &self.waiting {
            self.current.apply(change);
        }
        (main, spare)
    }

    fn lock_and_write(&mut self, shelf: &dyn Shelf, notices: &mut Notices) -> Result<(), Trouble> {
        let mut outcome = Ok(());
        shelf
            .while_locked(&mut || outcome = self.write(shelf, notices))
            .map_err(|detail| Self::not_saved(shelf, detail))?;
        outcome
    }

    fn write(&mut self, shelf: &dyn Shelf, notices: &mut Notices) -> Result<(), Trouble> {
        let (main, spare) = self.read(shelf);
        let restoring = match (&main, &spare) {
            (Found::Good(_), _) => false,
            (Found::HandsOff(trouble), _) | (_, Found::HandsOff(trouble)) => {
                return Err(trouble.clone());
            }
            (_, spare) => matches!(spare, Found::Good(_)),
        };
        let name = Self::main_name();
        let text = encode_within_limit(&self.current).map_err(|fault| Trouble::full(&name, fault.about(&name)))?;

        let mut set_aside = self.set_erased_aside(shelf, notices);
        if set_aside.is_err() && matches!((&main, &spare), (Found::Good(_), Found::Good(_))) {
            // A full shelf has room for what is erased once the spare is without it. The file itself still has it all.
            set_aside =
                shelf.write(&Self::spare_name(), text.as_bytes()).and_then(|()| self.set_erased_aside(shelf, notices));
        }
        let saved = set_aside.and_then(|()| Self::replace(&name, &main, &text, shelf, notices));
        saved.map_err(|detail| Self::not_saved(shelf, detail))?;
        self.saved = self.current.clone();
        self.waiting.clear();
        if restoring {
            notices.restored(D::CONTENTS);
        }
        if Self::replace(&Self::spare_name(), &spare, &text, shelf, notices).is_err() {
            notices.no_spare(D::CONTENTS);
        }
        Ok(())
    }

    /// The only place that writes over a file, and it never destroys one that we could not read.
    fn replace(name: &str, old: &Found<D>, text: &str, shelf: &dyn Shelf, notices: &mut Notices) -> Result<(), Words> {
        match old {
            Found::HandsOff(trouble) => return Err(trouble.detail.clone()),
            Found::Damaged(bytes, cause) => notices.set_aside(&set_aside(shelf, D::NAME, Why::Damaged, bytes)?, cause),
            Found::Good(_) | Found::Missing => {}
        }
        shelf.write(name, text.as_bytes())
    }

    /// Sets aside whatever the waiting changes erase. If that fails, they go on waiting.
    fn set_erased_aside(&self, shelf: &dyn Shelf, notices: &mut Notices) -> Result<(), Words> {
        let mut document = self.saved.clone();
        for change in &self.waiting {
            if let Some(erased) = document.erased_by(change) {
                let text = encode(&erased, MAX_FILE_BYTES);
                notices.erased(D::CONTENTS, &set_aside(shelf, D::NAME, Why::Erased, text.as_bytes())?);
            }
            document.apply(change);
        }
        Ok(())
    }

    fn not_saved(shelf: &dyn Shelf, detail: Words) -> Trouble {
        if is_blocked(shelf) { Trouble::blocked(detail) } else { Trouble::not_saved(D::CONTENTS, detail) }
    }

    fn main_name() -> String {
        format!("{}.json", D::NAME)
    }

    fn spare_name() -> String {
        format!("{}.last-good.json", D::NAME)
    }
}

/// A shelf that cannot even say that a file is missing is out of reach as a whole.
fn is_blocked(shelf: &dyn Shelf) -> bool {
    shelf.read("no-such-file").is_err()
}

fn look<D: Document>(shelf: &dyn Shelf, name: &str) -> Found<D> {
    let unreadable = |detail| Found::HandsOff(Trouble::unreadable(name, detail));
    match shelf.read(name) {
        Err(detail) if is_blocked(shelf) => Found::HandsOff(Trouble::blocked(detail)),
        Err(detail) => unreadable(detail),
        Ok(None) => Found::Missing,
        Ok(Some(bytes)) => match decode(&bytes) {
            Ok(document) => Found::Good(document),
            Err(Fault::Damaged(cause)) => Found::Damaged(bytes, cause),
            Err(Fault::Newer) => Found::HandsOff(Trouble::newer(name)),
            Err(Fault::TooLarge(fault)) => unreadable(fault.about(name)),
        },
    }
}
