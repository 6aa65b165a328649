//! Reads a language's files, which anyone may have written.

use super::Fillings;
use super::vetting::{Flaw, begins_a_phrase, vetted};
use crate::toolbox::words::{Words, words};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use std::borrow::Cow;
use std::sync::LazyLock;
use unic_langid::LanguageIdentifier;

/// Twenty times what a language needs.
pub const MAX_LANGUAGE_BYTES: u64 = 1 << 20;
/// No screen has room for more, and measuring more would slow every frame.
const MOST_LETTERS: usize = 1000;

/// It is built in, since errors need their words before any data has been opened.
pub(super) static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
    let mut english = Language::new(super::ENGLISH_CODE);
    english.add(include_str!("../../../data/languages/en.ftl").replace("\r\n", "\n"));
    english
});

pub(crate) struct Language {
    pub code: String,
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    /// It has no phrases yet. The code decides its plurals.
    pub(crate) fn new(code: &str) -> Language {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // Our fonts run left to right, and have no marks for changing direction.
        bundle.set_use_isolating(false);
        Language { code: code.to_owned(), bundle }
    }

    /// Its phrases replace any of the same name. Returns what a translator should be told of it.
    pub(crate) fn read(&mut self, text: String) -> Result<Vec<Flaw>, Words> {
        if text.len() as u64 > MAX_LANGUAGE_BYTES {
            return Err(words!("fault-too-large", size = MAX_LANGUAGE_BYTES >> 20));
        }
        let is_known = |line: &str| line.split_once('=').is_some_and(|(id, _)| ENGLISH.bundle.has_message(id.trim()));
        if !text.lines().any(is_known) {
            return Err(words!("fault-language-empty"));
        }
        let (text, flaws) = vetted(&text, |id| ENGLISH.bundle.get_message(id)?.value());
        self.add(text);
        Ok(flaws)
    }

    fn add(&mut self, text: String) {
        self.bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(partly, _)| partly));
    }

    /// Nothing, if it is missing or asks for something that it is not given.
    pub(super) fn phrase(&self, id: &str, fillings: &Fillings) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let fillings: FluentArgs = fillings.iter().map(|(name, text)| (*name, value(text))).collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&fillings), &mut errors);
        // Each screen breaks its own lines.
        let letters = text.chars().take(MOST_LETTERS).map(|letter| if letter == '\n' { ' ' } else { letter });
        errors.is_empty().then(|| letters.collect())
    }

    /// A phrase that is only text.
    pub(super) fn fixed(&self, id: &str) -> Option<&str> {
        match self.bundle.format_pattern(self.bundle.get_message(id)?.value()?, None, &mut Vec::new()) {
            Cow::Borrowed(text) => Some(text),
            Cow::Owned(_) => None,
        }
    }
}

/// A whole number chooses a plural. A team called 007 keeps its zeros.
fn value(text: &str) -> FluentValue<'_> {
    text.parse::<u32>().ok().filter(|number| number.to_string() == text).map_or(text.into(), FluentValue::from)
}

/// A language's file name without its ending. Notepad and TextEdit add `.txt` to whatever is typed.
pub(crate) fn stem_of(file_name: &str) -> Option<String> {
    file_name.to_lowercase().trim_end_matches(".txt").strip_suffix(".ftl").map(str::to_owned)
}

/// `pt-BR`, for `pt_br.FTL`. Nothing, for a file that is not named after a language.
pub(crate) fn code_of(file_name: &str) -> Option<String> {
    let stem = stem_of(file_name).unwrap_or_else(|| file_name.to_lowercase());
    stem.parse::<LanguageIdentifier>().ok().map(|code| code.to_string())
}

/// The line and the name of each phrase that the game never says, which is most likely misspelt.
pub(crate) fn stray_phrases(text: &str) -> Vec<(usize, &str)> {
    let names = (1..).zip(text.lines()).filter(|(_, line)| begins_a_phrase(line) && !line.starts_with('-'));
    let names = names.filter_map(|(number, line)| Some((number, line.split_once('=')?.0.trim())));
    names.filter(|(_, name)| !ENGLISH.bundle.has_message(name)).collect()
}

/// What a language calls itself. Only that line is parsed.
pub(crate) fn name_in(text: &str) -> Option<String> {
    let mut language = Language::new(super::ENGLISH_CODE);
    language.read(text.lines().find(|line| line.starts_with("language-name"))?.to_owned()).ok()?;
    language.phrase("language-name", &[]).filter(|name| !name.is_empty())
}
