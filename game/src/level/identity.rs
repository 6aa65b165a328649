//! What an added level is called, and what tells it from every other.

use crate::storage::decode_text;
use crate::toolbox::fnv::fnv;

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
    format!("{:08x}", fnv(lines.join("\n").as_bytes()) >> 32)
}

pub(crate) fn same_text(one: &[u8], other: &[u8]) -> bool {
    let sum = |bytes| decode_text(bytes).ok().map(|text| sum_of(&text));
    sum(one).is_some_and(|one| Some(one) == sum(other))
}
