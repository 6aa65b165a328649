//! The shipped pictures: inside the palette, complete, and readable without colour.

use crate::couch::Visit;
use crate::play::{assets, vineyard};
use fyrox::resource::texture::{Texture, TextureImportOptions};
use std::collections::BTreeSet;
use vineguard_game::run::awards::Medal;
use vineguard_game::show::villagers;
use vineguard_game::sprites::atlas::{self, Sprite};
use vineguard_game::sprites::{Layer, Painter, Picture, Quad};
use vineguard_game::toolbox::geometry::Area;

struct Png {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Png {
    fn open(name: &str) -> Png {
        let bytes = assets().read(format!("data/art/{name}.png")).unwrap();
        let texture = Texture::load_from_memory(&bytes, TextureImportOptions::default()).unwrap();
        let size = texture.kind().rectangle_size().unwrap();
        // A picture with nothing clear has no alpha.
        let (bytes, count) = (texture.mip_level_data(0), (size.x * size.y) as usize);
        let with_alpha = |pixel: &[u8]| [pixel[0], pixel[1], pixel[2], pixel.get(3).copied().unwrap_or(255)];
        let pixels = bytes.chunks(bytes.len() / count).map(with_alpha).collect();

        Png { width: size.x as usize, pixels }
    }

    fn cut(&self, area: Area) -> impl Iterator<Item = [u8; 4]> {
        let (left, right) = (area.left.min(area.right) as usize, area.left.max(area.right) as usize);
        (area.top as usize..area.bottom as usize)
            .flat_map(move |y| (left..right).map(move |x| self.pixels[y * self.width + x]))
    }

