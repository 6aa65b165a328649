//! A designer's own pictures and sounds: dropping them into the level, and noticing when their files change.

use crate::desk::{Desk, Steps};
use fyrox::asset::untyped::UntypedResource;
use fyrox::core::{SafeLock, Uuid};
use fyrox::core::{algebra::Vector3, futures::executor::block_on};
use fyrox::graph::SceneGraph;
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::texture::Texture;
use fyrox::scene::dim2::rectangle::{Rectangle, RectangleBuilder};
use fyrox::scene::sound::{Sound, SoundBuffer, SoundBuilder, Status};
use fyrox::scene::{base::BaseBuilder, node::Node};
use image::metadata::Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
use image::{DynamicImage, ImageDecoder, ImageReader};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use vineguard_game::place::{self, TILE};
use vineguard_game::sprites::{MAX_SIDE, rectangles::texture_of};
use vineguard_game::storage::free_path;
use vineguard_game::toolbox::geometry::{Point, SCREEN_HEIGHT, SCREEN_WIDTH};
use vineguard_game::toolbox::words::title;

/// Makes a Rectangle of a picture's own size, or a Sound that loops. Prefabs are Fyrox's to place.
pub fn drop_in(desk: &mut Desk, file: &Path, at: Point) -> Result<Steps, String> {
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let base = BaseBuilder::new().with_name(title(&name));
    let damaged = || format!("{} is damaged, or is not what its name says. Export it again.", file.display());
    let (node, corner_to_middle) = match ending(file).as_str() {
        "rgs" => return Ok(Steps::new()),
        "png" => {
            register(desk, file)?;
            let texture = desk.resources.try_request::<Texture>(file).and_then(|it| block_on(it).ok());
            let texture = texture.ok_or_else(damaged)?;
            let size = texture.data_ref().kind().rectangle_size().ok_or_else(damaged)?.cast::<f32>();
            let mut material = Material::standard_2d();
            material.bind("diffuseTexture", texture);
            let mut node =
                RectangleBuilder::new(base).with_material(MaterialResource::new_embedded(material)).build_node();
            node.local_transform_mut().set_scale(Vector3::new(size.x / TILE, size.y / TILE, 1.0));
            // The middle of an odd size is between two pixels.
            (node, (size.x / 2.0 % 1.0, size.y / 2.0 % 1.0))
        }
        "ogg" | "wav" => {
            let buffer = desk.resources.try_request::<SoundBuffer>(file).and_then(|it| block_on(it).ok());
            let sound = SoundBuilder::new(base).with_buffer(Some(buffer.ok_or_else(damaged)?));
            (sound.with_looping(true).with_status(Status::Playing).build_node(), (0.0, 0.0))
        }
        _ if is_a_sound(file) => return Err(format!("Export {name} as Ogg Vorbis or WAV. The game plays only those.")),
        "heic" => return Err(format!("Export {name} as a JPEG or a PNG. The editor cannot read HEIC.")),
        _ => return Err("A level can use prefabs, PNG pictures, and OGG or WAV sounds.".to_owned()),
    };
    let graph = &mut desk.scene.graph;
    let node = graph.add_node(node);
    graph.link_nodes(node, desk.root);
    let middle = at.rounded().moved(corner_to_middle.0, corner_to_middle.1);
    graph[node].local_transform_mut().set_position(place::to_world(middle));
    desk.number(node);
    Ok(desk.added_and_selected(vec![node]))
}

/// A file that is asked for before Fyrox has noticed it gets one id then, and another in its `.meta` file afterwards.
fn register(desk: &Desk, file: &Path) -> Result<(), String> {
    let registry = desk.resources.state().resource_registry.clone();
    let mut registry = registry.safe_lock();
    if registry.path_to_uuid(file).is_none() && registry.modify().read_metadata(file.to_owned()).is_err() {
        let written = registry.modify().write_metadata(Uuid::new_v4(), file.to_owned());
        written.map_err(|error| format!("{}: {error}", file.display()))?;
    }
    Ok(())
}

