//! Where each sprite is in `data/art/atlas.png`. `editor/art/bake.py` writes both the picture and its index.

use crate::toolbox::TICKS_PER_SECOND;
use serde::{Deserialize, de::DeserializeOwned};
use std::collections::HashMap;
use std::sync::LazyLock;

/// The day has this many looks, from dawn to dusk.
pub const HOURS: u32 = 6;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Sprite {
    /// The first frame's top left corner. The other frames follow to its right.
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
struct Figure {
    /// For each frame, where a hat stands from the anchor.
    #[serde(default)]
    hat: Vec<[f32; 2]>,
}

fn index<T: DeserializeOwned>() -> Index<T> {
    static TEXT: &str = include_str!("../../../data/art/atlas.json");
    serde_json::from_str(TEXT).expect("atlas.json is valid")
}

/// Each sprite's look in each hour. A sprite called `name@4` replaces `name` from hour 4 on.
static SPRITES: LazyLock<HashMap<String, [Sprite; HOURS as usize]>> = LazyLock::new(|| {
    let index = index::<Sprite>();
    let through_the_day = |name: &String, first: Sprite| {
        let mut look = first;
        std::array::from_fn(|hour| {
            look = index.sprites.get(&format!("{name}@{}", hour + 1)).copied().unwrap_or(look);
            look
        })
    };
    index.sprites.iter().map(|(name, first)| (name.clone(), through_the_day(name, *first))).collect()
});

pub fn sprite(name: &str, hour: u32) -> Option<Sprite> {
    SPRITES.get(name).map(|looks| looks[hour.clamp(1, HOURS) as usize - 1])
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
    SPRITES.iter().filter_map(|(name, looks)| Some((letter(name)?, looks[0]))).collect()
}

/// Every sprite's name, in no order. A sprite's looks for later hours are not listed.
pub fn names() -> impl Iterator<Item = &'static str> {
    SPRITES.keys().map(String::as_str).filter(|name| !name.contains('@'))
}

impl Sprite {
    /// The frame that shows after `ticks`. It counts on past the last one.
    pub(crate) fn frame_after(&self, ticks: u32) -> u32 {
        (ticks as f32 * self.fps / TICKS_PER_SECOND as f32) as u32
    }
}
