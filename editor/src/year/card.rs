//! The level's card as the game will paint it, in a widget.

use crate::desk::Desk;
use crate::levels;
use crate::widgets::spaced;
use fyrox::core::{math::Rect, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::image::{ImageBuilder, ImageMessage};
use fyrox::gui::{BuildContext, UiNode, UserInterface};
use fyrox::resource::texture::{
    Texture, TextureKind, TextureMagnificationFilter, TextureMinificationFilter, TexturePixelKind, TextureResource,
};
use fyrox::scene::dim2::rectangle::Rectangle;
use vineguard_game::screens::card_as_pixels;
use vineguard_game::scripts::Year;
use vineguard_game::sprites::rectangles::texture_of;
use vineguard_game::toolbox::geometry::{Area, SCREEN_HEIGHT, SCREEN_WIDTH};

/// The part of the screen that the card is on.
pub const PART: Area = Area::new(80.0, 12.0, 480.0, 320.0);

pub fn widget(ctx: &mut BuildContext) -> Handle<UiNode> {
    let part = Rect::new(
        PART.left / SCREEN_WIDTH,
        PART.top / SCREEN_HEIGHT,
        PART.width() / SCREEN_WIDTH,
        PART.height() / SCREEN_HEIGHT,
    );
    let image = ImageBuilder::new(spaced().with_width(PART.width()).with_height(PART.height())).with_uv_rect(part);
    image.with_keep_aspect_ratio(false).with_sync_with_texture_size(false).build(ctx).to_base()
}

pub fn picture(desk: &Desk, year: Year) -> Option<TextureResource> {
    let own = desk.scene.graph.try_get_of_type::<Rectangle>(year.card_picture).ok().and_then(texture_of);
    let png = own.and_then(|texture| std::fs::read(desk.resources.resource_path(texture.into_untyped())?).ok());
    let pixels = card_as_pixels(year, &desk.scene.graph, png.as_deref(), &levels::assets());
    let size = TextureKind::Rectangle { width: SCREEN_WIDTH as u32, height: SCREEN_HEIGHT as u32 };
    let mut texture = Texture::from_bytes(size, TexturePixelKind::RGB8, pixels)?;
    texture.set_magnification_filter(TextureMagnificationFilter::Nearest);
    texture.set_minification_filter(TextureMinificationFilter::Nearest);
    Some(TextureResource::new_embedded(texture))
}

pub fn show(widget: Handle<UiNode>, picture: Option<TextureResource>, ui: &UserInterface) {
    ui.send(widget, ImageMessage::Texture(picture));
}
