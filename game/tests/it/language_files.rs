//! The files in `data/languages`, held against each other, the fonts and the code.

use crate::play::assets;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use vineguard_game::sprites::atlas;

pub fn shipped() -> Vec<String> {
    assets().names("data/languages", "ftl")
}

pub fn source(code: &str) -> String {
    String::from_utf8(assets().read(format!("data/languages/{code}.ftl")).unwrap()).unwrap()
}

#[derive(Default)]
struct Phrase {
    /// Of all its forms together.
    text: String,
    placeholders: BTreeSet<String>,
}

impl Phrase {
    fn read(&mut self, pattern: &Pattern<String>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.read_inline(inline),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.read_inline(selector);
                    variants.iter().for_each(|variant| self.read(&variant.value));
                }
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<String>) {
        match inline {
            InlineExpression::VariableReference { id } => self.placeholders.extend([id.name.clone()]),
            InlineExpression::StringLiteral { value } => {
                self.text += &fluent_syntax::unicode::unescape_unicode_to_string(value)
            }
            other => panic!("a phrase must stand alone, so that a missing one takes no other with it: {other:?}"),
        }
    }
}

fn phrases(code: &str) -> BTreeMap<String, Phrase> {
    let resource = fluent_syntax::parser::parse_runtime(source(code)).map_err(|(_, faults)| faults).expect(code);
    let mut phrases = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut phrase = Phrase::default();
        phrase.read(message.value.as_ref().unwrap());
        assert!(phrases.insert(message.id.name.clone(), phrase).is_none(), "{code} has {} twice", message.id.name);
    }
    phrases
}

#[test]
fn every_language_has_every_phrase_with_the_same_placeholders() {
    let shapes = |code: &str| -> BTreeSet<_> {
        phrases(code).into_iter().map(|(id, phrase)| (id, phrase.placeholders)).collect()
    };
    let english = shapes("en");
    assert!(["de", "en", "es", "fr", "pt"].iter().all(|code| shipped().contains(&code.to_string())));
    for code in shipped() {
        let translated = shapes(&code);
        let differences: Vec<_> = translated.symmetric_difference(&english).collect();
        assert!(differences.is_empty(), "{code}.ftl and en.ftl differ in {differences:?}");
    }
}

#[test]
fn both_fonts_have_every_letter_of_every_language_and_of_the_esv_notice() {
    let said = shipped().into_iter().flat_map(|code| phrases(&code).into_values()).map(|phrase| phrase.text);
    let all: String = said.chain([include_str!("../../../LICENSE-ESV").to_owned()]).collect();
    let letters: BTreeSet<char> = all.chars().filter(|letter| !letter.is_control()).collect();
    for font in ["small", "big"] {
        let lacks = |letter: &&char| atlas::sprite(&format!("{font}_{:04X}", **letter as u32), 1).is_none();
        assert_eq!(letters.iter().filter(lacks).collect::<String>(), "", "{font}");
    }
}

fn code_in(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { code_in(path) } else { std::fs::read_to_string(path).unwrap() };
    std::fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

/// Many a notice is for a mishap that no other test brings about.
#[test]
fn every_phrase_that_the_code_names_is_in_english() {
    let (english, code) = (phrases("en"), code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")));
    let calls = ["say!(", "words!("].into_iter().flat_map(|call| code.split(call).skip(1));
    let named: Vec<&str> = calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next()).collect();
    assert!(named.len() > 300);
    assert_eq!(named.into_iter().filter(|id| !english.contains_key(*id)).collect::<Vec<_>>(), [""; 0]);
}
