//! Reads the text of a `.rgs` file as a plain tree, before Fyrox sees it.
//!
//! Fyrox trusts its files: one that nests too deeply overflows its stack, and what it cannot load it drops without
//! a word. Levels are passed around, so we look first. A file is a header and then one region, and a region is
//! `Name[Field<kind:value>...]{regions}`.

use crate::toolbox::words::{Words, words};
/// A saved level nests about 20 deep.
const MAX_DEPTH: usize = 48;
/// Fyrox searches a region's list from the start for each item, so a very long list would take minutes.
const MAX_ITEMS: usize = 5000;

#[derive(Debug)]
pub struct Region<'a> {
    pub name: &'a str,
    pub(crate) fields: Vec<Field<'a>>,
    pub(crate) regions: Vec<Region<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Field<'a> {
    pub name: &'a str,
    pub kind: &'a str,
    pub value: &'a str,
}

impl<'a> Region<'a> {
    pub fn parse(text: &'a str) -> Result<Region<'a>, Words> {
        let (version, rest) =
            (text.strip_prefix("FTAX:").and_then(|rest| rest.split_once(';'))).ok_or(words!("check-not-text-scene"))?;
        if version.parse() != Ok(fyrox::core::visitor::CURRENT_VERSION) {
            return Err(words!("check-other-fyrox"));
        }
        let mut reader = Reader { rest };
        reader.region(0).map_err(|phrase| {
            let line = 1 + text[..text.len() - reader.rest.len()].matches('\n').count();
            words!(phrase, line = line)
        })
    }

    /// The region at a path like `Scene/Graph`.
    pub(crate) fn at(&self, path: &str) -> Option<&Region<'a>> {
        path.split('/').try_fold(self, |region, name| region.regions.iter().find(|inner| inner.name == name))
    }

    pub fn field(&self, name: &str) -> Option<&'a str> {
        self.fields.iter().find(|field| field.name == name).map(|field| field.value)
    }

    /// Calls `look` for this region and each one inside it, with the path that leads there.
    pub fn walk<'r>(&'r self, path: &mut Vec<&'a str>, look: &mut impl FnMut(&[&'a str], &'r Region<'a>)) {
        look(path, self);
        for region in &self.regions {
            path.push(region.name);
            region.walk(path, look);
            path.pop();
        }
    }
}

/// Its errors are the ids of phrases.
struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn region(&mut self, depth: usize) -> Result<Region<'a>, &'static str> {
        if depth > MAX_DEPTH {
            return Err("check-scene-deep");
        }
        let mut region = Region { name: self.word('[')?, fields: Vec::new(), regions: Vec::new() };
        while !self.take(']') {
            region.fields.push(self.field()?);
        }
        self.expect('{')?;
        while !self.take('}') {
            region.regions.push(self.region(depth + 1)?);
        }
        if region.fields.len() + region.regions.len() > MAX_ITEMS {
            return Err("check-scene-large");
        }
        Ok(region)
    }

    fn field(&mut self) -> Result<Field<'a>, &'static str> {
        let (name, kind) = (self.word('<')?, self.word(':')?);
        let value = if kind == "str" {
            self.expect('"')?;
            let text = self.rest;
            let closing = text.match_indices('"').find(|(at, _)| !text[..*at].ends_with('\\'));
            let (length, _) = closing.ok_or("check-scene-short")?;
            self.rest = &text[length + 1..];
            &text[..length]
        } else {
            self.run_of(|letter| letter.is_ascii_alphanumeric() || "+-./=; ".contains(letter))
        };
        // Fyrox reads a list of numbers as far as it has to, so one that is short would take in what follows.
        if kind != "str" && value.split(';').count() != numbers_in(kind) {
            return Err(self.fault());
        }
        self.expect('>')?;
        Ok(Field { name, kind, value })
    }

    fn word(&mut self, end: char) -> Result<&'a str, &'static str> {
        self.rest = self.rest.trim_ascii_start();
        let word = self.run_of(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        self.expect(end).map(|()| word)
    }

    fn run_of(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let (run, rest) = self.rest.split_at(self.rest.find(|letter| !belongs(letter)).unwrap_or(self.rest.len()));
        self.rest = rest;
        run
    }

    fn take(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_ascii_start();
        self.rest.strip_prefix(mark).inspect(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, mark: char) -> Result<(), &'static str> {
        if self.take(mark) { Ok(()) } else { Err(self.fault()) }
    }

    fn fault(&self) -> &'static str {
        if self.rest.is_empty() { "check-scene-short" } else { "check-scene-damaged" }
    }
}

fn numbers_in(kind: &str) -> usize {
    match kind.get(..4) {
        Some("vec2" | "comp") => 2,
        Some("vec3" | "poda") => 3,
        Some("vec4" | "quat" | "mat2") => 4,
        Some("mat3") => 9,
        Some("mat4") => 16,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_and_quotes_inside_a_name_are_only_text() {
        let root = Region::parse("FTAX:0;\nRoot[]\n{\n\tNode[Name<str:\"}{ \\\"é\\\" >\">At<vec2f32:1; -2>]{}\n}\n");
        let root = root.unwrap();
        let node = root.at("Node").unwrap();
        assert_eq!([node.field("Name"), node.field("At")], [Some("}{ \\\"é\\\" >"), Some("1; -2")]);
    }

    #[test]
    fn a_fault_is_reported_with_its_line() {
        let fault = |text| Region::parse(text).unwrap_err().to_string();
        assert_eq!(fault("FTAX:0;\nRoot[]\n{\nNode[At<vec2f32:1>]{}\n}"), "the scene is damaged (line 4)");
        assert_eq!(fault("FTAX:0;\nRoot[]\n{"), "the scene is cut short (line 3)");
        assert_eq!(fault("FTAX:7;\nRoot[]{}"), "it was saved by another version of Fyrox");
    }
}
