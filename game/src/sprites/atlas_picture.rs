//! Decodes the atlas and its pages.

use png::{BitDepth, ColorType, Decoder, DecodingError, Transformations};
use std::io::Cursor;

/// Its width, and its red, green, blue and alpha, row by row.
pub(crate) fn decode(png: &[u8]) -> Result<(usize, Vec<u8>), String> {
    let decoded = || {
        let reader = Decoder::new(Cursor::new(png)).read_info()?;
        let info = reader.info();
        let (ColorType::Indexed, BitDepth::Eight, Some(colours)) = (info.color_type, info.bit_depth, &info.palette)
        else {
            return read(png, Transformations::normalize_to_color8() | Transformations::ALPHA);
        };
        let mut palette = [[0, 0, 0, 255]; 256];
        palette.iter_mut().zip(colours.chunks_exact(3)).for_each(|(colour, rgb)| colour[..3].copy_from_slice(rgb));
        palette.iter_mut().zip(info.trns.as_deref().unwrap_or(&[])).for_each(|(colour, alpha)| colour[3] = *alpha);
        // The library can look them up too, but in the web page's program that takes several calls for each pixel.
        let (width, indices, _) = read(png, Transformations::IDENTITY)?;
        let pixels: Vec<[u8; 4]> = indices.iter().map(|index| palette[usize::from(*index)]).collect();
        Ok((width, pixels.into_flattened(), ColorType::Rgba))
    };
    match decoded().map_err(|error| error.to_string())? {
        (width, bytes, ColorType::Rgba) => Ok((width, bytes)),
        _ => Err("the atlas has no colours".to_owned()),
    }
}

fn read(png: &[u8], changes: Transformations) -> Result<(usize, Vec<u8>, ColorType), DecodingError> {
    let mut decoder = Decoder::new(Cursor::new(png));
    decoder.set_transformations(changes);
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let picture = reader.next_frame(&mut bytes)?;
    Ok((picture.width as usize, bytes, picture.color_type))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_palette_gives_the_same_pixels_as_the_library() {
        let png = include_bytes!("../../../data/art/atlas.png");
        let (width, bytes, _) = read(png, Transformations::ALPHA).unwrap();
        assert!(decode(png) == Ok((width, bytes)));
    }
}
