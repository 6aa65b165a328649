//! What a level is called, and what tells it from every other.

use crate::storage::decode_text;
use fnv::FnvHasher;
use std::hash::Hasher;

/// The levels that every copy of the game has. Any other in `data/levels` is a draft.
pub(super) const SHIPPED: [&str; 12] = [
    "dry_spell",
    "eshcol",
    "gleaners",
    "great_feast",
    "high_trellis",
    "locusts",
    "mill_stream",
    "night_garden",
    "ravens_rock",
    "steep_terraces",
    "the_boar",
    "vineyard",
];
const MAX_LETTERS: usize = 100;

/// `quick`, for `levels/quick.rgs`, `quick.RGS` or `quick.rgs.txt`, on whichever system the path was written.
pub(crate) fn name_of_file(path: &str) -> String {
    let file = path.rsplit(['/', '\\']).next().unwrap_or_default();
    let stem = file.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(file);
    let inner = stem.rsplit_once('.').filter(|(name, ending)| !name.is_empty() && ending.eq_ignore_ascii_case("rgs"));
    inner.map_or(stem, |(name, _)| name).to_owned()
}

/// Sums up a level's text. A journey by email may change its line ends or its encoding, but not this.
pub(super) fn sum_of(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let mut hash = FnvHasher::default();
    hash.write(lines.join("\n").as_bytes());
    format!("{:08x}", hash.finish() >> 32)
}

pub(crate) fn same_text(one: &[u8], other: &[u8]) -> bool {
    let sum = |bytes| decode_text(bytes).ok().map(|text| sum_of(&text));
    sum(one).is_some_and(|one| Some(one) == sum(other))
}

/// A designer's words as one short line.
pub(super) fn plain(words: &str) -> String {
    let words = words.split(|letter: char| letter.is_control() || letter.is_whitespace());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").chars().take(MAX_LETTERS).collect()
}
