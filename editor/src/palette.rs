//! The Parts tab: a picture of each thing that may be placed. One is dragged in, or is clicked and then put down.

use crate::levels::assets;
use crate::parts::{self, GROUPS, Part};
use crate::previews::{self, Previews};
use crate::sprite_picker::sprites_of;
use crate::widgets::{Buttons, column, row, spaced, text, thumbnail};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::scroll_viewer::{ScrollViewer, ScrollViewerBuilder, ScrollViewerMessage};
use fyrox::gui::window::{WindowBuilder, WindowTitle};
use fyrox::gui::{BuildContext, HorizontalAlignment, Orientation, UiNode, UserInterface, border::BorderBuilder};
use fyrox::gui::{
    decorator::DecoratorBuilder, formatted_text::WrapMode, image::ImageBuilder, message::UiMessage, text::TextBuilder,
};
use fyrox::gui::{widget::WidgetBuilder, widget::WidgetMessage, wrap_panel::WrapPanelBuilder};
use std::path::PathBuf;
use vineguard_game::sprites::atlas;

/// The name that the editor's layout finds it by.
pub const NAME: &str = "Parts";
const PICTURE_PX: f32 = 48.0;

#[derive(Default)]
pub struct Palette {
    scroller: Handle<ScrollViewer>,
    groups: Buttons<usize>,
    tiles: Vec<(Handle<UiNode>, String, Part)>,
    pub previews: Previews,
}

/// The largest that a prefab has.
pub fn sprite_for(prefab: &str, assets: &vineguard_game::assets::Assets) -> Option<String> {
    let area = |name: &String| atlas::sprite(name, 1).map_or(0, |sprite| (sprite.size[0] * sprite.size[1]) as u32);
    sprites_of(&format!("data/prefabs/{prefab}.rgs"), assets).into_iter().max_by_key(area)
}

/// A designer's picture begins empty, and is added to those whose previews are `wanted`.
fn picture(part: &Part, wanted: &mut Vec<(Handle<UiNode>, PathBuf)>, ctx: &mut BuildContext) -> Option<Handle<UiNode>> {
    match part {
        Part::Prefab(prefab) => thumbnail(&sprite_for(prefab, &assets())?, PICTURE_PX, ctx),
        Part::Own(file) if crate::own_art::is_a_sound(file) => thumbnail("icon_music", PICTURE_PX, ctx),
        Part::Own(file) => {
            let image = ImageBuilder::new(WidgetBuilder::new().with_width(PICTURE_PX).with_height(PICTURE_PX));
            let image = image.with_opt_texture(previews::clear()).with_sync_with_texture_size(false).build(ctx);
            wanted.push((image.to_base(), file.clone()));
            Some(image.to_base())
        }
    }
}

impl Palette {
    pub fn new(ui: &mut UserInterface) -> Palette {
        let (ctx, mut groups) = (&mut ui.build_ctx(), Buttons::default());
        let tabs: Vec<_> =
            (0..).zip(GROUPS).map(|(group, name)| groups.add(group, name, "Shows these parts.", ctx)).collect();
        let scroller = ScrollViewerBuilder::new(spaced()).build(ctx);
        WindowBuilder::new(WidgetBuilder::new().with_name(NAME).with_width(700.0).with_height(260.0))
            .with_title(WindowTitle::text(NAME))
            .with_tab_label(NAME)
            .can_close(false)
            .with_content(column(&[row(&tabs, ctx), scroller.to_base()], 1, ctx))
            .build(ctx);
        let mut palette = Palette { scroller, groups, ..Palette::default() };
        palette.show(0, ui);
        palette
    }

    fn show(&mut self, group: usize, ui: &mut UserInterface) {
        let (ctx, mut wanted) = (&mut ui.build_ctx(), Vec::new());
        let tile = |(name, part): (String, Part)| {
            let picture = picture(&part, &mut wanted, ctx).unwrap_or_else(|| text("", ctx).to_base());
            let label =
                TextBuilder::new(WidgetBuilder::new().with_height(28.0)).with_text(&name).with_font_size(11.0.into());
            let label =
                label.with_horizontal_text_alignment(HorizontalAlignment::Center).with_wrap(WrapMode::Word).build(ctx);
            let widget = spaced().with_width(84.0).with_height(PICTURE_PX + 36.0).with_allow_drag(true);
            let tile = BorderBuilder::new(widget.with_child(column(&[picture, label.to_base()], 0, ctx)));
            (DecoratorBuilder::new(tile).build(ctx).to_base(), name, part)
        };
        self.tiles = parts::of_group(group, &assets()).into_iter().map(tile).collect();
        self.previews = Previews::begin(wanted, PICTURE_PX as u32);
        let tiles = WidgetBuilder::new().with_children(self.tiles.iter().map(|(tile, ..)| *tile));
        let sheet = match self.tiles.is_empty() {
            true => text("Put your own PNG, JPEG, WAV or Ogg files in the folder data, and press Your own again.", ctx)
                .to_base(),
            false => WrapPanelBuilder::new(tiles).with_orientation(Orientation::Horizontal).build(ctx).to_base(),
        };
        ui.send(self.scroller, ScrollViewerMessage::Content(sheet));
    }

    /// The part that this widget shows or is a piece of, with its name.
    pub fn part_at(&self, widget: Handle<UiNode>, ui: &UserInterface) -> Option<(&str, &Part)> {
        let mut around =
            std::iter::successors(Some(widget), |widget| Some(ui.try_get_node(*widget).ok()?.parent())).take(4);
        around
            .find_map(|widget| self.tiles.iter().find(|(tile, ..)| *tile == widget))
            .map(|(_, name, part)| (name.as_str(), part))
    }

    /// The part that was clicked, if one was.
    pub fn handle(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<(&str, &Part)> {
        if let Some(group) = self.groups.clicked(message) {
            self.show(group, ui);
        }
        let WidgetMessage::MouseUp { .. } = message.data()? else { return None };
        self.part_at(message.destination(), ui)
    }
}
