//! Small copies of a designer's pictures, for the palette. A photograph is slow to decode, so a thread makes them.

use crate::own_art;
use fyrox::core::pool::Handle;
use fyrox::gui::{UiNode, UserInterface, image::ImageMessage};
use fyrox::resource::texture::TextureResource;
use image::RgbaImage;
use image::imageops::{self, FilterType};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use vineguard_game::sprites::batches::crisp_texture;

/// Those that are still to come. Dropping it stops the thread.
#[derive(Default)]
pub struct Previews(Option<Receiver<(Handle<UiNode>, RgbaImage)>>);

impl Previews {
    /// Each file is for an Image widget that is `side` pixels square.
    pub fn begin(wanted: Vec<(Handle<UiNode>, PathBuf)>, side: u32) -> Previews {
        if wanted.is_empty() {
            return Previews(None);
        }
        let (sender, receiver) = channel();
        std::thread::spawn(move || {
            let mut made = wanted.iter().filter_map(|(widget, file)| Some((*widget, square(file, side)?)));
            made.try_for_each(|preview| sender.send(preview))
        });
        Previews(Some(receiver))
    }

    pub fn are_awaited(&self) -> bool {
        self.0.is_some()
    }

    pub fn show_the_finished(&mut self, ui: &UserInterface) {
        while let Some(receiver) = &self.0 {
            match receiver.try_recv() {
                Ok((widget, picture)) => {
                    ui.send(widget, ImageMessage::Texture(crisp_texture(picture.width() as usize, picture.into_raw())))
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.0 = None,
            }
        }
    }
}

/// An Image widget with no texture is white.
pub fn clear() -> Option<TextureResource> {
    crisp_texture(1, vec![0; 4])
}

/// The whole picture, in the middle of a clear square. Pixel art stays crisp.
fn square(file: &Path, side: u32) -> Option<RgbaImage> {
    let picture = own_art::upright(file).ok()?;
    let fitted = match picture.width().max(picture.height()) > side {
        true => picture.thumbnail(side, side),
        false => picture.resize(side, side, FilterType::Nearest),
    };
    let margin = |length: u32| i64::from((side - length) / 2);
    let mut square = RgbaImage::new(side, side);
    imageops::replace(&mut square, &fitted.to_rgba8(), margin(fitted.width()), margin(fitted.height()));
    Some(square)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_of_any_size_and_kind_keeps_its_shape() {
        let folder = tempfile::tempdir().unwrap();
        for (name, width, height, shown) in
            [("wide.webp", 400, 200, (48, 24)), ("tall.png", 4, 12, (16, 48)), ("line.bmp", 900, 1, (48, 1))]
        {
            let file = folder.path().join(name);
            image::RgbImage::new(width, height).save(&file).unwrap();
            let square = square(&file, 48).unwrap();
            let count = |at: fn(u32) -> (u32, u32)| (0..48).filter(|step| square[at(*step)][3] == 255).count();
            assert_eq!((count(|x| (x, 23)), count(|y| (23, y))), shown, "{name}");
        }
    }
}
