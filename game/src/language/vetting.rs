//! Leaves out of a language's file each phrase that cannot be read, or that would cost too much to read or to say.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse_runtime;

/// A phrase may name a hundred others, and is put together in every frame.
const MOST_BYTES: usize = 4096;
/// The parser goes one call deeper for each. Those that close are not counted, since a smiley looks like one.
const MOST_BRACKETS: usize = 64;

/// Each has the number of its phrase's first line.
#[derive(Debug, PartialEq)]
pub(crate) enum Flaw {
    Unreadable(usize),
    /// It has a `{ $name }` that the English has not.
    UnknownName(usize, String),
}

impl Flaw {
    pub(crate) fn line(&self) -> usize {
        let (Flaw::Unreadable(line) | Flaw::UnknownName(line, _)) = self;
        *line
    }
}

/// Inside a phrase such a line is an error, so whatever the parser had open ends there.
pub(super) fn begins_a_phrase(line: &str) -> bool {
    let name = line.split_once('=').map_or("", |(name, _)| name.trim_end_matches(' '));
    let name = name.strip_prefix('-').unwrap_or(name);
    name.starts_with(|one: char| one.is_ascii_alphabetic()) && name.chars().all(suits_a_name)
}

fn suits_a_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-_".contains(letter)
}

/// The text that may be kept, and its flaws.
pub(super) fn vetted<'e>(text: &str, english: impl Fn(&str) -> Option<&'e Pattern<&'e str>>) -> (String, Vec<Flaw>) {
    // To Fluent, a stray space before a phrase makes it the end of the one above.
    let is_a_phrase = |line: &&str| line.split_once('=').is_some_and(|(id, _)| english(id.trim()).is_some());
    let lines = text.lines().map(|line| Some(line.trim_start()).filter(is_a_phrase).unwrap_or(line));
    let lines: Vec<(usize, &str)> = (1..).zip(lines).filter(|(_, line)| !line.starts_with('#')).collect();
    let (mut kept, mut flaws) = (String::new(), Vec::new());
    for phrase in lines.chunk_by(|_, (_, next)| !begins_a_phrase(next)) {
        let (line, source) = (phrase[0].0, phrase.iter().flat_map(|(_, line)| [line, "\n"]).collect::<String>());
        if source.len() > MOST_BYTES || source.matches(['{', '(']).count() > MOST_BRACKETS {
            flaws.push(Flaw::Unreadable(line));
            continue;
        }
        let (resource, errors) = parse_runtime(&*source).map_or_else(|partly| partly, |whole| (whole, Vec::new()));
        if let Some(error) = errors.first() {
            let start = error.slice.as_ref().unwrap_or(&error.pos).start;
            let below = source.bytes().take(start).filter(|byte| *byte == b'\n').count();
            flaws.push(Flaw::Unreadable(phrase.get(below).map_or(line, |(line, _)| *line)));
        }
        let (id, value, attributes) = match resource.body.iter().find(|entry| !matches!(entry, Entry::Junk { .. })) {
            Some(Entry::Message(message)) => (message.id.name, message.value.as_ref(), &message.attributes),
            Some(Entry::Term(term)) => ("", Some(&term.value), &term.attributes),
            _ => continue,
        };
        let (mut names, mut known) = (Vec::new(), Vec::new());
        if !value.into_iter().chain(attributes.iter().map(|it| &it.value)).all(|it| is_cheap(it, &mut names)) {
            flaws.push(Flaw::Unreadable(line));
            continue;
        }
        if english(id).is_some_and(|original| is_cheap(original, &mut known)) {
            let after_dollars =
                source.split('$').skip(1).filter_map(|rest| rest.split(|one| !suits_a_name(one)).next());
            let mut without_braces = after_dollars.filter(|name| known.contains(name) && !names.contains(name));
            if let Some(name) = names.iter().find(|name| !known.contains(name)) {
                flaws.push(Flaw::UnknownName(line, name.to_string()));
            } else if without_braces.next().is_some() {
                flaws.push(Flaw::Unreadable(line));
                continue;
            }
        }
        kept += &source;
    }
    (kept, flaws)
}

/// Also gathers the `names` that it asks for. The game has no functions, and a call could name any number of terms.
fn is_cheap<'s>(pattern: &Pattern<&'s str>, names: &mut Vec<&'s str>) -> bool {
    pattern.elements.iter().all(|element| match element {
        PatternElement::TextElement { .. } => true,
        PatternElement::Placeable { expression } => is_a_cheap_expression(expression, names),
    })
}

fn is_a_cheap_expression<'s>(expression: &Expression<&'s str>, names: &mut Vec<&'s str>) -> bool {
    let (inline, variants) = match expression {
        Expression::Inline(inline) => (inline, &[][..]),
        Expression::Select { selector, variants } => (selector, &variants[..]),
    };
    let is_plain = match inline {
        InlineExpression::VariableReference { id } => {
            names.push(id.name);
            true
        }
        InlineExpression::FunctionReference { .. } => false,
        InlineExpression::TermReference { arguments: Some(arguments), .. } => {
            let is_literal = |it: &InlineExpression<_>| {
                matches!(it, InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. })
            };
            arguments.positional.is_empty() && arguments.named.iter().all(|argument| is_literal(&argument.value))
        }
        InlineExpression::Placeable { expression } => is_a_cheap_expression(expression, names),
        _ => true,
    };
    is_plain && variants.iter().all(|variant| is_cheap(&variant.value, names))
}
