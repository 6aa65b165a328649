//! Which language the game speaks: the one in the flags, or the one in the options, or else the system's.

use super::{Couch, Notices};
use crate::assets::Assets;
use crate::flags::PlayFlags;
use crate::host::{File, Host};
use crate::language::{self, ENGLISH_CODE, Flaw, Language, code_of, name_in, stray_phrases};
use crate::storage::{Settings, decode_text};
use crate::toolbox::words::{Words, words};
use std::collections::BTreeSet;
use std::path::PathBuf;

const FOLDER: &str = "data/languages";
const MOST_LINES_NAMED: usize = 10;

/// A language that can be picked.
#[derive(Clone, Debug, PartialEq)]
pub struct Offered {
    pub(crate) code: String,
    /// In the language itself.
    pub(crate) name: String,
}

/// A file with a wrong name is offered under that name, so that picking it can say what is wrong.
fn code_or_name(file: &File) -> String {
    code_of(&file.name).unwrap_or_else(|| file.name.clone())
}

fn text_of(file: &File) -> Result<String, Words> {
    decode_text(&file.contents.clone()?).map_err(|fault| fault.about(&file.name))
}

/// `pt`, for `pt-BR`.
fn without_region(code: &str) -> &str {
    code.split('-').next().unwrap_or(code)
}

/// The game's own files that [`Couch::recall_language`] may read.
pub(super) fn first_languages(
    flags: &PlayFlags,
    settings: &Settings,
    host: &dyn Host,
    assets: &Assets,
) -> Vec<PathBuf> {
    let shipped = [assets.names(FOLDER, "ftl"), vec![ENGLISH_CODE.to_owned()]].concat();
    let like = |wanted: &String| -> Vec<&String> {
        let wanted = code_of(wanted).unwrap_or_default();
        shipped.iter().filter(|code| without_region(code) == without_region(&wanted)).collect()
    };
    let chosen = like(flags.lang.as_ref().unwrap_or(&settings.language));
    let systems = || host.wanted_languages().iter().map(like).find(|codes| !codes.is_empty()).unwrap_or_default();
    let codes = if chosen.is_empty() { systems() } else { chosen };
    codes.iter().map(|code| format!("{FOLDER}/{code}.ftl").into()).collect()
}

/// The game's own languages, and those that the player has added.
pub(crate) struct Languages<'a> {
    assets: &'a Assets,
    host: &'a dyn Host,
}

impl Languages<'_> {
    fn shipped(&self, code: &str) -> Option<File> {
        let name = format!("{code}.ftl");
        if self.assets.is_awaited(format!("{FOLDER}/{name}")) {
            return Some(File { contents: Err(words!("fault-on-its-way").about(&name)), name });
        }
        self.assets.read(format!("{FOLDER}/{name}")).map(|bytes| File { name, contents: Ok(bytes) })
    }

    fn codes(&self) -> Vec<String> {
        let mut codes = self.assets.names(FOLDER, "ftl");
        codes.extend(self.host.languages().iter().map(code_or_name).chain([ENGLISH_CODE.to_owned()]));
        codes.sort();
        codes.dedup();
        codes
    }

    /// It reads every language's file, so a screen asks once.
    pub(crate) fn offered(&self) -> Vec<Offered> {
        let added = self.host.languages();
        let offer = |code: String| {
            let files = added.iter().filter(|file| code_or_name(file) == code).cloned();
            let name = files.chain(self.shipped(&code)).find_map(|file| name_in(&text_of(&file).ok()?));
            // The web page does not fetch the English file, which is built in.
            let built_in = (code == ENGLISH_CODE).then(|| words!("language-name").to_string());
            Offered { name: name.or(built_in).unwrap_or_else(|| code.clone()), code }
        };
        self.codes().into_iter().map(offer).collect()
    }

    /// The one of ours that suits a code like `pt_BR` best.
    fn like(&self, wanted: &str) -> Option<String> {
        let (codes, wanted) = (self.codes(), code_of(wanted).unwrap_or_else(|| wanted.to_owned()));
        let ours = |suits: &dyn Fn(&str) -> bool| codes.iter().find(|code| suits(code)).cloned();
        ours(&|code| code == wanted).or_else(|| ours(&|code| without_region(code) == without_region(&wanted)))
    }

    /// A player's own file is laid over the game's for that language, so it may hold only a few phrases.
    fn speak(&self, wanted: &str, notices: &mut Notices) -> Result<(), Words> {
        let Some(code) = self.like(wanted) else {
            let known = self.codes().join(", ");
            return Err(words!("fault-no-language", languages = known).about(format!("{wanted:.40}")));
        };
        if code_of(&code).is_none() {
            return Err(words!("fault-language-name").about(code));
        }
        // English is built in, beneath every language.
        let shipped = self.shipped(&code).or_else(|| self.shipped(without_region(&code)));
        let shipped = shipped.filter(|_| without_region(&code) != ENGLISH_CODE);
        let added = self.host.languages().into_iter().filter(|file| code_or_name(file) == code);
        let mut language = Language::new(&code);
        for file in shipped.into_iter().chain(added) {
            let named = |fault: Words| fault.about(&file.name);
            match language.read(text_of(&file)?).map_err(named)?.into_iter().next() {
                Some(Flaw::Unreadable(line)) => {
                    notices.tell(words!("notice-language-lines", file = &file.name, line = line))
                }
                Some(Flaw::UnknownName(line, name)) => notices.tell(words!(
                    "notice-language-name",
                    file = &file.name,
                    line = line,
                    name = format!("${name:.40}")
                )),
                None => {}
            }
        }
        language::choose(language);
        Ok(())
    }
}