    /// A sprite's first frame in grey, in a box of one size around its anchor. Nothing drawn is `None`.
    fn grey(&self, name: &str) -> Vec<Option<i32>> {
        let sprite = atlas::sprite(name, 1).unwrap();
        let mut boxed = vec![None; 64 * 64];
        let [width, height] = sprite.size;
        for (index, [red, green, blue, alpha]) in
            self.cut(Area::new(sprite.at[0], sprite.at[1], width, height)).enumerate()
        {
            let x = 32 + index % width as usize - sprite.anchor[0] as usize;
            let y = 32 + index / width as usize - sprite.anchor[1] as usize;
            boxed[64 * y + x] =
                (alpha > 0).then_some((30 * i32::from(red) + 59 * i32::from(green) + 11 * i32::from(blue)) / 100);
        }
        boxed
    }
}

fn palette() -> BTreeSet<[u8; 3]> {
    let index: serde_json::Value = serde_json::from_slice(&assets().read("data/art/atlas.json").unwrap()).unwrap();
    serde_json::from_value(index["palette"].clone()).unwrap()
}

#[test]
fn every_shipped_picture_is_inside_a_palette_of_48_colours() {
    let palette = palette();
    assert!(palette.len() <= 48);
    for name in assets().names("data/art", "png") {
        let stray = |[red, green, blue, alpha]: &[u8; 4]| {
            *alpha != 0 && (*alpha != 255 || !palette.contains(&[*red, *green, *blue]))
        };
        assert_eq!(Png::open(&name).pixels.into_iter().find(stray), None, "{name}");
    }
}

#[test]
fn tinting_never_makes_a_colour_outside_the_palette() {
    let (palette, atlas) = (palette(), Png::open("atlas"));
    for screen in ["title", "play --phase 6 --bots 4", "festival --phase 2", "gameover", "options"] {
        let mut visit = Visit::new(&format!("--seed 1 --screen {screen}"));
        visit.wait(9.0);
        let frame = visit.app().paint();
        let quads = frame.action.quads.into_iter().chain(frame.overlay.quads);
        for Quad { from, ink, .. } in quads.filter(|quad| quad.ink != vineguard_game::toolbox::Ink::WHITE) {
            let [_, ink @ ..] = ink.0.to_be_bytes();
            for pixel in atlas.cut(from).filter(|pixel| pixel[3] > 0) {
                let tinted = [0, 1, 2].map(|part| (u32::from(pixel[part]) * u32::from(ink[part]) / 255) as u8);
                assert!(palette.contains(&tinted), "{screen}: {pixel:?} tinted {ink:?}");
            }
        }
    }
}

#[test]
fn every_pose_and_medal_is_drawn() {
    let moving = ["idle", "run", "rise", "fall", "land"];
    let poses = moving.map(String::from).into_iter().chain(moving.map(|pose| format!("carry_{pose}")));
    let poses: Vec<String> = poses.chain(["stretch", "shoo", "cheer", "rest", "face"].map(String::from)).collect();
    let villagers = (0..4).flat_map(|seat| poses.iter().map(move |pose| villagers::sprite(seat, pose)));
    let foxes = ["peek", "trot", "leap", "tug", "carry", "carry_leap", "startle", "flee", "taunt"]
        .map(|pose| format!("fox_{pose}"));
    let medals = Medal::CONTESTED.into_iter().chain(Medal::PERSONAL).map(|medal| format!("award_{}", medal.as_ref()));
    let missing: Vec<String> =
        villagers.chain(foxes).chain(medals).filter(|name| atlas::sprite(name, 1).is_none()).collect();
    assert_eq!(missing, [""; 0]);
    assert!((0..4).all(|seat| atlas::sprite(&villagers::sprite(seat, "run"), 1).unwrap().frames == 6));
}

#[test]
fn in_greyscale_every_player_and_every_grape_stage_can_be_told_apart() {
    let atlas = Png::open("atlas");
    let players = [0, 1, 2, 3].map(|seat| villagers::sprite(seat, "idle")).to_vec();
    for family in [players, ["blossom", "unripe", "ripe"].map(String::from).to_vec()] {
        for (index, name) in family.iter().enumerate() {
            for other in &family[..index] {
                let pairs: Vec<_> =
                    atlas.grey(name).into_iter().zip(atlas.grey(other)).filter(|pair| *pair != (None, None)).collect();
                let outline = pairs.iter().filter(|(a, b)| a.is_some() != b.is_some()).count();
                let shade = pairs.iter().filter(|(a, b)| a.zip(*b).is_some_and(|(a, b)| (a - b).abs() > 40)).count();
                // A twentieth of the pixels by outline alone, and a third by outline or shade.
                assert!(
                    20 * outline > pairs.len() && 3 * (outline + shade) > pairs.len(),
                    "{name} and {other}: {outline} and {shade} of {}",
                    pairs.len()
                );
            }
        }
    }
}

#[test]
fn under_the_night_sky_the_press_and_the_hud_are_dark_in_an_early_phase_while_the_sky_moves_on() {
    for (level, sky, hour) in [("vineyard", "backdrop", 2), ("night_garden", "garden_sky", 6)] {
        let mut visit = Visit::new(&format!("--screen play --phase 2 --level {level}"));
        let frame = visit.app().paint();
        let mut screen = Painter::new(frame.action.hour, 0);
        screen.scenery(&visit.app().couch.session.level, |_| true);
        let quads = [screen.quads, frame.action.quads, frame.overlay.quads].concat();
        let shows = |name, hour, frames: std::ops::Range<u32>| {
            let Sprite { at: [left, top], size: [width, _], .. } = atlas::sprite(name, hour).unwrap();
            let corners: Vec<_> = frames.map(|frame| [left + width * frame as f32, top]).collect();
            quads.iter().any(|quad| corners.contains(&[quad.from.left, quad.from.top]))
        };
        assert!(shows(sky, 2, 0..1) && shows("icon_day", 1, hour - 1..hour), "{level}");
        assert!(shows("jar", hour, 0..1) && shows("vine", hour, 0..4), "{level}");
    }
}

#[test]
fn only_what_is_waded_through_is_drawn_in_front_of_villagers_and_thieves() {
    let loader = vineyard().0.loader;
    let mut in_front = BTreeSet::new();
    for level in loader.shipped().iter().map(|name| loader.level(name).unwrap()) {
        let pictures = level.scene.graph.linear_iter().filter_map(|node| node.cast::<Picture>());
        in_front.extend(
            pictures.filter(|picture| *picture.layer == Layer::Front).map(|picture| picture.sprite.to_string()),
        );
    }
    assert!(in_front.contains("grass") && in_front.contains("water"));
    let low = ["grass", "dry_grass", "autumn_grass", "mud", "water"];
    assert!(in_front.iter().all(|name| low.contains(&name.as_str())), "{in_front:?}");
}
