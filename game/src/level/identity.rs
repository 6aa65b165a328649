//! What a level is called, and what tells it from every other.

use super::link;
use super::shared_file::Parcel;
use crate::language;
use crate::level_check::{Problem, Severity};
use crate::run::scripted;
use crate::scripts::Director;
use crate::storage::decode_text;
use crate::toolbox::words::upsets_a_line;
use fnv::FnvHasher;
use fyrox::scene::graph::Graph;
use std::hash::Hasher;
use unicode_normalization::UnicodeNormalization;

/// The levels that every copy of the game has. Any other in `data/levels` is a draft.
pub const SHIPPED: [&str; 15] = [
    "basket",
    "dry_spell",
    "eshcol",
    "gleaners",
    "great_feast",
    "high_trellis",
    "locusts",
    "mill_stream",
    "night_garden",
    "ravens_rock",
    "rival_press",
    "steep_terraces",
    "stilts",
    "the_boar",
    "vineyard",
];
/// Those of them that are played only in the Year.
pub(crate) const SHOWDOWNS: [&str; 3] = ["stilts", "basket", "rival_press"];
const MAX_LETTERS: usize = 100;

/// `quick`, for `levels/quick.rgs`, `quick.RGS` or `quick.rgs.txt`, on whichever system the path was written.
pub(crate) fn name_of_file(path: &str) -> String {
    let file = path.rsplit(['/', '\\']).next().unwrap_or_default();
    let stem = file.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(file);
    let inner = stem.rsplit_once('.').filter(|(name, ending)| !name.is_empty() && ending.eq_ignore_ascii_case("rgs"));
    inner.map_or(stem, |(name, _)| name).to_owned()
}

/// Sums up a level's text. A journey by email may change its line ends or its encoding, but not this.
fn sum_of(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let mut hash = FnvHasher::default();
    hash.write(lines.join("\n").as_bytes());
    format!("{:08x}", hash.finish() >> 32)
}

/// What tells an added level from every other, whether it came as a link, a shared file or a scene.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Identity {
    /// Of its scene as a link has it.
    pub sum: String,
    /// What edition 2 called it in its other forms, which summed up each form's own text.
    pub older_sums: Vec<String>,
    pub has_own_files: bool,
}

impl Identity {
    pub(super) fn sum_of_scene(scene: &str) -> String {
        sum_of(&link::slimmed(scene))
    }

    /// Nothing, if the file is no level.
    pub(crate) fn of(bytes: &[u8]) -> Option<Identity> {
        let (scene, files) = Parcel::peek(bytes).ok()?;
        let (sum, has_own_files, parcel) =
            (Identity::sum_of_scene(&scene), !files.is_empty(), Parcel { scene, files: Vec::new() });
        let as_shared = if has_own_files { None } else { parcel.write().ok() };
        let forms = [decode_text(bytes).ok(), as_shared, Some(parcel.scene)];
        let older_sums = forms.iter().flatten().map(|text| sum_of(text)).filter(|older| *older != sum).collect();
        Some(Identity { sum, older_sums, has_own_files })
    }
}

/// Whether `kept` has all that `new` would bring: the same level, and any pictures and sounds of its own.
pub(crate) fn is_covered_by(new: &[u8]) -> impl Fn(&[u8]) -> bool {
    let text_sum = |bytes: &[u8]| decode_text(bytes).ok().map(|text| sum_of(&text));
    let (identity, text) = (Identity::of(new), text_sum(new));
    move |kept| match &identity {
        Some(new) if !new.has_own_files => Identity::of(kept).is_some_and(|kept| kept.sum == new.sum),
        _ => text.is_some() && text_sum(kept) == text,
    }
}

/// A designer's words as one short line.
pub(super) fn plain(words: &str) -> String {
    let words: String = words.nfc().collect();
    let words = words.split(|letter: char| upsets_a_line(letter) || letter.is_whitespace());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").chars().take(MAX_LETTERS).collect()
}

/// The Director's title, or failing that its Year's. A copy of one of our levels has our Year's title until its
/// designer types another, and is better known by its file.
pub(super) fn given_title(director: &Director) -> Option<String> {
    let is_ours = |title: &String| SHIPPED.iter().any(|name| language::name_of_level(name, "").to_string() == *title);
    let of_the_year = Some(plain(&director.year.title)).filter(|title| !is_ours(title));
    [plain(&director.title)].into_iter().chain(of_the_year).find(|given| !given.is_empty())
}

/// Only our levels are on the map, so a designer's own Place does nothing.
pub fn idle_place(graph: &Graph) -> Option<Problem> {
    let (node, director) = scripted::<Director>(graph).next()?;
    let fault =
        "has a Place in its Year, but only the game's own levels are on that map. Set it to 0, and make a campaign";
    let is_own = director.year.title.is_empty() || given_title(director).is_some();
    (director.year.place > 0 && is_own).then(|| Problem::new(Severity::Warning, node.name(), node.handle(), fault))
}