fn ending(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The palette shows those that the game cannot play too, so that putting one down can say what to do.
pub fn is_a_sound(file: &Path) -> bool {
    matches!(&*ending(file), "ogg" | "wav" | "mp3" | "m4a" | "opus" | "flac")
}

pub fn is_art(file: &Path) -> bool {
    is_a_sound(file) || matches!(&*ending(file), "png" | "jpg" | "jpeg" | "webp" | "gif" | "bmp" | "heic")
}

/// A picture's size, if it cannot go in as it is: it is larger than the screen, or is not a PNG.
pub fn needs_a_copy(file: &Path) -> Option<(u32, u32)> {
    let mut decoder = ImageReader::open(file).ok()?.with_guessed_format().ok()?.into_decoder().ok()?;
    let size = match (decoder.orientation().ok()?, decoder.dimensions()) {
        (Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH, (width, height)) => (height, width),
        (_, size) => size,
    };
    (size.0 > SCREEN_WIDTH as u32 || size.1 > SCREEN_HEIGHT as u32 || ending(file) != "png").then_some(size)
}

/// A phone stores a photograph lying down, with a note of which way is up.
pub fn upright(file: &Path) -> image::ImageResult<DynamicImage> {
    let mut decoder = ImageReader::open(file)?.with_guessed_format()?.into_decoder()?;
    let (way_up, mut picture) = (decoder.orientation()?, DynamicImage::from_decoder(decoder)?);
    picture.apply_orientation(way_up);
    Ok(picture)
}

/// A PNG of the picture that fits in this many sixths of the screen's width and height, or else is as large as the
/// game takes. Unless that is the file itself, it is written beside it.
pub fn as_png(file: &Path, sixths: Option<u32>) -> Result<PathBuf, String> {
    let most = |screen: f32| sixths.map_or(MAX_SIDE as u32, |sixths| screen as u32 * sixths / 6);
    let (width, height) = (most(SCREEN_WIDTH), most(SCREEN_HEIGHT));
    if ending(file) == "png" && image::image_dimensions(file).is_ok_and(|size| size.0 <= width && size.1 <= height) {
        return Ok(file.to_owned());
    }
    let shrink = || -> image::ImageResult<PathBuf> {
        let picture = upright(file)?;
        let small = picture.thumbnail(width.min(picture.width()), height.min(picture.height()));
        let name = format!("{} {}.png", file.file_stem().unwrap_or_default().to_string_lossy(), small.width());
        let copy = free_path(&file.with_file_name(name)).map_err(|fault| std::io::Error::other(fault.to_string()))?;
        small.into_rgba8().save(&copy).map(|()| copy)
    };
    shrink().map_err(|error| format!("{}: {error}", file.display()))
}

/// When each of the level's own files was last written. One that is gone has no time.
pub fn stamps(desk: &Desk) -> Vec<Option<SystemTime>> {
    let file_of = |node: &Node| -> Option<UntypedResource> {
        let picture = node.cast::<Rectangle>().and_then(texture_of).map(|texture| texture.into_untyped());
        picture.or_else(|| Some(node.cast::<Sound>()?.buffer()?.into_untyped()))
    };
    let stamp = |file| desk.resources.resource_path(file)?.metadata().ok()?.modified().ok();
    desk.nodes().filter_map(file_of).map(stamp).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_size_that_is_offered_gives_a_png_that_the_game_takes() {
        let folder = tempfile::tempdir().unwrap();
        let usual = ["class.jpg", "class.png", "class.webp", "class.gif", "class.bmp"].map(|name| (name, 800, 800));
        for (name, width, largest) in usual.into_iter().chain([("wide.png", 1200, 1024)]) {
            let file = folder.path().join(name);
            image::RgbImage::new(width, width / 2).save(&file).unwrap();
            assert_eq!((is_art(&file), needs_a_copy(&file)), (true, Some((width, width / 2))));
            for (sixths, size) in [(Some(3), (320, 160)), (Some(6), (640, 320)), (None, (largest, largest / 2))] {
                let png = as_png(&file, sixths).unwrap();
                assert_eq!((&*ending(&png), image::image_dimensions(&png).unwrap()), ("png", size));
                assert_eq!(png == file, name == "class.png" && sixths.is_none());
            }
        }
    }

    #[test]
    fn a_photograph_that_was_stored_lying_down_is_measured_and_copied_upright() {
        use image::ImageEncoder;
        const TURN_RIGHT: &[u8] = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("us.jpg");
        let mut encoder = image::codecs::jpeg::JpegEncoder::new(std::fs::File::create(&file).unwrap());
        encoder.set_exif_metadata(TURN_RIGHT.to_vec()).unwrap();
        image::RgbImage::new(40, 30).write_with_encoder(encoder).unwrap();
        assert_eq!(needs_a_copy(&file), Some((30, 40)));
        assert_eq!(image::image_dimensions(as_png(&file, None).unwrap()).unwrap(), (30, 40));
    }
}
