//! Where each sprite is in `data/art/atlas.png` or one of its pages. `editor/art/bake.py` writes them and their index.

use super::Sheet;
use crate::toolbox::TICKS_PER_SECOND;
use serde::{Deserialize, de::DeserializeOwned};
use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

/// The day has this many looks, from dawn to dusk.
pub const HOURS: u32 = 6;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Sprite {
    /// The first frame's top left corner, counted from the top of the first [`Sheet`]. The other frames follow to its right.
    pub at: [f32; 2],
    pub size: [f32; 2],
    pub frames: u32,
    /// The point of a frame that is put where the sprite is drawn.
    pub anchor: [f32; 2],
    pub(crate) fps: f32,
    /// When it fills a box, this much of its left, top, right and bottom is kept at the edges.
    pub(crate) border: [f32; 4],
    /// Under a sky that has this, it is dark in every phase.
    #[serde(default)]
    pub(crate) night: bool,
}

#[derive(Deserialize)]
struct Index<T> {
    sprites: HashMap<String, T>,
}

#[derive(Deserialize)]
struct Paged {
    #[serde(flatten)]
    sprite: Sprite,
    page: Option<String>,
}

#[derive(Deserialize)]
struct Figure {
    /// For each frame, where a hat stands from the anchor.
    #[serde(default)]
    hat: Vec<[f32; 2]>,
}

fn index<T: DeserializeOwned>() -> Index<T> {
    static TEXT: &str = include_str!("../../../data/art/atlas.json");
    serde_json::from_str(TEXT).expect("atlas.json is valid")
}

struct Atlas {
    /// Each sprite's look in each hour. A sprite called `name@4` replaces `name` from hour 4 on.
    looks: HashMap<String, [Sprite; HOURS as usize]>,
    pages: Vec<String>,
}

static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
    let mut sprites = index::<Paged>().sprites;
    let pages = Vec::from_iter(BTreeSet::from_iter(sprites.values().filter_map(|it| it.page.clone())));
    for Paged { sprite, page } in sprites.values_mut() {
        let number = pages.iter().position(|name| Some(name) == page.as_ref());
        sprite.at[1] += number.map_or(Sheet::Atlas, Sheet::Page).top();
    }
    let through_the_day = |name: &String, mut look: Sprite| {
        std::array::from_fn(|hour| {
            look = sprites.get(&format!("{name}@{}", hour + 1)).map_or(look, |later| later.sprite);
            look
        })
    };
    let looks = sprites.iter().map(|(name, first)| (name.clone(), through_the_day(name, first.sprite))).collect();
    Atlas { looks, pages }
});

pub(super) fn page_name(number: usize) -> Option<&'static str> {
    ATLAS.pages.get(number).map(String::as_str)
}

pub fn sprite(name: &str, hour: u32) -> Option<Sprite> {
    ATLAS.looks.get(name).map(|looks| looks[hour.clamp(1, HOURS) as usize - 1])
}

/// Where a hat stands on this frame of a figure, if it can wear one.
pub(crate) fn hat_place(name: &str, frame: u32) -> Option<[f32; 2]> {
    static FIGURES: LazyLock<Index<Figure>> = LazyLock::new(index);
    let places = &FIGURES.sprites.get(name)?.hat;
    places.get(frame as usize % places.len().max(1)).copied()
}

/// The sprites called `font_XXXX`, by the letter whose Unicode number that is.
pub(crate) fn letters(font: &str) -> HashMap<char, Sprite> {
    let letter =
        |name: &str| char::from_u32(u32::from_str_radix(name.strip_prefix(font)?.strip_prefix('_')?, 16).ok()?);
    ATLAS.looks.iter().filter_map(|(name, looks)| Some((letter(name)?, looks[0]))).collect()
}

/// Every sprite's name, in no order. A sprite's looks for later hours are not listed.
pub fn names() -> impl Iterator<Item = &'static str> {
    ATLAS.looks.keys().map(String::as_str).filter(|name| !name.contains('@'))
}

impl Sprite {
    /// The frame that shows after `ticks`. It counts on past the last one.
    pub(crate) fn frame_after(&self, ticks: u32) -> u32 {
        (ticks as f32 * self.fps / TICKS_PER_SECOND as f32) as u32
    }
}
