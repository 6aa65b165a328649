//! Every word that a player sees comes from a Fluent file in `data/languages`.
//!
//! - `say!("back")` is a phrase in the player's language, for painting.
//! - `words!("fault-empty")` is one that is shown later or elsewhere, such as an error or a notice. See [`Words`].
//!
//! The language belongs to the thread, so that it need not be handed to everything that paints. A thread that has
//! chosen none, like the editor's or the command line's, speaks English.

mod figures;
mod file;
mod saying;
mod vetting;

#[cfg(test)]
mod tests;

pub use figures::millilitres;
pub(crate) use figures::{date, level_title, litres, on_difficulty, percent, seconds};
pub use file::MAX_LANGUAGE_BYTES;
pub(crate) use file::{Language, code_of, name_in, stem_of, stray_phrases};
pub(crate) use vetting::Flaw;

use crate::toolbox::words::{Words, title, words};
use file::ENGLISH;
use std::cell::RefCell;
use std::fmt::Debug;

/// What goes in a phrase's `{ $name }` places.
type Fillings = [(&'static str, String)];

pub(crate) const ENGLISH_CODE: &str = "en";

thread_local! {
    static CHOSEN: RefCell<Option<Language>> = const { RefCell::new(None) };
}

/// A phrase in the player's language: `say!("phase", phase = 3)`.
macro_rules! say {
    ($($phrase:tt)*) => {
        $crate::words!($($phrase)*).said()
    };
}
pub(crate) use say;

pub(crate) fn choose(language: Language) {
    CHOSEN.set(Some(language));
}

/// Like `de` or `pt-BR`.
pub(crate) fn code() -> String {
    CHOSEN.with_borrow(|chosen| chosen.as_ref().map_or(ENGLISH_CODE, |language| &language.code).to_owned())
}

/// One of the web page's own phrases, with `{filling}` where the page is to put a number or a detail.
pub fn for_the_page(id: &str) -> String {
    say!(id, number = "{filling}", detail = "{filling}")
}

fn translated(id: &str, fillings: &Fillings) -> Option<String> {
    CHOSEN.with_borrow(|chosen| chosen.as_ref()?.phrase(id, fillings))
}

fn english(id: &str, fillings: &Fillings) -> String {
    let phrase = ENGLISH.phrase(id, fillings);
    debug_assert!(phrase.is_some(), "en.ftl has no {id} that takes {fillings:?}");
    phrase.unwrap_or_else(|| id.to_owned())
}

/// Nothing, where English must not stand in for the language. A copy of the English is no translation either.
pub(crate) fn never_borrowed(id: &str, fillings: &Fillings) -> Option<String> {
    if code().split('-').next() == Some(ENGLISH_CODE) {
        return translated(id, fillings).or_else(|| Some(english(id, fillings))).filter(|phrase| !phrase.is_empty());
    }
    translated(id, fillings).filter(|phrase| !phrase.is_empty() && *phrase != english(id, fillings))
}

/// Words from a level's file. They are translated only while they are the ones that the translators were given.
pub(crate) fn of_level(level: &str, part: &str, given: &str) -> Words {
    let id = format!("level-{}{part}", level.replace('_', "-"));
    if ENGLISH.fixed(&id) == Some(given) { words!(id) } else { given.into() }
}

/// The one name of one of the game's own levels, on every screen and in every edition. `given` may be empty.
pub(crate) fn name_of_level(level: &str, given: &str) -> Words {
    let id = format!("level-{}-year", level.replace('_', "-"));
    match ENGLISH.fixed(&id) {
        Some(english) if given.is_empty() || given == english => words!(id),
        _ if given.is_empty() => title(level).into(),
        _ => given.into(),
    }
}

/// The phrase for one of an enum's variants: `gift-quick-feet`, for `Gift::QuickFeet`.
pub(crate) fn id(family: &str, variant: impl Debug) -> String {
    let mut id = family.to_owned();
    for letter in format!("{variant:?}").chars() {
        id.extend(letter.is_ascii_uppercase().then_some('-'));
        id.push(letter.to_ascii_lowercase());
    }
    id
}