impl Couch {
    pub(crate) fn languages(&self) -> Languages<'_> {
        Languages { assets: &self.loader.assets, host: &*self.host }
    }

    fn speak(&mut self, wanted: &str) -> Result<(), Words> {
        Languages { assets: &self.loader.assets, host: &*self.host }.speak(wanted, &mut self.notices)
    }

    /// Call this as the game opens, and when the options change. Only a wrong `--lang` is an error.
    pub(crate) fn recall_language(&mut self) -> Result<(), Words> {
        if let Some(wanted) = self.flags.lang.clone() {
            return self.speak(&wanted);
        }
        let remembered = self.settings().language.clone();
        if !remembered.is_empty() {
            match self.speak(&remembered) {
                Ok(()) => return Ok(()),
                Err(fault) => self.notices.tell(words!("notice-language-gone", fault = fault)),
            }
        }
        let systems = self.host.wanted_languages().iter().find_map(|wanted| self.languages().like(wanted));
        if let Err(fault) = self.speak(systems.as_deref().unwrap_or(ENGLISH_CODE)) {
            self.notices.tell(fault);
            language::choose(Language::new(ENGLISH_CODE));
        }
        Ok(())
    }

    /// It is remembered for the next visit. With no code, the game follows the system again.
    pub(crate) fn choose_language(&mut self, code: Option<&str>) -> Result<(), Words> {
        code.map_or(Ok(()), |code| self.speak(code))?;
        self.flags.lang = None;
        self.change_settings(|settings| settings.language = code.unwrap_or_default().to_owned());
        if code.is_none() { self.recall_language() } else { Ok(()) }
    }

    /// Keeps a language's file that was handed to the game, and chooses it. An error names the file.
    pub(crate) fn add_language(&mut self, name: &str, contents: &[u8]) -> Result<(), Words> {
        let named = |fault: Words| fault.about(name);
        let code = code_of(name).ok_or_else(|| named(words!("fault-language-name")))?;
        let text = decode_text(contents).map_err(named)?;
        let flaws = Language::new(&code).read(text.clone()).map_err(named)?;
        self.host.keep_language(&format!("{code}.ftl"), &text).map_err(named)?;
        self.choose_language(Some(&code))?;
        // Not at every start, since a good file from an earlier release has such phrases too.
        let strays = stray_phrases(&text);
        self.notices.tell(match strays.first() {
            Some((line, id)) => words!("notice-language-stray", file = name, line = line, name = format!("{id:.40}")),
            None => words!("notice-language-added", file = name),
        });
        let lines: BTreeSet<usize> = flaws.iter().map(Flaw::line).chain(strays.iter().map(|(line, _)| *line)).collect();
        if lines.len() > 1 {
            let mut named: Vec<String> = lines.iter().take(MOST_LINES_NAMED).map(usize::to_string).collect();
            named.extend((lines.len() > MOST_LINES_NAMED).then(|| "...".to_owned()));
            self.notices.tell(words!("notice-language-mistakes", count = lines.len(), lines = named.join(", ")));
        }
        Ok(())
    }
}
