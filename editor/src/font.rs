//! Fyrox's font has only western Europe's letters. A level's name and words may have any that the game can draw.

use fyrox::asset::Resource;
use fyrox::gui::font::{Font, FontResource, FontStyles};

pub fn widen(font: &FontResource) -> Result<(), &'static str> {
    let page_size = font.data_ref().page_size;
    let wider = Font::from_memory(epaint_default_fonts::UBUNTU_LIGHT, page_size, FontStyles::default(), Vec::new())?;
    font.data_ref().fallbacks.push(Some(Resource::new_embedded(wider)));
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn cyrillic_greek_czech_and_turkish_are_not_drawn_as_boxes() {
        let font = fyrox::gui::font::BUILT_IN_FONT.resource();
        super::widen(&font).unwrap();
        let shape =
            |letter| font.data_ref().glyph(letter, 40.0).map(|it| (it.bitmap_width, it.bitmap_height, it.advance));
        for letter in "Лђїωřğș".chars() {
            assert_ne!(shape(letter), shape('葡'), "{letter}");
        }
    }
}
